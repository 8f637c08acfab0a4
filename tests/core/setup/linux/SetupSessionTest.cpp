#include "core/setup/SetupSession.h"
#include "core/platform/Files.h"
#include "core/setup/WslHost.h"
#include "core/util/Lists.h"
#include "core/wsl/Probe.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WslDouble.h"

namespace gearcheck::tests {

// SetupSession alone, with no window and no command line, on each host.
class SetupSessionTest : public QObject {
    Q_OBJECT

    SetupSession sessionFor(PlanRequest packages) const
    {
        QFETCH_GLOBAL(const bool, inWsl);
        packages.python = Version("3.11");
        SetupSession session({packages}, described({"GTX 1060"}, "581.57", inWsl ? "windows" : "linux"));
        if (inWsl)
            session.useHost(m_wsl);
        session.chooseTarget({session.suggestFolder({})});
        return session;
    }

    static Failure failureOfReview(SetupSession session, const Settings& settings)
    {
        const auto outcome = attempt([&] { session.review(settings, {}); });
        return outcome.failure() ? *outcome.failure() : Failure::unexpected("the review has passed");
    }

    static Settings loopback() { return {{server("ok/simple"), server("ok/conda")}}; }

    Sandbox m_home;
    std::shared_ptr<const Host> m_wsl;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("inWsl");
        QTest::newRow("here") << false;
        QTest::newRow("WSL") << true;
    }

    void initTestCase()
    {
        wslDouble::becomeReady(gtx1060);
        const wsl::Client client(wslDouble::status());
        m_wsl = std::make_shared<WslHost>(client, wsl::probe(client, {}, {}).distribution);
        useDriver(gtx1060);
    }

    void offersTheOrdinaryIndexAndGoesOnWithIt()
    {
        SetupSession session = sessionFor({.specs = {"torch"}, .frameworkIndex = "http://127.0.0.1:1/whl"});
        const Failure failure = failureOfReview(session, loopback());
        QCOMPARE(causeName(failure.cause), "network");
        const QList<Remedy> remedies = session.remediesFor(failure);
        QCOMPARE(transformed(remedies, &Remedy::kind), QList{Remedy::Kind::OrdinaryIndex});
        session.apply(remedies.first());
        QCOMPARE(session.plan().summary(), remedies.first().subject);
        QCOMPARE(session.plan().indexes.size(), 0U);
        QVERIFY(session.targetRequest().packages.ordinaryIndexOnly);
        session.startOver();
        QVERIFY(!session.targetRequest().packages.ordinaryIndexOnly);
    }

    void runsNoBuildCodeWithoutConsent()
    {
        PlanRequest packages{.specs = {"torch"}, .extras = {"only-source"}, .frameworkIndex = server("ok/whl")};
        SetupSession session = sessionFor(packages);
        const QList<Remedy> remedies = session.remediesFor(failureOfReview(session, loopback()));
        const Remedy* build = findBy(remedies, &Remedy::kind, Remedy::Kind::SourceBuild);
        QCOMPARE(build ? build->subject : QString(), "only-source");

        packages.consents.sourceBuilds = {"only-source"};
        const SetupSession unasked = sessionFor(packages);
        QCOMPARE(unasked.buildsAwaitingConsent(), QStringList{"only-source"});
        QCOMPARE(failureOfReview(unasked, loopback()).message,
                 "only-source has no wheel, so its build code would run.");

        session.apply(*build);
        QCOMPARE(session.buildsAwaitingConsent(), QStringList());
        QVERIFY(findBy(session.review(loopback(), {}).changes(), &Review::Change::name, QString("only-source")));
    }

    void goesFromRequestToTest()
    {
        QFETCH_GLOBAL(const bool, inWsl);
        SetupSession session = sessionFor({.specs = {"torch"}, .frameworkIndex = server("ok/whl")});
        QCOMPARE(causeOf([&] { session.install(loopback(), {}); }), "unknown"); // nothing has been reviewed
        const Review review = session.review(loopback(), {});
        QCOMPARE(review.target.location().inWsl(), inWsl);
        QVERIFY(review.target.path.endsWith("/envs/torch"));
        const Environment installed = session.install(loopback(), {});
        QCOMPARE(installed.path, review.target.path);
        QCOMPARE(installed.frameworks.value(0).version.text(), "2.14.1+cu126");
        QCOMPARE(session.test(loopback(), {}).run.verdict(), "Your GPU works with PyTorch");

        // The folder is now taken, and another target discards the review.
        QCOMPARE(causeOf([&] {
                     session.chooseTarget({installed.path, {}, Destination::Expect::New});
                     session.review(loopback(), {});
                 }),
                 "bad-input");
        session.chooseTarget({installed.path, {}, Destination::Expect::Existing});
        QVERIFY(!session.reviewed());
        QCOMPARE(session.review(loopback(), {}).changes().size(), 0);
    }
};

GEARCHECK_SUITE(SetupSessionTest)

} // namespace gearcheck::tests

#include "SetupSessionTest.moc"
