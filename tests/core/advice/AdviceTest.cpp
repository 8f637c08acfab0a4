#include "core/advice/Advice.h"
#include "core/advice/AdviceRules.h"
#include "core/advice/ShellLines.h"
#include "core/findings/Messages.h"
#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/platform/Process.h"
#include "core/report/Reply.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class AdviceTest : public QObject {
    Q_OBJECT

    static Explanation advisedOn(const QString& text)
    {
        const Log log(text.toUtf8());
        return withAdvice(Explanation::of(log, Catalog::current()), log);
    }

    static QString commandsFor(const QString& text) { return advisedOn(text).root().commands.join('\n'); }

    static QString lacksYamlIn(const QString& packages)
    {
        return "  File \"" + packages + "/x/a.py\", line 1\nModuleNotFoundError: No module named 'yaml'\n";
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".")); } // such as that of an invalid pattern

    void everyRuleIsSound()
    {
        QStringList known = transformed(Signature::all(), &Signature::id) +
                            QStringList{"os-windows", "os-linux", "os-wsl2", "repairable"};
        for (const MessageText& text : allMessageTexts())
            known << text.id << "cause:" + causeName(text.cause);
        const QList<AdviceRule>& rules = AdviceRules::builtIn().rules;
        for (const AdviceRule& rule : rules) {
            QVERIFY2(std::ranges::count(rules, rule.id, &AdviceRule::id) == 1 && !rule.source.isEmpty() &&
                         QStringList({{}, "upgrade", "reinstall", "build"}).contains(rule.how),
                     qPrintable(rule.id));
            for (const QString& name : (rule.about + rule.needs + rule.unless).join('|').split('|', Qt::SkipEmptyParts))
                QVERIFY2(known.contains(name) || name.startsWith('{') || name.startsWith("has:"), qPrintable(name));
            for (const QStringList& sentence : rule.say)
                QVERIFY2(sentence.first() == "own" || findMessageText(sentence.first()), qPrintable(rule.id));
        }
    }

    void saysWhatAMaintainerWould_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QStringList>("said");
        QTest::addColumn<QStringList>("unsaid");
        const Json cases = parseJson(readText(sourcePath("tests/fixtures/advice.json")).toUtf8()).at("cases");
        for (const Json& one : cases)
            QTest::newRow(one.at("name").get<std::string>().c_str())
                << one.at("log").get<QStringList>() << one.at("says").get<QStringList>()
                << one.value("not", QStringList());
    }

    void saysWhatAMaintainerWould()
    {
        QFETCH(const QStringList, lines);
        QFETCH(const QStringList, said);
        QFETCH(const QStringList, unsaid);
        const Finding root = advisedOn(lines.join('\n')).root();
        const QString told = (QStringList{root.fix()} + root.commands).join('\n');
        for (const QString& words : said + unsaid) {
            const QRegularExpression pattern(words, QRegularExpression::CaseInsensitiveOption |
                                                        QRegularExpression::MultilineOption);
            QVERIFY2(pattern.isValid() && told.contains(pattern) == said.contains(words),
                     qPrintable(words + " in " + told));
        }
        QCOMPARE(advisedOn(lines.join("\r\n")).root().commands, root.commands);
    }

    void aCompanionGetsTheReleaseOfThePyTorchThatTheLogShows()
    {
        const QString error = "\nRuntimeError: operator torchvision::nms does not exist";
        for (const char* banner : {">>> torch.__version__\n'2.5.1+cu118'", "INFO Torch 2.5.1+cu118",
                                   "$ python a.py\n2.5.1+cu118", "(you have 2.5.1+cu118)"})
            QVERIFY2(commandsFor(banner + error)
                         .endsWith(" torchvision==0.20.1 --index-url https://download.pytorch.org/whl/cu118"),
                     qPrintable(commandsFor(banner + error)));
        for (const QString& word : commandsFor(error).split(QRegularExpression("\\s")))
            QVERIFY2(!word.startsWith("torch") || Requirement::parse(word), qPrintable(word));
    }

    void namesThePythonThatRan_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* packages, const char* start, const QString& more = {}) {
            QTest::newRow(qPrintable(packages + more)) << more + lacksYamlIn(packages) << start;
        };
        row("/opt/my app/.venv/lib/python3.12/site-packages", "\"/opt/my app/.venv/bin/python\" -m pip");
        row("/usr/local/lib/python3.11/dist-packages", "python3.11 -m pip");
        row("/home/kim/.local/lib/python3.10/site-packages", "python3.10 -m pip");
        row("~/miniconda3/envs/a/lib/python3.9/site-packages", "\"$HOME/miniconda3/envs/a/bin/python\" -m pip");
        row("/w/.venv/lib/python3.12/site-packages", "uv pip install --python /w/.venv/bin/python", "$ uv run a.py\n");
        row(R"(D:\a\venv\Lib\site-packages)", R"(D:\a\venv\Scripts\python.exe -m pip)");
        row(R"(D:\\a\\venv\\Lib\\site-packages)", R"(D:\a\venv\Scripts\python.exe -m pip)");
        row("D:/图 片/venv/Lib/site-packages", "\"D:\\图 片\\venv\\Scripts\\python.exe\" -m pip");
        row(R"(D:\a b\venv\Lib\site-packages)", R"(& "D:\a b\venv\Scripts\python.exe" -m pip)", "PS D:\\a> py a.py\n");
        row(R"(E:\work\py310\Lib\site-packages)", R"(E:\work\py310\Scripts\python.exe -m pip)");
        row(R"(D:\Python3.10\Lib\site-packages)", "D:\\Python3.10\\python.exe -m pip");
        row("/a/../b/lib/python3.12/site-packages", "python -m pip");
        row(R"(C:\miniconda3\envs\a\Lib\site-packages)", R"(C:\miniconda3\envs\a\python.exe -m pip)");
        row(R"(C:\Users\***\anaconda3\envs\a\lib\site-packages)", R"("%USERPROFILE%\anaconda3\envs\a\python.exe" -m)");
        row(R"(E:\p\python_embeded\Lib\site-packages)", R"(E:\p\python_embeded\python.exe -s -m pip)");
        row(R"(E:\p\venv\Lib\site-packages)", R"(E:\p\venv\Scripts\python.exe -m pip)",
            "Requirement already satisfied: pyyaml in c:\\python312\\lib\\site-packages (6.0)\n"
            "Requirement already satisfied: six in c:\\python312\\lib\\site-packages (1.16)\n");
    }

    void namesThePythonThatRan()
    {
        QFETCH(const QString, log);
        QFETCH(const QString, start);
        QCOMPARE(commandsFor(log).left(start.size()), start);
    }

    void givesNoPipCommandForPixisEnvironment()
    {
        const Log log(lacksYamlIn("/app/.pixi/envs/default/lib/python3.12/site-packages").toUtf8());
        Environment environment{.path = "/app/.pixi/envs/default", .kind = EnvironmentKind::Conda};
        const auto commands = [&] {
            return withAdvice(Explanation::of(log, Catalog::current()), log, &environment).root().commands.join(' ');
        };
        QVERIFY(commands().contains("pip install"));
        environment.manager = "pixi";
        QCOMPARE(commands(), "");
    }

    void takesNoSyntaxOptionOrNameFromALog()
    {
        for (const char* folder :
             {"/tmp/$(id)/v", "/tmp/`id`/v", "/tmp/a;id/v", "/tmp/a!b/v", "/tmp/a'b/v", "//host/share/v"})
            QCOMPARE(commandsFor(lacksYamlIn(QString(folder) + "/lib/python3.12/site-packages")),
                     "python -m pip install pyyaml");
        for (const char* folder :
             {"C:\\a&calc\\v", "C:\\%TEMP%\\v", "C:\\a^b\\v", "C:\\$(calc)\\v", R"(\\host\share\v)"})
            QCOMPARE(commandsFor(lacksYamlIn(QString(folder) + "\\Lib\\site-packages")),
                     "python -m pip install pyyaml");
        for (const char* log : {"ModuleNotFoundError: No module named 'someones_own_name'",
                                "Collecting someones-own-name\nerror: subprocess-exited-with-error\n"
                                "ModuleNotFoundError: No module named 'torch'",
                                "Looking in indexes: https://someones.example/simple\n"
                                "AssertionError: Torch not compiled with CUDA enabled"})
            QVERIFY2(!commandsFor(log).contains("someones"), qPrintable(commandsFor(log)));
    }

    void removesNoFrameworkBeforeItHasTheNext()
    {
        for (const char* log :
             {"AssertionError: Torch not compiled with CUDA enabled",
              "RuntimeError: operator torchvision::nms does not exist",
              "torch 2.5.1+cu121\nRyzen 7 7840HS w/ Radeon 780M Graphics\nRuntimeError: No CUDA GPUs are available"})
            QVERIFY2(!commandsFor(log).isEmpty() && !commandsFor(log).contains("uninstall"),
                     qPrintable(commandsFor(log)));
    }

    void aShellGetsEachWordAsItIs()
    {
        if (onWindows())
            QSKIP("This needs sh.");
        const QStringList words{"a b", "numpy<2", "jax[cuda12]==0.5.*", "$HOME", "it's", "a\\b", "x;y", "`id`",
                                "#",   "!"};
        const QString line = shellLines::command(Shell::Sh, QStringList{"printf", "%s|"} + words);
        QCOMPARE(QString(runProcess({"/bin/sh", {"-c", line}}, {}).output), words.join('|') + '|');
    }

    void aReplysCommandsWorkWithoutTheUsersName()
    {
        const auto reply = [](const QString& text) { return asReply(advisedOn(text), Log(text.toUtf8())); };
        for (const auto& [log, command] : QList<std::pair<QString, QString>>{
                 {lacksYamlIn("/home/grace/v/lib/python3.12/site-packages"), "\n\"$HOME/v/bin/python\" -m pip"},
                 {lacksYamlIn(R"(C:\Users\Grace H\v\Lib\site-packages)"),
                  "\n\"%USERPROFILE%\\v\\Scripts\\python.exe\" -m"},
                 {"PS C:\\> a\n" + lacksYamlIn(R"(C:\Users\grace\v\Lib\site-packages)"),
                  "\n& \"$env:USERPROFILE\\v\\Scripts\\python.exe\" -m"}})
            QVERIFY2(reply(log).contains(command) && !reply(log).contains("grace", Qt::CaseInsensitive),
                     qPrintable(reply(log)));
    }

    void aComputerWithAnotherVendorsGpuIsToldSo()
    {
        for (const char* name : {"AMD Radeon RX 7800 XT", "Intel(R) Arc(TM) B580 Graphics"}) {
            const Machine machine{.otherGpus = {"Intel(R) UHD Graphics 770", name}};
            const QString told = withAdvice({makeFinding("no-gpu")}, machine).first().fix();
            QVERIFY2(told.startsWith(name) && !told.contains("nvidia.com"), qPrintable(told));
        }
    }

    void adviceSurvivesBeingStored()
    {
        const Finding root = advisedOn(lacksYamlIn("/v/lib/python3.12/site-packages")).root();
        const auto stored = Json(root).get<Finding>();
        QCOMPARE(stored.commands, {"/v/bin/python -m pip install pyyaml"});
        QCOMPARE(stored.fix(), root.fix());
    }
};

GEARCHECK_SUITE(AdviceTest)

} // namespace gearcheck::tests

#include "AdviceTest.moc"
