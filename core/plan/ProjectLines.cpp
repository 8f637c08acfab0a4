#include "core/plan/ProjectLines.h"

#include "core/pep/Marker.h"
#include "core/pep/Range.h"
#include "core/plan/Candidates.h"
#include "core/plan/CompiledRuns.h"
#include "core/plan/CondaLines.h"
#include "core/plan/ProjectSources.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

using Decision = LineDecision::Kind;

// The planned set brings its own versions of these packages, matched to the GPU.
bool comesWithTheSet(const QString& package)
{
    static const QRegularExpression names(
        R"(^((nvidia-|lib)(cublas|cudnn|cufft|cufile|curand|cusolver|cusparse|cusparselt|nccl|npp|nvjitlink|nvjpeg|nvshmem|nvtx|nvvm))"
        R"((-cu\d+|-dev)?|(nvidia-)?cuda(-(cccl|crt|cudart|cupti|libraries|nv|opencl|runtime|toolkit|version).*)?|cudatoolkit(-dev)?|)"
        R"(cudnn|nccl|nvidia-pyindex|jax-cuda\d+-.*|pytorch-(cuda|mutex)|cpuonly|(pytorch-|torch)triton|)"
        R"(tensorflow-metal|jax-metal|pip|wheel)$)");
    return package.contains(names);
}

// cudatoolkit has only the libraries, and so has PyPI's cuda-toolkit without that extra.
bool bringsNvcc(const ProjectLine& line)
{
    static const QRegularExpression inConda("^(cuda|cudatoolkit-dev|cuda-(toolkit|compiler|nvcc.*)|nvcc-.*)$");
    static const QRegularExpression onPypi(R"(^(nvidia-cuda-nvcc$|cuda-toolkit\[.*(nvcc|all)))");
    return line.kind == ProjectLine::Kind::CondaPackage ? line.requirement.name.contains(inConda)
                                                        : line.requirement.text.contains(onPypi);
}

Version cudaNamedBy(const ProjectLine& line)
{
    static const QRegularExpression toolkit("^(cudatoolkit(-dev)?|pytorch-cuda|cuda(-toolkit|-version|-nvcc)?)$");
    const Version pinned = line.requirement.specifier.clauses.value(0).bound;
    return line.kind == ProjectLine::Kind::CondaPackage && line.requirement.name.contains(toolkit) &&
                   pinned.release().size() > 1
               ? pinned.majorMinor()
               : Version();
}

// pip freeze in a conda environment prints the folder in which each package was once built.
bool isCondaBuildFolder(const ProjectLine& line)
{
    static const QRegularExpression buildFolder(R"(^file:///.*_\d{10,}/work(/.*)?$)");
    return !line.editable && !line.requirement.name.isEmpty() && line.address.contains(buildFolder);
}

bool givesItsName(const ProjectLine& line)
{
    return !line.requirement.text.isEmpty() && !line.requirement.text.startsWith('[');
}

// A URL of a framework's wheel only picks a build, so it can be replaced. A source checkout cannot.
bool isReplacedBySet(const ProjectLine& line)
{
    const QString& name = line.requirement.name;
    return !line.editable && givesItsName(line) && (!frameworkOf(name).isEmpty() || isCompanion(name));
}

QString specifierOf(const Requirement& requirement, bool lowerBoundOnly)
{
    QStringList clauses;
    for (const auto& [comparison, bound, wildcard] : requirement.specifier.clauses) {
        const QString version = bound.withoutLocal().text();
        if (!lowerBoundOnly || comparison.startsWith('>') || comparison == "!=")
            clauses << comparison.left(2) + version + (wildcard ? ".*" : "");
        else if (!comparison.startsWith('<'))
            clauses << ">=" + version;
    }
    return clauses.join(',');
}

QString extrasOf(const Requirement& requirement)
{
    static const QRegularExpression extras(R"(\[.*?\])");
    return extras.match(requirement.text.section(';', 0, 0)).captured();
}

bool namesABuild(const Requirement& requirement)
{
    return findIf(requirement.specifier.clauses,
                  [](const Specifier::Clause& clause) { return !clause.bound.local().isEmpty(); });
}

class LineSorter {
public:
    LineSorter(const Project& project, PlanRequest request, const LineContext& context, PinRelaxation freedom);

    void add(const ProjectLine& line);
    void finish();

    ClassifiedLines sorted;

private:
    void decide(Decision kind, const char* why, const QString& becomes = {});
    bool asks(const char* why);
    bool applies(const ProjectLine& line) const;
    QString substituteFor(const QString& package) const;
    void addConstraint(const Requirement& wanted);
    void addDirect(const ProjectLine& line);
    void addConda(const ProjectLine& line);
    void addFramework(const QString& framework, const Requirement& wanted);
    void addPackage(const Requirement& wanted);
    void addOrdinary(const Requirement& wanted);
    void addSource(const ProjectLine& line);
    void addCompiled(const Requirement& wanted, const CompiledPackage& package);

    const LineContext& m_setting;
    PinRelaxation m_freedom;
    QStringList m_given;
    MarkerValues m_markerValues;
    CondaLines m_conda;
    ProjectSources m_sources;
    std::map<QString, Range> m_seen;
    QList<const CompiledPackage*> m_compiled; // whose pages Gearcheck asks by itself

    QStringList m_forProcessor;
    QStringList m_forCard;
    QList<Requirement> m_frameworkLimits;
};

LineSorter::LineSorter(const Project& project, PlanRequest request, const LineContext& context, PinRelaxation freedom)
    : sorted{std::move(request)}, m_setting(context), m_freedom(freedom), m_given(sorted.request.specs),
      m_markerValues(markerValues(context.python, context.windows)), m_conda(project, context.catalog.packages),
      m_sources(context.catalog, context.consent || sorted.request.trustProjectIndexes)
{
    for (const ProjectLine& line : project.lines) {
        const bool direct =
            line.kind == ProjectLine::Kind::Direct && !isReplacedBySet(line) && !isCondaBuildFolder(line);
        if ((direct || line.kind == ProjectLine::Kind::Unsupported) && !line.requirement.name.isEmpty() &&
            applies(line))
            sorted.notByName << line.requirement.name;
        if (const CompiledPackage* package = compiledPackage(line.requirement);
            package && !sorted.request.ordinaryIndexOnly)
            m_compiled << package;
    }
    sorted.notByName.removeDuplicates();
}

bool LineSorter::applies(const ProjectLine& line) const
{
    return markerHolds(line.requirement.marker, m_markerValues).value_or(true);
}

QString LineSorter::substituteFor(const QString& package) const
{
    const Extra* extra = m_setting.catalog.extra(package);
    if (!extra || !m_setting.windows || m_freedom != PinRelaxation::None ||
        !m_setting.catalog.packages.linuxOnly.contains(package))
        return {};
    const ExtraRelease* run = findIf(extra->releases, [](const ExtraRelease& one) { return one.isFor(Os::Windows); });
    return run ? run->distribution : QString();
}

void LineSorter::decide(Decision kind, const char* why, const QString& becomes)
{
    LineDecision& decision = sorted.decisions.last();
    decision = {decision.file, decision.line, decision.text, kind, becomes, {why}};
}

bool LineSorter::asks(const char* why)
{
    decide(m_setting.consent ? Decision::Kept : Decision::NeedsConsent, why);
    return m_setting.consent;
}

void LineSorter::addDirect(const ProjectLine& line)
{
    static const QRegularExpression wheelVersion(R"(-(\d[\w.]*)(?:[+%][^-/]*)?-[^/]*\.whl)");
    const Requirement& named = line.requirement;
    if (isReplacedBySet(line)) {
        const Requirement release =
            Requirement::parse(named.name + "==" + wheelVersion.match(line.address).captured(1)).value_or(named);
        addPackage(release);
        decide(Decision::Changed, "reason-line-build", release.text);
    } else if (isCondaBuildFolder(line)) {
        const QString name = m_conda.condaNameOf(named.name);
        addConda({.requirement = {name, name}, .condaSpec = named.text.section('[', 0, 0).toLower()});
        if (sorted.decisions.last().why.id == "reason-line-as-wheel")
            decide(Decision::Changed, "reason-line-build-folder", named.name);
    } else if (asks("reason-line-direct")) {
        static const QRegularExpression notAFolder(R"(^[a-z]+\+|^https?:|\.(whl|zip|tgz|tar\.\w+)$)");
        QString entry =
            givesItsName(line) ? QString(named.text + " @ " + line.address) : QString(line.address + named.text);
        if (line.editable && line.address.contains(notAFolder))
            decide(Decision::Changed, "reason-line-not-editable", withoutCredentials(entry));
        else if (line.editable)
            entry = "-e " + line.address + extrasOf(named);
        for (const QString& hash : line.hashes)
            entry += " --hash=sha256:" + hash;
        if (!sorted.request.consents.direct.contains(entry))
            sorted.request.consents.direct << entry;
        if (const CompiledPackage* known = compiledPackageAt(line.address))
            sorted.request.ownSources << known->name;
    }
}

void LineSorter::addConda(const ProjectLine& line)
{
    const QString& name = line.requirement.name;
    const auto [origin, why] = m_conda.originOf(line);
    if (comesWithTheSet(name)) {
        decide(Decision::LeftOut, "reason-line-in-set");
    } else if (origin == CondaLines::Origin::None) {
        decide(Decision::LeftOut, why);
    } else if (origin == CondaLines::Origin::Pypi) {
        const Requirement wheel = m_conda.wheelFor(line);
        addPackage(wheel);
        const QString framework = frameworkOf(wheel.name);
        if (sorted.decisions.last().kind == Decision::Kept && framework.isEmpty())
            decide(Decision::Changed, why, wheel.text);
        if (name == "pytorch-cpu" && m_forCard.removeOne(framework))
            m_forProcessor << framework;
    } else if (sorted.notByName.contains(name)) {
        decide(Decision::LeftOut, "reason-line-has-own-source");
    } else {
        sorted.request.conda << line.condaSpec;
        decide(Decision::Changed, why, line.condaSpec);
    }
}

void LineSorter::addConstraint(const Requirement& wanted)
{
    const QString text = wanted.name + specifierOf(wanted, false);
    if (comesWithTheSet(wanted.name)) {
        decide(Decision::LeftOut, "reason-line-in-set");
    } else if (m_freedom > PinRelaxation::Substitutes) {
        decide(Decision::LeftOut, "reason-line-loosened");
    } else {
        if (frameworkOf(wanted.name).isEmpty())
            sorted.request.constraints << text;
        else
            m_frameworkLimits << wanted;
        if (namesABuild(wanted))
            decide(Decision::Changed, "reason-line-build", text);
    }
}

void LineSorter::addFramework(const QString& framework, const Requirement& wanted)
{
    PlanRequest& request = sorted.request;

    const bool processorsOwn =
        wanted.name.endsWith("-cpu") || Catalog::current().packagingOf(framework).cpuDistributions.matches(wanted.name);
    const bool overruled =
        findIf(m_given, [&](const QString& spec) { return Requirement::of(spec).name == framework; });
    sorted.frameworkLines << ClassifiedLines::FrameworkLine{sorted.decisions.size() - 1, framework, wanted, overruled};
    if (!overruled)
        (processorsOwn ? m_forProcessor : m_forCard) << framework;
    // Before 0.3 jax and jaxlib were numbered apart, and a jaxlib line must not contradict the jax line.
    if (overruled || (wanted.name == "jaxlib" && !request.specs.filter(QRegularExpression("^jax.")).isEmpty()))
        return;
    const QString specifier = specifierOf(wanted, false);
    if (m_freedom < PinRelaxation::Frameworks) {
        request.specs << framework + specifier;
        return;
    }
    request.specs << framework;
    if (const Version pinned = Range(specifier).lowest(); pinned.isValid() && specifier != specifierOf(wanted, true))
        request.near[framework] = {pinned};
}

void LineSorter::addOrdinary(const Requirement& wanted)
{
    PlanRequest& request = sorted.request;
    const bool shared = isSharedPackage(wanted.name);
    const bool companion = isCompanion(wanted.name);
    // Other pins were chosen to match the pinned frameworks, so they are relaxed when those change.
    const bool loosened = m_freedom >= (shared ? PinRelaxation::SharedLibraries : PinRelaxation::Frameworks);
    const QString specifier = loosened && (shared || companion) ? QString() : specifierOf(wanted, loosened);
    const QString text = wanted.name + extrasOf(wanted) + specifier;
    request.extras << text;

    if (specifier != specifierOf(wanted, false))
        decide(Decision::Changed, "reason-line-loosened", text);
    else if (namesABuild(wanted))
        decide(Decision::Changed, "reason-line-build", text);
}

void LineSorter::addPackage(const Requirement& wanted)
{
    const PackageFacts& facts = m_setting.catalog.packages;
    const QString& name = wanted.name;
    if (sorted.notByName.contains(name)) {
        decide(Decision::LeftOut, "reason-line-has-own-source");
        return;
    }
    const Range range = m_seen[name] & Range(specifierOf(wanted, false));
    if (range.isEmpty()) {
        decide(Decision::LeftOut, "reason-line-contradicts");
        return;
    }
    m_seen[name] = range;
    if (const QString framework = frameworkMeantBy(name, m_setting.catalog.packages); !framework.isEmpty()) {
        addFramework(framework, wanted);
    } else if (const QString substitute = substituteFor(name); !substitute.isEmpty()) {
        sorted.request.extras << substitute;
        decide(Decision::Changed, "reason-line-build", substitute);
    } else if ((m_setting.windows ? facts.linuxOnly : facts.windowsOnly).contains(name)) {
        decide(Decision::LeftOut, m_setting.windows ? "reason-line-needs-linux" : "reason-line-needs-windows");
    } else if (comesWithTheSet(name) || (name == "triton" && !wanted.specifier.clauses.isEmpty())) {
        decide(Decision::LeftOut, "reason-line-in-set");
    } else if (const CompiledPackage* compiled = compiledPackage(wanted)) {
        addCompiled(wanted, *compiled);
    } else if (!facts.needCompiler.contains(name)) {
        addOrdinary(wanted);
    } else if (asks("reason-line-needs-compiler")) {
        addOrdinary(wanted);
        if (!findBy(m_setting.catalog.extras, &Extra::name, name))
            sorted.request.consents.sourceBuilds << name;
    }
}

// A ready wheel runs none of the project's choice of code, so only a build needs consent.
void LineSorter::addCompiled(const Requirement& wanted, const CompiledPackage& package)
{
    PlanRequest& request = sorted.request;
    const auto isUsable = [&](const WheelSource& source) { return isAllowed(source, request); };
    if (m_setting.consent || request.consents.sourceBuilds.contains(wanted.name)) {
        addOrdinary(wanted);
    } else if (findIf(wheelSourcesFor(package, wanted, request), isUsable)) {
        addOrdinary(wanted);
        request.onlyAsWheels << wanted.name;
        decide(Decision::NeedsConsent, "reason-line-wheel-only");
    } else {
        decide(Decision::NeedsConsent,
               package.code == SourceCode::Python ? "reason-line-no-wheel" : "reason-line-needs-compiler");
    }
}

// The makers' page that a project names is for the framework that it pins, which may have had to move.
void LineSorter::addSource(const ProjectLine& line)
{
    if (findIf(m_compiled, [&](const CompiledPackage* package) { return isMakersPage(line.address, *package); })) {
        decide(Decision::LeftOut, "reason-line-own-index");
        return;
    }
    const auto [decision, why] = m_sources.add(line);
    decide(decision, why);
}

void LineSorter::add(const ProjectLine& line)
{
    using Kind = ProjectLine::Kind;
    sorted.decisions << LineDecision{line.file, line.number, line.text};
    const Requirement& wanted = line.requirement;
    if (!applies(line)) {
        decide(Decision::LeftOut, "reason-line-marker");
        return;
    }
    sorted.request.preferredCuda = std::max(sorted.request.preferredCuda, cudaNamedBy(line));
    if (line.kind != Kind::Constraint && bringsNvcc(line)) {
        sorted.request.buildsExtensions = true;
        decide(Decision::LeftOut, "reason-line-toolchain");
        return;
    }
    switch (line.kind) {
    case Kind::Package:
        addPackage(wanted);
        break;
    case Kind::Constraint:
        addConstraint(wanted);
        break;
    case Kind::CondaPackage:
        addConda(line);
        break;
    case Kind::Direct:
        addDirect(line);
        break;
    case Kind::Index:
    case Kind::DefaultIndex:
    case Kind::NoIndex:
    case Kind::Links:
        addSource(line);
        break;
    case Kind::Unsupported:
        decide(Decision::LeftOut, "reason-line-unsupported");
        break;
    case Kind::Channel:
    case Kind::Option:
        decide(Decision::LeftOut, line.kind == Kind::Channel ? "reason-line-channel" : "reason-line-option");
        break;
    }
    if (line.narrowed && sorted.decisions.last().kind == Decision::Kept)
        decide(Decision::Changed, "reason-line-newest-alternative", wanted.name + specifierOf(wanted, false));
}

void LineSorter::finish()
{
    PlanRequest& request = sorted.request;
    m_sources.fillIn(request.consents);
    sorted.untrustedSources = m_sources.untrusted();
    // pip freeze often lists the CPU build beside the GPU build.
    request.onProcessor += filtered(m_forProcessor, [&](const QString& name) { return !m_forCard.contains(name); });
    for (const Requirement& limit : m_frameworkLimits) {
        if (const QString framework = frameworkOf(limit.name); (m_forCard + m_forProcessor).contains(framework))
            request.specs << framework + specifierOf(limit, false);
    }
}

} // namespace

QString frameworkMeantBy(const QString& package, const PackageFacts& facts)
{
    return package == "tensorflow-macos" ? "tensorflow" : frameworkOf(facts.wheelNameOf(package));
}

bool ClassifiedLines::admits(qsizetype at, const Version& version) const
{
    return Specifier::of(specifierOf(findBy(frameworkLines, &FrameworkLine::at, at)->wanted, false)).admits(version);
}

ClassifiedLines classifyLines(const Project& project, PlanRequest request, const LineContext& context,
                              PinRelaxation freedom)
{
    if (freedom < PinRelaxation::Python)
        request.pythons = project.pythons;
    request.consents.anySourceBuild = context.consent;
    request.buildsExtensions |= !project.cudaSource.isEmpty();
    LineSorter sorter(project, std::move(request), context, freedom);
    for (const ProjectLine& line : project.lines)
        sorter.add(line);
    sorter.finish();
    return sorter.sorted;
}

} // namespace gearcheck
