#include "core/diagnose/EnvironmentRules.h"

#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {

void RuleContext::add(const InstalledFramework& framework, const QString& id, const QStringList& arguments,
                      const QStringList& evidence, const Gpu& card)
{
    const QString package = framework.distribution.isEmpty() ? framework.name : framework.distribution;
    const QString installed = QString("%1: %2 %3").arg(shownPath(environment.path), package, framework.version.text());
    const Finding finding =
        makeFinding(id, QStringList{catalog.titleOf(framework.name)} + arguments,
                    {environment.path, framework.name, card.name}, QStringList{installed} + evidence);
    if (!findBy(findings, &Finding::message, finding.message))
        findings << finding;
}

void RuleContext::add(const QString& id, const QStringList& arguments, const QStringList& evidence)
{
    findings << makeFinding(id, arguments, {environment.path}, evidence);
}

QStringList neededAndFound(const Fit& fit, const CudaBuildInfo& stack, const Driver& driver)
{
    return {fit.driverNeeded.isValid() ? fit.driverNeeded.text() : "CUDA " + stack.cuda.text(),
            driver.version.isValid() ? driver.version.text() : "CUDA " + driver.cuda.text()};
}

QString describe(const VersionedPath& copy)
{
    return copy.version.isValid() ? QString("%1 (%2)").arg(shownPath(copy.path), copy.version.text())
                                  : shownPath(copy.path);
}

QString describe(const GpuCode& code)
{
    const QString source = code.file.isEmpty() ? "catalog" : shownPath(code.file);
    return code.isEmpty() ? source : source + ": " + transformed(code.groups(), &KernelGroup::text).join(" + ");
}

QString describe(const Gpu& card)
{
    return card.name + QString(": sm_%1").arg(card.capability);
}

} // namespace gearcheck
