#include "core/platform/Files.h"
#include "core/platform/SessionPlatform.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace gearcheck::platform {
namespace {

QString autostartFile()
{
    const QString config = qEnvironmentVariable("XDG_CONFIG_HOME");
    return (config.isEmpty() ? homeFolder() + "/.config" : config) + "/autostart/gearcheck.desktop";
}

// The Desktop Entry specification escapes twice: for the argument, and then for the string that holds it.
QString asExecArgument(QString text)
{
    static const QRegularExpression reserved(R"((["`$\\]))");
    return '"' + text.replace(reserved, R"(\\1)").replace('\\', R"(\\)").replace('\n', R"(\n)").replace('%', "%%") +
           '"';
}

} // namespace

bool isOnBattery()
{
    return std::ranges::any_of(subfolders("/sys/class/power_supply"), [](const QString& supply) {
        const auto field = [&](const char* name) { return readText(supply + '/' + name).trimmed(); };
        return field("type") == "Battery" && field("scope") != "Device" &&
               field("status") == "Discharging"; // ignores the batteries of mice and the like
    });
}

bool hasAvx2()
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

bool prefersDark()
{
    if (const QString theme = qEnvironmentVariable("GTK_THEME"); !theme.isEmpty())
        return theme.endsWith("dark", Qt::CaseInsensitive);
    const QString program = QStandardPaths::findExecutable("gsettings");
    const Command command{.program = program,
                          .arguments = {"get", "org.gnome.desktop.interface", "color-scheme"},
                          .timeLimit = std::chrono::seconds(1)};
    return !program.isEmpty() && qEnvironmentVariableIsSet("XDG_CURRENT_DESKTOP") &&
           runProcess(command, {}).output.contains("prefer-dark");
}

Command afterActivationScripts(Command command, const QString& prefix, bool conda)
{
    const QStringList scripts =
        conda ? filesIn(prefix + "/etc/conda/activate.d", {"*.sh"}) : filesIn(prefix + "/bin", {"activate"});
    if (scripts.isEmpty() || !QFileInfo::exists("/bin/bash"))
        return command;
    writeScratchFile(command.workingFolder + "/activated.bash", readResource("scripts/activated.bash"));
    command.arguments = QStringList{"activated.bash", QString::number(scripts.size())} + scripts +
                        QStringList{command.program} + command.arguments;
    command.program = "/bin/bash";
    return command;
}

bool startsAtLogOn()
{
    // Desktops switch an entry off in one of these two ways.
    static const QRegularExpression switchedOff("^(Hidden=true|X-GNOME-Autostart-enabled=false)",
                                                QRegularExpression::MultilineOption);
    return QFileInfo::exists(autostartFile()) && !readText(autostartFile()).contains(switchedOff);
}

void startAtLogOn(const QString& program, const QString& option)
{
    if (program.isEmpty())
        removeFile(autostartFile());
    else
        writeFile(autostartFile(), "[Desktop Entry]\nType=Application\nName=Gearcheck\nIcon=gearcheck\nExec=" +
                                       QString(asExecArgument(program) + ' ' + option + '\n').toUtf8());
}

} // namespace gearcheck::platform
