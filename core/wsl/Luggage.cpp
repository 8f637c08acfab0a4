#include "core/wsl/Luggage.h"

#include "core/base/Finding.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/catalog/CatalogStore.h"
#include "core/install/Micromamba.h"
#include "core/install/Uv.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/Process.h"
#include "core/system/WslPlatform.h"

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

GEARCHECK_DEFINE_JSON(Luggage, indexUrl, channel, variables, authorities, catalog)

Luggage Luggage::pack(const Sources& sources)
{
    const Access access = Access::to(sources);
    Luggage luggage{access.noIndex ? QString() : access.index,
                    access.channel == "conda-forge" ? QString() : access.channel};
    QStringList addresses =
        QStringList{uv::indexAddress(access), micromamba::channelAddress(access), sources.frameworkIndex} +
        access.extraIndexes + access.links;
    addresses.removeAll(QString());
    for (const QString& address : sharesWindowsNetwork() ? QStringList() : addresses) {
        if (const QUrl proxy = access.network.proxyFor(QUrl(address)); isLoopback(proxy))
            throw Failure::of(makeFinding("wsl-local-proxy", {proxy.adjusted(QUrl::RemoveUserInfo).authority()}));
    }
    QProcessEnvironment variables;
    access.network.passOn(variables, addresses);
    // Windows has one variable for both spellings.
    for (const QString& name : variables.keys().filter("_proxy", Qt::CaseInsensitive))
        luggage.variables[name.toLower()] = variables.value(name);
    if (!access.extraIndexes.isEmpty())
        luggage.variables[access.searchesAll ? "PIP_EXTRA_INDEX_URL" : "UV_INDEX"] = access.extraIndexes.join(' ');
    if (const QStringList links = keptWhere(access.links, sourceExists); !links.isEmpty())
        luggage.variables["PIP_FIND_LINKS"] = links.join(' ');
    if (access.noIndex)
        luggage.variables["PIP_NO_INDEX"] = "1";
    luggage.authorities = readText(access.network.certificates) + '\n' + platform::trustedAuthorities();
    luggage.catalog = readText(storedCatalogFile());
    return luggage;
}

Sources Luggage::unpack(Sources own) const
{
    for (const auto& [name, value] : variables)
        qputenv(name.toUtf8(), mapped(value.split(' '), addressInLinux).join(' ').toUtf8());
    if (!indexUrl.isEmpty())
        own.indexUrl = addressInLinux(indexUrl);
    if (!channel.isEmpty())
        own.channel = addressInLinux(channel);
    if (!authorities.trimmed().isEmpty()) {
        const QString file = locations::state() + "/authorities.pem";
        writeFile(file, (readText(Access::to(own).network.certificates) + '\n' + authorities).toUtf8());
        qputenv("SSL_CERT_FILE", QFile::encodeName(file));
    }
    if (!catalog.isEmpty()) // an older one is refused, and does no harm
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
    static const QRegularExpression onDrive(R"(^file:///([A-Za-z]:/[^[#$]*)(.*)$)");
    const auto match = onDrive.match(address);
    if (!match.hasMatch())
        return address;
    const QString windowsPath = QUrl::fromPercentEncoding(match.captured(1).toUtf8());
    const QString path = pathInLinux(windowsPath);
    if (path.isEmpty())
        throw Failure::of(makeFinding("wsl-no-windows-files", {windowsPath}));
    return QUrl::fromLocalFile(path).toEncoded() + match.captured(2);
}

} // namespace gearcheck::wsl
