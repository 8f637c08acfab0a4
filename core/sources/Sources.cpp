#include "core/sources/Sources.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Platform.h"
#include "core/sources/UserConfig.h"
#include "core/util/Credentials.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

QString either(const QString& first, const QString& second)
{
    return first.isEmpty() ? second : first;
}

bool isChannelName(const QString& channel)
{
    static const QRegularExpression name(R"(^\w[\w./-]*$)");
    return channel.contains(name);
}

// Whatever stands before an "@" may be a password.
Failure notAMirror(const QString& text)
{
    //: %2F, %3F and %23 are not placeholders. Keep them
    const QString hint = text.contains('@') && text.contains("://")
                             ? Text::tr("Correct it. In a password, write / as %2F, ? as %3F and # as %23.")
                             : Text::tr("Give the whole URL, beginning with https://");
    return Failure::badInput(Text::tr("“%1” is not the URL of a mirror.").arg(text.section('@', -1)), hint);
}

bool isUsable(const QUrl& url)
{
    const bool web = (url.scheme() == "https" || url.scheme() == "http") && !url.host().isEmpty();
    return url.isValid() && (web || url.isLocalFile()) && !url.hasFragment() && !url.query().contains('@');
}

QString withVariablesExpanded(const QString& text)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    QString expanded = text;
    for (const auto& match : variable.globalMatch(text)) {
        const QString value = qEnvironmentVariable(match.captured(1).toLatin1());
        if (value.isEmpty())
            throw Failure::badInput(
                Text::tr("The package source %1 needs the variable %2, which is not set.").arg(text, match.captured(1)),
                Text::tr("Set it, and start Gearcheck from there."));
        registerSecret(value);
        expanded.replace(match.captured(), value);
    }
    return expanded;
}

} // namespace

QString usableSource(const QString& text)
{
    static const QRegularExpression localPath(R"(^([/\\~.]|[A-Za-z]:[/\\]|[^:@]+$))");
    if (text.isEmpty())
        return text;
    const QString expanded = withVariablesExpanded(text);
    const QUrl url = expanded.contains(localPath) ? QUrl::fromLocalFile(absolutePath(expanded)) : parseUrl(expanded);
    if (!isUsable(url))
        throw notAMirror(text);
    if (!url.isLocalFile())
        registerPathTokens(url.path(QUrl::FullyEncoded));
    return url.toString(QUrl::FullyEncoded);
}

bool sourceExists(const QString& link)
{
    const QUrl url(link);
    return !url.isLocalFile() || QFileInfo::exists(url.toLocalFile());
}

void SourceSettings::validate() const
{
    for (const QString& source :
         {indexUrl, frameworkIndex, extensionMirror, isChannelName(channel) ? QString() : channel}) {
        if (source.isEmpty() || source.contains("${"))
            continue;
        if (!isUsable(parseUrl(source)))
            throw notAMirror(source);
        registerPathTokens(parseUrl(source).path(QUrl::FullyEncoded));
    }
    if (const QUrl url(proxy.contains("://") ? proxy : "http://" + proxy);
        !proxy.isEmpty() && (url.host().isEmpty() || !url.userInfo().isEmpty()))
        throw Failure::badInput(Text::tr("That is not the URL of a proxy."),
                                Text::tr("Give it as host:port, without a user name or password."));
}

ResolvedSources ResolvedSources::to(const SourceSettings& sources, const QString& environment, const Consents& project)
{
    const UserConfig config = UserConfig::read(environment);
    const QString channel = either(either(sources.channel, config.channel), "conda-forge");
    ResolvedSources access;
    access.index = usableSource(either(sources.indexUrl, config.index));
    access.channel = isChannelName(channel) ? channel : usableSource(channel);
    access.frameworkIndex = usableSource(sources.frameworkIndex);
    access.extensionMirror = usableSource(sources.extensionMirror);
    access.links = transformed(project.links + config.links, usableSource);
    access.noIndex = config.noIndex && sources.indexUrl.isEmpty();
    access.searchesAll = config.searchesAll;
    if (!access.noIndex && (project.noIndex || !project.defaultIndex.isEmpty())) {
        access.usersIndex = std::exchange(access.index, usableSource(project.defaultIndex));
        access.noIndex = project.noIndex;
    }
    if (!access.noIndex)
        access.extraIndexes = transformed(project.indexes + config.extraIndexes, usableSource);
    // A missing index would only answer "not found", and the next index would be used instead.
    for (const QString& index : access.extraIndexes + QStringList{access.noIndex ? QString() : access.index}) {
        if (!sourceExists(index))
            throw notAMirror(shownPath(QUrl(index).toLocalFile()));
    }
    access.network = {QStringList{access.index, access.channel, access.frameworkIndex, access.extensionMirror,
                                  access.usersIndex.value_or(QString())} +
                          access.extraIndexes + access.links,
                      sources.proxy,
                      config.proxy,
                      qEnvironmentVariable("GEARCHECK_PROXY_USER", sources.proxyUser),
                      either(sources.proxyPassword, qEnvironmentVariable("GEARCHECK_PROXY_PASSWORD")),
                      either(config.certificates, platform::certificateBundle())};
    return access;
}

Downloader ResolvedSources::downloader() const
{
    return {locations::cache(), network};
}

} // namespace gearcheck
