#pragma once

#include <QStringList>

#include <functional>

// The part of the platform layer that running Gearcheck inside WSL needs. Mostly stubs on Linux.
namespace gearcheck::platform {

struct WslSystem {
    QString program;           // Windows' own wsl.exe, which may be a placeholder; empty on Linux
    bool canVirtualize = true; // a hypervisor runs, or the firmware allows one
    std::function<QString(const QString& key, const QString& name)> value; // from the registry
    std::function<QStringList(const QString& key)> subkeys;
};

WslSystem wslSystem();

// A volatile registry key, which lasts until the user's session ends.
constexpr const char* restartMark = R"(HKEY_CURRENT_USER\Software\GearcheckAwaitsRestart)";
void markRestartPending();

void reopenAtNextLogOn(const QString& program, const QString& option); // once; an empty program cancels it
bool restartComputer();

bool openInOwnWindow(const QString& program, const QStringList& arguments); // it outlives Gearcheck
QByteArray trustedCertificates();                                           // as PEM
QString vsCode();                                                           // empty if there is none

} // namespace gearcheck::platform
