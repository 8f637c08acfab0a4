#include "core/download/Ranges.h"

#include "core/download/ConnectionTuner.h"
#include "core/platform/Workers.h"

#include <condition_variable>

namespace gearcheck {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class RangeDownload {
public:
    RangeDownload(const RemoteFile& file, PartialFile& partial, const RetryPolicy& policy, const SizeCallback& onSize)
        : m_file(file), m_partial(partial), m_policy(policy), m_onSize(onSize),
          m_bytesAtSample(onSize(partial.bytesHeld()))
    {}

    void runConnection(int number, const Network& network, const Task& task)
    {
        std::optional<Transfer> transfer; // keeps its connection from one range to the next
        qint64 length = 0;
        while (const std::optional<Request> request = claim(number, length, task)) {
            if (!transfer)
                transfer.emplace(m_file.url, network, task.stop, m_policy.stallLimit);
            task.log(QString("GET %1 bytes %2-%3").arg(m_file.url).arg(request->range.start).arg(request->range.end));
            const Clock::time_point began = Clock::now();
            const qint64 received = fetch(number, *request, *transfer, task);
            // About two seconds' worth: requests are few, and the connections end close together.
            length = static_cast<qint64>(2 * static_cast<double>(received) / Seconds(Clock::now() - began).count());
        }
    }

    void waitOutRetryAfter(const Task& task) const
    {
        if (const auto left = m_notBefore - Clock::now(); left.count() > 0 && m_partial.size() < m_file.size)
            task.pause(std::chrono::ceil<std::chrono::milliseconds>(left));
    }

private:
    struct Request {
        ByteRange range;
        QString validator;
        int connections = 1; // how many were allowed when it was made
    };

    // The first bytes that have not arrived and that no connection is fetching.
    std::optional<ByteRange> firstUnclaimed() const
    {
        for (qint64 from = 0;;) {
            ByteRange gap = m_partial.gapFrom(from);
            if (gap.start >= m_file.size)
                return std::nullopt;
            gap.end = gap.end > 0 ? std::min(gap.end, m_file.size) : m_file.size;
            from = gap.start;
            for (const auto& [number, claimed] : m_claims) {
                if (claimed.start > gap.start)
                    gap.end = std::min(gap.end, claimed.start);
                else
                    from = std::max(from, claimed.end);
            }
            if (from == gap.start)
                return gap;
        }
    }

    std::optional<Request> claim(int number, qint64 wantedLength, const Task& task)
    {
        constexpr qint64 longestRange = 256 << 20;
        std::unique_lock lock(m_mutex);
        while (!m_givenUp && m_partial.size() < m_file.size) {
            task.throwIfStopped();
            auto range = number < m_tuner.count() && Clock::now() >= m_notBefore ? firstUnclaimed() : std::nullopt;
            if (!range) {
                m_changed.wait_for(lock, std::chrono::milliseconds(100));
                continue;
            }
            const qint64 share = (m_file.size - range->start) / m_tuner.count();
            const qint64 length = std::max(std::min({wantedLength, share, longestRange}), m_policy.smallestRange);
            range->end = std::min(range->end, range->start + length);
            m_claims[number] = *range;
            // A hash is the better guard, since the servers of a CDN may differ in their validators.
            return Request{*range, m_file.sha256.isEmpty() ? m_partial.validator() : QString(), m_tuner.count()};
        }
        return std::nullopt;
    }

    // A server may ignore the range, or its end. Its answer is then used only if no other is under way.
    bool accept(const Transfer::Response& response, ByteRange& claimed)
    {
        const bool whole = response.status != 206;
        const bool overlong = whole || response.end > claimed.end;
        if (response.size != m_file.size || (!whole && response.start != claimed.start) ||
            (overlong && m_claims.size() > 1)) {
            m_givenUp = true;
            return false;
        }
        if (whole || (m_partial.bytesHeld() == 0 && m_claims.size() == 1))
            m_partial.restart(response.validator);
        m_givenUp |= overlong || !canJoin(m_file, m_partial);
        if (overlong)
            claimed = {whole ? 0 : claimed.start, m_file.size};
        return true;
    }

    void store(QByteArrayView bytes, ByteRange& claimed)
    {
        m_partial.write(std::exchange(claimed.start, claimed.start + bytes.size()), bytes);
        const qint64 onTheLine = m_onSize(m_partial.bytesHeld());
        if (const Clock::time_point now = Clock::now(); now - m_sampled >= m_policy.speedWindow) {
            m_tuner.addSample(static_cast<double>(onTheLine - std::exchange(m_bytesAtSample, onTheLine)) /
                              Seconds(now - std::exchange(m_sampled, now)).count());
            m_changed.notify_all();
        }
    }

    // Returns how many bytes arrived.
    qint64 fetch(int number, const Request& request, Transfer& transfer, const Task& task)
    {
        transfer.askForRange(request.range.start, request.range.end, request.validator);
        qint64 received = 0;
        std::exception_ptr writeError; // it must not pass through libcurl
        const Transfer::Result result = transfer.get([&](const Transfer::Response& response, QByteArrayView bytes) {
            try {
                const std::scoped_lock lock(m_mutex);
                ByteRange& claimed = m_claims.at(number);
                if ((received == 0 && !accept(response, claimed)) || claimed.start + bytes.size() > claimed.end)
                    return false;
                store(bytes, claimed);
                received += bytes.size();
                return true;
            } catch (...) {
                writeError = std::current_exception();
                return false;
            }
        });
        if (writeError)
            std::rethrow_exception(writeError);
        if (result.snag != TransferError::None)
            task.log(result.error);
        const std::scoped_lock lock(m_mutex);
        m_claims.erase(number);
        if (received == 0)
            noteRefusal(request, result);
        m_changed.notify_all();
        return received;
    }

    // Several requests that were refused together count once.
    void noteRefusal(const Request& request, const Transfer::Result& result)
    {
        m_givenUp |= request.connections == 1 || result.retryAfter > longestRetryAfter;
        if (request.connections <= m_tuner.count())
            m_tuner.backOff();
        if (result.retryAfter <= longestRetryAfter)
            m_notBefore = std::max<Clock::time_point>(m_notBefore, Clock::now() + result.retryAfter);
    }

    const RemoteFile& m_file;
    PartialFile& m_partial;
    const RetryPolicy& m_policy;
    const SizeCallback& m_onSize;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<int, ByteRange> m_claims; // by connection: what it has yet to receive
    ConnectionTuner m_tuner;
    qint64 m_bytesAtSample;
    Clock::time_point m_sampled = Clock::now();
    Clock::time_point m_notBefore;
    bool m_givenUp = false;
};

} // namespace

bool canJoin(const RemoteFile& file, const PartialFile& partial)
{
    return !file.sha256.isEmpty() || !partial.validator().isEmpty();
}

void downloadInRanges(const RemoteFile& file, PartialFile& partial, const Network& network, const RetryPolicy& policy,
                      const SizeCallback& onSize, const Task& task)
{
    if (partial.bytesHeld() > 0 && !canJoin(file, partial))
        return;
    RangeDownload download(file, partial, policy, onSize);
    inParallel(ConnectionTuner::most, ConnectionTuner::most, task, [&](qsizetype number, const Task& shared) {
        download.runConnection(static_cast<int>(number), network, shared);
    });
    download.waitOutRetryAfter(task);
}

} // namespace gearcheck
