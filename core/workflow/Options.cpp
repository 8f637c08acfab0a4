#include "core/workflow/Options.h"

#include "core/system/Locations.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace gearcheck::options {
namespace {

struct OptionText {
    Q_DECLARE_TR_FUNCTIONS(OptionText)
};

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

QList<QCommandLineOption> forDescription()
{
    return {{"machine", OptionText::tr("Use a saved snapshot, or sample:NAME, instead of this computer."), "FILE"},
            {"gpu", OptionText::tr("Describe a card: its name, sm_NN or none. Repeat it for several."), "NAME"},
            {"driver", OptionText::tr("Describe the driver: its version or none."), "VERSION"},
            {"os", OptionText::tr("Describe the system: windows, linux or wsl2."), "SYSTEM"}};
}

QList<QCommandLineOption> forSources()
{
    return {{"index-url", OptionText::tr("A mirror of the ordinary package index."), "URL"},
            {"channel", OptionText::tr("A mirror of conda-forge."), "URL"},
            {"framework-index", OptionText::tr("A mirror of the framework's own index, without the flavour."), "URL"},
            {"proxy", OptionText::tr("A proxy in place of the system's."), "HOST:PORT"}};
}

QCommandLineOption forTimeLimit()
{
    return {"time-limit", OptionText::tr("How long to wait for the NVIDIA driver."), "SECONDS"};
}

Description description(const QCommandLineParser& parser)
{
    return {valueOf(parser, "machine"), valuesOf(parser, "gpu"), valueOf(parser, "driver"), valueOf(parser, "os")};
}

Settings settings(const QCommandLineParser& parser)
{
    Settings chosen = Settings::loadOrDefaults();
    Sources& sources = chosen.sources;
    sources.indexUrl = valueOf(parser, "index-url", sources.indexUrl);
    sources.channel = valueOf(parser, "channel", sources.channel);
    sources.frameworkIndex = valueOf(parser, "framework-index", sources.frameworkIndex);
    sources.proxy = valueOf(parser, "proxy", sources.proxy);
    chosen.driverSeconds = valueOf(parser, "time-limit", QString::number(chosen.driverSeconds)).toInt();
    locations::chooseCacheFolder(chosen.cacheFolder);
    chosen.validate();
    return chosen;
}

} // namespace gearcheck::options
