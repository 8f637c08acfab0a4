#include "core/setup/ResumeState.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class ResumeStateTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void aStoppedSaveWritesNothing()
    {
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(causeOf([&] { ResumeState().save(false, {stop.get_token()}); }), "cancelled");
        QVERIFY(!ResumeState::exists());
    }
};

GEARCHECK_SUITE(ResumeStateTest)

} // namespace gearcheck::tests

#include "ResumeStateTest.moc"
