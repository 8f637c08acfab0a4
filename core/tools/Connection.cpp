#include "core/tools/Connection.h"

#include "core/catalog/Catalog.h"
#include "core/download/Cache.h"
#include "core/platform/Locations.h"
#include "core/platform/Workers.h"
#include "core/tools/Micromamba.h"
#include "core/tools/ToolFailure.h"
#include "core/tools/Uv.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

// Without `page`, this sends a HEAD request.
ConnectionResult ask(const QString& purpose, const QString& url, const Network& network, const Task& task,
                     QByteArray* page = nullptr)
{
    constexpr qsizetype mostRead = 4 << 20;
    Transfer transfer(url, network, task.stop, std::chrono::seconds(15));
    const Transfer::Result result =
        !page ? transfer.head()
              : transfer.get([&](const auto&, QByteArrayView bytes) { return page->append(bytes).size() < mostRead; });
    TransferError snag = page && page->size() >= mostRead ? TransferError::None : result.snag;
    if (result.toolsCannotSignIn)
        snag = TransferError::WindowsSignIn;
    else if (snag == TransferError::None && !page && result.response.isHtml && !url.endsWith('/'))
        snag = TransferError::WebPage;
    else if (snag == TransferError::Interrupted && result.response.status == 0)
        snag = TransferError::Unreachable;
    return {purpose, withoutCredentials(url), network.proxyFor(QUrl(url)).toString(QUrl::RemoveUserInfo), snag,
            snag == TransferError::None ? QString() : result.error};
}

ConnectionResult confirmedBy(const QString& tool, ConnectionResult reach, const std::function<void()>& request)
{
    try {
        if (reach.snag == TransferError::None)
            request();
    } catch (const Failure& failure) {
        if (failure.cause != Cause::Network && failure.cause != Cause::Unknown)
            throw;
        reach.snag = isCertificateError(failure.details) ? TransferError::Certificate : TransferError::Unreachable;
        reach.error = failure.details;
        reach.tool = tool;
    }
    return reach;
}

ConnectionResult confirmedByUv(const ConnectionResult& reach, const QString& url, const ResolvedSources& access,
                               const Task& task)
{
    return url.startsWith("http") ? confirmedBy("uv", reach, [&] { uv::tryAddress(url, access, task); }) : reach;
}

QList<ConnectionResult> askIndex(const QString& purpose, const QString& url, const ResolvedSources& access,
                                 const Task& task)
{
    static const QRegularExpression link(R"re((?:href=|"url":\s*)["']([^"'#]+\.whl))re");
    QByteArray page;
    QList<ConnectionResult> reaches{ask(purpose, url, access.network, task, &page)};
    QMap<QString, QUrl> fileOfHost;
    for (const auto& match : link.globalMatch(QString::fromUtf8(page))) {
        const QUrl file = QUrl(url).resolved(match.captured(1));
        fileOfHost[file.host()] = file;
    }
    if (reaches.first().snag == TransferError::None && fileOfHost.isEmpty())
        reaches.first().snag = TransferError::WebPage;
    reaches.first() = confirmedByUv(reaches.first(), url, access, task);
    for (const QUrl& file : fileOfHost.values().mid(0, 5)) {
        const ConnectionResult own =
            ask(Text::tr("%1, its files").arg(purpose), file.toEncoded(), access.network, task);
        reaches << confirmedByUv(own, file.toEncoded(), access, task);
    }
    return reaches;
}

QString below(const QString& address, const QString& path)
{
    return address + (address.endsWith('/') ? "" : "/") + path;
}

ConnectionResult askChannel(const ResolvedSources& access, const Task& task)
{
    const QString url = below(micromamba::channelAddress(access), "noarch/repodata.json");
    return confirmedBy("micromamba", ask("conda-forge", url, access.network, task),
                       [&] { micromamba::tryChannel(access, task); });
}

} // namespace

QString ConnectionResult::text() const
{
    if (snag == TransferError::None)
        return proxy.isEmpty() ? Text::tr("reached directly") : Text::tr("reached through %1").arg(proxy);
    const Failure failure = failureFor(snag, address, error);
    if (tool.isEmpty())
        return failure.message + '\n' + failure.hint;
    //: %1: a URL; %2: a program, such as uv
    return Text::tr("Gearcheck reaches %1, but %2, which it installs with, does not.").arg(address, tool) + '\n' +
           error.section('\n', -3).simplified() + '\n' +
           (snag == TransferError::Certificate ? failure.hint
                                               : Text::tr("Ask whether a firewall or a scanner blocks that program."));
}

bool ConnectionTest::passed() const
{
    return std::ranges::all_of(reaches,
                               [](const ConnectionResult& reach) { return reach.snag == TransferError::None; });
}

QString ConnectionTest::hostsText() const
{
    return Text::tr("An install needs these hosts: %1.").arg(hosts.join(", ")) +
           (passed() ? QString()
                     : ' ' + Text::tr("An index may keep its files on another host, which shows once the "
                                      "index answers; test again then."));
}

QString ConnectionTest::text() const
{
    QString lines;
    for (const ConnectionResult& reach : reaches)
        lines += reach.purpose + ": " + reach.text().replace('\n', "\n  ") + '\n';
    return lines + '\n' + hostsText();
}

GEARCHECK_DEFINE_JSON(ConnectionResult, purpose, address, proxy, snag, error, tool)

void to_json(Json& json, const ConnectionTest& value)
{
    json = {{"connections", value.reaches}, {"hosts", value.hosts}};
}

ConnectionTest testConnection(const SourceSettings& sources, const Task& task)
{
    const ResolvedSources access = ResolvedSources::to(sources);
    task.report({Step::Resolve, Text::tr("Testing the connection")});
    cache::prepare(locations::cache());
    for (const char* tool : {"uv", "micromamba"})
        requireToolStarts(tool, task);
    const Framework* torch = Catalog::current().framework("torch");
    const QString ownIndex = sources.frameworkIndex.isEmpty() && torch ? torch->index : sources.frameworkIndex;
    const QString index = uv::indexAddress(access);
    std::array<QList<ConnectionResult>, 3> reaches;
    inParallel(3, 3, task, [&](qsizetype at, const Task& shared) {
        if (access.noIndex && at != 1)
            return;
        if (at == 0)
            reaches[0] = askIndex(Text::tr("PyPI or its mirror"), below(index, "pip/"), access, shared);
        else if (at == 1)
            reaches[1] = {askChannel(access, shared)};
        else
            reaches[2] = askIndex(Text::tr("PyTorch's own index"), below(ownIndex, "cu126/torch/"), access, shared);
    });
    ConnectionTest test{reaches[0] + reaches[1] + reaches[2]};
    for (const QString& address :
         transformed(test.reaches, &ConnectionResult::address) + access.extraIndexes + access.links)
        test.hosts << QUrl(address).adjusted(QUrl::RemoveUserInfo).authority();
    test.hosts.removeAll(QString());
    test.hosts.removeDuplicates();
    return test;
}

bool answers(const QString& url, const Network& network, const Task& task)
{
    const TransferError snag = ask({}, url, network, task).snag;
    return snag == TransferError::None || snag == TransferError::NotFound;
}

Failure diagnoseNetworkFailure(const Failure& failure, const Network& network, const Task& task)
{
    if (failure.cause != Cause::Network || !failure.address.startsWith("http"))
        return failure;
    const ConnectionResult reach = ask({}, failure.address, network, task);
    const bool tellsMore =
        reach.snag != TransferError::None && reach.snag != TransferError::NotFound && reach.snag != TransferError::Busy;
    if (tellsMore)
        return failureFor(reach.snag, failure.address, reach.error + '\n' + failure.details);
    return isCertificateError(failure.details)
               ? failureFor(TransferError::Certificate, failure.address, failure.details)
               : failure;
}

} // namespace gearcheck
