#include "tests/app/cli/Builds.h"
#include "tests/app/gui/User.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// What the wizard offers for packages that have to be compiled.
class BuildPagesTest : public QObject {
    Q_OBJECT

    static Settings loopback()
    {
        return {{.indexUrl = server("ok/simple"),
                 .channel = server("ok/conda"),
                 .frameworkIndex = server("ok/whl"),
                 .extensionMirror = server("ok/mirror")}};
    }

    static bool review(User& user, const QString& packages)
    {
        return user.click("setUp") && user.click("next") && user.type("extras", packages) && user.click("next") &&
               user.choose("python", "Python 3.11") && user.click("next");
    }

    Sandbox m_home;
    BuildStandIn m_build{m_home};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        m_build.reset();
        resetServer();
        useDriver(rtx5090);
    }

    void offersAThirdPartyInPlaceOfABuild()
    {
        if (onWindows())
            QSKIP("flash-attn is for Linux.");
        User user(loopback());
        QVERIFY(review(user, "flash-attn torch==2.11.0"));
        QVERIFY(user.sees("problem", "A compiler comes with this set: nvcc 13.0"));
        QVERIFY(!askServer("asked").contains("astral"));
        QVERIFY(user.click("allowBuilder"));
        QVERIFY(user.sees("problem", "flash-attn comes as a ready wheel"));
        QVERIFY(!user.texts("problem").join(' ').contains("compiler"));
    }

    void asksOnceForAllBuilds()
    {
        m_build.addMsvc("14.44.35207");
        User user(loopback());
        QVERIFY(review(user, "plain-source own-kernels"));
        QVERIFY(user.sees("problem", "only-source, plain-source, own-kernels"));
        QVERIFY(!m_build.ranCode());
        QVERIFY(user.click("allowSource"));
        QVERIFY(user.sees("problem", "These are compiled on this computer: own-kernels"));
    }

    void guidesToMsvcAndGoesOn()
    {
        if (!onWindows())
            QSKIP("Gearcheck brings the compiler for Linux.");
        User user(loopback());
        QVERIFY(review(user, "torch-scatter torch==2.9.1"));
        QVERIFY(user.sees("problem", "has no C++ compiler that it accepts here"));
        QVERIFY(user.find<QPushButton>("buildTools") && user.find<QPushButton>("useWsl"));
        m_build.addMsvc("14.44.35207");
        QVERIFY(user.click("retry"));
        QVERIFY(user.sees("title", "Ready to install"));
    }
};

GEARCHECK_SUITE(BuildPagesTest)

} // namespace gearcheck::tests

#include "BuildPagesTest.moc"
