#include "core/plan/CompiledRecipe.h"

#include "core/plan/CompiledRuns.h"
#include "core/plan/Msvc.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

bool compilesFor(const Version& cuda, const PlanningContext& context)
{
    const CudaToolkit* toolkit = context.catalog.toolkit(cuda);
    return toolkit && std::ranges::all_of(context.cards, [&](const Gpu& card) {
               return card.capability / 10 <= toolkit->highestCapability / 10;
           });
}

// The releases that may stand in for the plan's CUDA: its own, then older ones, then newer ones. With no framework to
// name a release, the driver's is the best.
QList<Version> byNearness(QList<Version> cudas, const Plan& plan, const PlanningContext& context)
{
    const bool exact = plan.cuda.release().size() > 1;
    const Version best = exact ? plan.cuda : context.machine.driver.cuda;
    cudas.removeIf([&](const Version& cuda) {
        return !(exact && cuda == best) && (cuda.part(0) != plan.cuda.part(0) || !compilesFor(cuda, context));
    });
    std::ranges::sort(
        cudas, {}, [&](const Version& cuda) { return std::pair(cuda > best, cuda.part(1) * (cuda > best ? 1 : -1)); });
    return cudas;
}

QString filledIn(QString text, const Version& torch, const Version& cuda, bool isPattern)
{
    // PyTorch's Linux wheels changed their C++ ABI in 2.7, and those for CUDA 12.6 already in 2.6.
    const bool cxx11 = torch >= Version("2.7") || (torch >= Version("2.6") && cuda >= Version("12.6"));
    const QString minor = torch.isValid() ? torch.majorMinor().text() : QString();
    const std::map<QString, QString> values{
        {"{torch}", minor},
        {"{torchDigits}", QString(minor).remove('.')},
        {"{torchRelease}", torch.text()},
        {"{cuda}", cuda.text()},
        {"{cudaMajor}", QString::number(cuda.part(0))},
        {"{flavour}", cuda.isValid() ? QString("cu" + QString(cuda.text()).remove('.')) : QString("cpu")},
        {"{abi}", cxx11 ? "TRUE" : "FALSE"}};
    for (const auto& [placeholder, value] : values)
        text.replace(placeholder, isPattern ? QRegularExpression::escape(value) : value);
    return text;
}

class ExtensionPlanner {
public:
    ExtensionPlanner(const Candidate& chosen, const Plan& plan, const PlanningContext& context)
        : m_chosen(chosen), m_package(*chosen.requested->compiled), m_plan(plan), m_context(context),
          m_onCard(context.wantsCard(*chosen.requested) && plan.cuda.isValid())
    {
        const PlannedFramework* torch = findBy(plan.frameworks, &PlannedFramework::name, QString("torch"));
        m_torch = torch && !m_package.torch.isEmpty() ? torch->version : Version();
    }

    PlannedExtension planned() const
    {
        const PlanRequest& request = m_context.request;
        const Requirement& wanted = m_chosen.requested->wanted;
        PlannedExtension extension{.name = m_package.name,
                                   .requirement = wanted.text,
                                   .asksIndex = !request.refusedWheels.contains(m_package.name + ' '),
                                   .expectsWheel = !m_chosen.extra->fromSource,
                                   .withoutWheel = withoutWheel()};
        for (const WheelSource& source : wheelSourcesFor(m_package, wanted, request)) {
            if (!source.systems.contains(systemName(m_plan.os)))
                continue;
            if (isAllowed(source, request))
                addPages(extension, source);
            else if (!extension.builders.contains(source.builder))
                extension.builders << source.builder;
        }
        return extension;
    }

private:
    PlannedExtension::WithoutWheel withoutWheel() const
    {
        using enum PlannedExtension::WithoutWheel;
        const PlanRequest& request = m_context.request;
        if (request.consents.anySourceBuild || request.consents.sourceBuilds.contains(m_package.name))
            return Build;
        if (request.onlyAsWheels.contains(m_package.name))
            return LeaveOut;
        return m_chosen.requested->named ? Build : Ask;
    }

    // An invalid version stands for the CPU.
    QList<Version> listedCudas(const WheelSource& source) const
    {
        const auto builds = source.builds.find(m_torch.isValid() ? m_torch.majorMinor().text() : QString());
        if (builds == source.builds.end())
            return {};
        if (!m_onCard)
            return builds->second.contains("cpu") ? QList{Version()} : QList<Version>();
        return byNearness(transformed(builds->second, [](const QString& text) { return Version(text); }), m_plan,
                          m_context);
    }

    void addPages(PlannedExtension& extension, const WheelSource& source) const
    {
        QList<Version> cudas = listedCudas(source);
        // The makers may have added builds since the catalog was written.
        if (m_torch.isValid() && m_onCard && source.builder.isEmpty())
            cudas.prepend(m_plan.cuda);
        for (const Version& cuda : cudas) {
            const WheelPage page{source.builder, filledIn(source.page, m_torch, cuda, false),
                                 filledIn(source.local, m_torch, cuda, true),
                                 source.local.isEmpty() || source.page.contains("{torch")};
            const auto isSame = [&](const WheelPage& other) {
                return other.url == page.url && other.local == page.local;
            };
            if (!findIf(std::as_const(extension.pages), isSame) &&
                !m_context.request.refusedWheels.contains(m_package.name + ' ' + page.url))
                extension.pages << page;
        }
    }

    const Candidate& m_chosen;
    const CompiledPackage& m_package;
    const Plan& m_plan;
    const PlanningContext& m_context;
    bool m_onCard;
    Version m_torch;
};

void addExtension(Plan& plan, const Candidate& chosen, const PlanningContext& context)
{
    const CompiledPackage& package = *chosen.requested->compiled;
    if (!package.preferredTorch.isEmpty() && chosen.extra->torch != package.preferredTorch)
        plan.findings << makeFinding("plan-needs-older-torch", {package.name, "torch" + package.preferredTorch}, {},
                                     {package.otherwise});
    if (package.gpuOnly && context.cards.isEmpty())
        plan.findings << makeFinding("plan-package-needs-gpu", {package.name});
    if (const auto runtime = package.runtime.find(QString::number(plan.cuda.part(0)));
        runtime != package.runtime.end() && !context.cards.isEmpty()) {
        plan.requirements += runtime->second;
        plan.wired = true;
    }
    if (package.name.isEmpty() || context.request.ownSources.contains(package.name))
        return;
    const PlannedExtension extension = ExtensionPlanner(chosen, plan, context).planned();
    plan.extensions << extension;
    (package.torch.isEmpty() ? plan.requirements : plan.compiledAgainstTorch) << extension.requirement;
    if (extension.expectsWheel && !extension.pages.isEmpty())
        plan.reasons << Message{"reason-ready-wheel", {package.name, extension.pages.first().url}};
}

bool compilesAtFirstUse(const PlanningContext& context)
{
    const QStringList& packages = CompiledCatalog::builtIn().buildTools.firstUse;
    return findIf(context.parsed.members, [&](const RequestedPackage& one) { return packages.contains(one.name()); });
}

void addToolchain(Plan& plan, const MatchedSet& set, const PlanningContext& context)
{
    if (!plan.cuda.isValid() || context.cards.isEmpty())
        return;
    PlannedToolchain& toolchain = plan.toolchain;
    toolchain.wanted = context.request.buildsExtensions || compilesAtFirstUse(context);
    for (const Gpu& card : context.cards) {
        if (!toolchain.capabilities.contains(card.capability))
            toolchain.capabilities << card.capability;
    }
    if (plan.cuda >= CompiledCatalog::builtIn().buildTools.oldestCuda)
        toolchain.cudas = byNearness(transformed(context.catalog.toolkits, &CudaToolkit::version), plan, context);
    const auto isCompiledHere = [](const Candidate& member) {
        const CompiledPackage* package = member.requested->compiled;
        return package && package->code == SourceCode::Cuda && member.extra->fromSource;
    };
    if (!toolchain.wanted && !findIf(set.members, isCompiledHere))
        return;
    if (toolchain.cudas.isEmpty())
        plan.findings << makeFinding("plan-no-nvcc", {plan.cuda.text()});
    else
        plan.reasons << Message{"reason-nvcc", {toolchain.cudas.first().text()}};
    // cpp_extension imports it, and PyTorch requires it only from Python 3.12 on.
    if (toolchain.wanted && findBy(std::as_const(plan.frameworks), &PlannedFramework::name, QString("torch")))
        plan.requirements << "setuptools";
    if (plan.os == Os::Windows)
        plan.findings += msvcFindings(context.machine.hostCompilers, toolchain.cudas.value(0, plan.cuda));
}

} // namespace

void addCompiledPackages(Plan& plan, const MatchedSet& set, const PlanningContext& context)
{
    for (const Candidate& member : set.members) {
        if (member.requested->compiled)
            addExtension(plan, member, context);
    }
    addToolchain(plan, set, context);
}

} // namespace gearcheck
