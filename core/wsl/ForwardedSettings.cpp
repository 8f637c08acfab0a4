#include "core/wsl/ForwardedSettings.h"

#include "core/catalog/CatalogStore.h"
#include "core/findings/Finding.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/platform/WslPlatform.h"
#include "core/tools/Micromamba.h"
#include "core/tools/Uv.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck::wsl {
namespace {

bool sharesWindowsNetwork()
{
    static const QRegularExpression mirrored(R"(^\s*networkingMode\s*=\s*"?mirrored)",
                                             QRegularExpression::MultilineOption |
                                                 QRegularExpression::CaseInsensitiveOption);
    return readText(platform::homeFolder() + "/.wslconfig").contains(mirrored);
}

} // namespace

GEARCHECK_DEFINE_JSON(ForwardedSettings, indexUrl, channel, variables, authorities, catalog, extensionMirror)

ForwardedSettings ForwardedSettings::pack(const SourceSettings& sources)
{
    const ResolvedSources access = ResolvedSources::to(sources);
    ForwardedSettings forwarded{access.noIndex ? QString() : access.index,
                                access.channel == "conda-forge" ? QString() : access.channel};
    QStringList addresses =
        QStringList{uv::indexAddress(access), micromamba::channelAddress(access), sources.frameworkIndex} +
        access.extraIndexes + access.links;
    addresses.removeAll(QString());
    for (const QString& address : sharesWindowsNetwork() ? QStringList() : addresses) {
        if (const QUrl proxy = access.network.proxyFor(QUrl(address)); isLoopback(proxy))
            throw makeFinding("wsl-local-proxy", {proxy.adjusted(QUrl::RemoveUserInfo).authority()}).asFailure();
    }
    QProcessEnvironment variables;
    access.network.passOn(variables, addresses);
    // Variable names are case-insensitive on Windows.
    for (const QString& name : variables.keys().filter("_proxy", Qt::CaseInsensitive))
        forwarded.variables[name.toLower()] = variables.value(name);
    if (!access.extraIndexes.isEmpty())
        forwarded.variables[access.searchesAll ? "PIP_EXTRA_INDEX_URL" : "UV_INDEX"] = access.extraIndexes.join(' ');
    if (const QStringList links = filtered(access.links, sourceExists); !links.isEmpty())
        forwarded.variables["PIP_FIND_LINKS"] = links.join(' ');
    if (access.noIndex)
        forwarded.variables["PIP_NO_INDEX"] = "1";
    forwarded.authorities = readText(access.network.certificates) + '\n' + platform::trustedCertificates();
    forwarded.extensionMirror = access.extensionMirror;
    forwarded.catalog = readText(storedCatalogFile());
    return forwarded;
}

SourceSettings ForwardedSettings::unpack(SourceSettings own) const
{
    for (const auto& [name, value] : variables)
        qputenv(name.toUtf8(), transformed(value.split(' '), addressInLinux).join(' ').toUtf8());
    if (!indexUrl.isEmpty())
        own.indexUrl = addressInLinux(indexUrl);
    if (!extensionMirror.isEmpty())
        own.extensionMirror = addressInLinux(extensionMirror);
    if (!channel.isEmpty())
        own.channel = addressInLinux(channel);
    if (!authorities.trimmed().isEmpty()) {
        const QString file = locations::state() + "/authorities.pem";
        writeFile(file, (readText(ResolvedSources::to(own).network.certificates) + '\n' + authorities).toUtf8());
        qputenv("SSL_CERT_FILE", QFile::encodeName(file));
    }
    if (!catalog.isEmpty()) // an older catalog is refused, which is harmless
        attempt([&] { return storeCatalog(catalog.toUtf8(), {}); });
    return own;
}

// Drives may be mounted anywhere, or not at all.
QString pathInLinux(const QString& windowsPath)
{
    const ProcessResult result =
        runProcess({.program = "wslpath", .arguments = {"-u", windowsPath}, .timeLimit = std::chrono::seconds(10)}, {});
    const QString path = result.succeeded() ? QString::fromUtf8(result.output).section('\n', 0, 0) : QString();
    return QFileInfo::exists(path) ? path : QString();
}

QString addressInLinux(const QString& address)
{
    // The path ends at extras, a fragment or a ${VARIABLE}.
    static const QRegularExpression onDrive(
        R"(^file:(?|///([A-Za-z]:/.*?)|(//wsl\.localhost/.*?))((?:[[#]|\$\{).*|)$)");
    const auto match = onDrive.match(address);
    if (!match.hasMatch())
        return address;
    const QString windowsPath = QUrl::fromPercentEncoding(match.captured(1).toUtf8());
    const QString path = pathInLinux(windowsPath);
    if (path.isEmpty())
        throw makeFinding("wsl-no-windows-files", {windowsPath}).asFailure();
    return QUrl::fromLocalFile(path).toEncoded() + match.captured(2);
}

} // namespace gearcheck::wsl
