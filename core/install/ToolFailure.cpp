#include "core/install/ToolFailure.h"

#include "core/base/Lists.h"
#include "core/explain/Explanation.h"
#include "core/system/Files.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gearcheck {
namespace {

struct ToolText {
    Q_DECLARE_TR_FUNCTIONS(ToolText)
};

QString unreachableAddress(const QString& said)
{
    static const QRegularExpression failedRequest(
        R"((?:Failed to (?:fetch|download):? `?|for url \(|An index(?: URL)? \(|Download error .*\[|Failed to retrieve .*\[|Unable to retrieve .* for '|Subdir ))"
        R"(((?:https?|file)://[^\s`'\])]+))");
    return failedRequest.match(said).captured(1);
}

} // namespace

Failure explainToolFailure(const ProcessResult& result, const QString& said, const QString& folder)
{
    // Error numbers stay the same in every language of Windows.
    static const QRegularExpression diskFull(R"(No space left|Disk quota exceeded|os error (28|112)\))");
    static const QRegularExpression refused(R"(Permission denied|Read-only file system|os error 5\))");
    static const QRegularExpression inUse(R"(os error 32\))");
    static const QRegularExpression tooLong(R"(os error 206\))");

    if (result.end == ProcessResult::End::NotStarted) {
        return {Cause::Unknown, ToolText::tr("A program that comes with Gearcheck did not start."),
                ToolText::tr("A virus scanner may have removed it. Reinstall Gearcheck."), said};
    }
    if (said.contains(diskFull)) {
        return {Cause::DiskFull, ToolText::tr("The disk ran out of space."),
                ToolText::tr("Free some space, or choose a folder on another disk."), said};
    }
    if (const QString address = unreachableAddress(said); !address.isEmpty())
        return Failure::unreachable(address, said);
    if (said.contains(inUse)) {
        return {Cause::EnvBusy, ToolText::tr("Another program is using files in %1").arg(shownPath(folder)),
                ToolText::tr("Close the Python programs and notebooks that use it, then try again."), said};
    }
    if (said.contains(tooLong)) {
        return {Cause::LongPaths, ToolText::tr("The path %1 is too long for Windows.").arg(shownPath(folder)),
                ToolText::tr("Choose a folder with a shorter path."), said};
    }
    if (said.contains(refused))
        return writeFailure(folder, said);
    static const QRegularExpression noWheel(R"(Wheels are required for `([\w.-]+)`)");
    if (const auto match = noWheel.match(said); match.hasMatch()) {
        Failure failure(
            Cause::PackageMismatch, ToolText::tr("%1 has no wheel for this Python and system.").arg(match.captured(1)),
            ToolText::tr(
                "Try an older Python, or let it be built from source, which runs its code and may need a compiler."),
            said);
        failure.packageWithoutWheel = match.captured(1);
        return failure;
    }
    // A version conflict gets the words below, which fit Gearcheck's own request.
    if (auto shown = faultShownBy(said);
        shown && !said.contains("No solution found") && !said.contains("Could not solve")) {
        shown->evidence = {said};
        return Failure::of(*shown);
    }
    if (said.contains("Failed to build"))
        return {Cause::CompilerToolsMissing, ToolText::tr("A package could not be built from source."),
                ToolText::tr("The details name it. It may need a compiler, or a Python for which it has a wheel."),
                said};
    if (said.contains("No solution found") || said.contains("Could not solve")) {
        return {Cause::PackageMismatch,
                ToolText::tr("The package sources have no set of packages that fits this request."),
                ToolText::tr("The details name the package. Try a new environment, another version or another mirror."),
                said};
    }
    return Failure::unexpected(said.isEmpty() ? QString("exit status %1").arg(result.exitCode) : said);
}

Failure discardingDamaged(const Failure& failure, const QList<LockedPackage>& packages, const Downloader& files)
{
    static const QRegularExpression unreadable("zip|extract|archive|CRC|deflate|decompress|metadata|wheel is invalid",
                                               QRegularExpression::CaseInsensitiveOption);
    const QList<LockedPackage> named = keptWhere(packages, [&](const LockedPackage& package) {
        return failure.details.contains(package.file.fileName) ||
               failure.details.contains(package.name + "==" + package.version.text());
    });
    const QList<Cause> ofTheComputer{Cause::DiskFull, Cause::NotWritable, Cause::EnvBusy, Cause::LongPaths};
    if (named.isEmpty() || ofTheComputer.contains(failure.cause) || !failure.details.contains(unreadable))
        return failure;
    for (const LockedPackage& package : named)
        files.discard(package.file);
    return {Cause::BrokenBuild, ToolText::tr("%1 is damaged and cannot be unpacked.").arg(named.first().file.fileName),
            ToolText::tr("Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy."),
            failure.details};
}

} // namespace gearcheck
