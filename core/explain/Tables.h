#pragma once

#include "core/catalog/Catalog.h"
#include "core/machine/Machine.h"

#include <map>

namespace gearcheck {

class Log;

// Facts from the tables in a log: nvidia-smi, pip list, freeze and show, conda list, collect_env, nvcc --version.
struct Tables {
    Machine machine;                     // partial; with one environment if any package is named
    std::map<QString, qsizetype> places; // log positions of each package, and of "card" and "driver"
    bool contradictory = false;          // a package has two versions, as in a thread about two computers

    static Tables of(const Log& log, std::optional<Os> os, const Catalog& catalog);
};

// The two steps of Tables::of(): the GPU and driver, and the packages.
void readHardware(const Log& log, const Catalog& catalog, Tables& tables);
void readPackages(const Log& log, std::optional<Os> os, const Catalog& catalog, Tables& tables);

} // namespace gearcheck
