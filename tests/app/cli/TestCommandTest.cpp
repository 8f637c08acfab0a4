#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/smoke/FrameworkTest.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// A framework's checks, in a real Python.
class TestCommandTest : public QObject {
    Q_OBJECT

    Answer test(const QStringList& options = {}) const { return cli(QStringList{"test", "--env", m_env} + options); }

    static Gpu firstCard() { return {.pciAddress = "0000:0a:00.0", .cudaIndex = 0}; }

    void setOnActivation(const QByteArray& name, const QByteArray& value) const
    {
        writeFile(m_env + "/etc/conda/activate.d/mine.sh", "export " + name + '=' + value + '\n');
        writeFile(m_env + "/etc/conda/activate.d/mine.bat", "set " + name + '=' + value + "\r\n");
    }

    // "card status" of each matrix product.
    static QString productsIn(const Answer& answer)
    {
        QStringList products;
        for (const Json& one : answer.json.at("tests")) {
            if (one.at("name") == "torch-matmul")
                products << one.at("card").get<QString>() + ' ' + one.at("status").get<QString>();
        }
        return products.join(", ");
    }

    Sandbox m_home;
    QString m_env = m_home / "my env";

private Q_SLOTS:
    void initTestCase()
    {
        useDriver(gtx1060);
        const Answer answer =
            cli(QStringList{"install", "torch", "--kind", "conda", "--env", m_env} + loopbackOptions());
        QCOMPARE(answer.tests(), provenOnTheCard);
        QCOMPARE(answer["/tests/2/cudnn"], "9.10");
    }

    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
    }

    void namesTheStepAndTheCause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("title");
        QTest::newRow("wrong-number") << 1 << "wrong-result" << "wrong number in the matrix product";
        QTest::newRow("wrong-gradient") << 1 << "wrong-result" << "wrong number in the training step";
        QTest::newRow("fall-back") << 1 << "cpu-fallback" << "did not use the GPU for the matrix product";
        QTest::newRow("no-card") << 1 << "driver-fault" << "cannot see the GPU";
        QTest::newRow("no-kernel") << 1 << "arch-unsupported" << "no code for the GPU";
        QTest::newRow("no-cudnn") << 1 << "cudnn-missing" << "for the convolution";
        QTest::newRow("missing-library") << 1 << "cuda-library-missing" << "a CUDA library";
        QTest::newRow("abort") << 1 << "broken-build" << "does not start";
        QTest::newRow("abort-in-conv") << 1 << "unknown" << "crashed during the convolution";
        QTest::newRow("busy") << 0 << "gpu-busy" << "found the GPU busy";
    }

    void namesTheStepAndTheCause()
    {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        QFETCH(const QString, title);
        setVariable("TORCH_DOUBLE", QTest::currentDataTag());
        const Answer answer = test();
        QVERIFY2(answer["/findings/0/title"].endsWith(title), answer.text());
        QCOMPARE(answer["/findings/0/cause"], cause);
        QCOMPARE(answer.status, status);
        QVERIFY(!answer["/verdict"].contains("works with"));
    }

    void tellsAHangFromASlowCompiler()
    {
        const auto after = [&](const char* fault) {
            setVariable("TORCH_DOUBLE", fault);
            const FrameworkTestOptions trial{"torch", "PyTorch", firstCard(), true, false, std::chrono::seconds(10)};
            return testFramework(requireEnvironment(m_env), trial, {});
        };
        const TestRun hung = after("hang-in-conv");
        QVERIFY(hung.failed());
        QCOMPARE(hung.findings.value(0).title(), "PyTorch stopped answering during the convolution");
        const TestRun slow = after("slow-compiler");
        QVERIFY(!slow.failed());
        QVERIFY(slow.couldNotTell());
    }

    void noticesWhatWorksOnlyWhenActivated()
    {
        setVariable("TORCH_DOUBLE", "needs-activation");
        setOnActivation("SET_BY_ACTIVATION", "1");
        const Answer answer = test();
        QVERIFY2(answer.tests().endsWith("torch-train cuda:0 passed, torch-bare cuda:0 failed"), answer.text());
        QCOMPARE(answer["/findings/0/id"], "framework-needs-activation");

        removeTree(m_env + "/etc/conda/activate.d");
        writeFile(m_env + "/conda-meta/state", R"({"env_vars": {"SET_BY_ACTIVATION": "1"}})");
        QCOMPARE(test().tests(), answer.tests());
    }

    void namesEachCardWhateverTheEnvironmentCallsIt()
    {
        const auto cleanUp = qScopeGuard([&] { removeTree(m_env + "/etc/conda/activate.d"); });
        useDriver(twoCards);
        setOnActivation("CUDA_VISIBLE_DEVICES", "1");
        Answer answer = test();
        QCOMPARE(productsIn(answer), "RTX 4090 skipped, GTX 1060 passed");
        QCOMPARE(answer["/findings/0/title"], "This environment hides the RTX 4090 from PyTorch");
        QCOMPARE(answer.status, 0);

        setOnActivation("CUDA_DEVICE_ORDER", "PCI_BUS_ID");
        setVariable("TORCH_DOUBLE", "only-sm89");
        QCOMPARE(productsIn(test()), "RTX 4090 passed, GTX 1060 failed");

        setOnActivation("CUDA_VISIBLE_DEVICES", "-1");
        answer = test();
        QCOMPARE(answer["/findings/0/cause"], "gpu-hidden");
        QCOMPARE(answer.status, 1);
    }

    void failsWhatPassesOnlyWithAWorkaround()
    {
        const Environment environment = requireEnvironment(m_env);
        writeFile(platform::packagesIn(m_env, environment.python) + "/onnxruntime.py",
                  readFile(sourcePath("tests/doubles/index/small_onnxruntime.py")).value_or(QByteArray()));
        const FrameworkTestOptions trial{"onnxruntime", "ONNX Runtime", firstCard(),
                                         true,          false,          std::chrono::seconds(60)};
        const TestRun plain = testFramework(environment, trial, {});
        QCOMPARE(causesOf(plain.findings), "cpu-fallback");
        QCOMPARE(plain.findings.first().title(), "ONNX Runtime uses the GPU only if a program helps it");
        QCOMPARE(plain.verdict(), "The test found a problem");
        QCOMPARE(plain.tests.last().name + ": " + plain.tests.last().outcome(), "onnxruntime-helped: correct on ");

        setVariable("LIBRARIES_ARE_FOUND", "1");
        QCOMPARE(testFramework(environment, trial, {}).verdict(), "Your GPU works with ONNX Runtime");
    }

    void leavesMemoryToTheFrameworksDefaultUnlessTheCardIsBusy()
    {
        const Environment environment = requireEnvironment(m_env);
        writeFile(platform::packagesIn(m_env, environment.python) + "/tensorflow.py",
                  "import os, sys\nsys.exit('growth: ' + os.environ.get('TF_FORCE_GPU_ALLOW_GROWTH', 'unset'))\n");
        FrameworkTestOptions trial{"tensorflow", "TensorFlow", firstCard(), true, false, std::chrono::seconds(60)};
        QCOMPARE(testFramework(environment, trial, {}).findings.value(0).evidence, QStringList{"growth: unset"});
        trial.busy = true;
        QCOMPARE(testFramework(environment, trial, {}).findings.value(0).evidence, QStringList{"growth: true"});
    }

    void noticesAnotherCopyOfTheFramework()
    {
        writeFile(m_home / "other/torch/__init__.py", "");
        setVariable("PYTHONPATH", m_home / "other");
        QCOMPARE(test()["/findings/0/cause"], "wrong-interpreter");
    }

    void exportsTheChartsWithTheReport()
    {
        QCOMPARE(test().status, 0);
        const QString html = cli({"report", "--format", "html"})["/report"];
        QVERIFY(html.contains("The latest test: Your GPU works with PyTorch"));
        QVERIFY(html.contains("Memory speed (GB/s"));
        QCOMPARE(html.count("<svg"), 4);
        QVERIFY(cli({"report"})["/report"].contains("Its limit: 0.0320 GB/s"));
        QVERIFY(!cli({"report", "--gpu", "RTX 4090"})["/report"].contains("The latest test"));
    }

    void givesNoGeneralAdviceBesideAKnownCause()
    {
        useDriver("470.256.02|11040|%1|NVIDIA GeForce GTX 1060 6GB|61");
        setVariable("TORCH_DOUBLE", "no-card");
        const Answer answer = test();
        QCOMPARE(answer["/findings/0/cause"], "driver-too-old");
        QVERIFY2(answer.text().contains("Traceback") && !answer.text().contains("driver-fault"), answer.text());
        QCOMPARE(answer.status, 1);
    }
};

GEARCHECK_SUITE(TestCommandTest)

} // namespace gearcheck::tests

#include "TestCommandTest.moc"
