#include "core/machine/LibraryPrediction.h"

#include "core/base/Lists.h"
#include "core/catalog/Catalog.h"
#include "core/machine/CudaFiles.h"
#include "core/machine/Frameworks.h"
#include "core/machine/Loader.h"
#include "core/system/Files.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

// Acts out on a Loader what one framework does when it is imported and first uses the card.
class Import {
public:
    Import(const InstalledFramework& framework, const Environment& environment, const SearchPaths& paths)
        : m_framework(framework), m_environment(environment), m_paths(paths), m_home(homeOf(framework, environment)),
          m_wheels(wheelLibraryFolders(environment)),
          m_loader(paths, paths.windows ? environment.pythonFolder + "/python.exe" : environment.interpreter)
    {}

    QList<LibraryUse> run();

private:
    void torch();
    void jax();
    void tensorFlow();
    void cuPy();
    void onnxRuntime();

    QString fileName(const QString& library) const;
    void open(const QStringList& libraries, const QString& caller = {});
    void preloadFromWheels(const QStringList& libraries);
    QStringList ownFolders() const;
    bool isOwn(const QString& path) const;
    LibraryUse useOf(const Loader::Choice& choice) const;

    const InstalledFramework& m_framework;
    const Environment& m_environment;
    const SearchPaths& m_paths;
    QString m_home;
    QStringList m_wheels;
    Loader m_loader;
    QStringList m_optional;
};

QString Import::fileName(const QString& library) const
{
    const Catalog& catalog = Catalog::current();
    const Os os = m_paths.windows ? Os::Windows : Os::Linux;
    if (library != "cudnn")
        return catalog.libraryFileName(library, m_framework.cuda, os);
    const Build* build = catalog.build(m_framework.name, m_framework.version, m_framework.cuda, os);
    const QString inTag = m_framework.version.local().section("cudnn", 1).left(1); // +cuda12.cudnn89
    Version cudnn = m_framework.cudnn.isValid() ? m_framework.cudnn : Version(inTag);
    if (!cudnn.isValid() && build)
        cudnn = build->cudnn;
    if (!cudnn.isValid()) // no file says which, so take the one that was installed with it
        cudnn = m_environment.cudnns.value(0).version;
    return cudnn.isValid() ? QString(m_paths.windows ? "cudnn64_%1.dll" : "libcudnn.so.%1").arg(cudnn.part(0))
                           : QString();
}

void Import::open(const QStringList& libraries, const QString& caller)
{
    for (const QString& library : libraries) {
        if (const QString name = fileName(library); !name.isEmpty())
            m_loader.open(name, caller);
    }
}

void Import::preloadFromWheels(const QStringList& libraries)
{
    for (const QString& library : libraries) {
        const QString name = fileName(library);
        const QString* folder =
            firstWhere(m_wheels, [&](const QString& wheel) { return QFileInfo(wheel + '/' + name).isFile(); });
        if (folder)
            m_loader.load(*folder + '/' + name);
    }
}

void Import::torch()
{
    if (m_paths.windows) {
        m_loader.searchAlso(QStringList{m_home + "/lib"} + condaLibraryFolders(m_environment),
                            toolkitLibraryFolders(m_paths.cudaPath));
    } else {
        // It turns to NVIDIA's wheels when the loader fails, and from 2.6 also after it has succeeded.
        const bool complete = m_loader.load(m_home + "/lib/libtorch_global_deps.so");
        if (!complete || m_framework.version >= Version("2.6")) {
            preloadFromWheels(
                {"cublaslt", "cublas", "cudnn", "nvrtc", "cudart", "cufft", "nvjitlink", "cusparse", "cusolver"});
        }
        m_loader.searchAlso({}, m_wheels);
    }
    for (const QString& library : kernelLibrariesOf(m_framework, m_environment))
        m_loader.load(library);
}

void Import::jax()
{
    const QString site = QFileInfo(m_home).path();
    const QString major = QString::number(m_framework.cuda.part(0));
    const QString plugin = site + "/jax_plugins/xla_cuda" + major;
    if (peekText(plugin + "/__init__.py").contains("def _load_nvidia_libraries"))
        preloadFromWheels({"cudart", "nvrtc", "cublas", "cusparse", "cusolver", "cufft", "cudnn"});
    const QStringList callers = filesIn(site + "/jax_cuda" + major + "_plugin", {"_versions.*"}) +
                                filesIn(m_home + "/cuda", {"_versions.*"}) + filesIn(plugin, {"xla_cuda_plugin.*"}) +
                                filesIn(m_home, {"xla_extension.so"});
    m_loader.load(callers.value(0));
    open({"cudart", "cublas", "cudnn", "cufft", "cusparse", "cusolver"}, callers.value(0));
}

// It lists no card unless every one of these opens.
void Import::tensorFlow()
{
    const QString caller = filesIn(m_home, {"libtensorflow_framework.so.?"}).value(0);
    m_loader.load(caller);
    open({"cudart", "cublas", "cufft", "cusolver", "cusparse", "cudnn"}, caller);
    if (m_framework.version < Version("2.12"))
        open({"curand"}, caller);
}

void Import::cuPy()
{
    QStringList first = condaLibraryFolders(m_environment);
    const QStringList toolkit = toolkitLibraryFolders(m_paths.cudaPath);
    const bool usesPathfinder = m_framework.version >= Version("14");
    if (usesPathfinder) {
        m_loader.searchAlso(m_wheels + first, toolkit);
    } else if (m_paths.windows) {
        const QString nvcc = findProgram("nvcc", m_paths.programs);
        first += toolkit.isEmpty() && !nvcc.isEmpty() ? QStringList{QFileInfo(nvcc).path()} : toolkit;
        m_loader.searchAlso(first, m_environment.wired ? m_wheels : QStringList(), false);
    }
    // Its kernels need only the compiler. The others are loaded by the functions that use them.
    m_optional = QStringList{"cublas", "cublaslt", "cufft", "curand", "cusolver", "cusparse", "nvjitlink"};
    open({"nvrtc", "cublas", "cufft", "curand", "cusparse", "cusolver"});
}

// As a plain program meets it: one that neither calls preload_dlls() nor imports PyTorch first.
void Import::onnxRuntime()
{
    const QString provider = kernelLibrariesOf(m_framework, m_environment).value(0);
    m_loader.load(provider);
    if (!firstWhere(m_loader.choices(), [](const auto& choice) { return cudaLibraryOf(choice.name) == "cudnn"; })) {
        m_optional << "cudnn"; // newer releases open it only for the operators that use it
        open({"cudnn"}, provider);
    }
}

QStringList Import::ownFolders() const
{
    const InstalledFramework* torch = m_environment.framework("torch");
    const bool borrows = torch && m_framework.name == "onnxruntime";
    return QStringList{(borrows ? homeOf(*torch, m_environment) : m_home) + "/lib"} + m_wheels +
           condaLibraryFolders(m_environment);
}

bool Import::isOwn(const QString& path) const
{
    const QString real = QFileInfo(QFileInfo(path).path()).canonicalFilePath() + '/';
    QStringList roots = m_environment.packageFolders;
    if (m_environment.kind != EnvironmentKind::System)
        roots << m_environment.path;
    return std::ranges::any_of(
        roots, [&](const QString& root) { return real.startsWith(QFileInfo(root).canonicalFilePath() + '/'); });
}

LibraryUse Import::useOf(const Loader::Choice& choice) const
{
    LibraryUse use{.name = choice.name, .optional = m_optional.contains(cudaLibraryOf(choice.name))};
    if (!choice.path.isEmpty()) {
        use.winner = cudaLibraryAt(choice.path, m_environment);
        use.own = isOwn(choice.path);
    }
    const QStringList elsewhere = mapped(ownFolders() + (m_paths.windows ? m_paths.programs : m_paths.libraries),
                                         [&](const QString& folder) -> QString { return folder + '/' + choice.name; });
    QStringList seen{QFileInfo(choice.path).canonicalFilePath()};
    for (const QString& path : elsewhere + choice.others + m_paths.cache.value(choice.name)) {
        if (!QFileInfo::exists(path) || seen.contains(QFileInfo(path).canonicalFilePath()))
            continue;
        seen << QFileInfo(path).canonicalFilePath();
        const bool firstOwn = !use.own && !use.hidesOwn && isOwn(path);
        use.hidesOwn |= firstOwn;
        use.shadowed.insert(firstOwn ? 0 : use.shadowed.size(), cudaLibraryAt(path, m_environment));
    }
    return use;
}

QList<LibraryUse> Import::run()
{
    if (m_framework.name == "torch")
        torch();
    else if (m_framework.name == "jax")
        jax();
    else if (m_framework.name == "tensorflow")
        tensorFlow();
    else if (m_framework.name == "cupy")
        cuPy();
    else
        onnxRuntime();
    QList<LibraryUse> uses;
    for (const Loader::Choice& choice : m_loader.choices()) {
        if (!cudaLibraryOf(choice.name).isEmpty())
            uses << useOf(choice);
    }
    return uses;
}

} // namespace

QList<LibraryUse> predictLibraries(const InstalledFramework& framework, const Environment& environment,
                                   const SearchPaths& paths)
{
    return Import(framework, environment, paths).run();
}

std::optional<Copy> predictPtxas(const InstalledFramework& framework, const Environment& environment,
                                 const SearchPaths& paths)
{
    const bool isJax = framework.name == "jax";
    if (!isJax && framework.name != "tensorflow")
        return std::nullopt;
    QStringList wheels;
    for (const QString& packages : environment.packageFolders)
        wheels << packages + "/nvidia/cu13/bin" << packages + "/nvidia/cuda_nvcc/bin";
    // Only JAX points XLA at a folder, and only since it has been installed with NVIDIA's wheels.
    const bool currentXla = framework.version >= Version(isJax ? "0.4.26" : "2.18");
    QStringList folders;
    if (isJax && framework.version >= Version("0.4.7"))
        folders = paths.cudaRoot.isEmpty() ? wheels : QStringList{paths.cudaRoot + "/bin"};
    folders << paths.programs << "/usr/local/cuda/bin" << "/opt/cuda/bin" << wheels;

    Copy first;
    for (const QString& folder : folders) {
        Copy candidate = cudaToolAt(findProgram("ptxas", {folder}));
        // Current XLA passes over one that is too old.
        if (!candidate.path.isEmpty() && (!currentXla || candidate.version >= Version("11.8")))
            return candidate;
        if (first.path.isEmpty())
            first = candidate;
    }
    return first;
}

} // namespace gearcheck
