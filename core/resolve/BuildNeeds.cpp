#include "core/resolve/BuildNeeds.h"

#include "core/compile/Toolchain.h"
#include "core/hardware/Compilers.h"
#include "core/plan/Msvc.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QString describeToolchain(const QList<LockedPackage>& packages)
{
    QStringList parts;
    if (const Version cuda = toolchain::cudaOf(packages); cuda.isValid())
        parts << "nvcc " + cuda.text();
    if (const LockedPackage* host = findBy(packages, &LockedPackage::name, QString("gxx")))
        parts << "GCC " + host->version.majorMinor().text();
    return (parts << "ninja").join(", ");
}

// A plain C extension is often optional, so only a build that cannot do without the compiler is refused.
void requireMsvc(Lockfile& lock, const Version& cuda, bool cannotDoWithout, const Task& task)
{
    const Findings lacking = msvcFindings(findHostCompilers(SearchPaths::ofThisProcess({}, task)), cuda);
    if (cannotDoWithout && !lacking.isEmpty())
        throw lacking.first().asFailure();
    lock.plan.findings.removeIf([](const Finding& finding) { return finding.cause == Cause::HostCompiler; });
    lock.plan.findings += lacking;
}

void noteToolchain(Lockfile& lock, const QList<Version>& cudas)
{
    const QList<LockedPackage>& packages = lock.packages.compiler;
    lock.plan.findings << makeFinding("review-toolchain", {describeToolchain(packages)});
    const Version cuda = toolchain::cudaOf(packages);
    if (cuda.isValid() && cuda != cudas.first() && lock.plan.cuda.release().size() > 1)
        lock.plan.findings << makeFinding("review-other-nvcc", {lock.plan.cuda.text(), cuda.text()});
}

} // namespace

void addToolchainFor(Lockfile& lock, const QList<SourceFacts>& builds, const ResolvedSources& access, const Task& task,
                     const std::optional<micromamba::System>& system)
{
    const PlannedToolchain& planned = lock.plan.toolchain;
    const auto compiled = filtered(builds, [](const SourceFacts& one) { return one.code != SourceCode::Python; });
    if (compiled.isEmpty() && !planned.wanted)
        return;
    if (const QStringList names = transformed(compiled, &SourceFacts::name).filter(QRegularExpression("."));
        !names.isEmpty())
        lock.plan.findings << makeFinding("review-compiled-here", {names.join(", ")});
    const bool compilesCuda = findBy(compiled, &SourceFacts::code, SourceCode::Cuda) && !planned.capabilities.isEmpty();
    const bool needsNvcc = compilesCuda || planned.wanted;
    const bool isDemanding = findIf(compiled, [](const SourceFacts& one) { return one.needsMoreThanIsolation(); });
    const bool windows = lock.plan.os == Os::Windows;
    if (windows && !system)
        requireMsvc(lock, needsNvcc ? planned.cudas.value(0, lock.plan.cuda) : Version(), isDemanding, task);

    const SearchPaths paths = SearchPaths::ofThisProcess({}, task);
    // Of a package that the catalog does not know, the CUDA code may be optional.
    const auto requireOwnNvcc = [&](const Finding& otherwise) {
        const auto isCertain = [](const SourceFacts& one) { return one.known && one.code == SourceCode::Cuda; };
        lock.plan.findings.removeIf([&](const Finding& earlier) { return earlier.message == otherwise.message; });
        if (findCudaCompiler(paths).nvcc.version.part(0) == lock.plan.cuda.part(0) && needsNvcc)
            return;
        if (compilesCuda && findIf(compiled, isCertain))
            throw otherwise.asFailure();
        lock.plan.findings << otherwise;
    };
    if (needsNvcc && planned.cudas.isEmpty()) {
        requireOwnNvcc(makeFinding("plan-no-nvcc", {lock.plan.cuda.text()}));
        return;
    }
    // The system's compiler also finds the system's libraries, which a plain extension may need.
    if (!needsNvcc && !isDemanding && (windows || !findHostCompilers(paths).isEmpty()))
        return;
    const QList<Version> cudas = needsNvcc ? planned.cudas : QList<Version>();
    lock.packages.compiler = toolchain::resolve(cudas, access, task, system);
    if (lock.packages.compiler.isEmpty())
        requireOwnNvcc(makeFinding("review-no-toolchain", {}, {}, transformed(cudas, &Version::text)));
    else
        noteToolchain(lock, cudas);
}

} // namespace gearcheck
