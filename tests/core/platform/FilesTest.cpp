#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class FilesTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void makesAFolderThatOthersAreMaking()
    {
        for (int round = 0; round < 100; ++round) {
            const QString folder = m_home / QString::number(round) + "/a/b/c/d/e/f";
            const auto make = [&](qsizetype, const Task&) { makeFolder(folder); };
            QCOMPARE(causeOf([&] { inParallel(4, 4, {}, make); }), "none");
            QVERIFY(QFileInfo(folder).isDir());
        }
    }

    void refusesAFolderWhereAFileIs()
    {
        writeFile(m_home / "notes", "mine");
        QCOMPARE(causeOf([&] { makeFolder(m_home / "notes"); }), "not-writable");
        QCOMPARE(causeOf([&] { makeFolder(m_home / "notes/a/b"); }), "not-writable");
        QCOMPARE(readText(m_home / "notes"), "mine");
    }
};

GEARCHECK_SUITE(FilesTest)

} // namespace gearcheck::tests

#include "FilesTest.moc"
