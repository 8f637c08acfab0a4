#include "core/platform/SharedFiles.h"
#include "core/util/Lists.h"
#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

namespace gearcheck::tests {

// Each step goes on from the one before.
class StoreTest : public QObject {
    Q_OBJECT

    static constexpr qint64 binarySize = 1'200'001;

    static qsizetype wheelDownloads()
    {
        return splitLines(askServer("asked")).filter(QRegularExpression(R"(heavy-.*\.whl$)")).size();
    }

    static QString stored(const QString& file)
    {
        const auto holdsIt = [&](const QString& entry) { return QFileInfo::exists(entry + "/files/" + file); };
        return filtered(subfolders(locations::cache() + "/packages"), holdsIt).value(0) + "/files/" + file;
    }

    // As an administrator may, past the guard. The size and the time stay.
    static void overwriteInPlace(const QString& path)
    {
        QFile file(path);
        const QDateTime time = QFileInfo(path).lastModified();
        QVERIFY(file.setPermissions(file.permissions() | QFile::WriteOwner) && file.open(QIODevice::ReadWrite));
        QVERIFY(file.write("#") == 1 && file.flush());
        QVERIFY(onWindows() || file.setFileTime(time, QFile::FileModificationTime));
    }

    static QString binaryIn(const UsersEnvironment& environment) { return environment.site() + "/heavy/engine.dll"; }

    Sandbox m_home;
    UsersEnvironment m_first{m_home / "envs/first"};
    UsersEnvironment m_second{m_home / "envs/second"};
    QStringList m_heavy{"--with", "heavy==1.0"};

private Q_SLOTS:
    void installsWhatUvWouldAndKeepsNoWheel()
    {
        REQUIRE_STATUS(m_first.install(m_heavy), 0);
        const UsersEnvironment reference(m_home / "envs/by-uv");
        reference.make();
        reference.add({"heavy==1.0"});
        const auto listed = [](const UsersEnvironment& environment) {
            QStringList rows = splitLines(readText(environment.site() + "/heavy-1.0.dist-info/RECORD"));
            for (QString& row : rows) // scripts name their own Python
                row = row.startsWith("..") || row.contains("/RECORD") ? row.section(',', 0, 0) : row;
            rows.sort();
            return rows;
        };
        QCOMPARE(listed(m_first), listed(reference));
        QCOMPARE(readText(m_first.path + "/share/heavy.txt"), "1.0");
        const QString launcher = platform::scriptsIn(m_first.path) + '/' + platform::executableName("heavy");
        QCOMPARE(runProcess({launcher}, {}).output.trimmed(), "1.0");
        for (const QString& file : filesIn(locations::cache() + "/files", {}))
            QVERIFY2(!readFile(file).value_or(QByteArray()).contains(".dist-info/RECORD"), qPrintable(file));
    }

    void aSecondEnvironmentSharesTheBinaryAndDownloadsNothing()
    {
        resetServer();
        const Answer answer = m_second.install(m_heavy);
        REQUIRE_STATUS(answer, 0);
        QCOMPARE(answer["/downloadBytes"], "0");
        QCOMPARE(wheelDownloads(), 0);
        QCOMPARE(QFileInfo(binaryIn(m_second)).size(), binarySize);
        QCOMPARE(bytesFreedBy({binaryIn(m_second)}), 0);
        const Answer cache = cli({"cache"});
        QCOMPARE_GE(cache["/bytes"].toLongLong() - cache["/freeableBytes"].toLongLong(), binarySize);
    }

    void anEditStaysInItsEnvironment()
    {
        const auto others = [&] {
            return std::pair(fingerprint(m_second.path), fingerprint(locations::cache() + "/packages"));
        };
        const auto before = others();
        walkFiles(m_first.site() + "/heavy", [&](const QFileInfo& entry) {
            if (QFile file(entry.filePath()); entry.size() < binarySize)
                QVERIFY(file.open(QIODevice::Append) && file.write("# mine") > 0);
        });
        QVERIFY(others() == before);
        // Wine, as root, keeps no ACL.
        if (!onWindows() && isSameFile(binaryIn(m_first), binaryIn(m_second)))
            QVERIFY(!QFile::permissions(binaryIn(m_first)).testFlag(QFile::WriteOwner));
    }

    void pipRemovesItsLinkAlone()
    {
        setVariable("PYTHONUTF8", "1");
        const QStringList uninstall{"-m", "pip", "--python", m_first.path, "uninstall", "--yes", "heavy"};
        QVERIFY(runProcess({UsersEnvironment::basePython(), uninstall}, {}).succeeded());
        QVERIFY(!QFileInfo::exists(binaryIn(m_first)));
        QCOMPARE(QFileInfo(binaryIn(m_second)).size(), binarySize);
    }

    void noticesAStoredFileThatHasChanged_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("a small file") << "heavy/__init__.py";
        QTest::newRow("a large binary") << "heavy/engine.dll";
    }

    void noticesAStoredFileThatHasChanged()
    {
        QFETCH(const QString, file);
        const auto original = readFile(stored(file));
        overwriteInPlace(stored(file));
        resetServer();
        const UsersEnvironment another(m_home / "envs/" + QTest::currentDataTag());
        REQUIRE_STATUS(another.install(m_heavy), 0);
        QCOMPARE(wheelDownloads(), 1);
        QVERIFY(original && readFile(another.site() + '/' + file) == original);
    }

    void removalAndClearingSayWhatTheyFreeAndSpareTheOthers()
    {
        const UsersEnvironment last(m_home / "envs/a large binary");
        const auto before = fingerprint(last.path);
        const qint64 whileShared = last.run("remove", {"--dry-run"})["/freedBytes"].toLongLong();
        REQUIRE_STATUS(m_second.run("remove"), 0);
        const QString freeable = cli({"cache"})["/freeableBytes"];
        QCOMPARE(cli({"cache", "clear"})["/freedBytes"], freeable);
        QCOMPARE(differences(fingerprint(last.path), before), "");
        QCOMPARE(last.run("remove", {"--dry-run"})["/freedBytes"].toLongLong(), whileShared + binarySize);
    }

    // As release 0.1 left it.
    void usesAWheelFromTheCacheOfDownloads()
    {
        const QByteArray wheel = askServer("../ok/simple/heavy-1.0-py3-none-any.whl");
        const QString cached =
            locations::cache() + "/files/" + QCryptographicHash::hash(wheel, QCryptographicHash::Sha256).toHex();
        writeFile(cached, wheel);
        resetServer();
        REQUIRE_STATUS(m_second.install(m_heavy), 0);
        QCOMPARE(wheelDownloads(), 0);
        QVERIFY(!QFileInfo::exists(cached));
    }

    void theStoreMovesWithTheCache()
    {
        REQUIRE_STATUS(cli({"cache", "move", m_home / "elsewhere"}), 0);
        resetServer();
        REQUIRE_STATUS(m_first.install(m_heavy), 0);
        QCOMPARE(wheelDownloads(), 0);
    }
};

GEARCHECK_SUITE(StoreTest)

} // namespace gearcheck::tests

#include "StoreTest.moc"
