#include "core/resolve/WheelPages.h"

#include "core/download/Transfer.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

bool systemFits(const QString& tag, Os os, const Version& glibc)
{
    static const QRegularExpression manylinux(R"(^manylinux(?:_2_(\d+)|\d+)_x86_64$)");
    if (tag == "any" || tag == (os == Os::Windows ? "win_amd64" : "linux_x86_64"))
        return true;
    const auto match = manylinux.match(tag);
    return os != Os::Windows && match.hasMatch() && match.captured(1).toInt() <= glibc.part(1);
}

} // namespace

bool wheelFits(const QString& fileName, const Version& python, Os os, const Version& glibc)
{
    const QStringList parts = fileName.chopped(4).split('-');
    if (parts.size() < 5)
        return false;
    const QString& abi = parts[parts.size() - 2];
    const auto pythonFits = [&](const QString& tag) {
        const qint64 minor = tag.mid(3).toInt();
        if (tag.startsWith("py3") || (tag.startsWith("cp3") && abi == "abi3"))
            return minor <= python.part(1);
        return tag.startsWith("cp3") && minor == python.part(1) && !abi.endsWith('t'); // "t" is without the GIL
    };
    return findIf(parts[parts.size() - 3].split('.'), pythonFits) &&
           findIf(parts.last().split('.'), [&](const QString& tag) { return systemFits(tag, os, glibc); });
}

QString WheelPages::addressOf(const QString& url) const
{
    const QString& mirror = m_access.extensionMirror;
    if (mirror.isEmpty() || QUrl(url).host() == QUrl(mirror).host())
        return url;
    return (url.startsWith("git+") ? "git+" : "") + mirror + (mirror.endsWith('/') ? "" : "/") + url.section("://", 1);
}

QList<LockedPackage> WheelPages::read(const QString& page) const
{
    constexpr qsizetype mostRead = 32 << 20;
    static const QRegularExpression link(R"re(href=["']([^"']+\.whl)(?:#sha256=(\w{64})|#[^"']*)?["'])re");
    const QString address = addressOf(page);
    QByteArray text;
    const auto take = [&](const auto&, QByteArrayView bytes) { return text.append(bytes).size() < mostRead; };
    const Transfer::Result result =
        Transfer(address, m_access.network, m_task.stop, std::chrono::seconds(15)).get(take);
    m_task.throwIfStopped();
    // Amazon's storage, which holds several of these pages, refuses a name that it does not have.
    if (result.snag == TransferError::NotFound || result.snag == TransferError::Refused)
        return {};
    if (result.snag != TransferError::None)
        throw failureFor(result.snag, address, result.error);
    QList<LockedPackage> wheels;
    for (const auto& match : link.globalMatch(QString::fromUtf8(text))) {
        const QUrl url = QUrl(page).resolved(QUrl(match.captured(1).replace("&#43;", "+")));
        const QStringList parts = url.fileName().split('-');
        if (url.scheme().startsWith("http"))
            wheels << LockedPackage{normalizedName(parts.first()),
                                    Version(parts.value(1)),
                                    {addressOf(url.toString(QUrl::FullyEncoded)), url.fileName(), match.captured(2)}};
    }
    return wheels;
}

QList<LockedPackage> WheelPages::wheelsOn(const QString& page)
{
    const QString host = QUrl(page).host();
    if (const auto failed = m_failedHosts.find(host); failed != m_failedHosts.end())
        throw Failure(failed->second);
    try {
        return m_pages.contains(page) ? m_pages.at(page) : m_pages[page] = read(page);
    } catch (const Failure& failure) {
        m_failedHosts.emplace(host, failure);
        throw;
    }
}

} // namespace gearcheck
