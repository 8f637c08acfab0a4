#include "app/options/Options.h"

#include "core/platform/Locations.h"
#include "core/util/Text.h"

#include <QCommandLineParser>
namespace gearcheck::options {
namespace {

// Not every command has every option, and the parser complains when asked for one that it lacks.
QStringList valuesOf(const QCommandLineParser& parser, const QString& name)
{
    return parser.optionNames().contains(name) ? parser.values(name) : QStringList();
}

QString valueOf(const QCommandLineParser& parser, const QString& name, const QString& otherwise = {})
{
    const QStringList values = valuesOf(parser, name);
    return values.isEmpty() ? otherwise : values.last();
}

} // namespace

QList<QCommandLineOption> forMachineOverride()
{
    return {{"machine", Text::tr("Use a saved snapshot, or sample:NAME, instead of this computer."), "FILE"},
            {"gpu", Text::tr("Describe a GPU: its name, sm_NN or none. Repeat it for several."), "NAME"},
            {"driver", Text::tr("Describe the driver: its version or none."), "VERSION"},
            {"os", Text::tr("Describe the system: windows, linux or wsl2."), "SYSTEM"}};
}

QList<QCommandLineOption> forSources()
{
    return {{"index-url", Text::tr("A mirror of PyPI."), "URL"},
            {"channel", Text::tr("A mirror of conda-forge."), "URL"},
            {"framework-index",
             Text::tr("The URL of a mirror of the framework's own index, without a last part such as cu126."), "URL"},
            {"extension-mirror", Text::tr("A mirror of the pages that have compiled packages' wheels."), "URL"},
            {"proxy", Text::tr("A proxy in place of the system's."), "HOST:PORT"}};
}

QCommandLineOption forTimeLimit()
{
    return {"time-limit", Text::tr("How long to wait for the NVIDIA driver."), "SECONDS"};
}

MachineOverride machineOverride(const QCommandLineParser& parser)
{
    return {valueOf(parser, "machine"), valuesOf(parser, "gpu"), valueOf(parser, "driver"), valueOf(parser, "os")};
}

Settings settings(const QCommandLineParser& parser)
{
    Settings chosen = Settings::loadOrDefaults();
    SourceSettings& sources = chosen.sources;
    sources.indexUrl = valueOf(parser, "index-url", sources.indexUrl);
    sources.channel = valueOf(parser, "channel", sources.channel);
    sources.frameworkIndex = valueOf(parser, "framework-index", sources.frameworkIndex);
    sources.extensionMirror = valueOf(parser, "extension-mirror", sources.extensionMirror);
    sources.proxy = valueOf(parser, "proxy", sources.proxy);
    chosen.driverSeconds = valueOf(parser, "time-limit", QString::number(chosen.driverSeconds)).toInt();
    locations::chooseCacheFolder(chosen.cacheFolder);
    chosen.validate();
    return chosen;
}

} // namespace gearcheck::options
