#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class TerminalTest : public QObject {
    Q_OBJECT

    // What the command line shows on a terminal, where the user types that.
    static QString onTerminal(const QStringList& arguments, const QString& typed = {})
    {
        Command command{"/bin/sh", {"-c", R"(echo "$TYPED" | /usr/bin/script -qec "$LINE" /dev/null)"}};
        QStringList words;
        for (const QString& word : QStringList{program("gearcheck-cli")} + arguments) {
            const QString name = "WORD" + QString::number(words.size());
            command.environment.insert(name, word);
            words << "\"$" + name + '"';
        }
        command.environment.insert("LINE", words.join(' '));
        command.environment.insert("TYPED", typed);
        command.environment.insert("SHELL", "/bin/sh");
        command.environment.insert("TERM", "xterm");
        return QString::fromUtf8(runProcess(command, {}).output);
    }

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void coloursOnlyATerminalThatWantsIt()
    {
        qunsetenv("NO_COLOR");
        writeFile(m_home / "log", "AssertionError: Torch not compiled with CUDA enabled");
        const QStringList explain{"explain", m_home / "log"};
        QVERIFY(onTerminal(explain).contains("\x1b[1;31m"));
        const QByteArray piped = runProcess({program("gearcheck-cli"), explain}, {}).output;
        QVERIFY(piped.contains("cpu-build"));
        QVERIFY(!piped.contains('\x1b'));
        setVariable("NO_COLOR", "1");
        const QString plain = onTerminal(explain);
        QVERIFY(plain.contains("cpu-build"));
        QVERIFY(!plain.contains('\x1b'));
    }

    void asksInTheUsersLanguageAndShowsABar()
    {
        setVariable("LANGUAGE", "de");
        QStringList install = QStringList{"install", "torch", "--cpu", "--env", m_home / "env"} + loopbackOptions();
        install.removeAll("--yes");
        const QString refused = onTerminal(install, "");
        QVERIFY2(refused.contains("[j/N]") && !QFileInfo::exists(m_home / "env"), qPrintable(refused));
        const QString agreed = onTerminal(install, "Ja");
        QVERIFY2(agreed.contains("[####") && QFileInfo::exists(m_home / "env/pyvenv.cfg"), qPrintable(agreed));
    }
};

GEARCHECK_SUITE(TerminalTest)

} // namespace gearcheck::tests

#include "TerminalTest.moc"
