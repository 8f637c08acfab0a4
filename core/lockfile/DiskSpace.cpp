#include "core/lockfile/DiskSpace.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <numeric>

namespace gearcheck {
namespace {

QString volumeFor(const QString& folder)
{
    return platform::volumeOf(nearestExistingFolder(folder));
}

// Indexes do not say how large a wheel is unpacked. docs/benchmarks.md has the sizes behind these ratios.
WheelStore::Sizes guessedSizes(const LockedPackage& wheel)
{
    const qint64 size = wheel.file.size;
    if (wheel.file.fileName.endsWith("-any.whl"))
        return {size, std::min<qint64>(size * 5, 400'000'000), size * 2};
    // NVIDIA's libraries and CUDA PyTorch hold GPU code that is compressed already.
    if (wheel.name.startsWith("nvidia-"))
        return {size, std::min<qint64>(size, 5'000'000), size * 3 / 2 + std::min<qint64>(size * 3, 100'000'000)};
    if (wheel.name == "torch" && size > 400'000'000)
        return {size, 150'000'000, size * 2};
    return {size, std::min(size * 3, std::max<qint64>(size / 2, 60'000'000)), size * 7 / 2};
}

} // namespace

qint64 bytesToDownload(const LockedFiles& packages, const Downloader& downloader)
{
    qint64 bytes = 0;
    for (const RemoteFile& file : packages.files())
        bytes += std::max<qint64>(file.size - downloader.cachedBytes(file), 0);
    return bytes;
}

DiskEstimate DiskEstimate::of(const LockedFiles& packages, const Downloader& downloader, const QString& environment)
{
    constexpr qint64 forJournals = 1 << 20;
    const LockedFiles wheels{.wheels = filtered(packages.wheels, &LockedPackage::isWheel)};
    const LockedFiles others{.conda = packages.conda,
                             .wheels = filtered(packages.wheels, std::not_fn(&LockedPackage::isWheel))};
    const LockedFiles compiler{.compiler = packages.compiler};
    const bool shares = downloader.store().canShareWith(environment);
    qint64 inEnvironment = others.size() * 5;
    qint64 inCache = bytesToDownload(others, downloader) + bytesToDownload(compiler, downloader);
    for (const LockedPackage& wheel : wheels.wheels) {
        const auto stored = downloader.storedSizes(wheel.file);
        const WheelStore::Sizes sizes = stored.value_or(guessedSizes(wheel));
        // Half as much again for folders, byte code and the restore point.
        inEnvironment += sizes.copied * 3 / 2 + (shares ? 0 : sizes.shared);
        inCache += stored ? 0 : sizes.copied + sizes.shared;
    }
    // conda's packages are unpacked in the cache, and copied from there if they cannot be linked.
    const qint64 unpacked = volumeFor(environment) == volumeFor(locations::cache()) ? 0 : others.size() * 5;
    return {{{environment, inEnvironment},
             {locations::compilers(), compiler.size() * 3},
             {locations::cache(), inCache},
             {locations::changes(), forJournals}},
            {locations::cache(), bytesToDownload(wheels, downloader) + unpacked}};
}

qint64 DiskEstimate::lastingBytes() const
{
    const QList<qint64> bytes = transformed(lasting, &SpaceNeed::bytes);
    return std::reduce(bytes.begin(), bytes.end());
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
                          //: %1, %3: sizes; %2: a folder
                          Text::tr("This needs about %1 on the disk that holds %2, which has %3 free.")
                              .arg(Units::bytes(needed), shownPath(need.folder), Units::bytes(available)),
                          need.folder == locations::cache()
                              ? Text::tr("Free some space, or move Gearcheck's downloads to another disk.")
                              : Text::tr("Free some space, or choose a folder on another disk."));
    }
}

} // namespace gearcheck
