#include "core/platform/Files.h"
#include "core/platform/WslPlatform.h"
#include "core/platform/windows/Console.h"
#include "core/platform/windows/Registry.h"

#include <QDir>
#include <QProcess>
#include <QSettings>

#include <array>

#include <windows.h>

#include <wincrypt.h>

namespace gearcheck::platform {
namespace {

QString systemProgram(const QString& name)
{
    std::array<wchar_t, MAX_PATH> folder{};
    GetSystemDirectoryW(folder.data(), MAX_PATH);
    return QDir::fromNativeSeparators(QString::fromWCharArray(folder.data())) + '/' + name;
}

// While a hypervisor runs, Windows reports virtualization as disabled in the firmware.
bool canVirtualize()
{
    constexpr DWORD enabledInFirmware = 21; // PF_VIRT_FIRMWARE_ENABLED
    std::array<int, 4> features{};
    // clang cannot read MinGW's intrin.h
    asm("cpuid" : "=a"(features[0]), "=b"(features[1]), "=c"(features[2]), "=d"(features[3]) : "a"(1), "c"(0));
    const bool underHypervisor = features[2] < 0; // its highest bit
    return underHypervisor || IsProcessorFeaturePresent(enabledInFirmware) != 0;
}

} // namespace

WslSystem wslSystem()
{
    return {systemProgram("wsl.exe"), canVirtualize(), registry::value, registry::subkeys};
}

void markRestartPending()
{
    HKEY key = nullptr;
    if (RegCreateKeyExW(HKEY_CURRENT_USER, QString(restartMark).section('\\', 1).toStdWString().c_str(), 0, nullptr,
                        REG_OPTION_VOLATILE, KEY_WRITE, nullptr, &key, nullptr) == ERROR_SUCCESS)
        RegCloseKey(key);
}

void reopenAtNextLogOn(const QString& program, const QString& option)
{
    QSettings once(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\RunOnce)", QSettings::NativeFormat);
    if (program.isEmpty())
        once.remove("Gearcheck");
    else
        once.setValue("Gearcheck", QString('"' + shownPath(program) + "\" " + option));
}

// With no delay, programs that have unsaved work may still object.
bool restartComputer()
{
    return QProcess::startDetached(systemProgram("shutdown.exe"), {"/r", "/t", "0"});
}

bool openInOwnWindow(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setProgram(program);
    process.setArguments(arguments);
    return startInOwnConsole(process);
}

QByteArray trustedCertificates()
{
    constexpr qsizetype lineLength = 64;
    QByteArray text;
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    if (!store)
        return text;
    for (PCCERT_CONTEXT one = nullptr; (one = CertEnumCertificatesInStore(store, one)) != nullptr;) {
        if (CertVerifyTimeValidity(nullptr, one->pCertInfo) != 0)
            continue;
        const QByteArray encoded =
            QByteArray(reinterpret_cast<const char*>(one->pbCertEncoded), one->cbCertEncoded).toBase64();
        text += "-----BEGIN CERTIFICATE-----\n";
        for (qsizetype at = 0; at < encoded.size(); at += lineLength)
            text += encoded.mid(at, lineLength) + '\n';
        text += "-----END CERTIFICATE-----\n";
    }
    CertCloseStore(store, 0);
    return text;
}

// The program itself: code.cmd would have cmd.exe read the arguments.
QString vsCode()
{
    for (const QString& folder :
         {qEnvironmentVariable("LOCALAPPDATA") + "/Programs", qEnvironmentVariable("ProgramW6432")}) {
        if (const QString program = QDir::cleanPath(folder + "/Microsoft VS Code/Code.exe"); QFileInfo::exists(program))
            return program;
    }
    return {};
}

} // namespace gearcheck::platform
