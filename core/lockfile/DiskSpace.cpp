#include "core/lockfile/DiskSpace.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

QString volumeFor(const QString& folder)
{
    return platform::volumeOf(nearestExistingFolder(folder));
}

} // namespace

qint64 bytesToDownload(const LockedFiles& packages, const Downloader& downloader)
{
    qint64 bytes = 0;
    for (const RemoteFile& file : packages.files())
        bytes += std::max<qint64>(file.size - downloader.cachedBytes(file), 0);
    return bytes;
}

// Indexes do not say how large a package is unpacked. docs/benchmarks.md has the sizes behind these ratios.
qint64 estimateInstalledSize(const LockedFiles& packages)
{
    // NVIDIA's libraries and CUDA PyTorch hold GPU code that is compressed already.
    const auto isCompressed = [](const LockedPackage& wheel) {
        return wheel.name.startsWith("nvidia-") || (wheel.name == "torch" && wheel.file.size > 400'000'000);
    };
    return packages.size() * 4 - LockedFiles{.compiler = packages.compiler}.size() -
           LockedFiles{.wheels = filtered(packages.wheels, isCompressed)}.size() * 2;
}

void checkDiskSpace(const QList<SpaceNeed>& needs)
{
    QHash<QString, qint64> byVolume;
    for (const SpaceNeed& need : needs)
        byVolume[volumeFor(need.folder)] += need.bytes;
    for (const SpaceNeed& need : needs) {
        const qint64 needed = byVolume[volumeFor(need.folder)];
        if (const qint64 available = freeBytes(need.folder).value_or(needed); available < needed)
            throw Failure(Cause::DiskFull,
                          Text::tr("This needs about %1 on the disk that holds %2, which has %3 free.")
                              .arg(Units::bytes(needed), shownPath(need.folder), Units::bytes(available)),
                          need.folder == locations::cache()
                              ? Text::tr("Free some space, or move Gearcheck's downloads to another disk.")
                              : Text::tr("Free some space, or choose a folder on another disk."));
    }
}

void checkDiskSpace(const LockedFiles& packages, const Downloader& downloader, const QString& environment)
{
    constexpr qint64 forJournals = 1 << 20;
    // conda's packages are unpacked in the cache, and copied from there if they cannot be linked.
    const bool apart = volumeFor(environment) != volumeFor(locations::cache());
    const qint64 unpacked = apart ? estimateInstalledSize({.conda = packages.conda}) : 0;
    // Windows makes no links between volumes, so there the wheels are copied over first.
    const qint64 copied =
        apart && platform::hostOs() == Os::Windows ? LockedFiles{.wheels = packages.wheels}.size() : 0;
    const qint64 compiler = estimateInstalledSize({.compiler = packages.compiler});
    checkDiskSpace({{environment, estimateInstalledSize(packages) - compiler + copied},
                    {locations::compilers(), compiler},
                    {locations::cache(), bytesToDownload(packages, downloader) + unpacked},
                    {locations::changes(), forJournals}});
}

} // namespace gearcheck
