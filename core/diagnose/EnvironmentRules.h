#pragma once

#include "core/base/Finding.h"
#include "core/compat/Fit.h"

// The groups of rules behind diagnoseEnvironment().
namespace gearcheck {

// One environment on one machine, and what has been found in it.
struct Scene {
    const Environment& environment;
    const Machine& machine;
    const Catalog& catalog;
    QList<Gpu> cards; // those that programs see
    Findings findings;

    // The framework's title becomes the first argument. The same sentence is not added twice.
    void add(const InstalledFramework& framework, const QString& id, const QStringList& arguments,
             const QStringList& evidence, const Gpu& card = {});
    void add(const QString& id, const QStringList& arguments, const QStringList& evidence);
};

void judgeBuild(Scene& scene, const InstalledFramework& framework);
void judgeExtensions(Scene& scene, const InstalledFramework& framework);
void judgeGpuPackages(Scene& scene); // those that stand on no framework
void judgeLibraries(Scene& scene, const InstalledFramework& framework);
void judgePtxas(Scene& scene, const InstalledFramework& framework);
void judgeCompilers(Scene& scene);
void judgePackages(Scene& scene);
void judgeSurroundings(Scene& scene);

// The driver that a build needs and the one that is there, as a message's arguments.
QStringList neededAndFound(const Fit& fit, const Stack& stack, const Driver& driver);

// Lines of evidence.
QString describe(const Copy& copy);
QString describe(const GpuCode& code);
QString describe(const Gpu& card);

} // namespace gearcheck
