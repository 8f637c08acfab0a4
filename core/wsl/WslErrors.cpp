#include "core/wsl/WslErrors.h"

#include "core/util/Lists.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace gearcheck::wsl {
namespace {

struct Sign {
    const char* message;
    const char* codes;
    std::optional<State> shows;
};

const Sign* signIn(const QString& said)
{
    static const QList<Sign> signs{
        {"wsl-no-hypervisor", "HCS_E_HYPERV_NOT_INSTALLED|0x80370102", State::FirmwareOff},
        {"wsl-feature-off",
         "HCS_E_SERVICE_NOT_AVAILABLE|WSL_OPTIONAL_COMPONENT_REQUIRED|VIRTUAL_MACHINE_PLATFORM_REQUIRED|"
         "0x80370114|0x8007019e|0x80040321|0x8004032d",
         State::Absent},
        {"wsl-old", R"(0x800701bc|0x1bc\b)", State::OldInbox},
        {"wsl-distribution-gone", "DISTRO_NOT_FOUND|0x8004030[12]"},
        {"wsl-only-wsl1", "WSL1_NOT_SUPPORTED|0x80040303"},
        {"wsl-no-user", "USER_NOT_FOUND|0x80040308"},
        {"wsl-windows-too-old", "OS_NOT_SUPPORTED|0x80040327", State::WindowsTooOld},
        {"wsl-feature-failed", "INSTALL_COMPONENT_FAILED|0x80040329"},
        {"wsl-disk-damaged", "DISK_CORRUPTED|0x8004032f"},
        {"wsl-download-failed", "WININET_E_|HTTP_E_|0x80072[ef][0-9a-f]{2}|0x80(19|24)[0-9a-f]{4}"},
        {"wsl-declined", "ERROR_CANCELLED|0x800704c7"},
        {"wsl-forbidden", "ERROR_ACCESS_DISABLED_BY_POLICY|0x800704ec", State::Forbidden},
        {"wsl-name-taken", "ERROR_ALREADY_EXISTS|0x800700b7"},
        {"wsl-disk-full", "ERROR_DISK_FULL|0x80070070|No space left on device"},
        {"wsl-tools-failed",
         "GLIBC(XX)?_[\\d.]+' not found|error while loading shared libraries|(tar|gearcheck-cli): not found"}};
    return findIf(signs, [&](const Sign& sign) {
        return said.contains(QRegularExpression(sign.codes, QRegularExpression::CaseInsensitiveOption));
    });
}

} // namespace

QString decodeOutput(const QByteArray& bytes)
{
    // Chinese text in UTF-16 has no zero byte until its line ends.
    const qsizetype lastZero = bytes.lastIndexOf('\0');
    const qsizetype lastLineEnd = bytes.lastIndexOf(QByteArray("\n\0", 2));
    const qsizetype wide = lastLineEnd >= 0 && lastLineEnd + 1 == lastZero ? lastZero + 1 : bytes.size();
    if (lastZero < 0)
        return QString::fromUtf8(bytes).remove('\r');
    const QString first = QStringDecoder(QStringDecoder::Utf16LE)(bytes.first(wide));
    return QString(first + QString::fromUtf8(bytes.mid(wide))).remove('\r');
}

Failure parseWslError(const QString& said)
{
    const Sign* sign = signIn(said);
    return makeFinding(sign ? sign->message : "wsl-failed", {"Ubuntu"}, {}, {said.trimmed()}).asFailure();
}

bool namesKnownError(const QString& said)
{
    return signIn(said) != nullptr;
}

bool isStoreError(const QString& said)
{
    return said.contains("0x8024");
}

std::optional<State> stateShownBy(const Failure& failure)
{
    const Sign* sign = signIn(failure.details);
    return sign ? sign->shows : std::nullopt;
}

} // namespace gearcheck::wsl
