#include "core/plan/Exports.h"
#include "core/resolve/WheelSurvey.h"
#include "tests/core/plan/ProjectFolder.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// A project's folder: all its kinds of list, its notes and its code.
class WholeProjectTest : public QObject {
    Q_OBJECT

    static QString requestedBy(const Plan& plan) { return plan.requested.join(' '); }
    static QString lineOn(const Plan& plan, const QString& package)
    {
        const LineDecision* line =
            findIf(plan.lines, [&](const LineDecision& one) { return one.text.startsWith(package); });
        return line ? QString("%1:%2 %3").arg(line->file).arg(line->line).arg(line->why.id.section('-', 2)) : "none";
    }

    ProjectFolder m_project;

private Q_SLOTS:
    void initTestCase()
    {
        if (pythonAtHand().isEmpty())
            QSKIP("This needs a system Python.");
    }

    void init() { m_project.reset(); }

    void readsEveryKindOfList_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::newRow("setup.py") << "setup.py"
                                  << "from setuptools import setup\nNEEDS = ['alpha>=1']\nopen('ran', 'w')\n"
                                     "setup(name='x', install_requires=NEEDS + ['torch'], python_requires='<3.12',\n"
                                     "      extras_require={'Viz': ['beta']})\n";
        QTest::newRow("setup.cfg") << "setup.cfg"
                                   << "[options]\npython_requires = <3.12\ninstall_requires =\n  alpha>=1 # why\n"
                                      "  torch\n[options.extras_require]\nviz = beta\n";
        QTest::newRow("Pipfile") << "Pipfile"
                                 << "[packages]\nalpha = {version = '>=1'}\ntorch = '*'\n[viz]\nbeta = '*'\n"
                                    "[requires]\npython_version = '3.11'\n";
        QTest::newRow("pixi") << "pixi.toml"
                              << "[workspace]\nchannels = ['conda-forge']\n[dependencies]\npython = '3.11.*'\n"
                                 "pytorch = '*'\n[pypi-dependencies]\nalpha = '>=1'\n"
                                 "[feature.viz.pypi-dependencies]\nbeta = '*'\n";
        QTest::newRow("extras") << "pyproject.toml"
                                << "[project]\nname = 'x'\nrequires-python = '<3.12'\n"
                                   "dependencies = ['alpha>=1', 'torch']\n"
                                   "[project.optional-dependencies]\nviz = ['x[plots]']\nplots = ['beta']\n";
        QTest::newRow("groups") << "pyproject.toml"
                                << "[project]\nrequires-python = '<3.12'\ndependencies = ['alpha>=1', 'torch']\n"
                                   "[dependency-groups]\nviz = [{include-group = 'plots'}]\nplots = ['beta']\n";
        QTest::newRow("Poetry") << "pyproject.toml"
                                << "[tool.poetry.dependencies]\npython = '<3.12'\nalpha = '>=1'\ntorch = '*'\n"
                                   "beta = {version = '*', optional = true}\n[tool.poetry.extras]\nviz = ['beta']\n";
    }

    void readsEveryKindOfList()
    {
        QFETCH(QString, file);
        QFETCH(QString, content);
        m_project.write(file, content);
        const Plan plan = m_project.planAll();
        QCOMPARE(requestedBy(plan) + " on " + plan.python.text(), "alpha>=1 on 3.11");
        QCOMPARE(plan.frameworks.value(0).name, "torch");
        QCOMPARE(requestedBy(m_project.planAll(described({"RTX 3060"}, "580.95"), {"viz"})), "alpha>=1 beta");
        QCOMPARE(causeOf([&] { m_project.read({"nothing"}); }), "bad-input");
        QVERIFY(!QFileInfo::exists(m_project.path("ran")));
    }

    void takesTheMainListAndOffersTheOthers()
    {
        m_project.write("requirements.txt", "torch\nalpha==2\n");
        m_project.write("requirements-3d.txt", "alpha==1\n");
        m_project.write("requirements_gpu.txt", "beta\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(requestedBy(plan), "alpha==2");
        QCOMPARE(findingIdsOf(plan).join(' '), "project-gpu-group project-files-passed-over");
        QCOMPARE(requestedBy(m_project.planAll(described({"RTX 3060"}, "580.95"), {"gpu"})), "alpha==2 beta");
        QVERIFY(!findingIdsOf(m_project.planAll(described({"none"}, "none"))).contains("project-gpu-group"));
    }

    void addsOnlyImportsThatItKnowsAPackageFor()
    {
        m_project.write("requirements.txt", "accelerate\nopencv-python-headless\n");
        m_project.write("datasets.py", "");
        m_project.write("train.py", "import os, cv2, datasets\nimport yaml\nfrom torchvision import io\n"
                                    "import zz_unheard_of\ntry:\n    import wandb\nexcept ImportError:\n    pass\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(requestedBy(plan), "accelerate opencv-python-headless torchvision pyyaml");
        QCOMPARE(lineOn(plan, "pyyaml"), "train.py:2 imported");
        QCOMPARE(plan.findings.last().evidence.join(' '), "train.py:4: zz_unheard_of");
    }

    void takesFromTheNotesWhatTheCodeImports()
    {
        m_project.write("README.md", "Run `pip install torch==2.6.0 my-tool==3` first.\n\n"
                                     "    conda create -n x python=3.10\n    pip install \\\n      unused\n"
                                     "    pip install inhouse --index-url https://private.example/simple\n"
                                     "You can pip install anything else.\n");
        m_project.write("main.py", "import torch, my_tool, inhouse\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(plan.summary() + " on " + plan.python.text(), "PyTorch 2.6.0 for CUDA 12.4 on 3.10");
        QCOMPARE(requestedBy(plan), "my-tool==3");
        QCOMPARE(lineOn(plan, "my-tool") + ", " + lineOn(plan, "unused") + ", " + lineOn(plan, "anything"),
                 "README.md:1 hint-taken, README.md:4 hint, none");
    }

    void asksNoIndexForWhatTheProjectTakesFromElsewhere_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::newRow("variable") << "Dockerfile" << "ENV PIP_INDEX_URL=x\nRUN pip install inhouse\n";
        QTest::newRow("channel") << "README.md" << "conda install -c ours inhouse\n";
        QTest::newRow("fork in the notes") << "README.md" << "pip install git+https://git.example/ours/einops.git\n";
        QTest::newRow("fork in a group")
            << "pyproject.toml" << "[project.optional-dependencies]\nx = ['einops @ git+https://git.example/e']\n";
        QTest::newRow("dependency link") << "setup.py"
                                         << "from setuptools import setup\nsetup(install_requires=['inhouse'],\n"
                                            "      dependency_links=['git+https://git.example/i#egg=inhouse'])\n";
    }

    void asksNoIndexForWhatTheProjectTakesFromElsewhere()
    {
        QFETCH(QString, file);
        QFETCH(QString, content);
        m_project.write(file, content);
        m_project.write("main.py", content.contains("einops") ? "import einops, yaml" : "import inhouse, yaml");
        const Plan plan = m_project.planAll(described({"RTX 3060"}, "580.95"), {}, false);
        QCOMPARE((plan.requirements + plan.conda).join(' '), "pyyaml");
    }

    void aHintNeverOverrulesAList()
    {
        m_project.write("requirements.txt", "torch\nnumpy>=2\n");
        m_project.write("README.md", "conda install pytorch==1.12.1\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(requestedBy(plan) + ' ' + findingIdsOf(plan).join(' '), "numpy>=2 ");
        QCOMPARE(plan.frameworks.first().version.text(), "2.3.0");
    }

    void readsOnPastASecondaryFile()
    {
        m_project.write("Pipfile", "[packages]\nalpha = '4.6'\n");
        m_project.write("setup.cfg", "[options]\ninstall_requires = file: gone.txt\n");
        m_project.write("requirements-dev.txt", "beta\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(requestedBy(plan) + ", " + lineOn(plan, "-r"), "alpha==4.6, setup.cfg:2 unsupported");
    }

    void takesAReleaseThatHasWhatItImportsAndTheProgramThatItCalls()
    {
        m_project.write("requirements.txt", "huggingface-hub\n");
        m_project.write("main.py", "import shutil\nfrom tensorflow import estimator\n"
                                   "from huggingface_hub import cached_download\nshutil.which('ffmpeg')\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(plan.frameworks.value(0).version.majorMinor().text(), "2.15");
        QCOMPARE(plan.constraints.join(' ') + ", " + plan.conda.join(' '), "huggingface-hub<0.26, ffmpeg");
        m_project.write("requirements.txt", "huggingface-hub>=1\n");
        QCOMPARE(m_project.planAll().constraints, QStringList());
    }

    void findsTheFrameworkBehindAFrontEndOrAsks()
    {
        m_project.write("requirements.txt", "keras\n");
        m_project.write("main.py", "import os\nos.environ['KERAS_BACKEND'] = 'jax'\nimport keras\n");
        QCOMPARE(m_project.planAll().frameworks.value(0).name, "jax");
        m_project.write("requirements.txt", "alpha\n");
        m_project.write("main.py", "");
        QCOMPARE(findingIdsOf(m_project.planAll()).join(' '), "project-no-framework");
    }

    void keepsEveryPinThatCanStay()
    {
        m_project.write("requirements.txt", "torch==1.11.0\ntorchvision==0.12.0\neinops==0.3.0\nprotobuf==3.20.1\n");
        const Plan plan = m_project.planAll(described({"RTX 5070"}, "591.44"));
        QCOMPARE(plan.frameworks.value(0).version.text() + " on " + plan.python.text(), "2.7.0 on 3.9");
        QCOMPARE(requestedBy(plan), "torchvision einops==0.3.0 protobuf==3.20.1");
    }

    void aCpuPackageBecomesItsTwin()
    {
        m_project.write("requirements.txt", "onnxruntime==1.22.0\n");
        QCOMPARE(m_project.planAll().lines.first().becomes, "onnxruntime-gpu==1.22.0");
        m_project.write("requirements.txt", "jax\ntensorflow-cpu\n");
        QCOMPARE(transformed(m_project.planAll().frameworks, &PlannedFramework::onCard), (QList{true, false}));
    }

    void aSecondFrameworkGoesToTheCpuBeforeItHoldsTheMainOneBack()
    {
        m_project.write("requirements.txt", "accelerate\n");
        const Version newest = m_project.planAll().frameworks.first().version;
        m_project.write("requirements.txt", "tensorflow==2.12.0\naccelerate\n");
        for (const char* os : {"linux", "windows"}) {
            const Plan plan = m_project.planAll(described({"RTX 3060"}, "580.95", os));
            QCOMPARE(plan.summary().section(" for CUDA", 0, 0), "PyTorch " + newest.text());
            QCOMPARE(plan.summary().section("; ", 1), "TensorFlow 2.12.0 for the CPU");
            QVERIFY(findingIdsOf(plan).contains("project-framework-on-cpu"));
        }
    }

    void prefersItsLockAndItsPython()
    {
        m_project.write("pyproject.toml", "[project]\ndependencies = ['torch', 'alpha']\n");
        m_project.write("uv.lock", "[[package]]\nname = 'torch'\nversion = '2.6.0+cpu'\n"
                                   "[[package]]\nname = 'Alpha'\nversion = '1.2'\n");
        m_project.write(".python-version", "3.10.4\r\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(plan.frameworks.value(0).version.text() + " on " + plan.python.text(), "2.6.0 on 3.10");
        QCOMPARE(plan.locked.at("alpha").text(), "1.2");
        QCOMPARE(m_project.planAll(described({"RTX 5070"}, "591.44")).frameworks.value(0).version.text(), "2.7.0");
        m_project.write("uv.lock", "<<<<<<< HEAD\n");
        QCOMPARE(findingIdsOf(m_project.planAll()).join(' '), "project-lock-unread");
    }

    void onlyWhatTheGpuNeedsIsNewerThanTheProject()
    {
        m_project.write("requirements.txt", "torch\nalpha\n");
        Project project = m_project.read();
        project.changed = QDate(2023, 3, 1);
        const Machine machine = described({"RTX 5070"}, "591.44");
        const Plan plan = planProject(project, {}, true, machine, frozenCatalog());
        QCOMPARE(plan.asOf, project.changed);
        QCOMPARE(plan.frameworks.first().version.text(), "2.7.0");
        QVERIFY(plan.laterDates.at("torch") > QDate(2025, 4, 1) && !plan.laterDates.contains("alpha"));
        QCOMPARE(planProject(project, {.datesProject = false}, true, machine, frozenCatalog()).asOf, QDate());
    }

    void installsItselfAndItsExtensionsOnlyWithConsent()
    {
        m_project.write("setup.py",
                        "from setuptools import setup\nsetup(name='paper', install_requires=['torch==1.12.1'])");
        m_project.write("train.py", "import fast_ops\n");
        m_project.write("ops/kernel.cu", "");
        m_project.write("ops/setup.py", "from setuptools import setup\nfrom torch.utils.cpp_extension import *\n"
                                        "setup(name='ops', ext_modules=[CUDAExtension('fast_ops', ['kernel.cu'])])\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(plan.consents.direct, (QStringList{"-e " + m_project.url(), m_project.url() + "/ops"}));
        QCOMPARE(plan.withoutDependencies, QStringList{"-e " + m_project.url()});
        QCOMPARE(plan.cuda.part(0), 12); // there is no nvcc for the pinned release
        const Plan untrusted = m_project.planAll(described({"RTX 3060"}, "580.95"), {}, false);
        QVERIFY(untrusted.consents.direct.isEmpty() && !untrusted.project.trusted);
        QCOMPARE(untrusted.frameworks.first().version.text(), "1.12.1");
    }

    void followsAWorkspaceAndItsOverrides()
    {
        m_project.write("pyproject.toml", "[project]\nname = 'top'\ndependencies = ['left', 'alpha<1']\n"
                                          "[tool.uv]\noverride-dependencies = ['alpha==2']\n"
                                          "[tool.uv.workspace]\nmembers = ['libs/*']\n"
                                          "[tool.uv.sources]\nleft.workspace = true\nright.workspace = true\n");
        m_project.write("libs/left/pyproject.toml", "[project]\nname = 'left'\ndependencies = ['right', 'beta']\n");
        m_project.write("libs/right/pyproject.toml", "[project]\nname = 'right'\ndependencies = ['left']\n");
        const Plan plan = m_project.planAll();
        QCOMPARE(requestedBy(plan) + ", " + plan.overrides.join(' '), "beta alpha, alpha==2");
        QCOMPARE(plan.notByName, (QStringList{"left", "right"}));
    }

    void givesPixiEachPackageOnce()
    {
        const Plan plan{.requirements = {"torch==2.7.1+cu128", "jax[cuda12]==0.6.2", "numpy", "numpy<2"},
                        .indexes = {{"torch", "https://ada:secret@mirror.example/cu128"}}};
        QCOMPARE(asProjectLines(plan, "pixi").section('\n', 1),
                 "[pypi-dependencies]\njax = { version = \"==0.6.2\", extras = [\"cuda12\"] }\n"
                 "numpy = { version = \"<2\" }\n"
                 "torch = { version = \"==2.7.1+cu128\", index = \"https://mirror.example/cu128\" }");
        QCOMPARE(asProjectLines(plan, "poetry").section("\n\n", 1, 1),
                 "[tool.poetry.dependencies]\njax = { version = \"==0.6.2\", extras = [\"cuda12\"] }\n"
                 "numpy = { version = \"<2\" }\n"
                 "torch = { version = \"==2.7.1+cu128\", source = \"pytorch\" }");
    }

    void tellsWhichReleasesLackAWheel()
    {
        const auto releasesIn = [](const QString& package, const QString& said) {
            Failure failure(Cause::PackageMismatch, {}, {}, said);
            failure.packageWithoutWheel = package;
            return releasesUnfitForPython(failure).text;
        };
        QCOMPARE(releasesIn("lib", "Because all of:\n lib>=0.1,<=0.2\n lib>=0.4,<=0.5\n have no usable wheels and "
                                   "lib-extra==2 depends on lib<1"),
                 "lib>=0.4,<=0.5");
        QCOMPARE(releasesIn({}, "Because lib==4.1 has no wheels with a matching Python ABI tag. hint: we only found "
                                "wheels for `lib` (v4.1) with the following Python ABI tags"),
                 "lib==4.1");
        QCOMPARE(releasesIn({}, "Because lib==1 depends on other<2"), "");
    }
};

GEARCHECK_SUITE(WholeProjectTest)

} // namespace gearcheck::tests

#include "WholeProjectTest.moc"
