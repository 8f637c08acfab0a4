#include "core/platform/InstallPlatform.h"
#include "core/platform/Platform.h"
#include "core/platform/Process.h"
#include "core/util/Text.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace gearcheck::platform {
namespace {

QHash<QString, QString> gnomeProxySettings()
{
    QHash<QString, QString> settings;
    const QString program = QStandardPaths::findExecutable("gsettings");
    if (program.isEmpty() || !qEnvironmentVariableIsSet("XDG_CURRENT_DESKTOP"))
        return settings;
    const QString schema = "org.gnome.system.proxy";
    const Command command{.program = program,
                          .arguments = {"list-recursively", schema},
                          .timeLimit = std::chrono::seconds(3),
                          .logOutput = false}; // it holds the password
    for (const QString& line : splitLines(decodeText(runProcess(command, {}).output)))
        settings[line.section(' ', 0, 1).mid(schema.size() + 1)] = line.section(' ', 2).remove('\'');
    return settings;
}

} // namespace

// The inhibitor lasts as long as its command, which ends when this process closes its input or dies.
KeepAwake::KeepAwake(const QString& why)
{
    const QString program = QStandardPaths::findExecutable("systemd-inhibit");
    if (program.isEmpty())
        return;
    const std::shared_ptr<QProcess> inhibitor(new QProcess, [](QProcess* process) {
        process->closeWriteChannel();
        process->waitForFinished(2000);
        delete process;
    });
    inhibitor->start(program, {"--what=idle", "--who=Gearcheck", "--why=" + why, "/bin/cat"});
    inhibitor->waitForStarted();
    m_request = inhibitor;
}

QString systemProxyFor(const QUrl& url)
{
    static const QRegularExpression separators(R"([\[\], ]+)");
    const QHash<QString, QString> settings = gnomeProxySettings();
    for (const QString& pattern : settings.value("ignore-hosts").split(separators, Qt::SkipEmptyParts)) {
        if (QDir::match(pattern, url.host()))
            return {};
    }
    const QString host = settings.value(url.scheme() + " host");
    return settings.value("mode") == "manual" && !host.isEmpty() ? host + ':' + settings.value(url.scheme() + " port")
                                                                 : QString();
}

} // namespace gearcheck::platform
