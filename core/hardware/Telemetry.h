#pragma once

#include "core/util/Task.h"

namespace gearcheck {

// One reading of one GPU. Values that the driver does not give are -1.
struct Telemetry {
    QString pciAddress;
    qint64 usedBytes = -1;
    qint64 totalBytes = -1;
    int loadPercent = -1;
    int celsius = -1;
};

// Reports every GPU once a second, until the task is stopped or the driver stops answering.
void followTelemetry(const std::function<void(const QList<Telemetry>&)>& report, const Task& task);

} // namespace gearcheck
