#include "core/platform/Files.h"
#include "core/platform/SessionPlatform.h"
#include "core/platform/windows/Registry.h"
#include "core/util/Text.h"

#include <QSettings>

#include <windows.h>

namespace gearcheck::platform {
namespace {

// The uninstaller removes this value.
constexpr const char* runKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";
constexpr const char* runValue = "Gearcheck";

} // namespace

bool isOnBattery()
{
    SYSTEM_POWER_STATUS status{};
    return GetSystemPowerStatus(&status) != 0 && status.ACLineStatus == 0;
}

bool hasAvx2()
{
    constexpr DWORD avx2Instructions = 40; // PF_AVX2_INSTRUCTIONS_AVAILABLE, which older headers lack
    return IsProcessorFeaturePresent(avx2Instructions) != 0;
}

bool prefersDark()
{
    return registry::value(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                           "AppsUseLightTheme") == "0";
}

// cmd.exe only reports the variables that the scripts set. It never gets a path, in which "&" and "%" would be code.
Command afterActivationScripts(Command command, const QString& prefix, bool conda)
{
    const QStringList scripts = conda ? filesIn(prefix + "/etc/conda/activate.d", {"*.bat"}) : QStringList();
    if (scripts.isEmpty())
        return command;
    QStringList words{"/D", "/U", "/C"};
    for (const QString& script : scripts)
        words << "call" << shownPath(script.mid(prefix.size() + 1)) << ">nul" << "&";
    // Its output stays out of the log, since variables may hold secrets.
    const QByteArray listed = runProcess({.program = qEnvironmentVariable("ComSpec", "cmd.exe"),
                                          .arguments = words << "set",
                                          .environment = command.environment,
                                          .workingFolder = prefix,
                                          .timeLimit = std::chrono::minutes(1),
                                          .logOutput = false},
                                         {})
                                  .output;
    for (const QString& line : splitLines(QStringDecoder(QStringDecoder::Utf16LE)(listed))) {
        if (line.indexOf('=') > 0)
            command.environment.insert(line.section('=', 0, 0), line.section('=', 1));
    }
    return command;
}

bool startsAtLogOn()
{
    return !registry::value(runKey, runValue).isEmpty();
}

void startAtLogOn(const QString& program, const QString& option)
{
    QSettings run(runKey, QSettings::NativeFormat);
    if (program.isEmpty())
        run.remove(runValue);
    else
        run.setValue(runValue, QString('"' + shownPath(program) + "\" " + option));
    run.sync();
    if (startsAtLogOn() == program.isEmpty())
        throw writeFailure(runKey, "the registry refused the change");
}

} // namespace gearcheck::platform
