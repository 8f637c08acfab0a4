#include "core/plan/Recipe.h"

#include "core/plan/CompiledRecipe.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// For a framework whose maker has an index for each flavour.
void addFlavouredWheels(Plan& plan, const Candidate& chosen, const PlanningContext& context)
{
    const Release& release = *chosen.release;
    const QString& flavour = chosen.build->flavour;
    const QString& name = chosen.requested->name();
    const bool ownIndex = !chosen.build->targetFor(context.machine.os)->ordinaryIndex;
    const Version wheel(release.version.text() + (ownIndex ? '+' + flavour : QString()));
    QString index =
        context.request.frameworkIndex.isEmpty() ? chosen.requested->framework->index : context.request.frameworkIndex;
    index += (index.endsWith('/') ? "" : "/") + flavour;
    plan.frameworks.last().wheelVersion = wheel;

    const QStringList named =
        context.request.installed + context.request.joined + transformed(context.parsed.others, &Requirement::name);
    Ranges pinned = release.companionsOf(*chosen.build);
    pinned[name] = "==" + wheel.text();
    for (const auto& [package, range] : pinned) {
        const QString requirement = package + range;
        const bool fromOwn = ownIndex && !(context.machine.os == Os::Windows &&
                                           chosen.requested->framework->ordinaryOnWindows.contains(package));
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
}

void addFramework(Plan& plan, const Candidate& chosen, const PlanningContext& context)
{
    const Release& release = *chosen.release;
    const BuildTarget& target = *chosen.build->targetFor(context.machine.os);
    const QString& name = chosen.requested->name();
    const Packaging& packaging = chosen.requested->framework->packaging;
    const QString distribution = Requirement::of(target.requirements.value(0, name)).name;
    plan.frameworks << PlannedFramework{name,
                                        chosen.requested->framework->title,
                                        release.version,
                                        chosen.build->flavour,
                                        release.version,
                                        distribution,
                                        chosen.onCard()};
    if (!chosen.requested->framework->index.isEmpty()) {
        addFlavouredWheels(plan, chosen, context);
    } else {
        plan.requirements << target.requirements;
        plan.pins << distribution + "==" + release.version.text();
    }
    for (const QString& package : packaging.alsoPin)
        plan.pins << package + "==" + release.version.text();
    plan.requirements << packaging.alsoInstall;
    if (!chosen.requested->openRange.isEmpty() && !context.catalog.release(name, release.version)) {
        const QRegularExpression pin("^((?:" + (QStringList{distribution} + packaging.alsoPin).join('|') +
                                     R"()(?:\[.*\])?)==)" +
                                     QRegularExpression::escape(plan.frameworks.last().wheelVersion.text()) + '$');
        plan.requirements.replaceInStrings(pin, "\\1" + chosen.requested->openRange);
        plan.pins.replaceInStrings(pin, "\\1" + chosen.requested->openRange);
    }
    plan.requirements << release.caps;
    plan.pins << release.caps;
    for (const auto& [library, range] : release.shares)
        plan.pins << library + range;
    plan.conda << target.conda;
    plan.sourceBuilds << release.sourceOnly;
    plan.wired |= chosen.onCard() && packaging.needsWiring;
    plan.cuda = std::max(plan.cuda, chosen.build->cuda);
}

void addExtra(Plan& plan, const Candidate& chosen, const PlanningContext& context)
{
    const ExtraRelease& release = *chosen.extra;
    const Requirement& wanted = chosen.requested->wanted;
    const QString versions =
        wanted.admits(release.version)
            ? "==" + release.version.text()
            : QString(">=%1,<=%2,%3").arg(release.from.text(), release.version.text(), wanted.specifier.text());
    plan.requirements << nameWithExtras(chosen, context.machine.os) + versions;
    plan.pins << release.distribution + versions;
    plan.sourceBuilds << release.sourceOnly;
    if (chosen.requested->extra->gpuOnly && context.cards.isEmpty())
        plan.findings << makeFinding("plan-package-needs-gpu", {wanted.name});
    for (const QString& text : release.requirements) {
        const bool ofNvidia = text.startsWith("nvidia-");
        if (!ofNvidia || !context.cards.isEmpty())
            plan.requirements << text;
        plan.wired |= ofNvidia && !context.cards.isEmpty();
    }
}

// NVIDIA's wheels for two CUDA majors write to the same files, and nothing else stops pip from mixing them.
void addCudaPins(Plan& plan, const MatchedSet& set, const Catalog& catalog)
{
    const qint64 major = plan.cuda.part(0);
    for (const int other : transformed(catalog.driverFloors, &DriverFloor::cudaMajor)) {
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

PythonRange allowedPythons(const MatchedSet& set, const PlanningContext& context)
{
    const PlanRequest& request = context.request;
    if (!set.members.isEmpty())
        return set.needs.python;
    if (request.python.isValid())
        return {request.python.majorMinor(), request.python.majorMinor()};
    const QList<PythonRelease> all =
        filtered(context.catalog.pythons, [&](const PythonRelease& python) { return request.allows(python.version); });
    return {all.value(0).version, all.value(all.size() - 1).version};
}

Version preferredPython(const MatchedSet& set, const PlanningContext& context)
{
    constexpr int monthsUntilWheelsExist = 6;
    const PlanRequest& request = context.request;
    Version preferred = request.preferredPython.isValid() ? request.preferredPython
                                                          : context.catalog.frameworks.first().preferredPython;
    for (const Candidate& member : set.members)
        preferred = member.release ? std::min(preferred, member.requested->framework->preferredPython) : preferred;
    for (const PythonRelease& python : request.asOf.isValid() ? context.catalog.pythons : QList<PythonRelease>()) {
        if (python.released.addMonths(monthsUntilWheelsExist) > request.asOf)
            return std::min(preferred, Version(QString("3.%1").arg(python.version.part(1) - 1)));
    }
    return preferred;
}

void addRequested(Plan& plan, const MatchedSet& set, const PlanningContext& context)
{
    const PlanRequest& request = context.request;
    plan.requirements << transformed(context.parsed.others, &Requirement::text);
    plan.requested = transformed(context.parsed.others, &Requirement::text);
    for (const Candidate& member : set.members) {
        if (member.extra && member.requested->named)
            plan.requested << (member.requested->compiled ? member.requested->name() : member.extra->distribution) +
                                  member.requested->wanted.specifier.text();
    }
    plan.conda << request.conda;
    plan.constraints = request.constraints;
    for (const Bound& bound : request.bounds) {
        plan.constraints += bound.constraints;
        if (!bound.omitted.isEmpty())
            plan.omitted << bound.omitted;
    }
}

void noteSourceBuilds(Plan& plan)
{
    QStringList built = filtered(plan.sourceBuilds, [&](const QString& name) { return !plan.extension(name); });
    for (const PlannedExtension& extension : plan.extensions) {
        if (!extension.expectsWheel && extension.withoutWheel == PlannedExtension::WithoutWheel::Build)
            built << extension.name;
    }
    if (!built.isEmpty())
        plan.findings << makeFinding("plan-source-builds", {built.join(", ")});
}

} // namespace

QString nameWithExtras(const Candidate& chosen, Os os)
{
    static const QRegularExpression nameAndExtras(R"(^[\w.-]+\s*(?:\[(.*?)\])?)");
    if (chosen.release) {
        const BuildTarget& target = *chosen.build->targetFor(os);
        return nameAndExtras.match(target.requirements.value(0, chosen.requested->name())).captured();
    }
    const QString asked = nameAndExtras.match(chosen.requested->wanted.text).captured(1);
    const QStringList extras = chosen.extra->extras + asked.split(',', Qt::SkipEmptyParts);
    return chosen.extra->distribution + (extras.isEmpty() ? QString() : '[' + extras.join(',') + ']');
}

void addRecipe(Plan& plan, const MatchedSet& set, const PlanningContext& context)
{
    const PlanRequest& request = context.request;
    plan.pythons = allowedPythons(set, context);
    plan.python = std::clamp(preferredPython(set, context), plan.pythons.oldest, plan.pythons.newest);
    plan.asOf = request.asOf;
    for (const Candidate& member : set.members) {
        if (!member.requested->compiled)
            (member.release ? addFramework : addExtra)(plan, member, context);
        // The cutoff date must not be before the set's newest member, or its dependencies would not exist yet.
        if (member.release && plan.asOf.isValid())
            plan.asOf = std::max(plan.asOf, member.release->released.addDays(14));
    }
    if (!plan.cuda.isValid() && !set.needs.cudaMajors.isEmpty())
        plan.cuda = Version(QString::number(set.needs.cudaMajors.first()));
    if (plan.cuda.isValid())
        addCudaPins(plan, set, context.catalog);
    addCompiledPackages(plan, set, context);

    addRequested(plan, set, context);
    plan.consents = request.consents;
    plan.copiedFrom = request.copiedFrom;
    for (const Package& package : request.copied) {
        if (package.origin.isEmpty())
            plan.copied << package;
        else
            plan.notByName << package.name;
    }
    plan.notByName += request.ownSources;
    plan.sourceBuilds << request.consents.sourceBuilds;
    if (!request.pinned) {
        plan.pins.clear();
        plan.pinLinks.clear();
    }
    for (QStringList* list : {&plan.requirements, &plan.notByName, &plan.conda, &plan.pins, &plan.sourceBuilds})
        list->removeDuplicates();
    noteSourceBuilds(plan);
}

} // namespace gearcheck
