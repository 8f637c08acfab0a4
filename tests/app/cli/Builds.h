#pragma once

#include "tests/app/cli/UsersEnvironment.h"
#include "tests/support/Folders.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Wheels.h"

namespace gearcheck::tests {

// Steers tests/doubles/index/compiling_backend.py, and tells what it did.
class BuildStandIn {
public:
    explicit BuildStandIn(const Sandbox& home) : m_folder(home / "stand-in"), m_programs(home / "programs") {}

    void reset() const
    {
        removeTree(m_folder);
        removeTree(m_programs);
        setVariable("BUILD_STAND_IN", m_folder);
        for (const char* name : {"ProgramFiles", "ProgramFiles(x86)", "ProgramW6432"})
            setVariable(name, shownPath(m_programs));
        write("6.1", libraryFor("sm_61"));
        write("8.6", libraryFor("sm_86"));
        write("12.0", libraryFor("sm_120"));
    }

    void addMsvc(const QString& toolset) const
    {
        const QString studio = m_programs + "/Microsoft Visual Studio/2022/BuildTools/VC";
        writeFile(studio + "/Tools/MSVC/" + toolset + "/bin/Hostx64/x64/cl.exe", "");
        // cmd splits an argument at "=".
        writeFile(studio + "/Auxiliary/Build/vcvarsall.bat", "@set VCToolsVersion=%3\r\n");
    }

    // A project that has this source folder among its requirements.
    static void writeProject(const QString& project, const QByteArray& framework)
    {
        const QString folder = project + "/ops";
        writeFile(project + "/requirements.txt", framework + "\n./ops\n");
        writeFile(folder + "/pyproject.toml",
                  "[project]\nname = 'ops'\ndynamic = ['version']\n"
                  "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n");
        writeFile(folder + "/PKG-INFO", "Metadata-Version: 2.1\nName: ops\nVersion: 1.0\n");
        writeFile(folder + "/setup.py", "from torch.utils.cpp_extension import CUDAExtension\n");
        writeFile(folder + "/kernel.cu", "");
        writeFile(folder + "/backend.py",
                  readFile(sourcePath("tests/doubles/index/compiling_backend.py")).value_or(""));
    }

    void write(const QString& name, const QByteArray& content) const { writeFile(path(name), content); }
    QString path(const QString& name) const { return m_folder + '/' + name; }
    QString builds() const { return readText(path("builds")).trimmed(); }
    bool ranCode() const { return QFileInfo::exists(path("ran")); }

    // A variable that the installed package was built with, or "torch" for the release that the build saw.
    static QString builtWith(const QString& environment, const QString& module, const char* name)
    {
        const QString file = platform::packagesIn(environment, Version("3.11")) + '/' + module + "/build.json";
        return parseJson(readFile(file).value_or("{}")).value(name, QString("(unset)"));
    }

private:
    QString m_folder;
    QString m_programs;
};

inline Answer installFor(const QString& card, const QString& environment, const QStringList& arguments,
                         const QString& driver = "591.44")
{
    return cli(QStringList{"install", "--env", environment, "--gpu", card, "--driver", driver, "--extension-mirror",
                           server("ok/mirror")} +
               loopbackOptions() + arguments);
}

} // namespace gearcheck::tests
