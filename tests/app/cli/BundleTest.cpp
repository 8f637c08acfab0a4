#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class BundleTest : public QObject {
    Q_OBJECT

    // Nothing answers at the package sources.
    Answer offline(const QStringList& arguments) const
    {
        return cli(QStringList{"install", "--yes", "--env", m_env, "--index-url", "http://127.0.0.1:1/simple",
                               "--channel", "http://127.0.0.1:1/conda"} +
                   arguments);
    }

    Sandbox m_home;
    QString m_env = m_home / "my env";
    QString m_bundle = m_home / "a bundle";

private Q_SLOTS:
    void initTestCase()
    {
        const Answer answer =
            cli(QStringList{"bundle", "torch", "--to", m_bundle, "--gpu", "GTX 1060", "--driver", "580.95"} +
                loopbackOptions());
        QVERIFY2(answer.status == 0, answer.text());
    }

    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
        removeTree(m_env);
        resetServer();
    }

    void installsOnAComputerWithNothing()
    {
        setVariable("GEARCHECK_HOME", m_home / "other computer");
        const auto before = fingerprint(m_bundle);
        const Answer answer = offline({"--bundle", m_bundle});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer.tests(), provenOnTheCard);
        QCOMPARE(bytesSent(), 0);
        QCOMPARE(differences(fingerprint(m_bundle), before), "");
        QCOMPARE(readText(m_env + "/gearcheck-lock.json"), readText(m_bundle + "/gearcheck-lock.json"));
    }

    void refusesAComputerThatItDoesNotSuit()
    {
        const auto cause = [&](const QStringList& machine) {
            return offline(QStringList{"--bundle", m_bundle} + machine)["/error/cause"];
        };
        QCOMPARE(cause({"--gpu", "RTX 5090"}), "gpu-too-new");
        QCOMPARE(cause({"--gpu", "GTX 1060", "--driver", "470.82"}), "driver-too-old");
        QCOMPARE(cause({"--gpu", "none"}), "no-gpu");
        QCOMPARE(cause({"--gpu", "GTX 1060", "--os", onWindows() ? "linux" : "windows"}), "bad-input");
        QCOMPARE(cause({"torch"}), "bad-input");
        QVERIFY(!QFileInfo::exists(m_env));
    }

    void refusesADamagedBundle()
    {
        const QString wheel = filesIn(m_bundle + "/packages", {"torch-*"}).first();
        QCOMPARE(cli({"cache", "clear"}).status, 0);
        writeFile(wheel, "damaged");
        QCOMPARE(offline({"--bundle", m_bundle})["/error/cause"], "hash-mismatch");
        QVERIFY(QFile::remove(wheel));
        QVERIFY(offline({"--bundle", m_bundle})["/error/details"].startsWith("torch-"));
        QVERIFY(!QFileInfo::exists(m_env));
        QCOMPARE(cli(QStringList{"bundle", "torch", "--to", m_home / "state"} + loopbackOptions())["/error/cause"],
                 "bad-input");
    }

    void notesTheHashThatTheIndexDidNotGiveAndHoldsToIt()
    {
        const QStringList install = QStringList{"install", "torch", "--env", m_env} + loopbackOptions() +
                                    QStringList{"--framework-index", server("no-hash/whl")};
        const Answer review = cli(install + QStringList{"--dry-run", "--lock-out", m_home / "reviewed.json"});
        QVERIFY2(review["/findings"].contains("no checksum for torch"), review.text());
        QCOMPARE(bytesSent(), 0);

        const Answer answer = offline({"--lock", m_home / "reviewed.json"});
        QVERIFY2(answer.status == 0 && answer["/packages"] == review["/packages"], answer.text());
        QCOMPARE(bytesSent(), review["/packages/0/size"].toInt());

        writeFile(m_home / "installed.json",
                  readFile(m_env + "/gearcheck-lock.json").value_or(QByteArray()).replace("no-hash", "bad-hash"));
        removeTree(m_env);
        cli({"cache", "clear"});
        QCOMPARE(offline({"--lock", m_home / "installed.json"})["/error/cause"], "hash-mismatch");
    }

    void downloadsToTheChosenDrive()
    {
        writeFile(m_home / "drive/theirs.txt", "");
        writeFile(m_home / "state/cache/files/" + QString(64, 'a'), QByteArray(1000, 'x'));
        const Answer moved = cli({"cache", "move", m_home / "drive"});
        QCOMPARE(cli({"cache"})["/path"], m_home / "drive/gearcheck-cache");
        QCOMPARE_GE(moved["/bytes"].toInt(), 1000);
        QVERIFY(!QFileInfo::exists(m_home / "state/cache/files"));
        QCOMPARE(cli({"cache", "clear"})["/bytes"], "0");
        QVERIFY(QFileInfo::exists(m_home / "drive/theirs.txt"));
    }
};

GEARCHECK_SUITE(BundleTest)

} // namespace gearcheck::tests

#include "BundleTest.moc"
