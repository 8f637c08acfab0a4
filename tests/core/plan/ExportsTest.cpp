#include "core/plan/Exports.h"
#include "tests/core/plan/ProjectFolder.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class ExportsTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const QString& text)
    {
        return filtered(text.split('\n'), [](const QString& line) { return !line.startsWith('#'); });
    }

    ProjectFolder m_project;

private Q_SLOTS:
    void init() { m_project.reset(); }

    void keepsEditablesAndHashes()
    {
        const Plan plan = m_project.plan("requirements.txt", "torch==2.5.1\nnumpy==2.1.0 --hash=sha256:aa\n-e .\n"
                                                             "x @ http://a/x.zip --hash=sha256:bb");
        QCOMPARE(linesOf(asRequirementsFile(plan)),
                 QStringList({"torch==2.5.1", "numpy==2.1.0 --hash=sha256:aa", "-e " + m_project.url(),
                              "x @ http://a/x.zip --hash=sha256:bb"}));
        const QString ending = " -e " + quotedFor(Shell::Sh, m_project.url()) + " 'x @ http://a/x.zip'";
        QCOMPARE(asCommands(plan, Shell::Sh).right(ending.size()), ending);
    }

    void keepsLoginsThatAreNoSecret()
    {
        const QStringList lines{"--index-url https://${WHO}:${KEY}@lab.example/simple",
                                "x @ git+ssh://git@code.example/x"};
        QCOMPARE(linesOf(asRequirementsFile(m_project.plan("requirements.txt", lines.join('\n')))), lines);
    }

    void leavesVariablesToTheShell_data()
    {
        QTest::addColumn<QString>("word");
        QTest::newRow("sh") << "'x @ http://a/'\"${KEY}\"'/$b'";
        QTest::newRow("cmd") << "\"x @ http://a/%KEY%/$b\"";
        QTest::newRow("powershell") << "\"x @ http://a/${env:KEY}/`$b\"";
    }

    void leavesVariablesToTheShell()
    {
        const Plan plan = m_project.plan("requirements.txt", "x @ http://a/${KEY}/$b");
        QTEST(exported(plan, QTest::currentDataTag()).section(" install ", -1), "word");
    }

    void carriesMirrorsWithoutTheirPasswords()
    {
        const Plan plan = m_project.plan("environment.yml", "dependencies: [rich, ffmpeg]");
        for (const QString& format : exportFormats()) {
            const QString text =
                exported(plan, format, {"https://me:hush@in.example/pip", "https://me:hush@in.example/conda"});
            QVERIFY2(text.contains("https://in.example/pip"), qPrintable(text));
            QCOMPARE(text.contains("https://in.example/conda"), format != "requirements");
            QVERIFY2(!text.contains("hush"), qPrintable(text));
        }
    }

    void sendsNoPrivateNameToPypi()
    {
        const QString text =
            asRequirementsFile(m_project.plan("requirements.txt", "-i https://lab.example/simple\nours", false));
        QCOMPARE(linesOf(text), QStringList({"--no-index", "ours"}));
        QVERIFY2(text.contains("https://lab.example/simple"), qPrintable(text));
    }
};

GEARCHECK_SUITE(ExportsTest)

} // namespace gearcheck::tests

#include "ExportsTest.moc"
