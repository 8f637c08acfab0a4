#pragma once

#include "core/binary/CxxAbi.h"

#include <QStringList>

#include <map>
#include <optional>

namespace gearcheck {

struct MissingSymbols {
    std::map<QString, QString> byFile; // one missing symbol for each file that has any
    CxxAbi frameworkAbi = CxxAbi::Unknown;
};

// The symbols that `files` import from the framework and that neither its libraries nor `neighbours` define.
// No value if a framework library could not be read, since the result would be unreliable.
std::optional<MissingSymbols> findMissingSymbols(const QString& framework, const QStringList& files,
                                                 const QStringList& ofFramework, const QStringList& neighbours);

GEARCHECK_DECLARE_JSON(MissingSymbols)

} // namespace gearcheck
