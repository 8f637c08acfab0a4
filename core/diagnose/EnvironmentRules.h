#pragma once

#include "core/diagnose/Fit.h"
#include "core/findings/Finding.h"

// The groups of rules behind diagnoseEnvironment().
namespace gearcheck {

// What each rule gets: one environment on one machine, and the findings so far.
struct RuleContext {
    const Environment& environment;
    const Machine& machine;
    const Catalog& catalog;
    QList<Gpu> cards; // the GPUs that are visible to programs
    Findings findings;

    // The framework's title becomes the first argument. The same sentence is not added twice.
    void add(const InstalledFramework& framework, const QString& id, const QStringList& arguments,
             const QStringList& evidence, const Gpu& card = {});
    void add(const QString& id, const QStringList& arguments, const QStringList& evidence);
};

void judgeBuild(RuleContext& context, const InstalledFramework& framework);
void judgeExtensions(RuleContext& context, const InstalledFramework& framework);
void judgeGpuPackages(RuleContext& context); // GPU packages that need no framework
void judgeLibraries(RuleContext& context, const InstalledFramework& framework);
void judgePtxas(RuleContext& context, const InstalledFramework& framework);
void judgeCompilers(RuleContext& context);
void judgePackages(RuleContext& context);
void judgeSystemCompatibility(RuleContext& context);

bool harmsByShadowing(const LibraryUse& use); // an older copy wins over the environment's own

// The driver version that a build needs and the installed one, as message arguments.
QStringList neededAndFound(const Fit& fit, const CudaBuildInfo& stack, const Driver& driver);

// These format a line of a finding's evidence.
QString describe(const VersionedPath& copy);
QString describe(const GpuCode& code);
QString describe(const Gpu& card);

} // namespace gearcheck
