#include "core/install/Connection.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/catalog/Catalog.h"
#include "core/download/Cache.h"
#include "core/install/Micromamba.h"
#include "core/install/ToolFailure.h"
#include "core/install/Uv.h"
#include "core/system/Locations.h"
#include "core/system/Workers.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

struct ConnectionText {
    Q_DECLARE_TR_FUNCTIONS(ConnectionText)
};

// With no `page`, only the head is asked for.
Reach ask(const QString& purpose, const QString& url, const Network& network, const Task& task,
          QByteArray* page = nullptr)
{
    constexpr qsizetype mostRead = 4 << 20;
    Transfer transfer(url, network, task.stop, std::chrono::seconds(15));
    const Transfer::Result result =
        !page ? transfer.head()
              : transfer.get([&](const auto&, QByteArrayView bytes) { return page->append(bytes).size() < mostRead; });
    Snag snag = page && page->size() >= mostRead ? Snag::None : result.snag;
    if (result.toolsCannotSignIn)
        snag = Snag::WindowsSignIn;
    else if (snag == Snag::None && !page && result.response.isHtml && !url.endsWith('/'))
        snag = Snag::WebPage;
    else if (snag == Snag::Interrupted && result.response.status == 0)
        snag = Snag::Unreachable;
    return {purpose, withoutCredentials(url), network.proxyFor(QUrl(url)).toString(QUrl::RemoveUserInfo), snag,
            snag == Snag::None ? QString() : result.error};
}

Reach confirmedBy(const QString& tool, Reach reach, const std::function<void()>& request)
{
    try {
        if (reach.snag == Snag::None)
            request();
    } catch (const Failure& failure) {
        if (failure.cause != Cause::Network && failure.cause != Cause::Unknown)
            throw;
        reach.snag = blamesCertificate(failure.details) ? Snag::Certificate : Snag::Unreachable;
        reach.error = failure.details;
        reach.tool = tool;
    }
    return reach;
}

Reach confirmedByUv(const Reach& reach, const QString& url, const Access& access, const Task& task)
{
    return url.startsWith("http") ? confirmedBy("uv", reach, [&] { uv::tryAddress(url, access, task); }) : reach;
}

QList<Reach> askIndex(const QString& purpose, const QString& url, const Access& access, const Task& task)
{
    static const QRegularExpression link(R"re((?:href=|"url":\s*)["']([^"'#]+\.whl))re");
    QByteArray page;
    QList<Reach> reaches{ask(purpose, url, access.network, task, &page)};
    QMap<QString, QUrl> fileOfHost;
    for (const auto& match : link.globalMatch(QString::fromUtf8(page))) {
        const QUrl file = QUrl(url).resolved(match.captured(1));
        fileOfHost[file.host()] = file;
    }
    if (reaches.first().snag == Snag::None && fileOfHost.isEmpty())
        reaches.first().snag = Snag::WebPage;
    reaches.first() = confirmedByUv(reaches.first(), url, access, task);
    for (const QUrl& file : fileOfHost.values().mid(0, 5)) {
        const Reach own = ask(ConnectionText::tr("%1, its files").arg(purpose), file.toEncoded(), access.network, task);
        reaches << confirmedByUv(own, file.toEncoded(), access, task);
    }
    return reaches;
}

QString below(const QString& address, const QString& path)
{
    return address + (address.endsWith('/') ? "" : "/") + path;
}

Reach askChannel(const Access& access, const Task& task)
{
    const QString url = below(micromamba::channelAddress(access), "noarch/repodata.json");
    return confirmedBy("micromamba", ask("conda-forge", url, access.network, task),
                       [&] { micromamba::tryChannel(access, task); });
}

} // namespace

QString Reach::text() const
{
    if (snag == Snag::None)
        return proxy.isEmpty() ? ConnectionText::tr("reached directly")
                               : ConnectionText::tr("reached through %1").arg(proxy);
    const Failure failure = failureFor(snag, address, error);
    if (tool.isEmpty())
        return failure.message + '\n' + failure.hint;
    return ConnectionText::tr("Gearcheck reaches %1, but %2, which it installs with, does not.").arg(address, tool) +
           '\n' + error.section('\n', -3).simplified() + '\n' +
           (snag == Snag::Certificate ? failure.hint
                                      : ConnectionText::tr("Ask whether a firewall or a scanner blocks that program."));
}

bool ConnectionTest::passed() const
{
    return std::ranges::all_of(reaches, [](const Reach& reach) { return reach.snag == Snag::None; });
}

QString ConnectionTest::hostsText() const
{
    return ConnectionText::tr("An install needs these hosts: %1.").arg(hosts.join(", ")) +
           (passed() ? QString()
                     : ' ' + ConnectionText::tr("An index may keep its files on another host, which shows once the "
                                                "index answers; test again then."));
}

QString ConnectionTest::text() const
{
    QString lines;
    for (const Reach& reach : reaches)
        lines += reach.purpose + ": " + reach.text().replace('\n', "\n  ") + '\n';
    return lines + '\n' + hostsText();
}

GEARCHECK_DEFINE_JSON_WRITER(Reach, purpose, address, proxy, snag, error, tool)

void to_json(Json& json, const ConnectionTest& value)
{
    json = {{"connections", value.reaches}, {"hosts", value.hosts}};
}

ConnectionTest testConnection(const Sources& sources, const Task& task)
{
    const Access access = Access::to(sources);
    task.report({Step::Resolve, ConnectionText::tr("Testing the connection")});
    cache::prepare(locations::cache());
    for (const char* tool : {"uv", "micromamba"})
        requireToolStarts(tool, task);
    const Framework* torch = Catalog::current().framework("torch");
    const QString ownIndex = sources.frameworkIndex.isEmpty() && torch ? torch->index : sources.frameworkIndex;
    const QString index = uv::indexAddress(access);
    std::array<QList<Reach>, 3> reaches;
    inParallel(3, 3, task, [&](qsizetype at, const Task& shared) {
        if (access.noIndex && at != 1)
            return;
        if (at == 0)
            reaches[0] = askIndex(ConnectionText::tr("Ordinary package index"), below(index, "pip/"), access, shared);
        else if (at == 1)
            reaches[1] = {askChannel(access, shared)};
        else
            reaches[2] =
                askIndex(ConnectionText::tr("PyTorch's own index"), below(ownIndex, "cu126/torch/"), access, shared);
    });
    ConnectionTest test{reaches[0] + reaches[1] + reaches[2]};
    for (const QString& address : mapped(test.reaches, &Reach::address) + access.extraIndexes + access.links)
        test.hosts << QUrl(address).adjusted(QUrl::RemoveUserInfo).authority();
    test.hosts.removeAll(QString());
    test.hosts.removeDuplicates();
    return test;
}

bool answers(const QString& url, const Network& network, const Task& task)
{
    const Snag snag = ask({}, url, network, task).snag;
    return snag == Snag::None || snag == Snag::NotFound;
}

Failure withReasonFor(const Failure& failure, const Network& network, const Task& task)
{
    if (failure.cause != Cause::Network || !failure.address.startsWith("http"))
        return failure;
    const Reach reach = ask({}, failure.address, network, task);
    const bool tellsMore = reach.snag != Snag::None && reach.snag != Snag::NotFound && reach.snag != Snag::Busy;
    if (tellsMore)
        return failureFor(reach.snag, failure.address, reach.error + '\n' + failure.details);
    return blamesCertificate(failure.details) ? failureFor(Snag::Certificate, failure.address, failure.details)
                                              : failure;
}

} // namespace gearcheck
