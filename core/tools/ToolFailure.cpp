#include "core/tools/ToolFailure.h"

#include "core/explain/Explanation.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Policy.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

QString unreachableAddress(const QString& said)
{
    static const QRegularExpression failedRequest(
        R"((?:Failed to (?:fetch|download):? `?|for url \(|An index(?: URL)? \(|Download error .*\[|Failed to retrieve .*\[|Unable to retrieve .* for '|Subdir ))"
        R"(((?:https?|file)://[^\s`'\])]+))");
    return failedRequest.match(said).captured(1);
}

// The tools write only into folders that Gearcheck has just made, so "access denied" (5) also means an open file. The
// long numbers are those of 5, 32 and 110 as HRESULTs, which uv meets while it edits a launcher's resources. micromamba
// gives no numbers.
bool isFileLockError(const QString& said)
{
    static const QRegularExpression ofWindows(R"(os error (5|32|33|-2147024891|-2147024864|-2147024786)\)|)"
                                              "Access is denied|being used by another process");
    static const QRegularExpression ofLinux("Input/output error|Broken pipe"); // errors 5 and 32 on Linux
    return said.contains(ofWindows) && !said.contains(ofLinux);
}

// uv also names a requested package whose old releases have no wheel, after a dependency has ruled out its new ones.
QString packageWithoutWheelIn(const QString& said)
{
    static const QRegularExpression noWheel(R"(Wheels are required for `([\w.-]+)`)");
    QStringList names;
    for (const auto& match : noWheel.globalMatch(said))
        names << match.captured(1);
    const auto isDependency = [&](const QString& name) {
        return said.contains(QRegularExpression(R"((?<!your-request) depends? on )" + QRegularExpression::escape(name) +
                                                R"((?![\w-]))"));
    };
    // The explanation goes from old releases to new ones.
    const auto place = [&](const QString& name) {
        return said.lastIndexOf(
            QRegularExpression(' ' + QRegularExpression::escape(name) + R"((?![\w-])\S* ha(s|ve) no usable wheels)"));
    };
    const QStringList dependencies = filtered(names, isDependency);
    return dependencies.isEmpty() ? names.value(0) : std::ranges::max(dependencies, {}, place);
}

} // namespace

Failure explainToolFailure(const ProcessResult& result, const QString& said, const QString& folder)
{
    // Error numbers stay the same in every language of Windows.
    static const QRegularExpression diskFull(R"(No space left|Disk quota exceeded|os error (28|112)\))");
    static const QRegularExpression refused("Permission denied|Read-only file system");
    static const QRegularExpression tooLong(R"(os error 206\))");

    if (const char* policy = policyMessageFor(said))
        return makeFinding(policy, {}, {}, {said}).asFailure();
    if (result.end == ProcessResult::End::NotStarted) {
        return {Cause::Unknown, Text::tr("A program that comes with Gearcheck did not start."),
                Text::tr("A virus scanner may have removed it. Reinstall Gearcheck."), said};
    }
    if (said.contains(diskFull)) {
        return {Cause::DiskFull, Text::tr("The disk ran out of space."),
                Text::tr("Free some space, or choose a folder on another disk."), said};
    }
    if (const QString address = unreachableAddress(said); !address.isEmpty())
        return Failure::unreachable(address, said);
    if (isFileLockError(said))
        return lockFailure(folder, said);
    if (said.contains(tooLong)) {
        return {Cause::LongPaths, Text::tr("The path %1 is too long for Windows.").arg(shownPath(folder)),
                Text::tr("Choose a folder with a shorter path."), said};
    }
    if (said.contains(refused))
        return writeFailure(folder, said);
    if (const QString package = packageWithoutWheelIn(said); !package.isEmpty()) {
        Failure failure(
            Cause::PackageMismatch, Text::tr("%1 has no wheel for this Python and system.").arg(package),
            Text::tr(
                "Try an older Python, or let it be built from source, which runs its code and may need a compiler."),
            said);
        failure.packageWithoutWheel = package;
        return failure;
    }
    // A version conflict gets the message below, which fits Gearcheck's own request.
    if (auto shown = diagnoseOutput(said);
        shown && !said.contains("No solution found") && !said.contains("Could not solve")) {
        shown->evidence = {said};
        Failure failure = shown->asFailure();
        if (shown->message.id == "log-build-needs-older-python")
            failure.pythonThatFits = "3.12";
        return failure;
    }
    if (said.contains("Failed to build") || said.contains("The build backend returned an error"))
        return {Cause::Unknown, Text::tr("A package could not be built from source."),
                Text::tr("The details have the first errors. Another release of it may build."), said};
    if (said.contains("No solution found") || said.contains("Could not solve")) {
        return {Cause::PackageMismatch, Text::tr("The package sources have no set of packages that fits this request."),
                Text::tr("The details name the package. Try a new environment, another version or another mirror."),
                said};
    }
    return Failure::unexpected(said.isEmpty() ? QString("exit status %1").arg(result.exitCode) : said);
}

void requireToolStarts(const QString& name, const Task& task)
{
    if (const ProcessResult result = runProcess({locations::tool(name), {"--version"}}, task); !result.succeeded())
        throw explainToolFailure(result, result.errors, locations::cache());
}

void retryWhileScanned(const std::function<void(bool again)>& step, const Task& task)
{
    constexpr int mostTries = 4;
    for (int tries = 1;; ++tries) {
        try {
            step(tries > 1);
            return;
        } catch (const Failure& failure) {
            if (failure.cause != Cause::EnvBusy || tries == mostTries)
                throw;
        }
        task.pause(std::chrono::seconds(tries * tries));
    }
}

Failure discardingDamaged(const Failure& failure, const QList<LockedPackage>& packages, const Downloader& files)
{
    static const QRegularExpression unreadable("zip|extract|archive|CRC|deflate|decompress|metadata|wheel is invalid",
                                               QRegularExpression::CaseInsensitiveOption);
    const QList<LockedPackage> named = filtered(packages, [&](const LockedPackage& package) {
        return failure.details.contains(package.file.fileName) ||
               failure.details.contains(package.name + "==" + package.version.text());
    });
    const QList<Cause> ofTheComputer{Cause::DiskFull, Cause::NotWritable, Cause::EnvBusy, Cause::LongPaths};
    if (named.isEmpty() || ofTheComputer.contains(failure.cause) || !failure.details.contains(unreadable))
        return failure;
    for (const LockedPackage& package : named)
        files.discard(package.file);
    return {Cause::BrokenBuild, Text::tr("%1 is damaged and cannot be unpacked.").arg(named.first().file.fileName),
            Text::tr("Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy."),
            failure.details};
}

} // namespace gearcheck
