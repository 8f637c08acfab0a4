#include "core/plan/Repair.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// Packages with compiled files of their own, in this system's format.
class AddOnsTest : public QObject {
    Q_OBJECT

    // It declares no requirement unless one is given, as torchcodec does not.
    static void addPackage(const Site& site, const QString& name, const std::map<QString, LibrarySpec>& libraries,
                           const QStringList& requirements = {})
    {
        QStringList files;
        for (const auto& [file, spec] : libraries) {
            files << name + '/' + file;
            writeLibrary(site / files.last(), spec);
        }
        site.package(name, "1.0", requirements, files, "cp311-abi3-native");
    }

    static LibrarySpec importing(const QByteArray& symbol) { return {.needs = {torchLibrary()}, .imports = {symbol}}; }

    static QString titlesOf(const Site& site, const QString& card = "RTX 4090", const QString& driver = "580.95.05")
    {
        const Findings findings = checkMachine({{}, {card}, driver}, {site.prefix()}, {}, {}).findings;
        return transformed(findings, &Finding::title).join("; ");
    }

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void fitsIfItsSymbolsAreDefined()
    {
        const Site site(m_home / "env");
        site.torch();
        const auto titleWith = [&](const QByteArray& symbol) {
            addPackage(site, "ops", {{"ops.so", importing(symbol)}});
            return titlesOf(site);
        };
        QCOMPARE(titleWith("_ZN3c104warnERKSs"), "");
        QCOMPARE(titleWith("aoti_torch_empty"), "");
        QCOMPARE(titleWith("_ZTVN5torch8autograd4NodeE"), "ops was compiled for another release of PyTorch");
        QCOMPARE(titleWith("torch_from_blob"), "ops needs a newer PyTorch");
    }

    void namesACompanionThatAnInstallMends()
    {
        const Site site(m_home / "env");
        site.torch();
        addPackage(site, "torchcodec", {{"image.so", importing("torch_from_blob")}});
        const Finding finding = site.check().findings.value(0);
        QCOMPARE(finding.title(), "torchcodec 1.0 does not belong to this PyTorch");
        QCOMPARE(site.check().verdict, finding.title()); // PyTorch itself still uses the card
        QCOMPARE(finding.severity, Severity::Error);
        QVERIFY(finding.evidence.last().endsWith("torch_from_blob"));
        QVERIFY(installCanClear(finding));
    }

    void needsOnlyOneOfSeveralVariantsToFit()
    {
        const Site site(m_home / "env");
        site.torch();
        const LibrarySpec other = importing("_ZN3c104goneEv");
        addPackage(site, "ops",
                   {{"for_torch25-cuda.so", importing("_ZN3c106DeviceC1Ev")}, {"for_torch28-cpu.so", other}});
        QCOMPARE(titlesOf(site), "");
        addPackage(site, "ops", {{"for_torch27-cuda.so", other}, {"for_torch28-cpu.so", other}});
        QCOMPARE(problemsOf(site.check()), "cxx-abi");
    }

    void blamesTheCpuBuildForItsMissingLibrary()
    {
        const Site site(m_home / "env");
        site.torch();
        writeFile(site / "torch/version.py", "cuda = None\n");
        addPackage(
            site, "ops",
            {{"ops.so",
              {.needs = {onWindows() ? "c10_cuda.dll" : "libc10_cuda.so"}, .imports = {"_ZN3c104cuda4syncEv"}}}});
        QCOMPARE(site.check().findings.value(0).title(), "ops needs a CUDA build of PyTorch");
    }

    void lacksCodeOnlyIfAllOfItsLibrariesDo()
    {
        const Site site(m_home / "env");
        site.torch();
        addPackage(site, "ops",
                   {{"a.so", {.needs = {torchLibrary()}, .gpuCode = {"sm_80"}}}, {"b.so", {.gpuCode = {"sm_90a"}}}});
        QCOMPARE(titlesOf(site, "RTX 4090"), "");
        QCOMPARE(titlesOf(site, "H100"), "");
        QCOMPARE(titlesOf(site, "RTX 2080"), "ops has no code for the RTX 2080");
        QCOMPARE(worstSeverity(site.check("RTX 2080").findings), Severity::Error);
    }

    void onlyNotesALibraryThatThePackageDoesWithout()
    {
        const Site site(m_home / "env");
        site.torch();
        for (const LibrarySpec& spec :
             {importing("torch_from_blob"), LibrarySpec{.needs = {torchLibrary()}, .gpuCode = {"sm_90a"}}}) {
            addPackage(site, "torchao", {{"fast.so", spec}});
            QCOMPARE(titlesOf(site), "torchao runs without its compiled part");
            QCOMPARE(site.check().verdict, "What is installed matches your RTX 4090");
        }
    }

    void warnsOfOneLibraryThatWaitsForADriver()
    {
        const Site site(m_home / "env");
        addPackage(
            site, "serve",
            {{"core.so", {.gpuCode = {"sm_80 sm_120"}}}, {"attention.so", {.gpuCode = {"sm_80 compute_80/8.8"}}}});
        QCOMPARE(titlesOf(site, "RTX 5090", "570.133.07"), "A part of serve needs a newer driver");
        QCOMPARE(titlesOf(site, "RTX 5090", "576.57"), "");
        QCOMPARE(titlesOf(site, "A100", "570.133.07"), "");
    }

    void takesTheLibraryNamedForPyTorchsCuda()
    {
        const Site site(m_home / "env");
        site.torch();
        addPackage(site, "quant", {{"cuda124.so", {.gpuCode = {"sm_75"}}}, {"cuda126.so", {.gpuCode = {"sm_80"}}}});
        QCOMPARE(titlesOf(site), "quant has no code for the RTX 4090");
        addPackage(site, "quant", {{"cuda121.so", {.gpuCode = {"sm_80"}}}});
        QCOMPARE(titlesOf(site), "quant has no library named for CUDA 12.4");
    }

    void checksAPackageThatNeedsNoFramework()
    {
        const Site site(m_home / "env");
        addPackage(site, "boost", {{"libboost.so", {.gpuCode = {"sm_75 sm_80 sm_90"}}}}, {"nvidia-nccl-cu13"});
        QCOMPARE(titlesOf(site, "RTX 3060"), "");
        QCOMPARE(titlesOf(site, "RTX 3060", "550.163.01"), "boost needs a newer driver");
        QCOMPARE(titlesOf(site, "RTX 5090"), "boost has no code for the RTX 5090");
        QCOMPARE(worstSeverity(site.check("RTX 5090").findings), Severity::Warning);

        addPackage(site, "boost", {{"libboost.so", {.gpuCode = {"sm_80 compute_80/9.0"}}}});
        QCOMPARE(titlesOf(site, "RTX 3060", "550.163.01"), "boost needs a newer driver");
        QCOMPARE(titlesOf(site, "RTX 5090"), "");
    }

    void takesACpuOnnxRuntimeBesideOneForAHelper()
    {
        const Site site(m_home / "env");
        site.package("onnxruntime", "1.32.0");
        makeFolder(site / "onnxruntime/capi");
        QCOMPARE(problemsOf(site.check()), "cpu-build");
        addPackage(site, "translate", {{"libtranslate.so", {.gpuCode = {"sm_80"}}}});
        QCOMPARE(problemsOf(site.check()), "");
    }

    void judgesALibraryThatCondaKeepsApart()
    {
        const Site site(m_home / "env", Site::Conda);
        writeLibrary(site.prefix() + "/lib/libboost.so", {.gpuCode = {"sm_80"}});
        writeFile(site.prefix() + "/conda-meta/libboost-3.2-cuda129_h0.json", R"({"files": ["lib/libboost.so"]})");
        QCOMPARE(titlesOf(site, "RTX 3060"), "");
        QCOMPARE(titlesOf(site, "RTX 2080"), "libboost has no code for the RTX 2080");
    }

    void namesACudaLibraryThatIsNowhere()
    {
        const Site site(m_home / "env");
        site.torch();
        const auto needing = [](const QString& library) {
            return LibrarySpec{.needs = {library.toUtf8()}, .gpuCode = {"sm_80"}};
        };
        const QString ofCuda11 = onWindows() ? "cudart64_110.dll" : "libcudart.so.11.0";
        addPackage(site, "quant", {{"cuda118.so", needing(ofCuda11)}, {"cuda124.so", needing(cuda12Name("cudart"))}});
        QCOMPARE(titlesOf(site), "");
        if (SearchPaths::ofThisProcess({}, {}).cache.contains(ofCuda11))
            QSKIP("This needs a computer without CUDA 11.");
        addPackage(site, "quant", {{"only.so", needing(ofCuda11)}});
        QCOMPARE(titlesOf(site), "quant cannot find a CUDA library");
    }
};

GEARCHECK_SUITE(AddOnsTest)

} // namespace gearcheck::tests

#include "AddOnsTest.moc"
