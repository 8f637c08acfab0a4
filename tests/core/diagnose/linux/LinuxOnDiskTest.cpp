#include "core/diagnose/Rules.h"
#include "core/environments/EnvironmentScanner.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QDir>

#include <csignal>

#include <fcntl.h>

namespace gearcheck::tests {

class LinuxOnDiskTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void init() { m_home.resetVariables(); }

    void namesAnOlderLibraryThatWinsButNotANewerOne()
    {
        const Site site(m_home / "env");
        site.tensorFlow();
        QCOMPARE(causesOf(site.check().findings), "");
        for (const auto& [version, problems] : {std::pair{"9.8.0", ""}, {"9.1.0", "cudnn-mismatch library-shadowed"}}) {
            const QString file = m_home / version + "/libcudnn.so.";
            writeLibrary(file + version);
            QVERIFY(QFile::link(file + version, file + '9'));
            putFirstOn("LD_LIBRARY_PATH", m_home / version);
            const Check check = site.check();
            QCOMPARE(problemsOf(check), problems);
            const LibraryUse* use = check.machine.environments.first().frameworks.first().use("cudnn");
            QCOMPARE(use->winner.version.text(), version);
            QCOMPARE(use->shadowed.value(0).version.text(), "9.3.0.75");
        }
    }

    void tellsALibraryOutOfReachFromAnAbsentOne()
    {
        SKIP_IF_SYSTEM_HAS("cusolver");
        const Site site(m_home / "env");
        site.tensorFlow();
        removeTree(site / "nvidia/cusolver");
        QCOMPARE(site.check().findings.value(0).message.id, "library-missing");
        writeLibrary(site / "nvidia/elsewhere/lib/libcusolver.so.11");
        QCOMPARE(site.check().findings.value(0).message.id, "library-unreachable");
        writeFile(site.prefix() + "/bin/activate", "export LD_LIBRARY_PATH=$(something)");
        QCOMPARE(causesOf(site.check().findings), "unknown");
    }

    // A RUNPATH switches off the RPATH by which conda's Python would have found them.
    void knowsThatWiringReachesCondasLibraries()
    {
        SKIP_IF_SYSTEM_HAS("cusolver");
        const Site site(m_home / "env", Site::Conda);
        site.tensorFlow();
        QVERIFY(
            QFile::rename(site / "nvidia/cusolver/lib/libcusolver.so.11", site.prefix() + "/lib/libcusolver.so.11"));
        QCOMPARE(problemsOf(site.check()), "cuda-library-missing");
        writeFile(site / "gearcheck_wiring.pth", "");
        QCOMPARE(problemsOf(site.check()), "");
    }

    void judgesJaxByWhatLiesBesideIt()
    {
        const Site site(m_home / "env");
        site.jax();
        writeTool(m_home / "old", "ptxas", "10.2.89");
        putFirstOn("PATH", m_home / "old");
        QCOMPARE(causesOf(site.check("GTX 1080").findings), "");
        site.nvidiaWheel("cudnn", "9.27.0.42");
        QCOMPARE(site.check("GTX 1080").findings.value(0).message.id, "build-cudnn-for-newer-cards");
        site.package("jax-cuda12-plugin", "0.6.1");
        QCOMPARE(problemsOf(site.check()), "package-mismatch");
    }

    void judgesNumPyByTheCatalog()
    {
        const Site site(m_home / "env");
        site.package("tensorflow-cpu", "2.10.1");
        writeFile(site / "tensorflow/python/platform/build_info.py", "is_cuda_build = False");
        site.package("numpy", "1.26.4");
        QCOMPARE(problemsOf(site.check()), "cpu-build");
        site.package("numpy", "2.0.2");
        QCOMPARE(problemsOf(site.check()), "numpy-incompatible cpu-build");
        site.package("tensorflow-cpu", "2.22.1");
        QCOMPARE(problemsOf(site.check()), "cpu-build");
        site.package("numpy", "2.6.0");
        QCOMPARE(problemsOf(site.check()), "cpu-build numpy-incompatible");
    }

    void namesAnExtensionOfAnotherAbiOrRelease()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("ops", "1.0", {}, {"ops.so"}, "cp311-cp311-linux_x86_64");
        const auto findingWith = [&](const QByteArray& symbol) {
            writeLibrary(site / "ops.so", {.imports = {symbol, "_ZNSt7__cxx114listIiE5clearEv"}});
            return site.check().findings.value(0).message.id;
        };
        QCOMPARE(findingWith("_ZN3c104warnERKSs"), "");
        QCOMPARE(findingWith("_ZN3c104warnERKNSt7__cxx1112basic_stringIcEE"), "extension-abi");
        QCOMPARE(findingWith("_ZN3c104goneEv"), "extension-other-release");

        const Site other(m_home / "tensorflow");
        other.tensorFlow();
        writeLibrary(m_home / "op.so", {.imports = {"_ZN10tensorflow2Op5InputESs"}});
        QCOMPARE(problemsOf(other.check("RTX 4090", {m_home / "op.so"})), "cxx-abi");
    }

    void judgesSymbolsByTheLibraryThatTheLoaderTakes()
    {
        const Site site(m_home / "env");
        site.torch();
        writeLibrary(site / "torch/_C.cpython-311.so", {.needs = {"libc10.so"}, .runpath = "$ORIGIN/lib"});
        site.package("ops", "1.0", {}, {"ops.so"}, "cp311-cp311-linux_x86_64");
        writeLibrary(site / "ops.so", {.imports = {"_ZN3c106DeviceC1Ev"}});
        QCOMPARE(problemsOf(site.check()), "");
        writeLibrary(m_home / "libtorch/libc10.so");
        putFirstOn("LD_LIBRARY_PATH", m_home / "libtorch");
        QCOMPARE(problemsOf(site.check()), "cxx-abi");
    }

    void judgesEveryGroupOfTensorFlowsKernels()
    {
        const Site site(m_home / "env");
        site.tensorFlow();
        site.package("tensorflow", "2.99.0");
        const auto problemsWith = [&](const QByteArray& generated, const QString& card, const QString& driver) {
            writeLibrary(
                site / "tensorflow/libtensorflow_cc.so.2",
                {.gpuCode = {"sm_80 sm_90 compute_90/8.3"}, .constants = fatBinary(QByteArrayList(4, generated))});
            return problemsOf(checkMachine({{}, {card}, driver}, {site.prefix()}, {}, {}));
        };
        QCOMPARE(problemsWith("sm_80 compute_90/8.5", "H100", "550.127.05"), "driver-too-old");
        QCOMPARE(problemsWith("sm_80 compute_90/8.5", "H100", "555.42.02"), "");
        QCOMPARE(problemsWith("sm_80 compute_90/8.5", "A100", "535.183.01"), "");
        QCOMPARE(problemsWith("sm_80 compute_90/8.0", "H100", "535.183.01"), "");
        site.nvidiaWheel("cublas", "12.9.1");
        site.nvidiaWheel("cudnn", "9.10.2.21");
        QCOMPARE(problemsWith("sm_80 compute_90/8.5", "RTX 5090", "580.95.05"), "");
        QCOMPARE(problemsWith("sm_80 compute_90a/8.5", "RTX 5090", "580.95.05"), "gpu-too-new");
    }

    void judgesThePtxasThatKerasCalls()
    {
        const Site site(m_home / "env");
        site.tensorFlow();
        writeTool(m_home / "cuda/bin", "ptxas", "13.0.88");
        putFirstOn("PATH", m_home / "cuda/bin");
        QCOMPARE(problemsOf(site.check("RTX 4090")), "");
        QCOMPARE(problemsOf(site.check("GTX 1080")), "toolkit-mismatch");
        writeFile(site / "gearcheck_wiring.pth", "");
        QCOMPARE(problemsOf(site.check("GTX 1080")), "");

        Machine machine = site.check().machine;
        InstalledFramework& tensorflow = machine.environments.first().frameworks.first();
        tensorflow.ptxas = VersionedPath();
        QCOMPARE(causesOf(diagnose(machine, Catalog::current())), "compiler-tools-missing");
        tensorflow.version = Version("2.15.1");
        QCOMPARE(causesOf(diagnose(machine, Catalog::current())), "");
    }

    void takesAWrapperOfNvccForNoToolkit()
    {
        const Site site(m_home / "env");
        writeTool(m_home / "local/cuda 12.4/bin", "nvcc", "12.4.131");
        for (const char* root : {"local", "local/cuda 12.4"})
            writeFile(m_home / root + "/include/cuda.h", "#define CUDA_VERSION 12040\n");
        const QString wrapper = m_home / "local/bin/nvcc";
        writeFile(wrapper, "#!/bin/sh\n# not /usr/bin/nvcc\nexec \"" + (m_home / "local/cuda 12.4/bin/nvcc").toUtf8() +
                               "\" \"$@\"\n");
        QVERIFY(QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner));
        putFirstOn("PATH", m_home / "local/bin");
        const Machine machine = site.check().machine;
        QCOMPARE(transformed(machine.toolkits, &Toolkit::path).filter(m_home / "local"),
                 QStringList{m_home / "local/cuda 12.4"});
        QCOMPARE(machine.nvccs.value(0).version.text(), "12.4.131");
    }

    void namesTheStubOnTheLibraryPath()
    {
        const Site site(m_home / "env");
        writeLibrary(m_home / "cuda/lib64/stubs/libcuda.so");
        putFirstOn("LD_LIBRARY_PATH", m_home / "cuda/lib64/stubs");
        QCOMPARE(site.check().findings.value(0).message.id, "driver-stub-on-path");
        makeFolder(m_home / "links");
        QVERIFY(QFile::link(m_home / "cuda/lib64/stubs/libcuda.so", m_home / "links/libcuda.so.1"));
        putFirstOn("LD_LIBRARY_PATH", m_home / "links");
        QCOMPARE(site.check().findings.value(0).message.id, "driver-stub");
    }

    void judgesCompilersWhereSomethingCallsThem()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("deepspeed", "0.15");
        writeTool(m_home / "kit/bin", "nvcc", "11.8.89");
        writeFile(m_home / "kit/include/crt/host_config.h", "#if __GNUC__ > 11\n");
        writeLibrary(m_home / "kit/bin/g++-13");
        QVERIFY(QFile::link(m_home / "kit/bin/g++-13", m_home / "kit/bin/g++"));
        putFirstOn("PATH", m_home / "kit/bin");
        QCOMPARE(problemsOf(site.check()), "host-compiler toolkit-mismatch");
    }

    // Opening a file that another holder has leased blocks, as a dead network share does.
    void givesUpOnOneEnvironmentAlone()
    {
        const Site sound(m_home / "state/envs/sound");
        const Site silent(m_home / "state/envs/silent");
        const Site looped(m_home / "state/envs/looped");
        sound.torch();
        removeTree(looped / "");
        QVERIFY(QFile::link("site-packages", QDir::cleanPath(looped / "")));
        QVERIFY(QFile::link(m_home / "state/envs", m_home / "state/envs/again"));
        QFile leased(silent.prefix() + "/pyvenv.cfg");
        QVERIFY(leased.open(QIODevice::ReadWrite));
        QCOMPARE_NE(std::signal(SIGIO, SIG_IGN), SIG_ERR);
        if (fcntl(leased.handle(), F_SETLEASE, F_WRLCK) != 0)
            QSKIP("This file system has no leases.");

        EnvironmentScanner scanner({}, {.item = std::chrono::seconds(3)});
        const auto readable = [&] {
            scanner.refresh({});
            QStringList states;
            for (const Environment& environment : scanner.environments()) {
                if (environment.path.startsWith(m_home / "state"))
                    states << environment.name + (environment.readable ? " read" : " unread");
            }
            return states;
        };
        QCOMPARE(readable(), QStringList({"sound read", "looped unread", "silent unread"}));
        leased.close();
        QTRY_VERIFY_WITH_TIMEOUT(readable().contains("silent read"), 60'000);
    }
};

GEARCHECK_SUITE(LinuxOnDiskTest)

} // namespace gearcheck::tests

#include "LinuxOnDiskTest.moc"
