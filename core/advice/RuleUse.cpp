#include "core/advice/RuleUse.h"

#include "core/advice/InstallSteps.h"
#include "core/advice/Launcher.h"
#include "core/advice/ShellLines.h"
#include "core/catalog/CompiledCatalog.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

class RuleUse {
public:
    RuleUse(const AdviceRule& rule, Finding finding, const std::map<QString, QString>& values,
            const Situation& situation)
        : m_rule(rule), m_values(values), m_situation(situation), m_finding(std::move(finding))
    {}

    std::optional<Finding> advised()
    {
        const auto holdsAny = [this](const QString& choices) {
            return std::ranges::any_of(choices.split('|'), [this](const QString& one) { return holds(one); });
        };
        if (!std::ranges::all_of(m_rule.needs, holdsAny) || std::ranges::any_of(m_rule.unless, holdsAny))
            return std::nullopt;
        addWords();
        addPackageCommands();
        addOtherCommands();
        addOption();
        if (!m_applies)
            return std::nullopt;
        addWhereToRun();
        return m_finding;
    }

private:
    std::optional<QString> tryFilling(const QString& text) const
    {
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        QString result;
        qsizetype copied = 0;
        for (const auto& match : placeholder.globalMatch(text)) {
            const auto value = m_values.find(match.captured(1));
            if (value == m_values.end() || value->second.isEmpty())
                return std::nullopt;
            result += text.mid(copied, match.capturedStart() - copied) + value->second;
            copied = match.capturedEnd();
        }
        result += text.mid(copied);
        const bool isPath = text.startsWith("{prefix}") || text.startsWith("{packages}");
        return isPath && m_situation.machine.os == Os::Windows ? result.replace('/', '\\') : result;
    }

    QString filled(const QString& text)
    {
        const auto result = tryFilling(text);
        m_applies &= result.has_value();
        return result.value_or(QString());
    }

    QStringList filled(const QStringList& texts)
    {
        return transformed(texts, [this](const QString& text) { return filled(text); });
    }

    bool holds(const QString& condition) const
    {
        if (condition.startsWith("has:"))
            return m_situation.has(condition.mid(4));
        if (!condition.startsWith('{'))
            return m_situation.conditions.contains(condition);
        const auto value = tryFilling(condition.section('=', 0, 0));
        return value && (!condition.contains('=') || value == tryFilling(condition.section('=', 1)));
    }

    void addWords()
    {
        // The next step of a rule's finding is written for the wizard, which offers a button.
        if (m_rule.say.isEmpty() && (m_finding.message.id.startsWith("log-") || m_rule.install.isEmpty()))
            m_finding.advice << m_finding.message;
        for (const QStringList& sentence : m_rule.say)
            m_finding.advice << (sentence.first() == "own" ? m_finding.message
                                                           : Message{sentence.first(), filled(sentence.mid(1))});
    }

    void addInstall()
    {
        const QStringList requirements = filled(m_rule.install);
        const qsizetype how = QStringList{{}, "upgrade", "reinstall", "build"}.indexOf(m_rule.how);
        const InstallWish wish{transformed(requirements, Requirement::of), static_cast<InstallWish::How>(how),
                               filled(m_rule.cuda), m_finding.cause};
        const auto steps = m_applies ? installSteps(wish, m_situation) : std::nullopt;
        m_applies &= steps.has_value();
        if (!steps)
            return;
        m_finding.commands += steps->commands;
        m_finding.advice += steps->notes;
        if (m_finding.advice.isEmpty())
            m_finding.advice << Message{"advice-run"};
        // A launcher's own pins are the old releases that its program was written for.
        const auto goesBack = [](const Requirement& one) { return one.specifier.text().startsWith('<'); };
        if (const auto keeping = keepingChangesTo(steps->packages, m_situation.application);
            keeping && !std::ranges::all_of(wish.wanted, goesBack))
            m_finding.advice << *keeping;
        if (wish.how == InstallWish::How::Plain && wish.cuda.isEmpty() && m_rule.searchFirst.isEmpty())
            m_finding.requirements = requirements;
    }

    void addPackageCommands()
    {
        m_usesPip = !m_rule.uninstall.isEmpty() || !m_rule.install.isEmpty() || !m_rule.pip.isEmpty();
        m_applies &= m_situation.environment || (!m_usesPip && m_rule.conda.isEmpty());
        // pixi's environments have no pip, and its next run would undo the change.
        m_applies &= !m_usesPip || !m_situation.environment || m_situation.environment->manager != "pixi";
        if (!m_rule.uninstall.isEmpty())
            m_finding.commands << m_situation.pip(QStringList{"uninstall", "--yes"} + filled(m_rule.uninstall));
        if (!m_rule.conda.isEmpty()) {
            // Without a prefix conda changes the active environment, so it is left to ask first.
            const bool isKnown = m_situation.python.kind == Interpreter::Kind::Conda;
            m_applies &= isKnown || m_situation.python.prefix.isEmpty();
            m_finding.commands << m_situation.command(
                QStringList{"conda", "install"} +
                (isKnown ? QStringList{"--yes", "--prefix", m_situation.python.prefix} : QStringList()) +
                filled(m_rule.conda));
        }
        if (!m_rule.install.isEmpty())
            addInstall();
        for (const QStringList& words : m_rule.pip)
            m_finding.commands << m_situation.pip(filled(words));
    }

    void addOtherCommands()
    {
        for (const QStringList& words : m_rule.run) {
            const bool inPython = words.first() == "{python}";
            if (const auto& environment = m_situation.environment;
                words.first() == "{gearcheck}" && environment && environment->location().inWsl()) {
                // Gearcheck's own commands run on Windows.
                m_finding.commands << shellLines::command(
                    Shell::Cmd, filled(QStringList(words).replaceInStrings("{prefix}", "{location}")));
                continue;
            }
            const QStringList python = m_situation.python.command;
            m_usesPip |= inPython;
            m_finding.commands << m_situation.command(
                inPython ? (python.isEmpty() ? QStringList{"python"} : python) + filled(words.mid(1)) : filled(words));
        }
        const Shell shell = m_situation.shell;
        for (const auto& [variable, value] : m_rule.set)
            m_finding.commands << shellLines::setting(shell, variable, filled(value));
        if (!m_rule.searchFirst.isEmpty())
            m_finding.commands << shellLines::puttingFirst(shell, shell == Shell::Sh ? "LD_LIBRARY_PATH" : "PATH",
                                                           filled(m_rule.searchFirst));
        m_applies &= !m_finding.commands.contains(QString());
        if (!m_rule.set.empty() || !m_rule.searchFirst.isEmpty())
            m_finding.advice << Message{"advice-same-window"};
    }

    // A rule that has nothing but a switch applies only to an application with that switch.
    void addOption()
    {
        const Application* application = m_situation.application;
        if (m_rule.option.isEmpty())
            return;
        if (!application || !application->switches.contains(m_rule.option)) {
            m_applies &= !m_finding.commands.isEmpty() || !m_rule.say.isEmpty();
            return;
        }
        m_finding.advice << Message{m_rule.option == "cpu" ? "advice-cpu-switch" : "advice-switch",
                                    {application->title, application->switches.at(m_rule.option)}};
        if (const QString system = systemName(m_situation.machine.os); application->optionsFile.contains(system))
            m_finding.advice << Message{"advice-options-file", {application->optionsFile.at(system)}};
    }

    void addWhereToRun()
    {
        const Application* application = m_situation.application;
        if (m_usesPip && m_situation.python.command.isEmpty())
            m_finding.advice << Message{"advice-python-unknown"};
        else if (m_usesPip && application)
            m_finding.advice << Message{m_situation.python.prefix.startsWith('.') ? "advice-in-its-folder"
                                                                                  : "advice-own-python",
                                        {application->title}};
        if (m_situation.shell != Shell::Sh &&
            !std::ranges::all_of(m_finding.commands, shellLines::suitsBothWindowsShells))
            m_finding.advice << Message{m_situation.shell == Shell::Cmd ? "advice-in-cmd" : "advice-in-powershell"};
    }

    const AdviceRule& m_rule;
    const std::map<QString, QString>& m_values;
    const Situation& m_situation;
    Finding m_finding;
    bool m_applies = true;
    bool m_usesPip = false;
};

} // namespace

std::optional<Finding> withRule(const AdviceRule& rule, const Finding& finding,
                                const std::map<QString, QString>& values, const Situation& situation)
{
    return RuleUse(rule, finding, values, situation).advised();
}

} // namespace gearcheck
