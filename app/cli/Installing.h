#pragma once

#include "app/cli/Planning.h"

namespace gearcheck::cli {

// The commands that download a set.
class Installing : public Planning {
    Q_DECLARE_TR_FUNCTIONS(Installing)
public:
    using Planning::Planning;

    ExitStatus install();
    ExitStatus fix();
    ExitStatus bundle();

protected:
    std::optional<EnvironmentKind> namedKind() const;
    void checkMayGoOn(const Plan& chosen, const Order& wanted, bool changesAnEnvironment) const;
    ExitStatus carryOut(const Review& review, const std::function<Environment()>& install);

private:
    // Adds the other ways to get the set to a failure of `work`.
    ExitStatus withOffers(const Plan& chosen, const Order& wanted, const Machine& planned,
                          const std::function<ExitStatus()>& work);
    void showIfOther(const Plan& resolved, const Plan& shown); // as when the index has lacked a build
    ExitStatus installPlan(const Plan& chosen, const Order& wanted, const Target& target, const Machine& planned);
    ExitStatus installLock(Target target);
    ExitStatus carryOut(const Review& review);
};

} // namespace gearcheck::cli
