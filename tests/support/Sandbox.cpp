#include "tests/support/Sandbox.h"

#include "core/catalog/CatalogFiles.h"
#include "core/environments/EnvironmentScanner.h"
#include "core/hardware/Toolkits.h"
#include "core/machine/MachineOverride.h"
#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace gearcheck::tests {
namespace {

void restoreVariables(const QProcessEnvironment& variables)
{
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        if (!variables.contains(name))
            qunsetenv(name.toLocal8Bit());
    }
    for (const QString& name : variables.keys()) {
        if (qEnvironmentVariable(name.toLocal8Bit()) != variables.value(name))
            setVariable(name, variables.value(name));
    }
}

} // namespace

void writeVenvSettings(const QString& prefix)
{
    const QString base = platform::homeFolder() + "/base-python";
    writeFile(base + '/' + platform::executableName("python"), "not a program");
    writeFile(prefix + "/pyvenv.cfg", "home = " + shownPath(base).toUtf8() + "\nversion = 3.11.4\n");
}

void setVariable(const QString& name, const QString& value)
{
#ifdef _WIN32
    // qputenv would pass the value through the ANSI code page.
    _wputenv_s(name.toStdWString().c_str(), value.toStdWString().c_str());
#else
    qputenv(name.toLocal8Bit(), value.toLocal8Bit());
#endif
}

Sandbox::Sandbox()
    : m_folder(QDir::tempPath() + "/gXXXXXX"), m_home(QDir(m_folder.path()).canonicalPath() + "/Жук 用户 & %41%OS%")
{
    makeFolder(m_home);
    resetVariables();
}

Sandbox::~Sandbox()
{
    restoreVariables(m_original);
}

void Sandbox::resetVariables() const
{
    static const QRegularExpression usersOwn("^(PIP_|UV_|CONDA|MAMBA|CUDA_|XDG_(CONFIG|DATA|CACHE)|PYENV|PYTHON|"
                                             "VIRTUAL_ENV|WORKON_|POETRY_|TERMINAL|LANGUAGE)");
    QProcessEnvironment variables = m_original;
    for (const QString& name : variables.keys().filter(usersOwn))
        variables.remove(name);
    variables.insert(onWindows() ? "USERPROFILE" : "HOME", shownPath(m_home));
    variables.insert("GEARCHECK_HOME", *this / "state");
    variables.insert("PATH", onWindows() ? variables.value("SystemRoot") + "\\System32" : *this / "bin");
    variables.insert("UV_HTTP_RETRIES", "0");
    variables.insert("MAMBA_REMOTE_MAX_RETRIES", "0");
    restoreVariables(variables);
}

QString Sandbox::fakeVenv(const QString& name, const QString& torch, const QString& cuda) const
{
    const QString path = *this / name;
    const QString packages = platform::packagesIn(path, Version("3.11"));
    writeVenvSettings(path);
    writeFile(platform::interpreterIn(path, false), "not a program");
    writeFile(packages + "/torch-" + torch + ".dist-info/INSTALLER", "pip\n");
    writeFile(packages + "/torch/version.py",
              "cuda: Optional[str] = " + (cuda.isEmpty() ? "None" : '\'' + cuda.toUtf8() + '\'') + '\n');
    return path;
}

void useDriver(const char* scenario, const QString& fault)
{
    const char* searchPath = onWindows() ? "PATH" : "LD_LIBRARY_PATH";
    setVariable(searchPath, shownPath(absolutePath(QCoreApplication::applicationDirPath() + "/../doubles")) +
                                QDir::listSeparator() + qEnvironmentVariable(searchPath));
    setVariable("DRIVER_DOUBLE", QString(scenario).arg(fault));
}

bool onWindows()
{
    return platform::hostOs() == Os::Windows;
}

bool hasRealCard()
{
    return platform::hostOs() == Os::Wsl2 || !platform::nvidiaPciCards().value_or(QList<platform::PciCard>()).isEmpty();
}

QString server(const QString& path)
{
    if (!qEnvironmentVariableIsSet("PACKAGE_SERVER"))
        qFatal("Run this test through CTest, which starts the package server.");
    return qEnvironmentVariable("PACKAGE_SERVER") + '/' + path;
}

QString program(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + platform::executableName(name);
}

const Catalog& frozenCatalog()
{
    static const Catalog catalog =
        catalogFrom(parseJson(readFile(sourcePath("tests/support/catalog.json")).value_or("")));
    return catalog;
}

Machine described(const QStringList& cards, const QString& driver, const QString& os)
{
    return describeMachine({}, {{}, cards, driver, os}, frozenCatalog());
}

QList<Environment> findEnvironments()
{
    EnvironmentScanner survey({}, {});
    survey.refresh({});
    return survey.environments();
}

QList<Toolkit> findToolkits()
{
    Machine machine;
    findSystemCuda(machine, SearchPaths::ofThisProcess({}, {}), {}, {});
    return machine.toolkits;
}

QString causesOf(const Findings& findings)
{
    QStringList names;
    for (const Finding& finding : findings)
        names << causeName(finding.cause);
    return names.join(' ');
}

QMap<QString, QByteArray> fingerprint(const QString& folder)
{
    QMap<QString, QByteArray> hashes;
    for (QFileInfoList waiting = entriesOf(folder); !waiting.isEmpty();) {
        const QFileInfo entry = waiting.takeLast();
        if (entry.fileName() == "__pycache__")
            continue;
        platform::Sha256 hash;
        if (entry.isSymbolicLink())
            hash.add(entry.dir().relativeFilePath(entry.symLinkTarget()).toUtf8());
        else if (entry.isDir())
            waiting += entriesOf(entry.filePath());
        else
            hash.add(readFile(entry.filePath(), 1 << 30).value_or("unreadable"));
        hashes[entry.filePath()] = hash.hex().toLatin1() + (entry.isExecutable() ? "x" : "");
    }
    return hashes;
}

QString differences(const QMap<QString, QByteArray>& left, const QMap<QString, QByteArray>& right)
{
    QStringList paths = left.keys() + right.keys();
    paths.removeIf([&](const QString& path) { return left.value(path) == right.value(path); });
    paths.removeDuplicates();
    return transformed(paths.mid(0, 10), [](const QString& path) { return path.section("env/", -1); }).join(' ');
}

} // namespace gearcheck::tests
