#include "core/plan/ProjectHashes.h"

#include "core/plan/ProjectLines.h"
#include "core/plan/ProjectSources.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

// The flavour that pip would take for a line of PyTorch's, such as "cu126". Empty for the one on PyPI.
QString flavourWritten(const ProjectLine& line, const Project& project, const Catalog& catalog)
{
    if (QString local = line.requirement.specifier.clauses.value(0).bound.local(); !local.isEmpty())
        return local;
    const ProjectLine* index = findIf(project.lines, [&](const ProjectLine& other) {
        return (other.kind == ProjectLine::Kind::Index || other.kind == ProjectLine::Kind::DefaultIndex) &&
               isFrameworkSource(other.address, catalog);
    });
    return index ? index->address.section('/', -1, -1, QString::SectionSkipEmpty) : QString();
}

bool isInstalledAsWritten(const ProjectLine& line, const LineDecision& decision, const Plan& plan,
                          const Project& project, const Catalog& catalog)
{
    const QString& name = line.requirement.name;
    const QString framework = isCompanion(name) ? frameworkOfCompanion(name) : frameworkMeantBy(name, catalog.packages);
    const bool hasFlavours = catalog.framework(framework) && !catalog.framework(framework)->index.isEmpty();
    const PlannedFramework* planned = findBy(plan.frameworks, &PlannedFramework::name, framework);
    // A constraint counts as kept even where the user's own request has taken its place.
    if (planned && !isCompanion(name) && !line.requirement.admits(planned->wheelVersion))
        return false;
    if (!planned || !hasFlavours)
        return decision.kind == LineDecision::Kind::Kept;
    const bool sameVersion = decision.kind == LineDecision::Kind::Kept || decision.why.id == "reason-line-build";
    return sameVersion && flavourWritten(line, project, catalog) == planned->wheelVersion.local();
}

// As in pip, a file must satisfy every line that has hashes for its package.
void requireHashes(Plan& plan, const ProjectLine& line)
{
    QStringList& allowed = plan.hashes.try_emplace(line.requirement.name, line.hashes).first->second;
    allowed.removeIf([&](const QString& hash) { return !line.hashes.contains(hash); });
    if (allowed.isEmpty())
        //: %1: a file; %2: a line number; %3: a package
        throw Failure::badInput(Text::tr("%1, line %2: another line has different hashes for %3.")
                                    .arg(line.file, QString::number(line.number), line.requirement.name),
                                Text::tr("Name one file as the project, or correct the lines in a copy."));
}

// A project's lockfile pins the CUDA libraries for its frameworks. They stay as written if the frameworks do.
bool isLockedWithFrameworks(const ProjectLine& line, const LineDecision& decision, const Plan& plan)
{
    const QString& name = line.requirement.name;
    const bool frameworksKept = std::ranges::all_of(
        plan.frameworks, [&](const PlannedFramework& planned) { return plan.hashes.contains(planned.distribution); });
    const bool setLimitsIt = findIf(plan.requirements, [&](const QString& text) { return text.startsWith(name); });
    return decision.why.id == "reason-line-in-set" && plan.cuda.isValid() && !plan.frameworks.isEmpty() &&
           frameworksKept && !setLimitsIt && name != "pip" && name != "wheel";
}

void dropHashes(const ProjectLine& line, LineDecision& decision)
{
    if (decision.kind == LineDecision::Kind::Kept) {
        decision.kind = LineDecision::Kind::Changed;
        decision.becomes = decision.becomes.isEmpty() ? line.requirement.text : decision.becomes;
        decision.why = {"reason-line-build"};
    }
    decision.why = {"reason-line-hash-dropped", {decision.why.text()}};
}

} // namespace

void applyProjectHashes(Plan& plan, const Project& project, const Catalog& catalog)
{
    QList<qsizetype> others;
    for (qsizetype at = 0; at < project.lines.size(); ++at) {
        const ProjectLine& line = project.lines[at];
        const LineDecision& decision = plan.lines[at];
        const bool direct = line.kind == ProjectLine::Kind::Direct;
        if (line.hashes.isEmpty() || decision.kind == LineDecision::Kind::NeedsConsent ||
            decision.why.id == "reason-line-marker" ||
            (direct && decision.why.id == "reason-line-direct")) // its own entry holds the hashes
            continue;
        if (!direct && isInstalledAsWritten(line, decision, plan, project, catalog))
            requireHashes(plan, line);
        else
            others << at;
    }
    bool dropped = false;
    for (const qsizetype at : others) {
        const ProjectLine& line = project.lines[at];
        LineDecision& decision = plan.lines[at];
        if (isLockedWithFrameworks(line, decision, plan)) {
            requireHashes(plan, line);
            plan.constraints << line.requirement.text;
            decision = {decision.file, decision.line, decision.text};
        } else {
            dropHashes(line, decision);
            dropped = true;
        }
    }
    if (dropped)
        plan.findings << makeFinding("project-hashes-dropped");
}

} // namespace gearcheck
