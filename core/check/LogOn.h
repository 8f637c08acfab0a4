#pragma once

#include "core/util/Task.h"

// The check at log-on. The wizard runs it, since gearcheck-cli would open a console on Windows.
namespace gearcheck::logOn {

constexpr const char* option = "at-log-on";

bool isOn();
void turn(bool on); // throws a Failure

bool driverHasChanged();
void noteSeen(const QString& driverStamp, const Task& task);

} // namespace gearcheck::logOn
