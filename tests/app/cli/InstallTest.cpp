#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class InstallTest : public QObject {
    Q_OBJECT

    // Later options overrule these.
    Answer install(const QStringList& arguments) const
    {
        return cli(QStringList{"install", "--env", m_env} + loopbackOptions() + arguments);
    }

    Sandbox m_home;
    QString m_env = m_home / "envs/my env";

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        removeTree(m_home / "envs");
        removeTree(m_home / "state/cache/packages");
        useDriver(gtx1060);
    }

    void makesAnEnvironmentThatWorks_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("venv") << "venv";
        QTest::newRow("conda") << "conda";
    }

    void makesAnEnvironmentThatWorks()
    {
        QFETCH(const QString, kind);
        writeFile(m_home / ".conda/environments.txt", "/theirs");
        const Answer review = install({"torch", "--kind", kind, "--dry-run"});
        QCOMPARE(review["/packages/0/after"], "2.14.1+cu126");
        QCOMPARE_GT(review["/packages/0/size"].toInt(), 1000);
        QVERIFY(!QFileInfo::exists(m_home / "envs"));

        const Answer answer = install({"torch", "--kind", kind});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer.tests(), provenOnTheCard);
        QVERIFY(answer.steps.contains("download"));
        QVERIFY(answer.steps.contains("install"));
        QCOMPARE_EQ(answer.steps.last(), "test");

        const Environment made = requireEnvironment(m_env);
        QCOMPARE(made.isConda(), kind == "conda");
        QVERIFY(made.package("pip"));
        QCOMPARE_EQ(made.package("pip")->fromConda, made.isConda());
        QCOMPARE(made.package("numpy")->version.text(), "2.0"); // not the own index's old copy
        QVERIFY(!QFileInfo::exists(made.package("torch")->metadataFolder + "/direct_url.json"));
        QCOMPARE(splitLines(readText(m_home / ".conda/environments.txt")),
                 made.isConda() ? QStringList({"/theirs", shownPath(m_env)}) : QStringList{"/theirs"});
        QCOMPARE(cli({"check"})["/machine/environments/0/path"], m_env);
        QCOMPARE(install({"torch", "--dry-run"})["/packages"], "[]");
    }

    void replacesTheWrongBuildAndKeepsTheRest()
    {
        const Answer wrong = install({"torch==2.14.1+cu130", "--gpu", "RTX 4090", "--with", "filelock==1.0", "--with",
                                      "needs-old-torch", "--with", "needs-cuda-13"});
        QCOMPARE(wrong.status, 1);
        QCOMPARE(wrong["/findings/0/cause"], "gpu-too-old");
        QCOMPARE(install({"torch", "--gpu", "RTX 4090", "--dry-run"})["/error/message"],
                 "This change would break needs-old-torch, so Gearcheck has changed nothing.");
        QCOMPARE(install({"torch"})["/error/message"],
                 "This change would break needs-cuda-13, so Gearcheck has changed nothing.");
        removeTree(requireEnvironment(m_env).package("needs-cuda-13")->metadataFolder);

        const auto before = fingerprint(m_env);
        const Answer broken = install({"torch", "--with", "breaks-halfway"});
        QVERIFY2(broken.status == 3 && broken.steps.contains("install"), broken.text());
        QCOMPARE(fingerprint(m_env), before);

        const Answer answer = install({"torch"});
        QVERIFY2(answer.status == 0, answer.text());
        const Environment changed = requireEnvironment(m_env);
        QCOMPARE(changed.package("torch")->version.text(), "2.14.1+cu126");
        QCOMPARE(changed.package("filelock")->version.text(), "1.0");
        QVERIFY(!changed.package("nvidia-cudnn-cu13"));
        QCOMPARE(readText(platform::packagesIn(m_env, changed.python) + "/nvidia/cudnn/lib/libcudnn.so.9"), "12");
    }

    void labelsACpuResultAsCpu()
    {
        QCOMPARE_EQ(install({"torch", "--cpu"}).status, 0);
        const QString onProcessor =
            "torch-matmul cpu passed, torch-conv cpu passed, torch-train cpu passed, torch-bare cpu passed";
        const Answer besideCard = cli({"test", "--env", m_env});
        QCOMPARE(besideCard.tests(), "driver-kernel cuda:0 passed, " + onProcessor);
        QCOMPARE(besideCard["/findings/0/cause"], "cpu-build");

        SKIP_WITH_REAL_CARD();
        m_home.resetVariables();
        QCOMPARE(cli({"test", "--env", m_env}).tests(), "driver-kernel none skipped, " + onProcessor);
    }

    void doesNotFailOnTheCardThatThePlanLeftOut()
    {
        useDriver("580.95.05|13000|%1|Tesla K80|37|NVIDIA GeForce RTX 5090|120");
        const Answer answer = install({"torch"});
        QCOMPARE(answer.tests(),
                 QString(provenOnTheCard).replace("torch-matmul", "driver-kernel cuda:1 passed, torch-matmul"));
        QCOMPARE(answer["/findings/0/title"], "This build does not run on the Tesla K80");
    }

    void leavesNothingAfterAFault_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("named");
        const QString closedPort = "http://127.0.0.1:1/";
        QTest::newRow("bad hash") << QStringList{"--framework-index", server("bad-hash/whl")} << "hash-mismatch"
                                  << "torch-2.14.1+cu126";
        QTest::newRow("no index") << QStringList{"--index-url", closedPort + "simple"} << "network"
                                  << closedPort + "simple";
        QTest::newRow("no channel") << QStringList{"--kind", "conda", "--channel", closedPort + "conda"} << "network"
                                    << closedPort + "conda";
        QTest::newRow("blocked channel") << QStringList{"--kind", "conda", "--channel", server("forbidden/conda")}
                                         << "network" << "forbidden/conda";
        QTest::newRow("no such package") << QStringList{"--with", "absent"} << "package-mismatch" << "no set";
        QTest::newRow("no such Python") << QStringList{"--python", "3.10"} << "package-mismatch" << "no set";
        QTest::newRow("uv fails halfway") << QStringList{"--with", "breaks-halfway"} << "broken-build" << "is damaged";
        if (QFileInfo::exists("/proc/self"))
            QTest::newRow("unwritable") << QStringList{"--env", "/proc/gearcheck"} << "not-writable" << "proc";
    }

    void leavesNothingAfterAFault()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        QFETCH(const QString, named);
        const Answer answer = install(QStringList{"torch"} + arguments);
        QVERIFY2(answer.status == 3 && answer["/error/cause"] == cause && answer["/error/message"].contains(named),
                 answer.text());
        QVERIFY(!answer["/error/hint"].isEmpty());
        QVERIFY(!QFileInfo::exists(m_home / "envs"));
    }

    void offersPypiWhenTheFrameworkIndexFails()
    {
        for (const QString& index :
             {server("forbidden/whl"), server("missing/whl"), QString("http://127.0.0.1:1/whl")}) {
            const Answer answer = install({"torch", "--framework-index", index});
            QVERIFY2(answer.status == 3 && answer["/error/message"].contains(index + "/cu126"), answer.text());
            // On Windows that index has only the processor's build, which must not be offered.
            const char* offer = "/alternatives/0/requirements/0";
            QCOMPARE(answer.has(offer) ? answer[offer] : "none", onWindows() ? "none" : "torch==2.7.1");
            QCOMPARE(answer["/error/hint"].contains("--ordinary-index"), !onWindows());
        }
        QCOMPARE(install({"torch", "--ordinary-index"}).status, onWindows() ? 1 : 0);
    }

    void goesOnToTheNextBuildThatTheIndexHas()
    {
        const Answer answer = install({"torch", "--framework-index", server("lacks-2.14.1/whl")});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer["/frameworks/0/wheelVersion"], "2.14.0+cu126");
        QCOMPARE(requireEnvironment(m_env).package("torch")->version.text(), "2.14.0+cu126");
        QVERIFY2(answer["/findings"].contains("The index does not have PyTorch 2.14.1 for CUDA 12.6"), answer.text());

        const Answer bundle = cli(QStringList{"bundle", "torch", "--dry-run", "--to", m_home / "set"} +
                                  loopbackOptions() + QStringList{"--framework-index", server("lacks-cu126/whl")});
        QVERIFY2(bundle["/frameworks/0/wheelVersion"] == (onWindows() ? "2.8.0+cu128" : "2.7.1+cu118"), bundle.text());
    }

    void takesNoReleaseThatWasNotAllowedAndNoProcessorBuild()
    {
        writeFile(m_home / "project/requirements.txt", "torch==2.14.1\n");
        const QStringList lacking{"--framework-index", server("lacks-2.14.1/whl")};
        for (const QStringList& wanted : {QStringList{"torch==2.14.1"}, QStringList{"--project", m_home / "project"}}) {
            const Answer answer = install(wanted + lacking);
            QVERIFY2(answer["/error/details"].contains("no version of torch==2.14.1+cu126"), answer.text());
        }
        const Answer answer = install({"torch", "--framework-index", server("lacks-cu/whl")});
        QVERIFY2(answer.status == 3 && answer["/error/message"].contains("cu126"), answer.text());
        QVERIFY(!QFileInfo::exists(m_home / "envs"));
    }

    void keepsCondasPackagesInACacheWithAnyName()
    {
        setVariable("GEARCHECK_HOME", m_home / "odd/AI, [ML #1");
        const Answer answer = install({"torch", "--dry-run"});
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(subfolders(m_home / "odd"), {m_home / "odd/AI, [ML #1"});
    }

    void keepsAMirrorsPasswordOutOfItsOutput()
    {
        const QString signedIn = server("sign-in/").replace("//", "//ada:s3cret@");
        const Answer answer = install({"torch", "--verbose", "--kind", "conda", "--channel", signedIn + "conda",
                                       "--index-url", signedIn + "simple", "--framework-index", signedIn + "whl"});
        QVERIFY2(answer.status == 0, answer.text());
        QVERIFY(!answer.text().contains("s3cret"));
    }
};

GEARCHECK_SUITE(InstallTest)

} // namespace gearcheck::tests

#include "InstallTest.moc"
