#include "core/plan/ProjectLines.h"

#include "core/base/Lists.h"
#include "core/base/Marker.h"
#include "core/base/Range.h"
#include "core/base/Text.h"
#include "core/plan/CondaLines.h"
#include "core/plan/ProjectSources.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

using Fate = LineFate::Kind;

// The set brings its own of these, matched to the card.
bool comesWithTheSet(const QString& package)
{
    static const QRegularExpression names(
        R"(^((nvidia-|lib)(cublas|cudnn|cufft|cufile|curand|cusolver|cusparse|cusparselt|nccl|npp|nvjitlink|nvjpeg|nvshmem|nvtx|nvvm))"
        R"((-cu\d+|-dev)?|(nvidia-)?cuda(-(cccl|crt|cudart|cupti|libraries|nv|opencl|runtime|toolkit|version).*)?|cudatoolkit(-dev)?|)"
        R"(cudnn|nccl|nvidia-pyindex|jax-cuda\d+-.*|pytorch-(cuda|mutex)|cpuonly|(pytorch-|torch)triton|)"
        R"(tensorflow-metal|jax-metal|pip|wheel)$)");
    return package.contains(names);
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

// A link to a framework's wheel only chooses a build. A checkout of one is somebody's work.
bool isReplacedBySet(const ProjectLine& line)
{
    const QString& name = line.requirement.name;
    return !line.editable && givesItsName(line) && (!frameworkOf(name).isEmpty() || isTorchCompanion(name));
}

QString specifierOf(const Requirement& requirement, bool lowerBoundOnly)
{
    QStringList clauses;
    for (const auto& [comparison, bound, wildcard] : requirement.clauses) {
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
    return firstWhere(requirement.clauses,
                      [](const Requirement::Clause& clause) { return !clause.bound.local().isEmpty(); });
}

class LineSorter {
public:
    LineSorter(const Project& project, Request request, const LineSetting& setting, Freedom freedom);

    void add(const ProjectLine& line);
    void finish();

    Sorted sorted;

private:
    void decide(Fate kind, const char* why, const QString& becomes = {});
    bool asks(const char* why);
    bool applies(const ProjectLine& line) const;
    void addConstraint(const Requirement& wanted);
    void addDirect(const ProjectLine& line);
    void addConda(const ProjectLine& line);
    void addFramework(const QString& framework, const Requirement& wanted);
    void addPackage(const Requirement& wanted);
    void addOrdinary(const Requirement& wanted);

    const LineSetting& m_setting;
    Freedom m_freedom;
    QStringList m_given;
    MarkerValues m_markerValues;
    CondaLines m_conda;
    ProjectSources m_sources;
    std::map<QString, Range> m_seen;

    QStringList m_forProcessor;
    QStringList m_forCard;
    QList<Requirement> m_frameworkLimits;
};

LineSorter::LineSorter(const Project& project, Request request, const LineSetting& setting, Freedom freedom)
    : sorted{std::move(request)}, m_setting(setting), m_freedom(freedom), m_given(sorted.request.specs),
      m_markerValues(markerValues(setting.python, setting.windows)), m_conda(project, setting.catalog.packages),
      m_sources(setting.catalog, setting.consent || sorted.request.trustProjectIndexes)
{
    for (const ProjectLine& line : project.lines) {
        const bool direct =
            line.kind == ProjectLine::Kind::Direct && !isReplacedBySet(line) && !isCondaBuildFolder(line);
        if ((direct || line.kind == ProjectLine::Kind::Unsupported) && !line.requirement.name.isEmpty() &&
            applies(line))
            sorted.notByName << line.requirement.name;
    }
    sorted.notByName.removeDuplicates();
}

bool LineSorter::applies(const ProjectLine& line) const
{
    return markerHolds(line.requirement.marker, m_markerValues).value_or(true);
}

void LineSorter::decide(Fate kind, const char* why, const QString& becomes)
{
    LineFate& fate = sorted.fates.last();
    fate = {fate.file, fate.line, fate.text, kind, becomes, {why}};
}

bool LineSorter::asks(const char* why)
{
    decide(m_setting.consent ? Fate::Kept : Fate::NeedsConsent, why);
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
        decide(Fate::Changed, "reason-line-build", release.text);
    } else if (isCondaBuildFolder(line)) {
        const QString name = m_conda.condaNameOf(named.name);
        addConda({.requirement = {name, name}, .condaSpec = named.text.section('[', 0, 0).toLower()});
        if (sorted.fates.last().why.id == "reason-line-as-wheel")
            decide(Fate::Changed, "reason-line-build-folder", named.name);
    } else if (asks("reason-line-direct")) {
        static const QRegularExpression notAFolder(R"(^[a-z]+\+|^https?:|\.(whl|zip|tgz|tar\.\w+)$)");
        QString entry =
            givesItsName(line) ? QString(named.text + " @ " + line.address) : QString(line.address + named.text);
        if (line.editable && line.address.contains(notAFolder))
            decide(Fate::Changed, "reason-line-not-editable", withoutCredentials(entry));
        else if (line.editable)
            entry = "-e " + line.address + extrasOf(named);
        for (const QString& hash : line.hashes)
            entry += " --hash=sha256:" + hash;
        if (!sorted.request.consents.direct.contains(entry))
            sorted.request.consents.direct << entry;
    }
}

void LineSorter::addConda(const ProjectLine& line)
{
    const QString& name = line.requirement.name;
    const auto [origin, why] = m_conda.originOf(line);
    if (comesWithTheSet(name)) {
        decide(Fate::LeftOut, "reason-line-in-set");
    } else if (origin == CondaLines::Origin::None) {
        decide(Fate::LeftOut, why);
    } else if (origin == CondaLines::Origin::Pypi) {
        const Requirement wheel = m_conda.wheelFor(line);
        addPackage(wheel);
        const QString framework = frameworkOf(wheel.name);
        if (sorted.fates.last().kind == Fate::Kept && framework.isEmpty())
            decide(Fate::Changed, why, wheel.text);
        if (name == "pytorch-cpu" && m_forCard.removeOne(framework))
            m_forProcessor << framework;
    } else if (sorted.notByName.contains(name)) {
        decide(Fate::LeftOut, "reason-line-has-own-source");
    } else {
        sorted.request.conda << line.condaSpec;
        decide(Fate::Changed, why, line.condaSpec);
    }
}

void LineSorter::addConstraint(const Requirement& wanted)
{
    const QString text = wanted.name + specifierOf(wanted, false);
    if (comesWithTheSet(wanted.name)) {
        decide(Fate::LeftOut, "reason-line-in-set");
    } else if (m_freedom != Freedom::None) {
        decide(Fate::LeftOut, "reason-line-loosened");
    } else {
        if (frameworkOf(wanted.name).isEmpty())
            sorted.request.constraints << text;
        else
            m_frameworkLimits << wanted;
        if (namesABuild(wanted))
            decide(Fate::Changed, "reason-line-build", text);
    }
}

void LineSorter::addFramework(const QString& framework, const Requirement& wanted)
{
    Request& request = sorted.request;

    const bool processorsOwn = wanted.name.endsWith("-cpu") || wanted.name == "onnxruntime";
    const bool overruled = firstWhere(m_given, [&](const QString& spec) {
        return Requirement::parse(spec).value_or(Requirement()).name == framework;
    });
    sorted.frameworkLines << Sorted::FrameworkLine{sorted.fates.size() - 1, framework, wanted, overruled};
    if (!overruled)
        (processorsOwn ? m_forProcessor : m_forCard) << framework;
    // Before 0.3 jax and jaxlib were numbered apart, and a jaxlib line must not contradict the jax line.
    if (overruled || (wanted.name == "jaxlib" && !request.specs.filter(QRegularExpression("^jax.")).isEmpty()))
        return;
    const QString specifier = specifierOf(wanted, false);
    if (m_freedom < Freedom::Frameworks) {
        request.specs << framework + specifier;
        return;
    }
    request.specs << framework;
    if (const Version pinned = Range(specifier).lowest(); pinned.isValid() && specifier != specifierOf(wanted, true))
        request.near[framework] = {pinned};
}

void LineSorter::addOrdinary(const Requirement& wanted)
{
    Request& request = sorted.request;
    const bool shared = wanted.name == "numpy" || wanted.name == "protobuf";
    const bool companion = isTorchCompanion(wanted.name);
    // Pins were chosen to go with the frameworks' own, so they cannot hold once those move.
    const bool loosened = m_freedom >= (shared ? Freedom::SharedLibraries : Freedom::Frameworks);
    const QString specifier = loosened && (shared || companion) ? QString() : specifierOf(wanted, loosened);
    const QString text = wanted.name + extrasOf(wanted) + specifier;
    request.extras << text;

    if (specifier != specifierOf(wanted, false))
        decide(Fate::Changed, "reason-line-loosened", text);
    else if (namesABuild(wanted))
        decide(Fate::Changed, "reason-line-build", text);
}

void LineSorter::addPackage(const Requirement& wanted)
{
    const PackageFacts& facts = m_setting.catalog.packages;
    const QString& name = wanted.name;
    if (sorted.notByName.contains(name)) {
        decide(Fate::LeftOut, "reason-line-has-own-source");
        return;
    }
    const Range range = m_seen[name] & Range(specifierOf(wanted, false));
    if (range.isEmpty()) {
        decide(Fate::LeftOut, "reason-line-contradicts");
        return;
    }
    m_seen[name] = range;
    if (const QString framework = frameworkMeantBy(name, m_setting.catalog.packages); !framework.isEmpty()) {
        addFramework(framework, wanted);
    } else if ((m_setting.windows ? facts.linuxOnly : facts.windowsOnly).contains(name)) {
        decide(Fate::LeftOut, m_setting.windows ? "reason-line-needs-linux" : "reason-line-needs-windows");
    } else if (comesWithTheSet(name) || (name == "triton" && !wanted.clauses.isEmpty())) {
        decide(Fate::LeftOut, "reason-line-in-set");
    } else if (!facts.needCompiler.contains(name)) {
        addOrdinary(wanted);
    } else if (asks("reason-line-needs-compiler")) {
        addOrdinary(wanted);
        if (!firstWith(m_setting.catalog.extras, &Extra::name, name))
            sorted.request.consents.sourceBuilds << name;
    }
}

void LineSorter::add(const ProjectLine& line)
{
    using Kind = ProjectLine::Kind;
    sorted.fates << LineFate{line.file, line.number, line.text};
    const Requirement& wanted = line.requirement;
    if (!applies(line)) {
        decide(Fate::LeftOut, "reason-line-marker");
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
    case Kind::Links: {
        const auto [fate, why] = m_sources.add(line);
        decide(fate, why);
        break;
    }
    case Kind::Unsupported:
        decide(Fate::LeftOut, "reason-line-unsupported");
        break;
    case Kind::Channel:
    case Kind::Option:
        decide(Fate::LeftOut, line.kind == Kind::Channel ? "reason-line-channel" : "reason-line-option");
        break;
    }
    if (line.narrowed && sorted.fates.last().kind == Fate::Kept)
        decide(Fate::Changed, "reason-line-newest-alternative", wanted.name + specifierOf(wanted, false));
}

void LineSorter::finish()
{
    Request& request = sorted.request;
    m_sources.fillIn(request.consents);
    sorted.untrustedSources = m_sources.untrusted();
    // A freeze often lists the processor's build beside the card's.
    request.onProcessor += keptWhere(m_forProcessor, [&](const QString& name) { return !m_forCard.contains(name); });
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

bool Sorted::admits(qsizetype at, const Version& version) const
{
    return inRange(version, specifierOf(firstWith(frameworkLines, &FrameworkLine::at, at)->wanted, false));
}

Sorted sortLines(const Project& project, Request request, const LineSetting& setting, Freedom freedom)
{
    if (freedom < Freedom::Python)
        request.pythons = project.pythons;
    request.consents.anySourceBuild = setting.consent;
    LineSorter sorter(project, std::move(request), setting, freedom);
    for (const ProjectLine& line : project.lines)
        sorter.add(line);
    sorter.finish();
    return sorter.sorted;
}

} // namespace gearcheck
