#include "tests/app/cli/Projects.h"
#include "tests/app/cli/UsersEnvironment.h"
#include "tests/app/gui/User.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// From the start page to the command that starts a project.
class ProjectPagesTest : public QObject {
    Q_OBJECT

    static Settings loopback()
    {
        return {{.indexUrl = server("ok/simple"), .channel = server("ok/conda"), .frameworkIndex = server("ok/whl")}};
    }

    bool open(User& user) const
    {
        if (!user.sees("title", "Get your"))
            return false;
        user.find<QLineEdit>("projectAddress")->setText('"' + m_project.folder + '"');
        return user.click("setUpProject") && user.sees("project", "paper");
    }

    Sandbox m_home;
    SampleProject m_project{m_home};

private Q_SLOTS:
    // Windows has no Python that could read a project's code, and the channel lacks the one that would be fetched.
    void initTestCase() { UsersEnvironment::basePython(); }

    void init()
    {
        m_home.resetVariables();
        m_project.reset();
        m_project.write(".python-version", "3.11");
        useDriver(rtx5090);
    }

    void reachesTheResultInFiveClicksAndOffersAFix()
    {
        m_project.write("requirements.txt", "forgetful\n");
        m_project.write("main.py", "import torch, forgetful\n");
        User user(loopback());
        QVERIFY(open(user) && user.click("consent") && user.click("next"));
        QVERIFY(user.sees("title", "Where") && user.click("next") && user.sees("title", "Ready") && user.click("next"));
        QVERIFY(user.sees("title", "paper does not start yet"));
        QCOMPARE(user.texts("importFixes").join(' '), "Installing requests may fix the project's imports.");
        QVERIFY(user.click("fixImports") && user.sees("packageCount", "1") && user.click("next"));
        QVERIFY(user.sees("startCommand", "python main.py"));
    }

    void takesAGroupAndTodaysReleasesAtOneClickEach()
    {
        m_project.write("requirements.txt", "aging\n");
        m_project.write("requirements-more.txt", "newcomer\n");
        m_project.backdate({2024, 3, 1});
        User user(loopback());
        QVERIFY(open(user) && user.click("groups") && user.pick("more"));
        QVERIFY(user.sees("requirements", "aging, newcomer") && user.click("next"));
        QVERIFY(user.sees("title", "Where") && user.click("next") && user.sees("problem", "as of 2024-03-01"));
        const auto version = [&] {
            const auto* packages = user.find<QTreeWidget>("packages");
            return packages ? packages->findItems("aging", Qt::MatchExactly).first()->text(1) : QString();
        };
        QCOMPARE(version(), "1.0");
        QVERIFY(user.click("today") && user.waitFor([&] { return version() == "2.0"; }));
    }
};

GEARCHECK_SUITE(ProjectPagesTest)

} // namespace gearcheck::tests

#include "ProjectPagesTest.moc"
