#include "core/catalog/CatalogFiles.h"
#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// A made-up sixth framework and CUDA 14, which only a loaded catalog knows.
class NewFrameworkTest : public QObject {
    Q_OBJECT

    static Json catalogWithBoth()
    {
        Json bundle = builtInCatalogFiles();
        Json& files = bundle["files"];
        const Json driver{{"linux", "700"}, {"windows", "700"}};
        files["cuda"]["toolkits"].push_back({{"version", "14.0"},
                                             {"driver", driver},
                                             {"lowestCapability", 80},
                                             {"highestCapability", 130},
                                             {"ptxIsa", "10.0"}});
        files["cuda"]["driverFloors"].push_back({{"cudaMajor", 14}, {"driver", driver}});
        files["frameworks"]["frameworks"].push_back({{"name", "quill"},
                                                     {"module", "quill"},
                                                     {"distributions", "quill(-cuda1[24])?"},
                                                     {"cpuDistributions", "quill"},
                                                     {"alsoPin", Json::array({"quill-kernels"})},
                                                     {"kernelLibraries", Json::array({"libkernels.*"})},
                                                     {"needsWiring", true}});
        const auto build = [](const char* major, const char* cuda, const Json& sass) {
            const Json target{{"sass", sass},
                              {"ordinaryIndex", true},
                              {"requirements", Json::array({QString("quill-cuda%1==1.0").arg(major)})}};
            return Json{{"flavour", QString("cuda") + major}, {"cuda", cuda}, {"linux", target}, {"windows", target}};
        };
        const Json release{{"version", "1.0"},
                           {"python", {{"oldest", "3.10"}, {"newest", "3.14"}}},
                           {"builds", Json::array({build("14", "14.0", {80, 120}), build("12", "12.6", {60, 80})})}};
        files["quill"] = {{"name", "quill"},
                          {"title", "Quill"},
                          {"date", files["torch"]["date"]},
                          {"preferredPython", "3.12"},
                          {"releases", Json::array({release})}};
        return bundle;
    }

    // A catalog is read as the program starts.
    static Answer on(const char* card, const char* driver, const QStringList& arguments)
    {
        return cliProcess(arguments + QStringList{"--gpu", card, "--driver", driver});
    }

    Answer load(const Json& catalog) const
    {
        writeFile(m_home / "catalog.json", dumpJson(catalog));
        return cliProcess({"catalog", "load", m_home / "catalog.json"});
    }

    QString venvWith(const QString& distribution) const
    {
        const QString path = m_home.fakeVenv(distribution, "0", {});
        const QString packages = platform::packagesIn(path, Version("3.11"));
        removeTree(packages);
        writeFile(packages + '/' + distribution + "-1.0.dist-info/INSTALLER", "pip");
        return path;
    }

    Sandbox m_home;

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(on("RTX 5090", "700.10", {"plan", "quill"}).status, 2);
        const Answer loaded = load(catalogWithBoth());
        QVERIFY2(loaded.status == 0, loaded.text());
    }

    void getsAPlanThatFollowsTheCard()
    {
        const Answer newest = on("RTX 5090", "700.10", {"plan", "quill"});
        QCOMPARE(newest["/requirements"], R"(["quill-cuda14==1.0"])");
        QCOMPARE(newest["/cuda"], "14.0");
        QCOMPARE(newest["/wired"], "true");
        QCOMPARE(on("GTX 1060", "580.95.05", {"plan", "--with", "quill-cuda14"})["/cuda"], "12.6");
        QCOMPARE(on("RTX 5090", "580.95.05", {"plan", "quill"})["/findings/0/cause"], "driver-too-old");
    }

    void getsPinsAgainstEveryOtherCuda()
    {
        const auto pins = on("RTX 5090", "700.10", {"plan", "quill"}).json.at("pins").get<QStringList>();
        for (const char* pin : {"quill-cuda14==1.0", "quill-kernels==1.0", "nvidia-cudnn-cu13<0"})
            QVERIFY2(pins.contains(pin), pin);
        QCOMPARE(pins.filter("-cu14"), QStringList());
        QVERIFY(on("GTX 1060", "580.95.05", {"plan", "torch"})["/pins"].contains("nvidia-cudnn-cu14<0"));
    }

    void getsADiagnosisOfItsOwn()
    {
        const QStringList check{"check", "--env", venvWith("quill_cuda14")};
        const Answer oldCard = on("GTX 1060", "580.95.05", check);
        QCOMPARE(oldCard["/verdict"], "Quill in “quill_cuda14” cannot use your GPU");
        QCOMPARE(oldCard["/findings/0/cause"], "gpu-too-old");
        QCOMPARE(on("RTX 5090", "580.95.05", check)["/findings/0/cause"], "driver-too-old");
        const Answer fits = on("RTX 5090", "700.10", check);
        QCOMPARE(fits["/findings"], "[]");
        QCOMPARE(fits["/machine/environments/0/frameworks/0/libraries"], "[]");
    }

    void isNotCalledTestedWithoutATest()
    {
        useDriver(rtx5090);
        const Answer answer = cliProcess({"test", "--env", venvWith("quill_cuda14")});
        QCOMPARE(answer["/findings/0/id"], "framework-has-no-test");
        QCOMPARE(answer.tests(), "driver-kernel cuda:0 passed, quill-matmul none skipped");
    }

    void bringsNoIndexAndNoCode()
    {
        Json withIndex = catalogWithBoth();
        withIndex["files"]["quill"]["index"] = server("ok/whl");
        QVERIFY(load(withIndex)["/error/details"].contains("package source"));
        Json withCode = catalogWithBoth();
        withCode["files"]["frameworks"]["frameworks"].back()["module"] = "quill; import os";
        QVERIFY(load(withCode)["/error/details"].contains("not a Python name"));
    }
};

GEARCHECK_SUITE(NewFrameworkTest)

} // namespace gearcheck::tests

#include "NewFrameworkTest.moc"
