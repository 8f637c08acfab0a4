#include "core/resolve/Relinking.h"

#include "core/tools/Uv.h"
#include "core/util/Credentials.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

QString hostAndPort(const QString& url)
{
    return QUrl(url).adjusted(QUrl::RemoveUserInfo).authority();
}

QString withSlash(const QString& url)
{
    return url.endsWith('/') ? url : url + '/';
}

class Relinker {
public:
    Relinker(const ResolvedSources& access, const Task& task) : m_resolvedSources(access), m_task(task) {}

    void relink(LockedPackage& package, bool fromConda);

    QStringList otherHosts;

private:
    QString linkOnPage(const QString& page, const QString& fileName);
    QString linkToWheel(const LockedPackage& wheel);
    QString linkInChannel(const RemoteFile& file);
    bool answered(const QString& url, TransferError snag);

    const ResolvedSources& m_resolvedSources;
    const Task& m_task;
    QStringList m_silentHosts; // remembered so that each times out only once
};

bool Relinker::answered(const QString& url, TransferError snag)
{
    if (snag == TransferError::SignIn)
        throw failureFor(snag, url, {});
    if (snag == TransferError::Dns || snag == TransferError::Unreachable || snag == TransferError::Interrupted)
        m_silentHosts << hostAndPort(url);
    return snag == TransferError::None;
}

QString Relinker::linkOnPage(const QString& page, const QString& fileName)
{
    constexpr qsizetype mostRead = 32 << 20;
    static const QRegularExpression link(R"re(href=["']([^"'#]+))re");
    if (const QUrl folder(page); folder.isLocalFile()) {
        const QString file = withSlash(folder.toLocalFile()) + fileName;
        return QFileInfo::exists(file) ? QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded) : QString();
    }
    QByteArray text;
    const auto take = [&](const auto&, QByteArrayView bytes) { return text.append(bytes).size() < mostRead; };
    if (m_silentHosts.contains(hostAndPort(page)) ||
        !answered(page, Transfer(page, m_resolvedSources.network, m_task.stop).get(take).snag))
        return {};
    for (const auto& match : link.globalMatch(QString::fromUtf8(text))) {
        const QUrl url = QUrl(page).resolved(QUrl(match.captured(1).replace("&amp;", "&")));
        if (url.fileName() == fileName)
            return url.toString(QUrl::FullyEncoded);
    }
    return {};
}

QString Relinker::linkToWheel(const LockedPackage& wheel)
{
    QStringList pages = m_resolvedSources.links;
    for (const QString& index : m_resolvedSources.extraIndexes + QStringList{uv::indexAddress(m_resolvedSources)})
        pages << withSlash(index) + wheel.name + '/';
    for (const QString& page : pages) {
        if (QString link = linkOnPage(page, wheel.file.fileName); !link.isEmpty())
            return link;
    }
    return {};
}

QString Relinker::linkInChannel(const RemoteFile& file)
{
    const QString url = withSlash(m_resolvedSources.channel) + QUrl(file.url).path().section('/', -2);
    const bool found = !m_silentHosts.contains(hostAndPort(url)) &&
                       answered(url, Transfer(url, m_resolvedSources.network, m_task.stop).head().snag);
    return found ? url : QString();
}

void Relinker::relink(LockedPackage& package, bool fromConda)
{
    RemoteFile& file = package.file;
    const QString maskedQuery = QString('?') + secretMask;
    const bool wasSigned = file.url.endsWith(maskedQuery);
    if (wasSigned)
        file.url.chop(maskedQuery.size());
    const QString host = hostAndPort(file.url);
    const bool hasMirror = fromConda ? m_resolvedSources.channel.contains("://")
                                     : m_resolvedSources.noIndex || !m_resolvedSources.index.isEmpty();
    const bool elsewhere = hasMirror && !host.isEmpty() &&
                           std::ranges::none_of(m_resolvedSources.network.sources,
                                                [&](const QString& source) { return hostAndPort(source) == host; });
    const bool atHand =
        !file.localCopy.isEmpty() || (!file.sha256.isEmpty() && file.size > 0 &&
                                      m_resolvedSources.downloader().usingStore().cachedBytes(file) == file.size);
    const bool lacksToken = m_resolvedSources.network.signedIn(QUrl(file.url)).path().contains(secretMask);
    if (atHand || !(wasSigned || elsewhere || lacksToken))
        return;
    if (const QString link = fromConda ? linkInChannel(file) : linkToWheel(package); !link.isEmpty())
        file.url = link;
    else if (lacksToken || (elsewhere && m_resolvedSources.noIndex && !fromConda))
        throw Failure::badInput(
            QCoreApplication::translate("Relinking", "Your package sources do not have %1, which the lock has from %2.")
                .arg(file.fileName, host),
            QCoreApplication::translate("Relinking", "Name the mirror that the lock was made with."));
    else if (elsewhere && !otherHosts.contains(host))
        otherHosts << host;
}

} // namespace

QStringList relink(LockedFiles& packages, const ResolvedSources& access, const Task& task)
{
    Relinker relinker(access, task);
    for (LockedPackage& package : packages.conda)
        relinker.relink(package, true);
    for (LockedPackage& package : packages.compiler)
        relinker.relink(package, true);
    for (LockedPackage& package : packages.wheels)
        relinker.relink(package, false);
    return relinker.otherHosts;
}

} // namespace gearcheck
