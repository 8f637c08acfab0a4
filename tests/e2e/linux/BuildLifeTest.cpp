#include "core/setup/SetupSession.h"
#include "tests/app/cli/Builds.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// What comes before and after a build: consent, failure, Cancel, repair, locks and removal.
class BuildLifeTest : public QObject {
    Q_OBJECT

    Answer install(const QStringList& arguments, const QString& card = "RTX 3060") const
    {
        return installFor(card, m_env.path, arguments);
    }

    QStringList project() const { return {"--project", m_home / "project", "--trust-project"}; }

    Sandbox m_home;
    BuildStandIn m_build{m_home};
    UsersEnvironment m_env{m_home / "env"};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        m_build.reset();
        resetServer();
        for (const QString& folder :
             {m_env.path, m_home / "project", locations::cache() + "/builds", locations::compilers()})
            removeTree(folder);
        BuildStandIn::writeProject(m_home / "project", "torch==2.8.0");
    }

    void namesAllSourcesAtOnceAndRunsNone()
    {
        writeFile(m_home / "project/requirements.txt", "torch==2.8.0\nplain-source\nown-kernels\n");
        const Answer refused = install({"--project", m_home / "project", "--dry-run"});
        QCOMPARE(refused["/error/message"],
                 "These have no wheel for this Python and system: only-source, plain-source, own-kernels.");
        QVERIFY2(refused["/error/hint"].startsWith("Pure Python, which needs no compiler: only-source, plain-source. "
                                                   "With code that has to be compiled: own-kernels.") &&
                     refused["/error/hint"].endsWith("or --trust-project."),
                 refused.text());
        QVERIFY(!m_build.ranCode());
        QCOMPARE(install(project())["/installed"], "true");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, "own_kernels", "torch"), "2.8.0");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, "plain_source", "FORCE_CUDA"), "(unset)");
    }

    void aDependencyIsNotBuiltUnasked()
    {
        const Answer refused = install({"torch==2.9.1", "--with", "needs-scatter"});
        QCOMPARE(refused["/error/packageWithoutWheel"], "torch-scatter");
        QVERIFY2(refused["/error/hint"].contains("--allow-builder astral"), refused.text());
        QVERIFY(!m_build.ranCode());
    }

    void showsAgainAListThatABuildAddsTo()
    {
        m_build.write("needs", "takes-any");
        const Answer answer = install({"torch==2.9.1", "torch-scatter"});
        QCOMPARE(answer["/installed"], "true");
        QVERIFY2(answer["/lock/wheels"].contains("takes-any"), answer.text());
        QCOMPARE(m_build.builds(), "torch_scatter");
    }

    void takesNoNamesakeFromTheIndex()
    {
        setVariable("PIP_FIND_LINKS", QUrl::fromLocalFile(m_home / "project").toEncoded());
        const Answer answer = install({"--with", "nvdiffrast; os_name == 'posix'", "--dry-run"});
        QCOMPARE(answer["/extensions/0/origin"], "repository");
        QVERIFY(answer["/direct/0"].startsWith("nvdiffrast @ " + server("ok/mirror/github.com/")));
    }

    void suppliesNoCompilerForPurePython()
    {
        QVERIFY(!install({"torch", "--with", "only-source", "--allow-source", "only-source", "--dry-run"})
                     .has("/lock/compiler"));
    }

    void setsTheSwitchForTheGpuAndRefusesACpuBuild()
    {
        const QStringList request{"llama-cpp-python", "--ordinary-index"};
        QCOMPARE(install(request, "RTX 4090")["/error/cause"], "cpu-build"); // the stand-in has no code for that card
        QVERIFY(!QFileInfo::exists(m_env.path));
        QCOMPARE(install(request)["/installed"], "true");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, "llama_cpp_python", "CMAKE_ARGS"),
                 "-DGGML_CUDA=on -DCMAKE_CUDA_ARCHITECTURES=86");
    }

    void takesTheNearestNvccThatTheChannelHas()
    {
        const Answer answer = install({"torch==2.8.0+cu129", "--nvcc", "--dry-run"});
        QVERIFY2(answer["/findings"].contains("nvcc 12.8 takes the place of nvcc 12.9"), answer.text());
    }

    void aFailureHasItsCauseAndChangesNothing()
    {
        m_env.make();
        const auto before = fingerprint(m_env.path);
        m_build.write("error", "kernel.cu:1:10: fatal error: Python.h: No such file or directory");
        const Answer failed = install(project());
        QCOMPARE(failed["/error/cause"], "host-compiler");
        QVERIFY2(failed["/error/message"].startsWith("ops could not be built."), failed.text());
        QVERIFY2(failed["/error/details"].contains("Python.h") && failed["/error/details"].count('\n') < 40,
                 failed.text());
        QCOMPARE(readText(locations::cache() + "/builds/ops.log").count("a later line"), 100);
        QCOMPARE(differences(before, fingerprint(m_env.path)), "");

        m_build.write("error", "kernel.cu(3): error: identifier \"x\" is undefined");
        QCOMPARE(install(project())["/error/message"], "ops could not be built.");
    }

    void cancelEndsTheCompilers()
    {
        m_build.write("hang", "");
        SetupSession session({.project = readProject(m_home / "project"), .trustsProject = true},
                             described({"RTX 3060"}, "591.44"));
        const Settings settings{{server("ok/simple"), server("ok/conda")}};
        session.chooseTarget({m_env.path}, Version("3.11"));
        session.review(settings, {});
        const std::stop_source stop;
        const Task task{stop.get_token(), [&](const Progress& progress) {
                            if (progress.label == "Building ops" && progress.done == 2 && progress.total == 2)
                                stop.request_stop();
                        }};
        QCOMPARE(causeOf([&] { session.install(settings, task); }), "cancelled");
        QCOMPARE(fingerprint(m_env.path).keys(), QStringList());
        QVERIFY(!QFileInfo::exists(m_env.path));
        const QString child = "/proc/" + readText(m_build.path("child"));
        QTRY_VERIFY(!QFileInfo::exists(child + "/exe")); // a zombie has none
    }

    void fixRebuildsForAnotherCard_data()
    {
        QTest::addColumn<QStringList>("request");
        QTest::addColumn<QString>("module");
        QTest::newRow("a folder") << project() << "ops";
        QTest::newRow("the catalog's") << QStringList{"torch==2.9.1+cu126", "torch-scatter"} << "torch_scatter";
        QTest::newRow("the index's") << QStringList{"torch==2.8.0+cu126", "--with", "own-kernels", "--allow-source",
                                                    "own-kernels"}
                                     << "own_kernels";
    }

    void fixRebuildsForAnotherCard()
    {
        QFETCH(QStringList, request);
        QFETCH(QString, module);
        for (const auto& [name, code] : {std::pair("8.6", "sm_86"), std::pair("12.0", "sm_120")})
            m_build.write(name, elfFile({.needs = {"libtorch_cpu.so"}, .gpuCode = {code}}));
        QCOMPARE(install(request)["/installed"], "true");
        const QStringList newCard{"--env", m_env.path, "--gpu", "RTX 5070", "--driver", "591.44"};
        const Answer fixed = cli(QStringList{"fix", "--yes", "--extension-mirror", server("missing/mirror")} + newCard +
                                 loopbackOptions().mid(3));
        QCOMPARE(fixed["/installed"], "true");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, module, "TORCH_CUDA_ARCH_LIST"), "12.0");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, module, "torch"), fixed["/frameworks/0/wheelVersion"]);
        QVERIFY(!fixed["/findings"].contains("plan-breaks-extension"));
        QCOMPARE(cli(QStringList{"fix"} + newCard)["/way"], "nothing");
    }

    void fixReplacesWhatAnotherPyTorchHasLeftBehind()
    {
        askServer("library/ops.so/" + elfFile({.gpuCode = {"sm_80"}}).toHex());
        m_build.write("8.6",
                      elfFile({.needs = {"libtorch_cpu.so"}, .gpuCode = {"sm_86"}, .imports = {"_ZN3c104goneEv"}}));
        QCOMPARE(install({"torch==2.9.1", "torch-scatter"})["/installed"], "true");
        m_env.add({"torch==2.10.0"});
        writeLibrary(m_env.site() + "/torch/lib/libtorch_cpu.so", {.exports = {"_ZN3c104hereEv"}});
        const QStringList machine{"--env", m_env.path, "--gpu", "RTX 3060", "--driver", "591.44"};
        QVERIFY(cli(QStringList{"check"} + machine)["/findings"].contains(
            "torch-scatter was compiled for another release"));
        const Answer fixed = cli(QStringList{"fix", "--yes", "--extension-mirror", server("ok/mirror")} + machine +
                                 loopbackOptions().mid(3));
        QCOMPARE(fixed["/installed"], "true");
        QVERIFY2(m_env.packages().contains("torch 2.10.0, torch-scatter 2.1.2+pt210cu128"),
                 qPrintable(m_env.packages()));
    }

    void fixRebuildsAPackageThatHasNoFramework()
    {
        QCOMPARE(install({"llama-cpp-python", "--ordinary-index"})["/installed"], "true");
        const Answer fixed = cli(QStringList{"fix", "--yes", "--ordinary-index", "--env", m_env.path, "--gpu",
                                             "RTX 5070", "--driver", "591.44"} +
                                 loopbackOptions().mid(3));
        QCOMPARE(fixed["/installed"], "true");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, "llama_cpp_python", "CUDAARCHS"), "120");
    }

    void aLockIsBuiltForTheCardThatIsThere()
    {
        QCOMPARE(install({"torch==2.9.1+cu126", "torch-scatter"})["/installed"], "true");
        const Answer again =
            cli({"install", "--lock", m_env.path + "/gearcheck-lock.json", "--env", m_home / "from-lock", "--gpu",
                 "GTX 1060", "--driver", "580.95", "--yes", "--index-url", server("ok/simple")});
        QCOMPARE(again["/installed"], "true");
        QCOMPARE(BuildStandIn::builtWith(m_home / "from-lock", "torch_scatter", "TORCH_CUDA_ARCH_LIST"), "6.1");
        QCOMPARE(subfolders(locations::compilers()).size(), 1);
    }

    void aLockOfTheFirstReleaseBuildsWhatItNames()
    {
        const QString file = m_home / "old-lock.json";
        Json lock = install({"torch==2.8.0", "--dry-run"}).json.at("lock");
        lock["compiledAgainstTorch"] = {"flash-attn==2.8.3"};
        writeFile(file, dumpJson(lock));
        const Answer answer = cli({"install", "--lock", file, "--env", m_env.path, "--gpu", "RTX 3060", "--yes",
                                   "--index-url", server("ok/simple")});
        QCOMPARE(answer["/installed"], "true");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, "flash_attn", "torch"), "2.8.0");
        QCOMPARE(BuildStandIn::builtWith(m_env.path, "flash_attn", "FLASH_ATTENTION_FORCE_BUILD"), "(unset)");
    }

    void aBundleHoldsTheCompilerAndTheWheels()
    {
        const QStringList card{"--gpu", "RTX 3060", "--driver", "591.44"};
        REQUIRE_STATUS(cli(QStringList{"bundle", "torch==2.8.0", "torch-scatter", "--nvcc", "--to", m_home / "bundle",
                                       "--extension-mirror", server("ok/mirror")} +
                           card + loopbackOptions()),
                       0);
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        resetServer();
        QCOMPARE(cli(QStringList{"install", "--bundle", m_home / "bundle", "--env", m_env.path, "--yes"} +
                     card)["/installed"],
                 "true");
        QCOMPARE(askServer("asked"), "asked");
        QVERIFY(m_env.packages().contains("torch-scatter 2.1.2+pt28cu128"));
        QCOMPARE(runProcess({m_env.path + "/bin/nvcc"}, {}).output, "nvcc 12.8\n");
    }

    void aCompilerStaysWhileAnEnvironmentUsesIt()
    {
        QCOMPARE(install({"torch==2.8.0+cu126", "--nvcc"})["/installed"], "true");
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        QCOMPARE(runProcess({m_env.path + "/bin/nvcc"}, {}).output, "nvcc 12.6\n");
        QCOMPARE(m_env.run("remove")["/keptFiles"], "[]");
        REQUIRE_STATUS(cli({"cache", "clear"}), 0);
        QCOMPARE(subfolders(locations::compilers()), QStringList());
    }
};

GEARCHECK_SUITE(BuildLifeTest)

} // namespace gearcheck::tests

#include "BuildLifeTest.moc"
