#include "core/platform/Workers.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class WorkersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailureIsNotTakenForSlowness()
    {
        const auto work = []() -> int { throw std::logic_error("a bug"); };
        const auto outcome = attempt([&] { return withinTime("item", std::chrono::minutes(1), {}, work); });
        QVERIFY(std::holds_alternative<Failure>(outcome));
        QCOMPARE(std::get<Failure>(outcome).details, "a bug");
        QCOMPARE(withinTime("item", std::chrono::minutes(1), {}, [] { return 7; }), 7);
    }
};

GEARCHECK_SUITE(WorkersTest)

} // namespace gearcheck::tests

#include "WorkersTest.moc"
