#pragma once

#include "core/findings/Finding.h"
#include "core/platform/WslPlatform.h"

#include <optional>

namespace gearcheck::wsl {

struct Distribution {
    QString id; // a GUID in braces
    QString name;
    QString folder; // the Windows folder that holds its virtual disk
    bool wsl2 = false;
    bool firstRunDone = false;
    bool isDefault = false;

    QStringList selector() const; // the wsl.exe arguments that select it
};

// What still blocks using WSL2, in the order in which it is resolved.
enum class State {
    NotWindows,
    WindowsTooOld,
    Forbidden,
    FirmwareOff,
    Absent,
    OldInbox,
    RestartPending,
    NoDistribution,
    OnlyWsl1,
    FirstRun,
    Ready,
};

// The state of WSL. It is read from the registry alone, so it works in every language and never starts wsl.exe.
struct Status {
    platform::WslSystem host;
    State state = State::NotWindows;
    int windowsBuild = 0;
    QString program;
    bool installed = false;  // the current WSL package, with or without the Windows feature that it needs
    bool platformOn = false; // that Windows feature is enabled
    bool addsAsWsl1 = false;
    QList<Distribution> distributions; // except those that other programs use internally
    std::optional<Distribution> chosen;
    QString toAdd; // an Ubuntu LTS release that is not installed; empty if all are

    // `wanted` names a distribution, or an Ubuntu to add. Throws a Failure if it is neither.
    static Status read(const QString& wanted = {}, const platform::WslSystem& host = platform::wslSystem());

    Finding finding() const;
    bool awaitsRestart() const { return state == State::FirmwareOff || state == State::RestartPending; }
};

void to_json(Json& json, const Status& value);

} // namespace gearcheck::wsl
