#include "app/cli/Console.h"

#include "core/machine/Labels.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/LogFile.h"
#include "core/util/Text.h"

#include <QFile>
#include <QRegularExpression>

#include <future>
#include <ostream>
#include <thread>

namespace gearcheck::cli {
namespace {

// Names come from files and servers, and must not be able to send escape sequences to the terminal.
std::string printable(QString text)
{
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    return text.remove(control).toStdString();
}

// A finding begins with its severity and its cause.
std::string coloured(const QString& text, int descriptor)
{
    QString shown = QString::fromStdString(printable(text));
    if (!qEnvironmentVariableIsEmpty("NO_COLOR") || !platform::showsColour(descriptor))
        return shown.toStdString();
    for (const auto& [severity, colour] : {std::pair(Severity::Error, 31), std::pair(Severity::Warning, 33)}) {
        const QRegularExpression start("^(" + QRegularExpression::escape(Labels::severity(severity)) +
                                           R"()(?= ?[(（]))",
                                       QRegularExpression::MultilineOption);
        shown.replace(start, QString("\x1b[1;%1m\\1\x1b[0m").arg(colour));
    }
    return shown.toStdString();
}

QString barOf(const Progress& progress)
{
    constexpr qint64 width = 20;
    if (progress.total <= 0)
        return {};
    return '[' +
           QString(std::clamp(width * progress.done / progress.total, qint64(0), width), '#')
               .leftJustified(width, '-') +
           "] ";
}

} // namespace

Console::Console(bool json, std::ostream& output, std::ostream& errors)
    : m_json(json), m_output(output), m_errors(errors),
      m_answer(std::make_unique<Json>(Json{{"schema", 1}, {"findings", Json::array()}}))
{}

Console::~Console() = default;

void Console::say(const QString& text)
{
    if (m_json)
        return;
    clearProgressLine();
    m_output << coloured(text, 1) << '\n' << std::flush;
}

void Console::add(const Json& fields)
{
    m_answer->update(fields);
}

void Console::addLongList(const char* field, std::function<void(const ItemWriter&)> produce)
{
    (*m_answer)[field] = Json::array();
    m_longField = field;
    m_produceItems = std::move(produce);
}

void Console::progress(const Progress& progress)
{
    if (m_json) {
        const Json line{{"event", "progress"},     {"step", progress.step},
                        {"done", progress.done},   {"total", progress.total},
                        {"label", progress.label}, {"bytesPerSecond", progress.bytesPerSecond}};
        m_errors << dumpJson(line).toStdString() + '\n';
    } else if (platform::errorsGoToTerminal()) {
        clearProgressLine();
        QString line = barOf(progress) + (progress.amounts().isEmpty() ? progress.label : progress.amounts());
        // A line that wraps cannot be overwritten, and a Chinese letter is two columns wide.
        const auto columns = [&] {
            return line.size() + std::ranges::count_if(line, [](QChar letter) { return letter.unicode() >= 0x2e80; });
        };
        for (line.truncate(79); columns() > 79;)
            line.chop(1);
        m_errors << printable(line) << std::flush;
        m_progressWidth = columns();
    } else if (progress.step != Step::Detect && std::exchange(m_lastLabel, progress.label) != progress.label) {
        m_errors << printable(progress.label) + '\n';
    }
}

void Console::log(const QString& line)
{
    clearProgressLine();
    m_errors << (m_json ? dumpJson({{"event", "log"}, {"text", line}}).toStdString() : printable(line)) + '\n';
}

bool Console::confirm(const QString& question, const std::stop_token& stop)
{
    clearProgressLine();
    //: The first letters of yes and no. The capital one is the default.
    m_errors << printable(question + ' ' + tr("[y/N]") + ' ') << std::flush;
    // The read cannot be interrupted, so Ctrl+C abandons its thread. It avoids stdio, whose lock exit() waits for.
    std::packaged_task<QByteArray()> reader([] {
        QFile input;
        return input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered) ? input.readLine() : QByteArray();
    });
    auto answer = reader.get_future();
    std::thread(std::move(reader)).detach();
    while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (stop.stop_requested())
            return false;
    }
    //: The answers that mean yes, between commas. The English ones always count too.
    return ("y,yes," + tr("y,yes")).split(',').contains(decodeText(answer.get()).trimmed(), Qt::CaseInsensitive);
}

void Console::warn(const Findings& findings)
{
    m_warnings += findings;
    printToStandardError(findings);
}

void Console::noteRecovery(const Findings& findings)
{
    m_recovery = findings;
    if (!findings.isEmpty())
        add({{"recovery", findings}});
    printToStandardError(findings);
}

// Prints to standard error, since standard output may be a report or a snapshot.
void Console::printToStandardError(const Findings& findings) const
{
    for (const Finding& finding : m_json ? Findings() : findings)
        m_errors << printable((QStringList{finding.title(), finding.explanation()} + finding.evidence << finding.fix())
                                  .join("\n  ")) +
                        "\n\n";
}

bool Console::hasRecovered(const QString& environment) const
{
    return std::ranges::any_of(m_recovery, [&](const Finding& finding) {
        return finding.severity == Severity::Info && realPath(finding.subject.env) == realPath(environment);
    });
}

ExitStatus Console::fail(const Failure& failure)
{
    add({{"error", failure}});
    const QString logPath = shownPath(logFile::path());
    if (!logPath.isEmpty())
        add({{"log", logPath}});
    if (!m_json) {
        clearProgressLine();
        //: %1: the cause's id; %2: the message; %3: what to do
        QString text = tr("error (%1): %2\nhint: %3\n").arg(causeName(failure.cause), failure.message, failure.hint);
        if (!failure.details.isEmpty())
            text += "\n    " + QString(failure.details).replace('\n', "\n    ") + '\n';
        if (!logPath.isEmpty())
            text += '\n' + Text::tr("The log is in %1").arg(logPath) + '\n';
        m_errors << coloured(text, 2);
    }
    return failure.usersInput ? BadUsage : CouldNotFinish;
}

void Console::finish()
{
    clearProgressLine();
    for (const Finding& finding : m_warnings)
        (*m_answer)["findings"].push_back(finding);
    if (m_json)
        printAnswer();
}

void Console::printAnswer() const
{
    std::string rest = dumpJson(*m_answer, 2).toStdString();
    if (m_produceItems) {
        const std::string opening = "\n  \"" + m_longField + "\": [";
        const std::size_t inside = rest.find(opening) + opening.size();
        m_output << rest.substr(0, inside);
        rest.erase(0, inside);
        bool any = false;
        m_produceItems([&](const Json& item) {
            m_output << (std::exchange(any, true) ? ",\n    " : "\n    ")
                     << dumpJson(item, 2).replace('\n', "\n    ").toStdString();
        });
        m_output << (any ? "\n  " : "");
    }
    m_output << rest << '\n' << std::flush;
}

void Console::clearProgressLine()
{
    if (m_progressWidth > 0)
        m_errors << '\r' + std::string(static_cast<std::size_t>(std::exchange(m_progressWidth, 0)), ' ') + '\r';
}

} // namespace gearcheck::cli
