#include "core/hardware/Telemetry.h"

#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/util/JsonIo.h"

namespace gearcheck {

GEARCHECK_DEFINE_JSON(Telemetry, pciAddress, usedBytes, totalBytes, loadPercent, celsius)

void followTelemetry(const std::function<void(const QList<Telemetry>&)>& report, const Task& task)
{
    // The helper is restarted regularly, or it would keep NVIDIA's library loaded through a driver update.
    constexpr int readingsPerHelper = 20;
    int readings = 0;
    Command command{.program = locations::gpuHelper(),
                    .arguments = {"watch", QString::number(readingsPerHelper)},
                    .timeLimit = std::chrono::seconds(readingsPerHelper * 2),
                    .logOutput = false};
    command.onOutputLine = [&](const QByteArray& line) {
        const Json parsed = Json::parse(line.toStdString(), nullptr, false);
        if (parsed.is_object() && parsed.contains("telemetry")) {
            ++readings;
            report(parsed.at("telemetry").get<QList<Telemetry>>());
        }
    };
    while (runProcess(command, {task.stop}).succeeded() && std::exchange(readings, 0) == readingsPerHelper) {
    }
}

} // namespace gearcheck
