#pragma once

#include "core/findings/Finding.h"
#include "core/machine/Machine.h"

#include <QCoreApplication>

namespace gearcheck {

// Display text for a machine's parts, shared by the wizard and the command line.
class Labels {
    Q_DECLARE_TR_FUNCTIONS(Labels)
public:
    static QString described();
    static QString origin(const Machine& machine); // described, or a sample
    static QString system(const Machine& machine);
    static QString whosePaths(const Machine& machine);
    static QString severity(Severity severity);
    static QString version(const Version& version);
    static QString noCard(const Machine& machine);
    static QString cardDetails(const Gpu& gpu);
    static QString driver(const Driver& driver);
    static QString driverDetails(const Driver& driver);
    static QString environmentKind(const Environment& environment);
    static QString framework(const InstalledFramework& framework);
    static QString frameworks(const Environment& environment);
};

} // namespace gearcheck
