#include "core/frameworks/FrameworkSupport.h"

#include "core/frameworks/Frameworks.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/util/Lists.h"

#include <array>

namespace gearcheck {
namespace {

constexpr auto supportTable = std::to_array<std::pair<const char*, const FrameworkSupport& (*)()>>({
    {"torch", torchSupport},
    {"jax", jaxSupport},
    {"tensorflow", tensorFlowSupport},
    {"cupy", cuPySupport},
    {"onnxruntime", onnxRuntimeSupport},
});

template <class Test, class Name>
QString frameworkThat(Test FrameworkSupport::* test, const Name& name)
{
    for (const auto& [framework, support] : supportTable) {
        if (support().*test && (support().*test)(name))
            return framework;
    }
    return {};
}

} // namespace

const FrameworkSupport& supportFor(const QString& framework)
{
    static constexpr FrameworkSupport dataOnly;
    const auto* found = std::ranges::find_if(supportTable, [&](const auto& row) { return framework == row.first; });
    return found == supportTable.end() ? dataOnly : found->second();
}

void identifyByName(InstalledFramework& framework, const Environment& environment, std::optional<Os> /*os*/,
                    const Catalog& catalog)
{
    const QStringList names = transformed(environment.packages, &Package::name).filter(framework.name);
    framework.cuda =
        parseCudaVersion(captureIn(framework.version.local() + ' ' + names.join(' '), R"(\bcu(?:da)?(\d+))"));
    framework.cpuOnly = catalog.packagingOf(framework.name).cpuDistributions.matches(framework.distribution);
}

void loadKernelLibraries(ImportSimulation& process)
{
    for (const QString& library : kernelLibrariesOf(process.framework, process.environment))
        process.loader.load(library);
}

QString frameworkOfLibrary(const QString& fileName)
{
    return frameworkThat(&FrameworkSupport::ownsLibrary, fileName);
}

QString frameworkOfSymbol(const binary::Symbol& symbol)
{
    return symbol.library.isEmpty() ? frameworkThat(&FrameworkSupport::ownsSymbol, symbol.name)
                                    : frameworkOfLibrary(QString::fromLatin1(symbol.library));
}

bool isStableSymbol(QByteArrayView name)
{
    return !frameworkThat(&FrameworkSupport::isInStableAbi, name).isEmpty();
}

QString captureIn(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

bool beginsWithAny(QByteArrayView text, std::initializer_list<QByteArrayView> starts)
{
    return std::ranges::any_of(starts, [&](QByteArrayView start) { return text.startsWith(start); });
}

} // namespace gearcheck
