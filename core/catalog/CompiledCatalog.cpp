#include "core/catalog/CompiledCatalog.h"

#include "core/pep/Range.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

namespace gearcheck {

GEARCHECK_DEFINE_JSON_ENUM(SourceCode, {SourceCode::Python, "python"}, {SourceCode::Native, "native"},
                           {SourceCode::Cuda, "cuda"})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(WheelSource, builder, page, local, versions, systems, python, builds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CompiledPackage, name, summary, from, code, torch, preferredTorch,
                                                otherwise, python, systems, lowestCapability, gpuOnly, module, runtime,
                                                conda, repository, source, sourceVersion, variables, variablesByCuda,
                                                gigabytesPerJob, buildRequirements, wheels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BuildTools::Msvc, newest, components)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BuildTools, host, cuda, oldestCuda, requirements, firstUse, msvc)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CompiledCatalog, buildTools, builders, compiledPackages)

const CompiledCatalog& CompiledCatalog::builtIn()
{
    static const auto* const catalog =
        new CompiledCatalog(parseJson(readResource("catalog/extensions.json")).get<CompiledCatalog>());
    return *catalog;
}

const CompiledPackage* compiledPackage(const QString& name, const Version& release)
{
    const CompiledPackage* entry = findBy(CompiledCatalog::builtIn().compiledPackages, &CompiledPackage::name, name);
    return entry && entry->from <= release ? entry : nullptr;
}

const CompiledPackage* compiledPackage(const Requirement& wanted)
{
    return compiledPackage(wanted.name, Range(wanted.specifier).lowest());
}

const CompiledPackage* compiledPackageAt(const QString& address)
{
    return findIf(CompiledCatalog::builtIn().compiledPackages, [&](const CompiledPackage& entry) {
        const QRegularExpression repository("//[^/]+/" + QRegularExpression::escape(entry.repository) +
                                                R"((\.git)?(/?$|/?[@#\s]|/archive/))",
                                            QRegularExpression::CaseInsensitiveOption);
        return !entry.repository.isEmpty() && address.contains(entry.repository, Qt::CaseInsensitive) &&
               address.contains(repository);
    });
}

// Only a page for one release of PyTorch or CUDA counts: its host has nothing else, and a project may name a stale one.
bool isMakersPage(const QString& address)
{
    return findIf(CompiledCatalog::builtIn().compiledPackages, [&](const CompiledPackage& entry) {
        return findIf(entry.wheels, [&](const WheelSource& source) {
            return source.builder.isEmpty() && source.page.contains('{') &&
                   address.startsWith(source.page.section('{', 0, 0));
        });
    });
}

QString systemName(Os os)
{
    return os == Os::Windows ? "windows" : "linux";
}

} // namespace gearcheck
