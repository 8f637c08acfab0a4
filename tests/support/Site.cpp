#include "tests/support/Site.h"

#include "core/catalog/Catalog.h"
#include "core/platform/Files.h"

#include <QDir>

namespace gearcheck::tests {
namespace {

QString wheelFolder(const QString& library)
{
    return "nvidia/" + (library == "cudart" ? "cuda_runtime" : library) + (onWindows() ? "/bin" : "/lib");
}

QByteArray runPathTo(const QStringList& libraries, const QString& site)
{
    QStringList folders;
    for (const QString& library : libraries)
        folders << "$ORIGIN/" + site + wheelFolder(library);
    return folders.join(':').toUtf8();
}

QStringList xlaLibraries()
{
    return {"cudart", "cublas", "cufft", "cusolver", "cusparse", "cudnn"};
}

} // namespace

Site::Site(const QString& prefix, Kind kind) : m_prefix(prefix)
{
    removeTree(prefix);
    if (kind == Conda)
        writeFile(prefix + "/conda-meta/python-3.11.4-h0_cpython.json", "{}");
    else
        writeVenvSettings(prefix);
    writeLibrary(platform::interpreterIn(prefix, kind == Conda), {.rpath = kind == Conda ? "$ORIGIN/../lib" : ""});
    makeFolder(*this / "");
}

QString Site::operator/(const QString& name) const
{
    return platform::packagesIn(m_prefix, Version("3.11")) + '/' + name;
}

void Site::package(const QString& name, const QString& version, const QStringList& requirements,
                   const QStringList& files, const QString& tag) const
{
    const QString stem = QString(name).replace('-', '_');
    for (const QString& older : subfolders(*this / "", {stem + "-*.dist-info"}))
        removeTree(older);
    const QString folder = *this / (stem + '-' + version + ".dist-info/");
    QString metadata = "Name: " + name + "\r\n";
    for (const QString& requirement : requirements)
        metadata += "Requires-Dist: " + requirement + "\r\n";
    writeFile(folder + "METADATA", metadata.toUtf8() + "\r\nRequires-Dist: numpy<0\n");
    writeFile(folder + "INSTALLER", "pip\n");
    writeFile(folder + "WHEEL", "Tag: " + tag.toUtf8() + '\n');
    writeFile(folder + "RECORD", (files + QStringList{QString()}).join(",,\r\n").toUtf8());
}

QString Site::nvidiaWheel(const QString& library, const QString& version) const
{
    const QString file = wheelFolder(library) + '/' + cuda12Name(library);
    package("nvidia-" + (library == "cudart" ? "cuda-runtime" : library) + "-cu12", version, {}, {file});
    writeLibrary(*this / file);
    return *this / file;
}

void Site::torch(const QByteArray& targets) const
{
    const QStringList libraries{"cudart", "cublas", "cudnn"};
    package("torch", "2.5.1+cu124");
    writeFile(*this / "torch/version.py", "cuda: Optional[str] = '12.4'\n");
    LibrarySpec kernels{.gpuCode = QByteArrayList(7, targets) << targets + " sm_120",
                        .runpath = runPathTo(libraries, "../../")};
    for (const QString& library : libraries) {
        kernels.needs << cuda12Name(library).toUtf8();
        if (onWindows())
            writeLibrary(*this / "torch/lib/" + cuda12Name(library));
        else
            nvidiaWheel(library, library == "cudnn" ? "9.1.0.70" : "12.4.127");
    }
    writeLibrary(*this / (onWindows() ? "torch/lib/torch_cuda.dll" : "torch/lib/libtorch_cuda.so"), kernels);
    writeLibrary(*this / "torch/lib/libtorch_global_deps.so");
    // As in PyTorch 2.2, it has parts of the C++ library, of the other ABI, linked in.
    writeLibrary(*this / "torch/lib/" + torchLibrary(),
                 {.exports = {"_ZN3c104warnERKSs", "_ZN3c106DeviceC1Ev", "aoti_torch_empty",
                              "_ZNSt7__cxx114listIiE4sortEv", "_ZNSt7__cxx114listIiE5mergeEv"}});
}

void Site::jax() const
{
    for (const char* name : {"jax", "jaxlib", "jax-cuda12-plugin"})
        package(name, "0.6.2");
    makeFolder(*this / "jaxlib");
    writeLibrary(*this / "jax_cuda12_plugin/_linalg.so", {.gpuCode = {"sm_50 sm_60 sm_70 sm_80 sm_90 sm_120"}});
    writeLibrary(*this / "jax_cuda12_plugin/_versions.so", {.rpath = runPathTo(xlaLibraries(), "../")});
    for (const QString& library : xlaLibraries())
        nvidiaWheel(library, library == "cudnn" ? "9.10.2.21" : "12.9.1");
    writeTool(*this / "nvidia/cuda_nvcc/bin", "ptxas", "12.9.86");
}

void Site::tensorFlow() const
{
    package("tensorflow", "2.19.1");
    writeFile(
        *this / "tensorflow/python/platform/build_info.py",
        "build_info = OrderedDict([('cuda_version', '12.5.1'), ('cudnn_version', '9'), ('is_cuda_build', True)])");
    writeLibrary(*this / "tensorflow/libtensorflow_cc.so.2", {.gpuCode = {"sm_60 sm_70 sm_80 sm_89 compute_90"}});
    writeLibrary(*this / "tensorflow/libtensorflow_framework.so.2",
                 {.runpath = runPathTo(xlaLibraries(), "../"), .exports = {"_ZN10tensorflow2Op4NameB5cxx11Ev"}});
    for (const QString& library : xlaLibraries())
        nvidiaWheel(library, library == "cudnn" ? "9.3.0.75" : "12.5.3");
    writeTool(*this / "nvidia/cuda_nvcc/bin", "ptxas", "12.9.86");
}

Check Site::check(const QString& card, const QStringList& extensions) const
{
    return checkMachine({{}, {card}, "580.95.05"}, {m_prefix, extensions}, {}, {});
}

QString cuda12Name(const QString& library)
{
    if (library == "cudnn")
        return onWindows() ? "cudnn64_9.dll" : "libcudnn.so.9";
    return Catalog::current().libraryFileName(library, Version("12"), platform::hostOs());
}

QByteArray torchLibrary()
{
    return onWindows() ? "c10.dll" : "libc10.so";
}

QString loadableName(const QString& library)
{
    return cuda12Name(library).replace("12", "97");
}

void writeTool(const QString& folder, const QString& name, const QByteArray& version)
{
    const QByteArray release = version.left(version.lastIndexOf('.'));
    writeLibrary(folder + '/' + platform::executableName(name),
                 {.constants = "NVIDIA\nCuda compilation tools, release " + release + ", V" + version + "\nBuild"});
}

void putFirstOn(const char* variable, const QString& folder)
{
    setVariable(variable, shownPath(folder) + QDir::listSeparator() + qEnvironmentVariable(variable));
}

QString problemsOf(const Check& check)
{
    Findings problems = check.findings;
    problems.removeIf([](const Finding& finding) { return finding.severity == Severity::Info; });
    return causesOf(problems);
}

} // namespace gearcheck::tests
