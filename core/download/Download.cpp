#include "core/download/Download.h"

#include "core/download/Ranges.h"
#include "core/platform/Files.h"
#include "core/util/Text.h"

#include <QUrl>

namespace gearcheck {
namespace {

using namespace std::chrono_literals;

QString localPathOf(const RemoteFile& file)
{
    return file.localCopy.isEmpty() ? QUrl(file.url).toLocalFile() : file.localCopy;
}

[[noreturn]] void rejectAsWrong(const RemoteFile& file, PartialFile& partial)
{
    const QString evidence =
        QString("%1\nexpected sha256 %2\nreceived sha256 %3").arg(file.url, file.sha256, partial.sha256());
    partial.discard();
    if (!localPathOf(file).isEmpty())
        throw Failure(Cause::HashMismatch, Text::tr("%1 is damaged or was changed.").arg(file.fileName),
                      Text::tr("Copy or make the bundle or mirror again."), evidence);
    throw Failure(Cause::HashMismatch,
                  Text::tr("The download of %1 is not the file that its index promised.").arg(file.fileName),
                  Text::tr("Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is "
                           "changing the file, so use another network or mirror."),
                  evidence);
}

[[noreturn]] void rejectAsTooLarge(const RemoteFile& file, PartialFile& partial, qint64 limit)
{
    partial.discard();
    //: %1: a file's name; %2: a size
    const QString what = file.size > 0 ? Text::tr("%1 is larger than the %2 that was listed for it.")
                                       : Text::tr("%1 has no listed size, and is larger than %2.");
    throw Failure(Cause::HashMismatch, what.arg(file.fileName, Units::bytes(limit)),
                  Text::tr("Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is "
                           "changing the file, so use another network or mirror."),
                  withoutCredentials(file.url));
}

void copyLocalFile(const RemoteFile& file, PartialFile& partial, qint64 limit, const SizeCallback& onSize,
                   const Task& task)
{
    QFile source(localPathOf(file));
    if (!source.open(QIODevice::ReadOnly))
        throw Failure::badInput(Text::tr("Gearcheck cannot read %1").arg(shownPath(source.fileName())),
                                Text::tr("Copy or make the bundle or mirror again."), source.errorString());
    partial.restart({});
    readInChunks(source, task.stop, [&](QByteArrayView bytes) {
        if (partial.size() + bytes.size() > limit && file.sha256.isEmpty())
            rejectAsTooLarge(file, partial, limit);
        if (partial.size() + bytes.size() > limit)
            rejectAsWrong(file, partial);
        partial.write(partial.size(), bytes);
        onSize(partial.size());
    });
    if (!file.sha256.isEmpty() && partial.sha256() != file.sha256)
        rejectAsWrong(file, partial);
}

struct Attempt {
    Transfer::Result result;
    bool joined = false;    // the file now has bytes from more than one response
    bool filledGap = false; // the request ended at a piece that had arrived earlier
};

bool beginsAsMarkup(QByteArrayView bytes)
{
    return bytes.first(std::min<qsizetype>(bytes.size(), 256))
        .toByteArray()
        .replace("\xEF\xBB\xBF", "")
        .trimmed()
        .startsWith('<');
}

bool endedEarly(const Transfer::Result& result, qint64 received, qint64 listedSize)
{
    if (result.response.size > 0)
        return received < result.response.size;
    return received == 0 || (!result.endIsCertain && received < listedSize);
}

Attempt request(const RemoteFile& file, PartialFile& partial, Transfer& transfer, qint64 limit,
                const SizeCallback& onSize)
{
    const bool resuming = partial.bytesHeld() > 0 && canJoin(file, partial);
    const ByteRange gap = partial.gapFrom(0);
    if (resuming)
        transfer.askForRange(gap.start, gap.end, partial.validator());
    qint64 offset = 0;
    Attempt attempt;
    bool first = true;
    bool webPage = false;
    bool wrongRange = false;
    std::exception_ptr writeError; // it must not pass through libcurl
    attempt.result = transfer.get([&](const Transfer::Response& response, QByteArrayView bytes) {
        try {
            if (std::exchange(first, false)) {
                attempt.joined = response.status == 206;
                wrongRange = attempt.joined && response.start != partial.size();
                webPage = !attempt.joined && beginsAsMarkup(bytes);
                if (webPage || wrongRange)
                    return false;
                if (!attempt.joined)
                    partial.restart(response.validator);
                offset = partial.size();
            }
            if (std::max(response.size, offset + bytes.size()) > limit)
                rejectAsTooLarge(file, partial, limit);
            partial.write(std::exchange(offset, offset + bytes.size()), bytes);
            onSize(partial.bytesHeld());
            return true;
        } catch (...) {
            writeError = std::current_exception();
            return false;
        }
    });
    if (writeError)
        std::rethrow_exception(writeError);
    Transfer::Result& result = attempt.result;
    if (wrongRange)
        partial.restart({});
    if (webPage)
        result.snag = TransferError::WebPage;
    if (resuming && result.response.status == 416) { // there are no more bytes to fetch
        attempt.joined = result.endIsCertain = true;
        result.snag = TransferError::None;
    }
    attempt.filledGap = attempt.joined && gap.end > 0 && offset == gap.end;
    if (result.snag == TransferError::None && !attempt.filledGap && endedEarly(result, partial.size(), file.size)) {
        result.snag = TransferError::Interrupted;
        result.error = "the answer ended early";
    }
    return attempt;
}

// A network that has just delivered bytes may come back; one that never did is reported at once.
bool isWorthRetrying(TransferError snag, bool everConnected)
{
    const bool offline =
        snag == TransferError::Dns || snag == TransferError::Unreachable || snag == TransferError::ProxyUnreachable;
    return snag == TransferError::Busy || snag == TransferError::Interrupted || (offline && everConnected);
}

void downloadWithRetries(const RemoteFile& file, PartialFile& partial, const Network& network,
                         const RetryPolicy& policy, qint64 limit, const SizeCallback& onSize, const Task& task)
{
    constexpr auto longestPause = 30s;
    qint64 mostSoFar = partial.size();
    bool everConnected = false;
    bool startedOver = false;
    for (int fruitless = 0; partial.sha256() != file.sha256;) {
        task.log(QString("GET %1 from byte %2").arg(file.url).arg(partial.size()));
        // A scanning proxy may buffer the whole file, so each retry gets a longer stall limit.
        Transfer transfer(file.url, network, task.stop, policy.stallLimit * (fruitless + 1));
        const auto [result, joined, filledGap] = request(file, partial, transfer, limit, onSize);
        const bool gained = partial.size() > mostSoFar;
        mostSoFar = std::max(mostSoFar, partial.size());
        everConnected |= result.response.status != 0;
        fruitless = gained ? 0 : fruitless + 1;

        if (result.snag == TransferError::None) {
            const bool mayBeCutShort = !result.endIsCertain && file.size == 0 && gained;
            if (partial.sha256() == file.sha256 || mayBeCutShort || filledGap)
                continue;
            if (file.sha256.isEmpty())
                return;
            // The part downloaded earlier may be corrupt, as after a power cut.
            if (!joined || std::exchange(startedOver, true))
                rejectAsWrong(file, partial);
            partial.restart({});
            mostSoFar = 0;
            continue;
        }
        task.log(result.error);
        if (!isWorthRetrying(result.snag, everConnected) || fruitless >= policy.maxTriesWithoutProgress ||
            result.retryAfter > longestRetryAfter)
            throw failureFor(result.snag, file.url, result.error);
        const auto backOff =
            std::min<std::chrono::milliseconds>(policy.firstPause * (1 << fruitless) / 2, longestPause);
        task.pause(std::max<std::chrono::milliseconds>(backOff, result.retryAfter));
    }
}

} // namespace

void download(const RemoteFile& file, PartialFile& partial, const Network& network, const RetryPolicy& policy,
              const SizeCallback& onSize, const Task& task)
{
    const qint64 limit = file.size > 0 ? file.size : policy.maxBytesIfSizeUnknown;
    if (partial.size() > limit)
        partial.restart({});
    if (!localPathOf(file).isEmpty()) {
        copyLocalFile(file, partial, limit, onSize, task);
        return;
    }
    if (file.size >= policy.smallestSplitFile)
        downloadInRanges(file, partial, network, policy, onSize, task);
    downloadWithRetries(file, partial, network, policy, limit, onSize, task);
}

} // namespace gearcheck
