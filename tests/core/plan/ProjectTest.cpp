#include "core/plan/Exports.h"
#include "core/plan/Planner.h"
#include "core/plan/ProjectPlan.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace gearcheck::tests {

class ProjectTest : public QObject {
    Q_OBJECT

    Plan planOf(const QString& file, const QByteArray& content, const QString& card = "RTX 3060", bool consent = false,
                const QString& os = "linux") const
    {
        writeFile(m_home / "project/" + file, content);
        return planProject(readProject(m_home / "project/" + file), {}, consent, described({card}, "580.95", os),
                           frozenCatalog());
    }

    static QString fatesOf(const Plan& plan) { return transformed(plan.lines, &LineDecision::kindText).join(", "); }
    static QString setOf(const Plan& plan)
    {
        return (plan.requirements + plan.conda).join(' ') + " on " + plan.python.text();
    }

    QString refusalOf(const QString& file, const QByteArray& content) const
    {
        const auto outcome = attempt([&] { return planOf(file, content); });
        const auto* failure = outcome.failure();
        return failure && failure->usersInput && !failure->hint.isEmpty() ? failure->message : "accepted";
    }

    Sandbox m_home;

private Q_SLOTS:
    void init() { removeTree(m_home / "project"); }

    void readsFilesAsPeopleSaveThem()
    {
        const QString clean = setOf(planOf("requirements.txt", "torch==2.1.2\ntorchvision==0.16.2\npillow>=9,<11\n"));
        QCOMPARE(clean, "torch==2.1.2 torchvision==0.16.2 numpy numpy<2 pillow>=9,<11 on 3.11");
        writeFile(m_home / "project/more/images.txt", "pillow>=9,<11");
        const QString text = "Torch==2.1.2+cu118\r\nTORCHVISION==0.16.2+cu118\r\nPillow>=9,<11\r\n";
        for (const QByteArray& saved :
             {QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text)),
              QByteArray(QStringEncoder(QStringConverter::Utf16LE)(text)), "\xef\xbb\xbf" + text.toUtf8(),
              QByteArray("# caf\xe9\n\n torch == 2.1.2 \\\n  --hash=sha256:00  # "
                         "pinned\ntorchvision==0.16.2\r-rmore\\images.txt\n"
                         "--extra-index-url https://download.pytorch.org/whl/cu118\npywin32; os_name == 'nt'\\")})
            QCOMPARE(setOf(planOf("requirements.txt", saved)), clean);
    }

    void readsPyprojectAndEnvironmentFilesAlike()
    {
        const QString expected = setOf(planOf("requirements.txt", "tensorflow-gpu>=2.10,<2.11\ntqdm"));
        QVERIFY(expected.startsWith("tensorflow==2.10.1"));
        QCOMPARE(setOf(planOf("pyproject.toml", "[project]\ndependencies = ['tensorflow>=2.10,<2.11', 'tqdm']")),
                 expected);
        QCOMPARE(setOf(planOf("pyproject.toml",
                              "[tool.poetry.dependencies]\npython = '^3.8'\ntensorflow = '~2.10'\ntqdm = '*'")),
                 expected);
        QCOMPARE(setOf(planOf("environment.yml",
                              "dependencies: [python>=3.8, conda-forge::tensorflow-gpu=2.10, {pip: [tqdm]}]")),
                 expected);
    }

    void takesAnExportFromAnotherSystem()
    {
        const Plan plan = planOf(
            "environment.yml",
            "name: old\nchannels:\n  - defaults\ndependencies:\n  - cudatoolkit=11.3.1=h59b6b97_2\n"
            "  - jpeg=9e=h2bbff1b_0\n  - python=3.9.12=h6244533_0\n  - pytorch=1.12.1=py3.9_cuda11.3_cudnn8_0\n"
            "  - pywin32=302=py39h2bbff1b_2\n  - scipy=1.7.3=py39h0a974cb_0\n  - vs2015_runtime=14.27=h5e58377_2\n"
            "  - pip:\n    - einops==0.4.1\nprefix: C:\\envs\\old\n");
        QCOMPARE(fatesOf(plan), "left out, left out, left out, kept, left out, changed, left out, kept");
        QCOMPARE(plan.python.text(), "3.9");
        QVERIFY(plan.requirements.first().startsWith("torch==1.12.1+cu11"));
        QVERIFY(plan.requirements.contains("scipy==1.7.3"));
    }

    void saysWhenThePinsCannotRunAndWhatChanges()
    {
        const Plan plan = planOf("requirements.txt", "torch==1.13.1\nnumpy==1.21.6\nscipy~=1.7.3\nrich", "RTX 5090");
        QCOMPARE(causesOf(plan.findings), "gpu-too-new");
        QCOMPARE(fatesOf(plan), "changed, kept, kept, kept");
        QCOMPARE(transformed(plan.lines, &LineDecision::becomes), QStringList({"torch==2.7.0+cu128", "", "", ""}));
        QCOMPARE(plan.lines[2].line, 3);
    }

    void saysWhenTheRequestOverrulesAPin()
    {
        writeFile(m_home / "project/requirements.txt", "torch==2.1.0");
        const Plan plan = planProject(readProject(m_home / "project"), {{"torch==2.5.1"}}, false,
                                      described({"T4"}, "580.95"), frozenCatalog());
        QCOMPARE(plan.lines.value(0).why.id, "reason-line-overruled");
        QVERIFY(!plan.reasons.contains(Message{"reason-project-runs"}));
    }

    void plansAProjectWithoutAFramework()
    {
        const Plan plan = planOf("requirements.txt", "numpy==1.19.5\nuvloop", "none", false, "windows");
        QVERIFY(plan.isInstallable());
        QCOMPARE(setOf(plan), "numpy==1.19.5 on 3.9");
        QCOMPARE(plan.lines[1].why.text(), "It needs Linux.");
    }

    void asksBeforeOtherSourcesAndBuilds()
    {
        const QByteArray content =
            "-i https://me:s3cret@wheels.example/simple\nthing @ git+https://code.example/thing\ndlib\n"
            "six @ file:///C:/ci/six_1612345678901/work\n";
        const Plan asked = planOf("requirements.txt", content);
        QCOMPARE(fatesOf(asked), "needs consent, needs consent, needs consent, changed");
        QVERIFY(asked.consents.indexes.isEmpty());
        QVERIFY(asked.consents.direct.isEmpty());
        QVERIFY(asked.sourceBuilds.isEmpty());
        const Plan agreed = planOf("requirements.txt", content, "RTX 3060", true);
        QCOMPARE(agreed.consents.direct + agreed.sourceBuilds,
                 QStringList({"thing @ git+https://code.example/thing", "dlib"}));
        QVERIFY(asRequirementsFile(agreed).contains("wheels.example"));
        QVERIFY(!asRequirementsFile(agreed).contains("s3cret"));
        QVERIFY(!agreed.lines[0].text.contains("s3cret"));
    }

    void losesNothingThatDecidesTheSet_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("part");
        QTest::newRow("implied.txt") << "ultralytics" << "torch==2.";
        QTest::newRow("from-conda.txt") << "python==3.9\npytorch==2.5.1" << "torch==2.5.1 numpy on 3.9";
        QTest::newRow("python-elsewhere.txt")
            << "python==3.6; sys_platform == 'darwin'\ntorch==2.5.1" << "torch==2.5.1 ";
        QTest::newRow("exact-python.yml") << "dependencies: [python==3.9.12, pytorch=2.5.1]" << " on 3.9";
        QTest::newRow("from-a-mac.txt") << "tensorflow-macos==2.16.2\ntensorflow-metal"
                                        << "tensorflow[and-cuda]==2.16.2";
        QTest::newRow("frozen.txt") << "onnxruntime==1.22.0\nonnxruntime-gpu==1.22.0" << "onnxruntime-gpu[";
        QTest::newRow("constrained.txt") << "-c pins.txt\ntorch" << "torch==2.5.1 ";
        QTest::newRow("both.txt") << "-c pins.txt\n-r pins.txt" << "torch==2.5.1 ";
        QTest::newRow("others.txt") << "nvidia-cutlass-dsl\nnvidia-cudnn-cu12\ncuda-core"
                                    << "nvidia-cutlass-dsl cuda-core on";
        QTest::newRow("no-builds.yml") << "dependencies: [vc=14.2, libpng=1.6, matplotlib-base=3.5, zlib=1.2, librosa]"
                                       << "matplotlib==3.5.* librosa on";
        QTest::newRow("dynamic.toml") << "tool.setuptools.dynamic.dependencies.file = ['pins.txt']" << "torch==2.5.1 ";
        QTest::newRow("either.toml")
            << "[tool.poetry.dependencies]\npython = '>=3.9,<3.9.7 || >3.9.7,<3.11'\npandas = '^1.5 || ^2.0'"
            << "pandas>=1.5,<3 on 3.10";
    }

    void losesNothingThatDecidesTheSet()
    {
        QFETCH(const QString, content);
        QFETCH(const QString, part);
        writeFile(m_home / "project/pins.txt", "torch==2.5.1");
        const QString set = setOf(planOf(QTest::currentDataTag(), content.toUtf8()));
        QVERIFY2(set.contains(part), qPrintable(set));
    }

    void neverTakesAProjectsOwnPackageFromTheIndex()
    {
        const Plan plan = planOf("pyproject.toml",
                                 "project.dependencies = ['mine', 'my-pkg[a]']\n[tool.uv.sources]\nmine.workspace = "
                                 "true\nMy_Pkg = [{git = 'git@code.example:a/b.git'}]",
                                 "RTX 3060", true);
        QCOMPARE(plan.notByName, QStringList({"mine", "my-pkg"}));
        QCOMPARE(plan.requirements, QStringList());
        QCOMPARE(plan.consents.direct, QStringList{"my-pkg[a] @ git+ssh://git@code.example/a/b.git"});
    }

    void goesBackToADate()
    {
        writeFile(m_home / "project/requirements.txt", "torch");
        const Plan plan = planProject(readProject(m_home / "project"), {.asOf = QDate(2022, 9, 1)}, false,
                                      described({"RTX 3060"}, "580.95"), frozenCatalog());
        QCOMPARE(plan.frameworks.value(0).version.text() + " on " + plan.python.text(), "1.12.1 on 3.10");
    }

    void refusesTheRestWithFileAndLine()
    {
        QVERIFY(refusalOf("requirements.txt", "numpy\n\ntorch=1.2=py38\n").startsWith("requirements.txt, line 3:"));
        QVERIFY(refusalOf("requirements.txt", "numpy; colour == 'red'").startsWith("requirements.txt, line 1:"));
        QVERIFY(refusalOf("requirements.txt", "-r absent.txt").startsWith("requirements.txt, line 1:"));
        QVERIFY(
            refusalOf("pyproject.toml", "[project]\ndependencies = [\n'a' 'b']").startsWith("pyproject.toml, line 3:"));
        QVERIFY(refusalOf("environment.yml", "dependencies:\n  - a\n - b").startsWith("environment.yml, line 3:"));
        QVERIFY(refusalOf("empty.txt", "# nothing").contains("names no packages"));
        writeFile(m_home / "project/b.txt", "-r a.txt");
        QVERIFY(refusalOf("a.txt", "-r b.txt").endsWith("in a loop."));
        QVERIFY(refusalOf("big.txt", QByteArray((4 << 20) + 1, '\n')).endsWith("4 MB."));
        QVERIFY(refusalOf("deep.yml", QByteArray(1 << 20, '[')).endsWith("too deeply."));
        QVERIFY(refusalOf("pyproject.toml", "[[[").startsWith("pyproject.toml, line 1:"));
        QVERIFY(refusalOf("deep.toml", QByteArray("a.").repeated(1 << 19) + "a = 1").endsWith("too deeply."));
        QVERIFY(refusalOf("deep.toml", "a = " + QByteArray(1 << 20, '[')).startsWith("deep.toml, line 1:"));
    }

    void readsItsOwnExports()
    {
        const Plan plan = makePlan({{"tensorflow==2.10.1"}, {"rich>=13; os_name != \"java\""}},
                                   described({"RTX 3060"}, "580.95"), frozenCatalog());
        for (const Plan& again : {planOf("requirements.txt", asRequirementsFile(plan).toUtf8()),
                                  planOf("environment.yml", asEnvironmentFile(plan).toUtf8())}) {
            QCOMPARE(again.summary(), plan.summary());
            QVERIFY(again.requirements.contains("rich>=13"));
        }
    }
};

GEARCHECK_SUITE(ProjectTest)

} // namespace gearcheck::tests

#include "ProjectTest.moc"
