#pragma once

#include "core/util/Task.h"

#include <QTest>

// Many test classes share one program, which runs the class that its first argument names.
namespace gearcheck::tests {

bool registerSuite(const QMetaObject* type, QObject* (*make)());
int runSuite(const QStringList& arguments);

// The name of the cause that the work fails with, or "none" or "cancelled".
QString causeOf(const std::function<void()>& work);

} // namespace gearcheck::tests

#define GEARCHECK_SUITE(Class)                                                                                         \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        gearcheck::tests::registerSuite(&Class::staticMetaObject, []() -> QObject* { return new (Class); });
