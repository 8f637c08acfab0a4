#pragma once

#include "core/check/Check.h"

namespace gearcheck {

// The status of a component or setup step. Each value has its own icon and label, so none relies on colour alone.
enum class Status { Good, Warning, Bad, Unknown, Absent, CurrentStep, OtherStep };

Status statusOf(Severity severity);
Status statusOf(const Finding& finding); // an informational finding with a cause does not count as a fault
Status frameworkStatus(const Check& check, const Environment& environment, const InstalledFramework& framework);

struct StackLayer {
    QString name;
    Status status = Status::Absent;
    QString value = "–";
    QString note;
};

// GPU, driver, CUDA, cuDNN and one framework of one environment, with the layers at fault marked.
QList<StackLayer> stackOverview(const Check& check, const Environment* environment,
                                const InstalledFramework* framework);

} // namespace gearcheck
