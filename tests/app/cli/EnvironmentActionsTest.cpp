#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class EnvironmentActionsTest : public QObject {
    Q_OBJECT

    Sandbox m_home;
    QString m_env = m_home / "it's mine";

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        setVariable("JUPYTER_DATA_DIR", m_home / "jupyter");
    }

    void listsAndRemovesWhatItMadeButNotTheUsersFiles_data()
    {
        QTest::addColumn<bool>("withNotebook");
        QTest::newRow("venv") << true;
        QTest::newRow("conda") << false;
    }

    void listsAndRemovesWhatItMadeButNotTheUsersFiles()
    {
        QFETCH(const bool, withNotebook);
        removeTree(m_env);
        const Answer made = cli(QStringList{"install", "torch", "--cpu", "--with", "ipykernel", "--kind",
                                            QTest::currentDataTag(), "--env", m_env} +
                                loopbackOptions());
        QVERIFY2(made.status == 0, made.text());
        const QString others = m_home.fakeVenv("state/envs/others", "2.7.1", "12.6");
        const Answer listed = cli({"list"});
        QCOMPARE(listed["/environments/0/path"], m_env);
        QVERIFY(!listed.has("/environments/1"));

        QCOMPARE(cli({"jupyter", "--env", others}).status, 2);
        QCOMPARE(cli({"jupyter", "--env", m_env})["/kernel"], "Python (it's mine)");
        const Json kernel =
            parseJson(readText(subfolders(m_home / "jupyter/kernels").value(0) + "/kernel.json").toUtf8());
        QVERIFY(runProcess({kernel.at("argv").at(0).get<QString>(), {"-c", "import torch"}}, {}).succeeded());
        if (!onWindows() && withNotebook)
            QCOMPARE(runProcess({"/bin/bash",
                                 {"-c", cli({"activate", "--env", m_env})["/command"] + "; echo \"$VIRTUAL_ENV\""}},
                                {})
                         .output,
                     m_env.toUtf8() + '\n');

        if (withNotebook)
            writeFile(m_env + "/notes/thesis.ipynb", "{}");
        QCOMPARE(cli({"remove", "--env", m_env}).status, 2);
        QCOMPARE(cli({"remove", "--env", others, "--yes"}).status, 2);
        QCOMPARE(cli({"remove", "--env", m_env, "--yes"})["/keptFiles"],
                 withNotebook ? R"(["notes/thesis.ipynb"])" : "[]");
        QCOMPARE(QFileInfo::exists(m_env), withNotebook);
        QCOMPARE(cli({"list"})["/environments"], "[]");
        QVERIFY(isAbsentOrEmpty(m_home / "jupyter/kernels"));
        QCOMPARE(subfolders(m_home / "state/changes"), QStringList());
    }

    void languageChangesTextButNotJsonFields()
    {
        const QStringList check{"check", "--machine", "sample:pascal-after-upgrade"};
        const Answer english = cliProcess(check);
        for (const char* code : {"de", "es", "ja", "zh_CN"}) {
            QCOMPARE(cliProcess({"language", code})["/language"], code);
            const Answer other = cliProcess(check);
            QCOMPARE_NE(other["/findings/0/title"], english["/findings/0/title"]);
            for (const char* field : {"/machine", "/findings/0/cause", "/findings/0/severity", "/findings/0/arguments"})
                QCOMPARE(other[field], english[field]);
        }
        QCOMPARE(cliProcess({"language", "tlh"}).status, 2);
        QCOMPARE(cliProcess({"language", "system"})["/language"], "en");
        if (onWindows())
            return;
        for (const auto& [system, chosen] :
             {std::pair("de_AT", "de"), std::pair("zh_TW", "en"), std::pair("en_GB:de", "en")}) {
            setVariable("LANGUAGE", system);
            QCOMPARE(cliProcess({"language"})["/language"], chosen);
        }
    }

    void explainsAFileOrRefusesIt()
    {
        writeFile(m_home / "error.txt", "AssertionError: Torch not compiled with CUDA enabled\n");
        const Answer answer = cli({"explain", m_home / "error.txt", "--reply"});
        QCOMPARE_EQ(answer.status, 0);
        QCOMPARE_EQ(answer["/findings/0/cause"], "cpu-build");
        QVERIFY(answer["/reply"].startsWith("## "));
        QFile huge(m_home / "huge.txt");
        QVERIFY(huge.open(QIODevice::WriteOnly));
        QVERIFY(huge.resize(64'000'001));
        for (const QString& file : {huge.fileName(), m_home / "absent", m_home / "", QString("-")})
            QCOMPARE(cliProcess({"explain", file}).status, 2);
    }

    void usesColourOnlyOnATerminal()
    {
        if (onWindows())
            QSKIP("This needs a pseudo-terminal.");
        const QStringList check{"check", "--machine", "sample:pascal-after-upgrade"};
        setVariable("CLI", program("gearcheck-cli"));
        setVariable("TERM", "xterm");
        qunsetenv("NO_COLOR");
        const auto onTerminal = [&] {
            return runProcess({"/usr/bin/script", {"-qc", "\"$CLI\" " + check.join(' '), "/dev/null"}}, {}).output;
        };
        QVERIFY(onTerminal().contains("\x1b[1;31merror"));
        QVERIFY(!runProcess({program("gearcheck-cli"), check}, {}).output.contains('\x1b'));
        setVariable("NO_COLOR", "1");
        QVERIFY(onTerminal().contains("error ("));
        QVERIFY(!onTerminal().contains('\x1b'));
    }
};

GEARCHECK_SUITE(EnvironmentActionsTest)

} // namespace gearcheck::tests

#include "EnvironmentActionsTest.moc"
