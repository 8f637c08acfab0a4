#pragma once

#include "app/cli/Context.h"
#include "core/setup/SetupSession.h"

namespace gearcheck::cli {

// The steps of a SetupSession in a terminal.

ExitStatus showPlan(const Context& context, const Plan& plan);
void showIfReplaced(const Context& context, const Plan& shown, const Plan& resolved); // an index lacked a build

// Refuses a CPU build that nobody asked for, and asks before any build code runs.
void askForConsent(const Context& context, SetupSession& session);

// Runs `work`. If it throws a Failure, adds the option for the best remedy to its hint.
ExitStatus withRemedies(const Context& context, const SetupSession& session, const std::function<ExitStatus()>& work);

// Runs the steps after choosing a target: consent, review, confirmation, install and test.
ExitStatus reviewAndInstall(const Context& context, SetupSession& session);

ExitStatus showTests(const Context& context, const TestReport& report, const std::optional<Environment>& environment,
                     const Findings& earlier = {});

} // namespace gearcheck::cli
