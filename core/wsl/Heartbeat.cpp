#include "core/wsl/Heartbeat.h"

#include "core/platform/Platform.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"

#include <QCoreApplication>
#include <QFile>

#include <atomic>
#include <thread>

namespace gearcheck::wsl {

Heartbeat::Heartbeat(const std::stop_token& interruption)
    : m_onInterruption(interruption, [stop = m_stop] { stop.request_stop(); })
{}

Json Heartbeat::takeRequest()
{
    constexpr qint64 largest = 64 << 20;
    const auto input = std::make_shared<QFile>();
    const bool open = !platform::isInteractive() && input->open(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
    const qint64 size = open ? input->readLine(20).trimmed().toLongLong() : 0;
    Json request = Json::parse(input->read(std::clamp<qint64>(size, 0, largest)).toStdString(), nullptr, false);
    if (!request.is_object())
        throw Failure::badInput(QCoreApplication::translate("Lifeline", "No request came from Gearcheck for Windows."),
                                QCoreApplication::translate("Lifeline", "Use wsl status or wsl setup."));

    // Reading cannot be interrupted, so both threads are left to end with the program.
    const auto silence = std::make_shared<std::atomic_int>();
    std::thread([input, silence, stop = m_stop] {
        while (!input->read(1).isEmpty())
            *silence = 0;
        stop.request_stop();
    }).detach();
    // Count seconds instead of reading a clock, which jumps when the computer has slept.
    std::thread([silence, stop = m_stop, longest = request.value("longestSilence", 120)] {
        while (++*silence <= longest)
            std::this_thread::sleep_for(std::chrono::seconds(1));
        stop.request_stop();
    }).detach();
    return request;
}

} // namespace gearcheck::wsl
