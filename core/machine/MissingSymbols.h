#pragma once

#include "core/binary/CxxAbi.h"

#include <QStringList>

#include <map>
#include <optional>

namespace gearcheck {

struct MissingSymbols {
    std::map<QString, QString> byFile; // one for each file that misses any
    CxxAbi frameworkAbi = CxxAbi::Unknown;
};

// What `files` import from the framework, and neither its libraries nor `neighbours` define. No value if a library of
// the framework could not be read, since what is left then proves nothing.
std::optional<MissingSymbols> findMissingSymbols(const QString& framework, const QStringList& files,
                                                 const QStringList& ofFramework, const QStringList& neighbours);

GEARCHECK_DECLARE_JSON(MissingSymbols)

} // namespace gearcheck
