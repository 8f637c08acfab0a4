#include "core/plan/CondaLines.h"

#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// Anaconda's, PyTorch's and NVIDIA's channels are replaced by conda-forge, the planned set and wheels.
bool isOtherChannel(const QString& channel)
{
    static const QRegularExpression covered(
        R"(^(https?://.*/)?(conda-forge|(no)?defaults|anaconda|(pkgs/)?(main|free|r|msys2)|pytorch|nvidia(/label/[\w.-]+)?))"
        R"((/(noarch|(linux|win|osx)-\w+))?/?$)");
    return !channel.isEmpty() && !channel.contains(covered);
}

// In a conda export, every importable package's build string mentions Python.
bool hasBuildWithoutPython(const ProjectLine& line)
{
    return !line.condaBuild.isEmpty() && !line.condaBuild.contains("py") && !line.condaBuild.contains('*');
}

bool isSystemLibrary(const QString& name, const PackageFacts& facts)
{
    static const QRegularExpression names(
        R"(^(-|lib(?!rosa|cst)|mkl|magma-cuda|m2w64-|msys2-|vs20\d\d|xorg-|cuda-(?!python))|-(linux|win)-64$|-base$)");
    return facts.condaSystem.contains(name) || name.contains(names);
}

} // namespace

CondaLines::CondaLines(const Project& project, const PackageFacts& facts)
    : m_facts(facts), m_listsOtherChannels(findIf(project.lines, [](const ProjectLine& line) {
          return line.kind == ProjectLine::Kind::Channel && isOtherChannel(line.address);
      }))
{}

bool CondaLines::hasWheel(const QString& name) const
{
    return m_facts.condaNames.contains(name) || m_facts.sameOnPypi.contains(name) || !frameworkOf(name).isEmpty();
}

std::pair<CondaLines::Origin, const char*> CondaLines::originOf(const ProjectLine& line) const
{
    const QString& name = line.requirement.name;
    if (isOtherChannel(line.address))
        return {Origin::None, "reason-line-other-channel"};
    if (m_facts.condaPrograms.contains(name))
        return {Origin::CondaForge, "reason-line-conda"};
    if (m_facts.sameOnPypi.contains(name) && hasBuildWithoutPython(line))
        return {Origin::None, "reason-line-system-library"};
    if (hasWheel(name) && line.requirement.text.isEmpty())
        return {Origin::None, "reason-line-unsupported"};
    if (hasWheel(name))
        return {Origin::Pypi, "reason-line-as-wheel"};
    if (isSystemLibrary(name, m_facts))
        return {Origin::None, "reason-line-system-library"};
    if (m_listsOtherChannels && line.address.isEmpty())
        return {Origin::None, "reason-line-maybe-other-channel"};
    if (hasBuildWithoutPython(line))
        return {Origin::None, "reason-line-system-library"};
    return {Origin::CondaForge, "reason-line-conda-forge"};
}

Requirement CondaLines::wheelFor(const ProjectLine& line) const
{
    static const QRegularExpression wholeVersion(R"(([=!]=\d+\.\d+\.\d+)(?=,|$))");
    const QString wheel = m_facts.wheelNameOf(line.requirement.name);
    QString specifier = line.requirement.text.mid(line.requirement.name.size());
    if (wheel.startsWith("opencv-python")) // its wheels add a fourth number to OpenCV's version
        specifier.replace(wholeVersion, R"(\1.*)");
    return Requirement::parse(wheel + specifier).value_or(line.requirement);
}

QString CondaLines::condaNameOf(const QString& wheel) const
{
    const auto renamed =
        std::ranges::find_if(m_facts.condaNames, [&](const auto& names) { return names.second == wheel; });
    return hasWheel(wheel) || renamed == m_facts.condaNames.end() ? wheel : renamed->first;
}

} // namespace gearcheck
