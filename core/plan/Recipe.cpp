#include "core/plan/Recipe.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

void addTorch(Plan& plan, const Candidate& chosen, const Setting& setting)
{
    const Release& release = *chosen.release;
    const QString& flavour = chosen.build->flavour;
    const QString& name = chosen.wish->name();
    const bool ownIndex = !chosen.build->targetFor(setting.machine.os)->ordinaryIndex;
    const Version wheel(release.version.text() + (ownIndex ? '+' + flavour : QString()));
    QString index =
        setting.request.frameworkIndex.isEmpty() ? chosen.wish->framework->index : setting.request.frameworkIndex;
    index += (index.endsWith('/') ? "" : "/") + flavour;
    plan.frameworks.last().wheelVersion = wheel;

    const QStringList named = setting.request.installed + mapped(setting.wishes.others, &Requirement::name);
    Ranges pinned = release.companionsOf(*chosen.build);
    pinned[name] = "==" + wheel.text();
    for (const auto& [package, range] : pinned) {
        const QString requirement = package + range;
        const bool fromOwn = ownIndex && !(setting.machine.os == Os::Windows &&
                                           chosen.wish->framework->ordinaryOnWindows.contains(package));
        plan.pins << requirement;
        if (fromOwn && package != name) { // pip then prefers this build to the plain one
            plan.pinLinks << withoutCredentials(index) + '/' + package + '/';
            plan.fromFrameworkIndex << package;
        }
        if (package != name && !named.contains(package)) {
            plan.companions[package] = requirement;
            continue;
        }
        plan.requirements << requirement;
        if (fromOwn)
            plan.indexes[package] = index;
    }
    plan.requirements << "numpy"; // PyTorch does not require it, but warns at every import without it
}

void addFramework(Plan& plan, const Candidate& chosen, const Setting& setting)
{
    const Release& release = *chosen.release;
    const BuildTarget& target = *chosen.build->targetFor(setting.machine.os);
    const QString& name = chosen.wish->name();
    const QString distribution = Requirement::parse(target.requirements.value(0, name)).value_or(Requirement()).name;
    plan.frameworks << PlannedFramework{name,
                                        chosen.wish->framework->title,
                                        release.version,
                                        chosen.build->flavour,
                                        release.version,
                                        distribution,
                                        chosen.onCard()};
    if (target.requirements.isEmpty()) {
        addTorch(plan, chosen, setting);
    } else {
        plan.requirements << target.requirements;
        plan.pins << distribution + "==" + release.version.text();
        if (name == "jax")
            plan.pins << "jaxlib==" + release.version.text();
    }
    if (!chosen.wish->openRange.isEmpty() && !setting.catalog.release(name, release.version)) {
        const QRegularExpression pin("^((?:" + distribution + R"(|jaxlib)(?:\[.*\])?)==)" +
                                     QRegularExpression::escape(plan.frameworks.last().wheelVersion.text()) + '$');
        plan.requirements.replaceInStrings(pin, "\\1" + chosen.wish->openRange);
        plan.pins.replaceInStrings(pin, "\\1" + chosen.wish->openRange);
    }
    plan.requirements << release.caps;
    plan.pins << release.caps;
    for (const auto& [library, range] : release.shares)
        plan.pins << library + range;
    plan.conda << target.conda;
    plan.sourceBuilds << release.sourceOnly;
    plan.wired |= chosen.onCard() && name != "torch" && name != "jax";
    plan.cuda = std::max(plan.cuda, chosen.build->cuda);
}

void addExtra(Plan& plan, const Candidate& chosen, const Setting& setting)
{
    const ExtraRelease& release = *chosen.extra;
    const QString requirement = chosen.wish->name() + "==" + release.version.text();
    (release.fromSource ? plan.compiledAgainstTorch : plan.requirements) << requirement;
    plan.pins << requirement;
    if (release.fromSource)
        plan.requirements << "setuptools" << "wheel" << "ninja" << "packaging" << "psutil"; // what its setup.py imports
    for (const QString& text : release.requirements) {
        const bool ofNvidia = text.startsWith("nvidia-");
        if (!ofNvidia || !setting.cards.isEmpty())
            plan.requirements << text;
        plan.wired |= ofNvidia && !setting.cards.isEmpty();
    }
}

// NVIDIA's wheels for two CUDA majors write to the same files, and nothing else stops pip from mixing them.
void addCudaPins(Plan& plan, const MatchedSet& set)
{
    const qint64 major = plan.cuda.part(0);
    for (const qint64 other : {11, 12, 13}) {
        if (other != major)
            plan.pins << QString("nvidia-cudnn-cu%1<0").arg(other) << QString("nvidia-nccl-cu%1<0").arg(other);
    }
    for (const Candidate& member : set.members) {
        plan.cudnn = std::max(plan.cudnn, member.build ? member.build->cudnn : Version());
        if (!member.cudnnBelow.isValid())
            continue;
        const QString cap = QString("nvidia-cudnn-cu%1<%2").arg(major).arg(member.cudnnBelow.text());
        plan.requirements << cap;
        plan.pins << cap;
    }
}

void addCompiler(Plan& plan, const Setting& setting)
{
    const CudaToolkit* toolkit = setting.catalog.toolkit(plan.cuda);
    const QString cuda = plan.cuda.text();
    if (!toolkit || plan.cuda.part(0) < 12) { // conda-forge has nvcc from 12 on
        plan.findings << makeFinding("plan-no-nvcc", {cuda});
        return;
    }
    plan.conda << "cuda-version=" + cuda << "cuda-nvcc-impl" << "cuda-libraries-dev";
    plan.reasons << Message{"reason-nvcc", {cuda}};
    const bool windows = setting.machine.os == Os::Windows;
    const QList<Copy> hosts = keptWhere(setting.machine.hostCompilers, [&](const Copy& compiler) {
        return compiler.path.endsWith(windows ? "/cl.exe" : "/g++");
    });
    const Copy* suited = firstWhere(hosts, [&](const Copy& compiler) {
        return compiler.version.isValid() && (windows ? 1900 + compiler.version.part(1) <= toolkit->newestMsvc
                                                      : compiler.version.part(0) <= toolkit->newestGcc);
    });
    if (suited) {
        plan.reasons << Message{"reason-host-compiler", {(windows ? "MSVC " : "GCC ") + suited->version.text()}};
    } else if (windows) {
        plan.findings << makeFinding("plan-no-msvc", {cuda, QString("14.%1").arg(toolkit->newestMsvc % 100)}, {},
                                     mapped(hosts, &Copy::path));
    } else {
        plan.conda << QString("gxx=%1").arg(toolkit->newestGcc);
        plan.reasons << Message{"reason-own-compiler", {QString::number(toolkit->newestGcc)}};
    }
}

PythonRange allowedPythons(const MatchedSet& set, const Setting& setting)
{
    const Request& request = setting.request;
    if (!set.members.isEmpty())
        return set.needs.python;
    if (request.python.isValid())
        return {request.python.majorMinor(), request.python.majorMinor()};
    const QList<PythonRelease> all =
        keptWhere(setting.catalog.pythons, [&](const PythonRelease& python) { return request.allows(python.version); });
    return {all.value(0).version, all.value(all.size() - 1).version};
}

Version preferredPython(const MatchedSet& set, const Setting& setting)
{
    constexpr int monthsUntilWheelsExist = 6;
    const Request& request = setting.request;
    Version preferred = request.preferredPython.isValid() ? request.preferredPython
                                                          : setting.catalog.frameworks.first().preferredPython;
    for (const Candidate& member : set.members)
        preferred = member.release ? std::min(preferred, member.wish->framework->preferredPython) : preferred;
    for (const PythonRelease& python : request.asOf.isValid() ? setting.catalog.pythons : QList<PythonRelease>()) {
        if (python.released.addMonths(monthsUntilWheelsExist) > request.asOf)
            return std::min(preferred, Version(QString("3.%1").arg(python.version.part(1) - 1)));
    }
    return preferred;
}

} // namespace

void addRecipe(Plan& plan, const MatchedSet& set, const Setting& setting)
{
    const Request& request = setting.request;
    plan.pythons = allowedPythons(set, setting);
    plan.python = std::clamp(preferredPython(set, setting), plan.pythons.oldest, plan.pythons.newest);
    plan.asOf = request.asOf;
    for (const Candidate& member : set.members) {
        (member.release ? addFramework : addExtra)(plan, member, setting);
        // What the set needs did not exist before its newest member.
        if (member.release && plan.asOf.isValid())
            plan.asOf = std::max(plan.asOf, member.release->released.addDays(14));
    }
    if (!plan.cuda.isValid() && !set.needs.cudaMajors.isEmpty())
        plan.cuda = Version(QString::number(set.needs.cudaMajors.first()));
    if (plan.cuda.isValid())
        addCudaPins(plan, set);
    if (plan.cuda.isValid() && (request.buildsExtensions || !plan.compiledAgainstTorch.isEmpty()))
        addCompiler(plan, setting);

    plan.requirements << mapped(setting.wishes.others, &Requirement::text);
    plan.conda << request.conda;
    plan.constraints = request.constraints;
    plan.consents = request.consents;
    plan.copiedFrom = request.copiedFrom;
    for (const Package& package : request.copied) {
        if (package.origin.isEmpty())
            plan.copied << package;
        else
            plan.notByName << package.name;
    }
    plan.sourceBuilds << request.consents.sourceBuilds;
    if (!request.pinned) {
        plan.pins.clear();
        plan.pinLinks.clear();
    }
    for (QStringList* list : {&plan.requirements, &plan.conda, &plan.pins, &plan.sourceBuilds})
        list->removeDuplicates();
    if (const QStringList built = plan.sourceBuilds + plan.compiledAgainstTorch; !built.isEmpty())
        plan.findings << makeFinding("plan-source-builds", {built.join(", ")});
}

} // namespace gearcheck
