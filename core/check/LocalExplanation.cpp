#include "core/check/LocalExplanation.h"

#include "core/advice/Advice.h"
#include "core/explain/Phrases.h"
#include "core/plan/Repair.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// The environment whose files the traceback names. A conda environment's folder lies inside its base's.
const Environment* environmentNamedIn(const Log& log, const QList<Environment>& environments)
{
    QStringList folders;
    for (const Environment& environment : environments) {
        const QString folder = environment.location().path + "/lib";
        folders << folder << QString(folder).replace('/', '\\');
    }
    const Environment* named = nullptr;
    Phrases(folders).findIn(log, [&](qsizetype phrase, qsizetype, qsizetype) {
        if (const Environment& one = environments[phrase / 2]; !named || one.kind < named->kind)
            named = &one;
    });
    return named;
}

const Environment* environmentWithCause(const Check& check, Cause cause)
{
    const auto has = [&](const Environment& environment) {
        return findIf(check.findings, [&](const Finding& one) {
                   return one.cause == cause && one.subject.env == environment.path;
               }) != nullptr;
    };
    const QList<Environment>& all = check.machine.environments;
    return std::ranges::count_if(all, has) == 1 ? findIf(all, has) : nullptr;
}

// Findings observed on this computer outrank those inferred from the log, but a certain cause in the log stays first.
Findings joined(const Findings& read, const Findings& observed)
{
    const Finding& root = read.first();
    // The files cannot show which name a program uses, so a mere warning of the same cause tells less.
    const auto tellsMore = [&](const Finding& one) {
        return one.cause == root.cause && (one.severity == Severity::Error || root.requirements.isEmpty());
    };
    const bool stays = root.severity == Severity::Error && !findIf(observed, tellsMore) &&
                       !(root.cause == Cause::ArchUnsupported && findIf(observed, [](const Finding& one) {
                             return one.cause == Cause::GpuTooOld || one.cause == Cause::GpuTooNew;
                         }));
    Findings all = stays ? Findings{root} : Findings();
    all += filtered(observed, [&](const Finding& one) { return one.cause == root.cause; });
    all += filtered(observed, [&](const Finding& one) { return one.cause != root.cause; });
    const bool keepsRoot = !stays && root.severity != Severity::Error && worstSeverity(observed) != Severity::Error;
    const Findings rest = filtered(read.mid(keepsRoot ? 0 : 1),
                                   [&](const Finding& one) { return !findBy(observed, &Finding::cause, one.cause); });
    return keepsRoot ? rest + all : all + rest;
}

} // namespace

LocalExplanation LocalExplanation::of(const Log& log, const Scope& scope, const Settings& settings, const Task& task)
{
    LocalExplanation own;
    own.check = checkMachine({}, scope, settings, task); // inside braces, GCC 12 would crash on a failure
    const Machine& machine = own.check.machine;
    own.explanation = Explanation::of(log, Catalog::current(), &machine);
    const Environment* environment =
        scope.environment.isEmpty() ? environmentNamedIn(log, machine.environments) : &machine.environments.first();
    environment = environment ? environment : environmentWithCause(own.check, own.explanation.root().cause);
    if (environment)
        own.environment = *environment;
    own.explanation = withAdvice(own.explanation, log, environment);
    const Findings observed = filtered(own.check.findings, [&](const Finding& one) {
        return one.severity != Severity::Info && one.cause != Cause::Unknown &&
               (one.subject.env.isEmpty() || (environment && one.subject.env == environment->path));
    });
    own.explanation.findings = joined(own.explanation.findings, observed);
    return own;
}

bool LocalExplanation::canFix(const Finding& finding) const
{
    if (!environment)
        return false;
    if (!finding.requirements.isEmpty() && finding.subject.env.isEmpty())
        return environment->mayBeChanged();
    return finding.subject.env == environment->path && canRepair(*environment, finding);
}

bool LocalExplanation::needsWsl(const Finding& finding) const
{
    return check.machine.os == Os::Windows && finding.cause == Cause::WindowsUnsupported;
}

} // namespace gearcheck
