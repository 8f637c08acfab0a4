#include "tests/app/cli/Builds.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// Builds from source, with stand-ins for the compilers. tests/real/extensions.py has real ones.
class SourceBuildTest : public QObject {
    Q_OBJECT

    QString env(const QString& name = "a") const { return m_home / "envs/" + name; }

    Answer installProject(const QString& name = "a", const QString& card = "RTX 3060",
                          const QStringList& more = {}) const
    {
        return installFor(card, env(name), QStringList{"--project", m_home / "project", "--trust-project"} + more);
    }

    QString builtWith(const char* name) const { return BuildStandIn::builtWith(env(), "ops", name); }

    QString printedBy(const QString& code) const
    {
        const Command python{requireEnvironment(env()).interpreter, {"-X", "utf8", "-c", "import os, shutil\n" + code}};
        const ProcessResult result = runProcess(python, {});
        return QString::fromUtf8(result.output).trimmed() + result.errors;
    }

    static QString cudaHome(const QString& release)
    {
        return shownPath(locations::compilers() + "/cuda-" + release + (onWindows() ? "/Library" : ""));
    }

    Sandbox m_home;
    BuildStandIn m_build{m_home};

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        m_build.reset();
        m_build.addMsvc("14.44.35207");
        for (const QString& folder :
             {m_home / "envs", m_home / "project", locations::cache() + "/builds", locations::compilers()})
            removeTree(folder);
        BuildStandIn::writeProject(m_home / "project", "torch==2.7.1");
        resetServer();
    }

    void buildsAgainstTheEnvironmentWithItsOwnCompiler()
    {
        m_build.addMsvc("14.51.36014"); // too new for this nvcc
        setVariable("CUDA_HOME", m_home / "another toolkit");
        const auto project = fingerprint(m_home / "project");
        QCOMPARE(installProject()["/installed"], "true");
        QCOMPARE(builtWith("torch"), onWindows() ? "2.7.1+cu126" : "2.7.1");
        QCOMPARE(builtWith("CUDA_HOME"), cudaHome("12.6"));
        QCOMPARE(builtWith("TORCH_CUDA_ARCH_LIST") + ' ' + builtWith("CUDAARCHS") + ' ' + builtWith("FORCE_CUDA"),
                 "8.6 86 1");
        QCOMPARE(builtWith("LDFLAGS").contains("--allow-shlib-undefined"), !onWindows());
        QVERIFY(builtWith("MAX_JOBS").toInt() >= 1);
        QCOMPARE(builtWith(onWindows() ? "VCTOOLSVERSION" : "CXX"), onWindows() ? "14.44.35207" : "g++");
        QCOMPARE(differences(project, fingerprint(m_home / "project")), "");
        QVERIFY(!requireEnvironment(env()).package("psutil")); // only the build needed it

        // Code that compiles at first use finds it too, and other builds keep the system's C compiler.
        QCOMPARE(printedBy("print(os.environ.get('CXX'))"), "None");
        QCOMPARE(printedBy("import torch.utils.cpp_extension\nprint(os.environ['CUDA_HOME'])"), cudaHome("12.6"));
        QVERIFY(
            printedBy("import torch.utils.cpp_extension\nprint(shutil.which('nvcc'))").startsWith(cudaHome("12.6")));
        QCOMPARE(cli({"check", "--env", env()})["/machine/environments/0/compiler/supplied"], "true");
    }

    void cachesByCardFrameworkAndSource()
    {
        QCOMPARE(installProject("a")["/installed"], "true");
        QCOMPARE(installProject("b")["/installed"], "true");
        QCOMPARE(m_build.builds(), "ops");
        QCOMPARE(subfolders(locations::compilers()).size(), 1);
        if (onWindows()) // the rest is the same there, and slow under Wine
            return;
        QCOMPARE(installProject("c", "GTX 1060")["/installed"], "true");
        QCOMPARE(m_build.builds(), "ops ops");
        QCOMPARE(installProject("a", "RTX 3060", {"torch==2.8.0+cu126"})["/installed"], "true");
        QCOMPARE(builtWith("torch"), "2.8.0+cu126");
        writeFile(m_home / "project/ops/kernel.cu", "int changed;");
        QCOMPARE(installProject("b")["/installed"], "true");
        QCOMPARE(m_build.builds(), "ops ops ops ops");
    }

    void stopsBeforeAnyDownloadWithoutMsvc()
    {
        if (!onWindows())
            QSKIP("Gearcheck brings the compiler for Linux.");
        m_build.reset();
        m_build.addMsvc("14.51.36014");
        const Answer refused = installProject();
        QCOMPARE(refused["/error/cause"], "host-compiler");
        QVERIFY2(refused["/error/hint"].contains("winget install") && refused["/error/hint"].contains("wsl setup"),
                 refused.text());
        QVERIFY(!refused.steps.contains("install"));
        m_build.addMsvc("14.44.35207");
        REQUIRE_STATUS(installProject("a", "RTX 3060", {"--dry-run"}), 0);
    }
};

GEARCHECK_SUITE(SourceBuildTest)

} // namespace gearcheck::tests

#include "SourceBuildTest.moc"
