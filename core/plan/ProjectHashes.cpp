#include "core/plan/ProjectHashes.h"

#include "core/base/Lists.h"
#include "core/base/Task.h"
#include "core/plan/ProjectLines.h"
#include "core/plan/ProjectSources.h"

#include <QCoreApplication>

namespace gearcheck {
namespace {

struct HashText {
    Q_DECLARE_TR_FUNCTIONS(HashText)
};

// The flavour that pip would take for a line of PyTorch's, such as "cu126". Empty for the one on PyPI.
QString flavourWritten(const ProjectLine& line, const Project& project, const Catalog& catalog)
{
    if (QString local = line.requirement.clauses.value(0).bound.local(); !local.isEmpty())
        return local;
    const ProjectLine* index = firstWhere(project.lines, [&](const ProjectLine& other) {
        return (other.kind == ProjectLine::Kind::Index || other.kind == ProjectLine::Kind::DefaultIndex) &&
               isFrameworkSource(other.address, catalog);
    });
    return index ? index->address.section('/', -1, -1, QString::SectionSkipEmpty) : QString();
}

bool isInstalledAsWritten(const ProjectLine& line, const LineFate& fate, const Plan& plan, const Project& project,
                          const Catalog& catalog)
{
    const QString& name = line.requirement.name;
    const bool ofTorch = name == "torch" || isTorchCompanion(name);
    const PlannedFramework* planned = firstWith(plan.frameworks, &PlannedFramework::name,
                                                ofTorch ? "torch" : frameworkMeantBy(name, catalog.packages));
    // A constraint counts as kept even where the user's own request has taken its place.
    if (planned && !isTorchCompanion(name) && !line.requirement.admits(planned->wheelVersion))
        return false;
    if (!planned || !ofTorch)
        return fate.kind == LineFate::Kind::Kept;
    const bool sameVersion = fate.kind == LineFate::Kind::Kept || fate.why.id == "reason-line-build";
    return sameVersion && flavourWritten(line, project, catalog) == planned->wheelVersion.local();
}

// As in pip, a file must satisfy every line that has hashes for its package.
void requireHashes(Plan& plan, const ProjectLine& line)
{
    QStringList& allowed = plan.hashes.try_emplace(line.requirement.name, line.hashes).first->second;
    allowed.removeIf([&](const QString& hash) { return !line.hashes.contains(hash); });
    if (allowed.isEmpty())
        throw Failure::badInput(HashText::tr("%1, line %2: another line has different hashes for %3.")
                                    .arg(line.file, QString::number(line.number), line.requirement.name),
                                HashText::tr("Name one file as the project, or correct the lines in a copy."));
}

// A project's lock holds the CUDA libraries that go with its frameworks. While those stay as written, so do these.
bool isLockedWithFrameworks(const ProjectLine& line, const LineFate& fate, const Plan& plan)
{
    const QString& name = line.requirement.name;
    const bool frameworksKept = std::ranges::all_of(
        plan.frameworks, [&](const PlannedFramework& planned) { return plan.hashes.contains(planned.distribution); });
    const bool setLimitsIt = firstWhere(plan.requirements, [&](const QString& text) { return text.startsWith(name); });
    return fate.why.id == "reason-line-in-set" && plan.cuda.isValid() && !plan.frameworks.isEmpty() && frameworksKept &&
           !setLimitsIt && name != "pip" && name != "wheel";
}

void dropHashes(const ProjectLine& line, LineFate& fate)
{
    if (fate.kind == LineFate::Kind::Kept) {
        fate.kind = LineFate::Kind::Changed;
        fate.becomes = fate.becomes.isEmpty() ? line.requirement.text : fate.becomes;
        fate.why = {"reason-line-build"};
    }
    fate.why = {"reason-line-hash-dropped", {fate.why.text()}};
}

} // namespace

void settleHashes(Plan& plan, const Project& project, const Catalog& catalog)
{
    QList<qsizetype> others;
    for (qsizetype at = 0; at < project.lines.size(); ++at) {
        const ProjectLine& line = project.lines[at];
        const LineFate& fate = plan.lines[at];
        const bool direct = line.kind == ProjectLine::Kind::Direct;
        if (line.hashes.isEmpty() || fate.kind == LineFate::Kind::NeedsConsent || fate.why.id == "reason-line-marker" ||
            (direct && fate.why.id == "reason-line-direct")) // its entry holds them
            continue;
        if (!direct && isInstalledAsWritten(line, fate, plan, project, catalog))
            requireHashes(plan, line);
        else
            others << at;
    }
    bool dropped = false;
    for (const qsizetype at : others) {
        const ProjectLine& line = project.lines[at];
        LineFate& fate = plan.lines[at];
        if (isLockedWithFrameworks(line, fate, plan)) {
            requireHashes(plan, line);
            plan.constraints << line.requirement.text;
            fate = {fate.file, fate.line, fate.text};
        } else {
            dropHashes(line, fate);
            dropped = true;
        }
    }
    if (dropped)
        plan.findings << makeFinding("project-hashes-dropped");
}

} // namespace gearcheck
