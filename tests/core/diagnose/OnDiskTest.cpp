#include "core/environments/ScanCache.h"
#include "core/plan/Repair.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/Lists.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// From files to findings: each fault is made on disk, beside its nearest healthy neighbour.
class OnDiskTest : public QObject {
    Q_OBJECT

    static QString evidenceOf(const Check& check) { return check.findings.value(0).evidence.join('\n'); }

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void judgesABuildByItsOwnBytes()
    {
        const Site site(m_home / "env");
        site.torch("sm_75 sm_86");
        site.package("torch", "9.0.0");
        QCOMPARE(causesOf(site.check("RTX 4090").findings), "");
        QCOMPARE(problemsOf(site.check("GTX 1060")), "gpu-too-old");
        const Check check = site.check("RTX 5090"); // for which it holds a single kernel
        QCOMPARE(problemsOf(check), "gpu-too-new");
        QVERIFY(evidenceOf(check).contains("torch_cuda"));
        QVERIFY(evidenceOf(check).contains("sm_75 sm_86\n"));
    }

    void couldNotTellOfADamagedLibrary()
    {
        const Site site(m_home / "env");
        site.torch();
        const QString library = filesIn(site / "torch/lib", {"*torch_cuda*"}).value(0);
        QVERIFY(QFile::resize(library, 600));
        QCOMPARE(problemsOf(site.check()), "unknown");
        QVERIFY(evidenceOf(site.check()).contains(shownPath(library)));
    }

    void anUnusedToolkitIsNoProblem()
    {
        const Site site(m_home / "env");
        site.torch();
        for (const char* tool : {"nvcc", "ptxas"})
            writeTool(m_home / "cuda/bin", tool, "10.2.89");
        writeFile(m_home / "cuda/version.txt", "CUDA Version 10.2.89");
        putFirstOn("PATH", m_home / "cuda/bin");
        const Check check = site.check();
        QCOMPARE(causesOf(check.findings), "");
        QCOMPARE(check.machine.toolkits.value(0).version.text(), "10.2");
        QCOMPARE(check.machine.ptxases.value(0).version.text(), "10.2.89");

        site.package("deepspeed", "0.15");
        QCOMPARE(problemsOf(site.check()), "compiler-tools-missing");
    }

    void namesMissingLibraries()
    {
        SKIP_IF_SYSTEM_HAS("cublas");
        const Site site(m_home / "env");
        site.torch();
        removeTree(site.check().machine.environments.first().frameworks.first().use("cublas")->winner.path);
        QCOMPARE(problemsOf(site.check()), "cuda-library-missing");
        QVERIFY(evidenceOf(site.check()).contains(cuda12Name("cublas")));
    }

    void namesAnOldPtxasOnlyWhereItWins()
    {
        const Site site(m_home / "env");
        site.package("jaxlib", "0.3.2+cuda11.cudnn82");
        writeTool(m_home / "old", "ptxas", "10.2.89");
        writeTool(m_home / "new", "ptxas", "11.6.124");
        putFirstOn("PATH", m_home / "new");
        putFirstOn("PATH", m_home / "old");
        const Findings findings = site.check("RTX 2080").findings;
        const Finding* old = findBy(findings, &Finding::cause, Cause::PtxasTooOld);
        QVERIFY(old);
        QVERIFY(old->evidence.join(' ').contains("10.2.89"));
        QVERIFY(old->evidence.join(' ').contains("11.6.124"));
        putFirstOn("PATH", m_home / "new");
        QVERIFY(!problemsOf(site.check("RTX 2080")).contains("ptxas"));
    }

    void namesTwoOpenBlasCopies()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("numpy", "1.22.3");
        writeFile(site / "numpy/.libs/libopenblas.A.gfortran-win_amd64.dll", "");
        QCOMPARE(problemsOf(site.check()), "");
        writeFile(site / "numpy/.libs/libopenblas.B.gfortran-win_amd64.dll", "");
        QCOMPARE(problemsOf(site.check()), "duplicate-runtime");
    }

    void namesWheelsThatOverwroteEachOther()
    {
        const Site site(m_home / "env");
        site.torch();
        site.nvidiaWheel("cudnn", "9.1.0.70");
        site.package("nvidia-cublas-cu13", "0.0.1");
        QCOMPARE(problemsOf(site.check()), "");
        site.package("nvidia-cudnn-cu13", "9.20.0.48", {},
                     {"nvidia/cudnn/lib/libcudnn.so.9", "nvidia/cudnn/bin/cudnn64_9.dll"});
        QCOMPARE(problemsOf(site.check()), "duplicate-runtime");
    }

    void namesConflictingRequirements()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("pillow", "11.0");
        site.package("app", "1.0", {"pillow<9; python_version < '3.8'", "pillow<9; extra == 'old'", "absent>1"});
        QCOMPARE(problemsOf(site.check()), "");
        site.package("app", "1.0", {"Pillow (<9) ; python_version >= '3.8'"});
        QCOMPARE(problemsOf(site.check()), "package-mismatch");
        QVERIFY(evidenceOf(site.check()).contains("pillow 11.0"));
        site.package("app", "1.0");
        site.package("torchvision", "0.20.1+cpu", {"torch==2.5.1"});
        QCOMPARE(site.check().findings.value(0).message.id, "package-out-of-step");
    }

    void namesMixedCondaPackages()
    {
        const Site site(m_home / "env", Site::Conda);
        site.torch();
        for (const char* record :
             {"cuda-cudart-12.4.127", "cuda-nvcc-12.4.131", "cuda-version-12.9", "cuda-bindings-13.1"})
            writeFile(site.prefix() + "/conda-meta/" + record + "-h0.json", "{}");
        QCOMPARE(problemsOf(site.check()), "");
        writeFile(site.prefix() + "/conda-meta/cuda-12.1.1-0.json", "{}");
        QCOMPARE(problemsOf(site.check()), "package-mismatch");
    }

    void namesAUserSiteCopyThatWins()
    {
        const Site site(m_home / "env", Site::Conda);
        site.torch();
        setVariable("PYTHONUSERBASE", m_home / "user");
        const QString userSite = platform::userSite(Version("3.11"));
        writeFile(userSite + "/torch-2.0.1.dist-info/METADATA", "");
        writeFile(userSite + "/torch/version.py", "cuda = None\n");
        QCOMPARE(problemsOf(site.check()), "cpu-build wrong-interpreter");
        setVariable("PYTHONNOUSERSITE", "1");
        QCOMPARE(problemsOf(site.check()), "");
    }

    void namesAWheelForAnotherPython()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("torch", "2.5.1+cu124", {}, {}, "cp39-abi3-win_amd64");
        QCOMPARE(problemsOf(site.check()), "");
        site.package("torch", "2.5.1+cu124", {}, {}, "cp310-cp310-win_amd64");
        QCOMPARE(problemsOf(site.check()), "python-unsupported");
    }

    void tellsOnnxRuntimeThatNeedsAProgramsHelp()
    {
        SKIP_IF_SYSTEM_HAS("cublas");
        const Site site(m_home / "env");
        site.package("onnxruntime-gpu", "1.26.0");
        writeFile(site / "onnxruntime/capi/build_and_package_info.py", "cuda_version = '12.8'\n");
        writeLibrary(
            site / "onnxruntime/capi/libonnxruntime_providers_cuda.so",
            {.needs = {cuda12Name("cublas").toUtf8(), cuda12Name("cudnn").toUtf8()}, .gpuCode = {"sm_75 sm_86"}});
        site.nvidiaWheel("cublas", "12.9.1");
        site.nvidiaWheel("cudnn", "9.10.2.21");
        const Check check = site.check();
        QCOMPARE(problemsOf(check), "cuda-library-missing");
        QCOMPARE(check.verdict, "ONNX Runtime falls back to the CPU unless a program helps it");
        QVERIFY(installCanClear(check.findings.first()));
        writeFile(site / "gearcheck_wiring.pth", "");
        QCOMPARE(problemsOf(site.check()), "");
    }

    void readsAFileAgainOnlyWhenItHasChanged()
    {
        const QString file = m_home / "scanned.so";
        int reads = 0;
        const auto size = [&] {
            ScanCache cache(m_home / "env");
            const auto value = cache.remembered<qint64>("size", {file}, [&] {
                ++reads;
                return std::optional(QFileInfo(file).size());
            });
            cache.save();
            return value.value_or(0);
        };
        const auto isRemembered = [&] {
            reads = 0;
            size();
            return reads == 0;
        };
        writeFile(file, "one");
        QTRY_VERIFY(isRemembered()); // once its time is safely in the past
        QCOMPARE(size(), 3);
        writeFile(file, "three");
        QCOMPARE(size(), 5);
        QTRY_VERIFY(isRemembered());
        for (const QString& stored : filesIn(locations::cache() + "/scans", {}))
            writeFile(stored, readFile(stored).value_or("").replace(":5", ":7"));
        QCOMPARE(size(), 5);
    }
};

GEARCHECK_SUITE(OnDiskTest)

} // namespace gearcheck::tests

#include "OnDiskTest.moc"
