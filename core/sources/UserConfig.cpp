#include "core/sources/UserConfig.h"

#include "core/download/Network.h"
#include "core/platform/Files.h"
#include "core/project/Yaml.h"
#include "core/sources/PipConfig.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/util/TomlParser.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace gearcheck {
namespace {

void take(QString& setting, const QString& value)
{
    if (!value.isEmpty())
        setting = value;
}

void takeFile(QString& setting, const QString& path)
{
    if (!path.isEmpty() && QFileInfo(absolutePath(path)).isFile())
        setting = absolutePath(path);
}

QString folderIn(const char* variable, const QString& otherwise)
{
    return qEnvironmentVariableIsEmpty(variable) ? otherwise : qEnvironmentVariable(variable);
}

// The system-wide folders, then the user's.
QStringList configFolders()
{
    if (platform::hostOs() == Os::Windows)
        return {qEnvironmentVariable("ProgramData"), qEnvironmentVariable("APPDATA")};
    return {"/etc", folderIn("XDG_CONFIG_HOME", platform::homeFolder() + "/.config")};
}

// A "name=URL" entry takes its credentials from environment variables named after it.
QString uvIndex(const QString& entry)
{
    static const QRegularExpression named(R"(^([\w.-]+)=(.*)$)");
    static const QRegularExpression notAlphanumeric("[^A-Z0-9]");
    const auto match = named.match(entry);
    if (!match.hasMatch())
        return entry;
    const QByteArray prefix = "UV_INDEX_" + match.captured(1).toUpper().replace(notAlphanumeric, "_").toLatin1();
    QUrl url = parseUrl(match.captured(2));
    if (!url.isValid() || !qEnvironmentVariableIsSet(QByteArray(prefix + "_PASSWORD")))
        return match.captured(2);
    url.setUserName(qEnvironmentVariable(QByteArray(prefix + "_USERNAME")), QUrl::DecodedMode);
    url.setPassword(qEnvironmentVariable(QByteArray(prefix + "_PASSWORD")), QUrl::DecodedMode);
    return url.toString(QUrl::FullyEncoded);
}

void readUvFile(UserConfig& config, const QString& path)
{
    using Node = toml::node_view<const toml::node>;
    const auto text = [](Node node) { return QString::fromStdString(node.value_or(std::string())); };
    const auto items = [](Node node) { return node.is_array() ? *node.as_array() : toml::array(); };
    try {
        const toml::table file = toml::parse(readSettings(path).toStdString());
        for (const Node table : {Node(file), file["pip"]}) {
            take(config.index, text(table["index-url"]));
            for (const toml::node& url : items(table["extra-index-url"]))
                config.extraIndexes << text(Node(url));
            for (const toml::node& url : items(table["find-links"]))
                config.links << text(Node(url));
            config.noIndex |= table["no-index"].value_or(false);
        }
        for (const toml::node& item : items(file["index"])) {
            const Node index(item);
            const QString url = uvIndex((index["name"] ? text(index["name"]) + '=' : QString()) + text(index["url"]));
            if (index["default"].value_or(false))
                config.index = url;
            else if (!index["explicit"].value_or(false))
                config.extraIndexes << url;
        }
        take(config.proxy, text(file["http-proxy"]));
        take(config.proxy, text(file["https-proxy"]));
    } catch (const toml::parse_error& error) {
        throw unreadableSettings(path, error.source().begin.line);
    }
}

// conda also expands $NAME, and leaves an unknown one as it is.
QString withCondaVariables(QString text)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\}|\$(\w+))");
    for (const auto& match : variable.globalMatch(QString(text))) {
        if (const QByteArray name = match.captured(match.lastCapturedIndex()).toLatin1();
            qEnvironmentVariableIsSet(name))
            text.replace(match.captured(), qEnvironmentVariable(name));
    }
    return text;
}

QString condaForgeAt(const QString& base)
{
    static const QRegularExpression slashes("/+$");
    return base.contains("://") ? withCondaVariables(base).remove(slashes) + "/conda-forge" : QString();
}

void readCondaFile(UserConfig& config, const QString& path)
{
    QHash<QString, QStringList> values;
    const auto fault =
        walkYaml(readSettings(path), [&](const QString& place, const QString& value, int) { values[place] << value; });
    if (fault)
        throw unreadableSettings(path, fault->line);
    static const QRegularExpression wholeAddress("://.*/conda-forge/?$");
    take(config.channel, condaForgeAt(values["channel_alias"].value(0)));
    take(config.channel,
         withCondaVariables((values["channels/-"] + values["default_channels/-"]).filter(wholeAddress).value(0)));
    take(config.channel, condaForgeAt(values["custom_channels/conda-forge"].value(0)));
    for (const char* place : {"custom_multichannels/conda-forge/-", "mirrored_channels/conda-forge/-"})
        take(config.channel, withCondaVariables(values[place].value(0)));
    take(config.proxy, withCondaVariables((values["proxy_servers/https"] + values["proxy_servers/http"]).value(0)));
    takeFile(config.certificates, values["ssl_verify"].value(0));
}

QStringList condaFiles()
{
    const QString home = platform::homeFolder();
    QStringList files;
    for (const QString& folder : QStringList{configFolders().first() + "/conda"} + platform::condaRoots() +
                                     QStringList{home + "/.config/conda", home + "/.conda", home})
        files << folder + "/.condarc" << folder + "/condarc" << folder + "/.mambarc";
    return files << qEnvironmentVariable("CONDARC") << qEnvironmentVariable("MAMBARC");
}

} // namespace

// Each later source overrules the earlier ones.
UserConfig UserConfig::read(const QString& environment)
{
    UserConfig config;
    for (const QString& file : condaFiles())
        readCondaFile(config, file);
    const PipConfig pip = PipConfig::read(environment);
    take(config.index, pip.fromFiles("pypi-url"));
    take(config.index, pip.fromFiles("index-url"));
    take(config.proxy, pip.fromFiles("proxy"));
    takeFile(config.certificates, pip.fromFiles("cert"));
    for (const QString& folder : configFolders())
        readUvFile(config, folder + "/uv/uv.toml");
    readUvFile(config, qEnvironmentVariable("UV_CONFIG_FILE"));
    // The environment's own index setting takes precedence over the user's uv.toml.
    if (!environment.isEmpty() && pip.fromFiles("index-url") != PipConfig::read({}).fromFiles("index-url"))
        take(config.index, pip.fromFiles("index-url"));

    for (const char* name : {"CONDA_CHANNEL_ALIAS", "MAMBA_CHANNEL_ALIAS"})
        take(config.channel, condaForgeAt(qEnvironmentVariable(name)));
    for (const char* name : {"PIP_PYPI_URL", "PIP_INDEX_URL", "UV_INDEX_URL", "UV_DEFAULT_INDEX"})
        take(config.index, uvIndex(qEnvironmentVariable(name)));
    for (const char* name : {"UV_EXTRA_INDEX_URL", "UV_INDEX"})
        config.extraIndexes =
            transformed(qEnvironmentVariable(name).split(' ', Qt::SkipEmptyParts), uvIndex) + config.extraIndexes;
    config.searchesAll = config.extraIndexes.isEmpty() && !pip.values("extra-index-url").isEmpty();
    config.extraIndexes += pip.values("extra-index-url");
    config.links += qEnvironmentVariable("UV_FIND_LINKS").split(',', Qt::SkipEmptyParts) + pip.values("find-links");
    config.noIndex |= pip.isOn("no-index");
    take(config.proxy, qEnvironmentVariable("PIP_PROXY"));
    for (const char* name : {"CONDA_SSL_VERIFY", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT", "SSL_CERT_FILE"}) {
        if (!isSetByConda(name))
            takeFile(config.certificates, qEnvironmentVariable(name));
    }
    return config;
}

} // namespace gearcheck
