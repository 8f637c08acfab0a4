#pragma once

#include "core/settings/Settings.h"
#include "core/util/Task.h"

namespace gearcheck {

// Gearcheck's self-test: compares what it detects with nvidia-smi, and its kernels' speeds with their targets.
struct GpuCheck {
    enum class Result { Agrees, Differs, Note };

    struct Row {
        QString what;
        QString found;
        QString reference;
        Result result = Result::Note;
    };

    QList<Row> rows;

    static GpuCheck run(const Settings& settings, const Task& task);
    bool passed() const;
    QList<QStringList> table() const;
};

void to_json(Json& json, const GpuCheck& value);

} // namespace gearcheck
