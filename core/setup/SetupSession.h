#pragma once

#include "core/plan/Repair.h"
#include "core/setup/LocalHost.h"
#include "core/setup/SetupRequest.h"

#include <memory>

namespace gearcheck {

// The packages whose build code the user allows to run. Even resolving a package without a wheel runs that code.
struct BuildConsent {
    QStringList packages;
    bool ofTrustedProject = false; // also those that a trusted project names
    bool all = false;
};

// A way past a failed review or install. The user decides whether to take it.
struct Remedy {
    enum class Kind {
        OrdinaryIndex, // the framework's index is unreachable, and the user's index has a build that runs
        TrustIndexes,  // a project names package sources that the user has not agreed to
        OlderPython,
        SourceBuild,
        Accept,    // install a package that an audit has rejected
        Builder,   // take a third party's wheels in place of a build
        Toolchain, // a build has turned out to need nvcc
        Wsl,       // Windows has no compiler for a build
        Today,     // today's releases in place of those of a project's date
    };

    Kind kind = Kind::OrdinaryIndex;
    QString subject; // the plan's summary, the Python version, the package or the builder
    SetupRequest request;
    Plan plan;
    QStringList packages; // to build, or to take from the builder
};

// One setup from request to test, on one host. The wizard and the command line only show it and pass on the user's
// choices. The steps come in the order below, and a step that is repeated discards those after it. It is a value, so
// a page can hand a copy to a worker thread. Any step may throw a Failure.
class SetupSession {
public:
    // 1. The plan. This is offline.
    SetupSession() = default;
    SetupSession(SetupRequest request, Machine machine);
    static SetupSession forRepair(const Environment& environment, const PlanRequest& options, const Machine& machine);
    static SetupSession forLock(const Lockfile& lock, const Machine& machine);
    // Adds one package that has nothing to do with the GPU. Its target is already chosen.
    SetupSession adding(const QString& package, const Environment& environment) const;
    const QString& addedPackage() const { return m_addedPackage; }

    void takeAlternative(const Plan& alternative); // one of the plan's
    void startOver();                              // resets to the first plan and host, and no consent

    const SetupRequest& request() const { return m_request; }
    const Machine& machine() const { return m_machine; }
    const Plan& plan() const { return m_plan; }
    const std::optional<Repair>& repair() const { return m_repair; }
    const Environment& toRepair() const { return m_toRepair; }
    const std::optional<Lockfile>& lock() const { return m_lock; }

    bool needsWsl() const { return m_plan.route == Route::Wsl2; }
    bool fallsBackToCpu() const; // there is no GPU, and the user has not asked for a CPU build
    bool suitsThisComputer() const;

    // 2. The host and the target.
    void useHost(std::shared_ptr<const Host> host);
    const Host& host() const { return *m_host; }

    Plan planForNewEnvironment() const; // with every Python that would do
    bool needsConda(const Plan& plan) const;
    QString suggestFolder(const Task& task) const;

    // Plans again for that environment. A `python` replaces the request's; an invalid one leaves the choice open.
    void chooseTarget(const Destination& destination, const std::optional<Version>& python = {});
    // Inside WSL, for a repair that Windows has planned: the request stays as it is, and the plan gains its repairs.
    void chooseRepairTarget(const Destination& destination, const Plan& repair);
    const Destination& destination() const { return m_destination; }
    const Target& target() const { return m_target; }
    const SetupRequest& targetRequest() const { return m_targetRequest; } // narrowed by the target and remedies
    void requireInstallable() const;                                      // throws if the plan cannot go there

    // 3. Consent. Nothing is resolved while a source build awaits consent.
    QStringList buildsAwaitingConsent() const;
    void agreeTo(const BuildConsent& more);
    const BuildConsent& consent() const { return m_consent; }

    // 4. The review. If an index lacks the planned build, the review uses the next plan that fits.
    const Review& review(const Settings& settings, const Task& task);
    const std::optional<Review>& reviewed() const { return m_review; }
    // Replaces chooseTarget() and review() for a bundle. The returned lockfile's plan tells of any fallback.
    Lockfile reviewForBundle(const QString& folder, std::optional<EnvironmentKind> kind, const Settings& settings,
                             const Task& task) const;

    QList<Remedy> remediesFor(const Failure& failure) const; // the best first
    QList<Remedy> buildersOnOffer() const;                   // for the packages that the review would build
    Remedy todaysReleases() const;
    void apply(const Remedy& remedy);

    // 5. Installs exactly what was reviewed, and tests it.
    const Environment& install(const Settings& settings, const Task& task);
    const std::optional<Environment>& installed() const { return m_installed; }
    // If the install failed because a package's files do not fit, or a build needs more, changes the request, a few
    // times at most. Then it returns true, and the next step is the review again.
    bool ruleOut(const Failure& rejection);
    TestReport test(const Settings& settings, const Task& task) const;

    // 6. The requirements that may mend the project's failed imports. None after a few tries.
    QStringList fixesFor(const TestRun& run) const;
    // Adds them to the request, for the installed environment. The next step is the review again.
    void tryFixes(const QStringList& requirements);

private:
    Plan planWith(const QStringList& requirements, const Version& python) const;
    bool isAsGood(const Plan& plan) const;
    Findings deadEndsIn(const TestRun& run) const;
    void setPlan(SetupRequest request, Plan plan);
    bool keepsRepairsPlan(const Target& target, const std::optional<Version>& python) const;
    void requireConsent() const;
    Plan planAgain(const SetupRequest& request) const;
    QList<Remedy> buildersFor(const QStringList& packages) const;
    QList<Remedy> buildRemediesFor(const Failure& failure) const;

    SetupRequest m_request;
    Machine m_machine;
    Plan m_firstPlan;
    std::optional<Repair> m_repair;
    Environment m_toRepair;
    std::optional<Lockfile> m_lock;
    QString m_addedPackage;

    std::shared_ptr<const Host> m_host = std::make_shared<LocalHost>();
    Destination m_destination;
    Target m_target;
    SetupRequest m_targetRequest;
    Plan m_plan;
    BuildConsent m_consent;
    QList<Failure> m_rejections;
    int m_fixRounds = 0;
    std::optional<Review> m_beforeFixes;
    std::optional<Review> m_review;
    std::optional<Environment> m_installed;
};

} // namespace gearcheck
