#pragma once

#include "core/check/RunTests.h"
#include "core/install/Review.h"

namespace gearcheck {

class SetupSession;

// The environment that the user has named.
struct Destination {
    enum class Expect { Either, New, Existing };

    QString folder;
    std::optional<EnvironmentKind> kind; // for a new environment; none: whichever the plan needs
    Expect expect = Expect::Either;
};

// A system on which environments are created: this computer, or a WSL distribution. Every folder that a Host returns
// is a Location in text form.
class Host {
public:
    Host() = default;
    virtual ~Host() = default;
    Q_DISABLE_COPY_MOVE(Host)

    virtual QString distribution() const = 0;                      // empty for this computer
    virtual Machine machineFor(const Machine& computer) const = 0; // as programs on this host see it
    virtual QList<Environment> environments(const Machine& computer) const = 0;

    virtual QString folderNamed(const QString& typed) const = 0; // a bare name goes in the environments folder
    virtual QString unusedFolder(const QString& name, const Task& task) const = 0;

    // These throw a Failure.
    virtual Target findTarget(const Destination& destination) const = 0;
    virtual Review review(const SetupSession& session, const Settings& settings, const Task& task) const = 0;
    virtual Environment install(const Review& review, const Settings& settings, const Task& task) const = 0;
    virtual TestReport test(const Environment& environment, const Settings& settings, const Task& task) const = 0;
};

} // namespace gearcheck
