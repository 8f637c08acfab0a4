#include "core/machine/Labels.h"

#include "core/catalog/Catalog.h"

namespace gearcheck {

QString Labels::described()
{
    return tr("This machine was described, not detected.");
}

QString Labels::origin(const Machine& machine)
{
    const std::map<QString, QString> samples{
        {"healthy", tr("a current GPU on which everything matches.")},
        {"maxim", tr("modelled on a report to the MAXIM project, with an invented GPU and driver.")},
        {"pascal-after-upgrade", tr("a GTX 1060 whose PyTorch was upgraded past it.")},
        {"srgan", tr("modelled on a report to the SRGAN project, where the set-up was sound and the fault lay in the "
                     "script. The driver is invented.")},
        {"stylegan2", tr("modelled on a report about StyleGAN2, with an invented GPU and driver.")},
        {"tapnet", tr("modelled on a report about running TAPNet on Windows.")},
        {"trax", tr("modelled on a report to the Trax project, with an invented GPU and driver.")},
    };
    const auto sample = samples.find(machine.sample);
    //: %1: a sentence that describes the sample
    return sample == samples.end() ? described() : tr("This is a sample, not a real computer: %1").arg(sample->second);
}

QString Labels::system(const Machine& machine)
{
    const QStringList names{machine.wsl1 ? "WSL1" : "Linux", "Windows", "WSL2"};
    QStringList parts{names[static_cast<int>(machine.os)]};
    if (machine.container)
        parts << tr("in a container");
    if (machine.hybridGraphics)
        parts << tr("hybrid graphics");
    return parts.join(", ");
}

QString Labels::whosePaths(const Machine& machine)
{
    return machine.os == Os::Windows ? tr("Judged by the PATH that Gearcheck was started with, and the environment "
                                          "activated. An editor or a terminal may have another.")
                                     : tr("Judged by the PATH and LD_LIBRARY_PATH that Gearcheck was started with, and "
                                          "the environment activated. An editor or a terminal may have others.");
}

QString Labels::severity(Severity severity)
{
    return QStringList{tr("note"), tr("warning"), tr("error")}[static_cast<int>(severity)];
}

QString Labels::version(const Version& version)
{
    return version.isValid() ? version.text() : tr("could not tell");
}

QString Labels::frameworks(const Environment& environment)
{
    QStringList names;
    for (const InstalledFramework& installed : environment.frameworks)
        names << Catalog::current().titleOf(installed.name) + ' ' + framework(installed);
    return environment.readable ? names.join("; ") : tr("could not tell");
}

QString Labels::noCard(const Machine& machine)
{
    return machine.gpusSearched ? tr("None found") : tr("Could not tell");
}

QString Labels::cardDetails(const Gpu& gpu)
{
    QStringList details;
    // GPUs are sold by their size in binary gigabytes. The driver reserves a little, hence the rounding.
    if (gpu.memoryBytes > 0)
        details << tr("%1 GB").arg(qRound(static_cast<double>(gpu.memoryBytes) / (1 << 30)));
    if (gpu.capability > 0)
        //: %1: a compute capability, such as 8.6
        details << tr("capability %1").arg(capabilityText(gpu.capability));
    return details.join(", ");
}

QString Labels::driver(const Driver& driver)
{
    if (driver.state == DriverState::Absent)
        return tr("None");
    if (driver.state == DriverState::NotDescribed)
        return tr("Not given");
    if (driver.version.isValid())
        return driver.version.text();
    return driver.state == DriverState::Working ? tr("Installed") : tr("Could not tell");
}

QString Labels::driverDetails(const Driver& driver)
{
    // From CUDA 11 on, a driver also runs the later minor versions of its major one.
    const QString newest =
        driver.cuda >= Version("11") ? driver.cuda.text().section('.', 0, 0) + ".x" : driver.cuda.text();
    if (driver.state == DriverState::Working)
        return driver.cuda.isValid() ? tr("runs CUDA up to %1").arg(newest) : QString();
    const bool silent = driver.state == DriverState::Absent || driver.state == DriverState::NotDescribed ||
                        driver.state == DriverState::NotAsked;
    return silent ? QString() : tr("not working");
}

QString Labels::environmentKind(const Environment& environment)
{
    const QStringList kinds{tr("venv"), tr("conda"), tr("conda base"), tr("system")};
    const Location place = environment.location();
    //: %1: a WSL distribution
    return (place.inWsl() ? tr("%1 in WSL").arg(place.distribution) + ", " : QString()) +
           //: %1: the kind of environment, such as venv
           tr("%1, Python %2")
               .arg(environment.manager.isEmpty() ? kinds[static_cast<int>(environment.kind)] : environment.manager,
                    environment.python.isValid() ? environment.python.majorMinor().text() : "?");
}

QString Labels::framework(const InstalledFramework& framework)
{
    const QString version = framework.version.withoutLocal().text();
    if (framework.cpuOnly)
        //: %1: a version
        return tr("%1, CPU only").arg(version);
    //: %1: a version; %2: a CUDA version
    return framework.cuda.isValid() ? tr("%1, CUDA %2").arg(version, framework.cuda.text()) : framework.version.text();
}

} // namespace gearcheck
