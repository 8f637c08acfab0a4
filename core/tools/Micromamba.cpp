#include "core/tools/Micromamba.h"

#include "core/packages/DistInfo.h"
#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/tools/Connection.h"
#include "core/tools/ToolFailure.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck::micromamba {
namespace {

// Only the user's download-related variables are kept. Others could turn off certificate verification.
QProcessEnvironment plainVariables()
{
    static const QRegularExpression ofConda("^(CONDA|MAMBA)(?!_REMOTE)");
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variables.keys().filter(ofConda) + QStringList{"GEARCHECK_PROXY_PASSWORD"})
        variables.remove(name);
    // The planner has checked the driver, perhaps another machine's. micromamba would otherwise detect the local one.
    variables.insert("CONDA_OVERRIDE_CUDA", "99");
    return variables;
}

// micromamba lists every prefix in ~/.conda/environments.txt, which is wrong for stages and for Gearcheck's Pythons.
QProcessEnvironment offlineVariables(const QString& root)
{
    auto variables = plainVariables();
    variables.insert("HOME", root);
    variables.insert("USERPROFILE", shownPath(root));
    return variables;
}

// micromamba reads its variables as YAML, where a path's comma, bracket or "#" has a meaning.
QString quotedAsYaml(const QString& path)
{
    return QString::fromUtf8(dumpJson(path));
}

Json runMicromamba(const QStringList& arguments, const QString& root, QProcessEnvironment variables, const Task& task)
{
    variables.insert("CONDA_PKGS_DIRS", quotedAsYaml(root + "/pkgs"));
    makeFolder(root + "/pkgs");
    const Command command{.program = locations::tool("micromamba"),
                          .arguments = arguments + QStringList{"--json", "--yes", "--no-rc", "--root-prefix", root},
                          .environment = variables,
                          .workingFolder = root,
                          .logOutput = false,
                          .lowPriority = true};
    const ProcessResult result = runProcess(command, task);
    Json answer = Json::parse(result.output.toStdString(), nullptr, false);
    if (result.succeeded())
        return answer;

    // With --json, micromamba's errors are inside the JSON output.
    QStringList said{result.errors};
    for (const Json& entry : answer.is_object() ? answer.value("log_history", Json::array()) : Json::array()) {
        if (QStringList{"warning", "error", "critical"}.contains(entry.value("level", QString())))
            said << entry.value("message", QString());
    }
    said.removeDuplicates();
    throw explainToolFailure(result, said.join('\n').trimmed(), root);
}

// On Windows micromamba refuses a certificate whose revocation list it cannot fetch, as is usual behind an inspecting
// proxy or scanner. Gearcheck's own request refuses only one that is known to be revoked, and must pass first.
Json runOnline(const QStringList& arguments, const QString& root, const QProcessEnvironment& variables,
               const ResolvedSources& access, const Task& task)
{
    try {
        return runMicromamba(arguments, root, variables, task);
    } catch (const Failure& failure) {
        if (!lacksRevocationStatus(failure.details) ||
            !answers(channelAddress(access) + "/noarch/repodata.json", access.network, task))
            throw;
    }
    return runMicromamba(arguments + QStringList{"--ssl-no-revoke"}, root, variables, task);
}

// Returns the actions that micromamba would take.
Json dryRun(QStringList arguments, QProcessEnvironment variables, const ResolvedSources& access, const Task& task,
            const QString& root = locations::cache() + "/conda")
{
    QString name = access.channel;
    // A variable keeps a password or token off the command line.
    if (const QUrl url(name); withoutCredentials(name) != name) {
        name = url.adjusted(QUrl::StripTrailingSlash).fileName();
        variables.insert("MAMBA_CHANNEL_ALIAS",
                         url.adjusted(QUrl::StripTrailingSlash).toString(QUrl::RemoveFilename | QUrl::FullyEncoded));
    }
    access.network.passOn(variables, {channelAddress(access)});
    if (!access.network.certificates.isEmpty())
        variables.insert("MAMBA_SSL_VERIFY", quotedAsYaml(shownPath(access.network.certificates)));
    arguments << "--dry-run" << "--override-channels" << "--channel" << name;
    try {
        return runOnline(arguments, root, variables, access, task).value("actions", Json::object());
    } catch (const Failure& failure) {
        const bool unnamed = failure.cause == Cause::Unknown && failure.details.contains("repodata");
        throw diagnoseNetworkFailure(
            unnamed ? Failure::unreachable(channelAddress(access) + "/noarch/repodata.json", failure.details) : failure,
            access.network, task);
    }
}

// Changes installed packages only where necessary.
Json smallestInstall(const QString& prefix, const QStringList& specs, const ResolvedSources& access, const Task& task)
{
    const QStringList install = QStringList{"install", "--prefix", prefix} + specs;
    try {
        return dryRun(install + QStringList{"--freeze-installed"}, plainVariables(), access, task);
    } catch (const Failure& failure) {
        if (failure.cause != Cause::PackageMismatch)
            throw;
        return dryRun(install, plainVariables(), access, task);
    }
}

// FETCH leaves out what micromamba has cached; LINK has everything, in install order. The URLs
// have asterisks for passwords and tokens.
QList<LockedPackage> packagesIn(const Json& actions, const char* list)
{
    QList<LockedPackage> packages;
    for (const Json& record : actions.value(list, Json::array())) {
        const auto text = [&](const char* key) { return record.value(key, QString()); };
        const bool purePython = record.value("noarch", Json()) == "python";
        packages << LockedPackage{
            text("name"),
            Version(text("version")),
            {withoutCredentials(text("url")), text("fn"), text("sha256"), record.value("size", qint64(0))},
            purePython};
    }
    return packages;
}

QStringList condaRecords(const QString& environment)
{
    return distinfo::listInstalled(environment).filter(QRegularExpression("^conda-meta/"));
}

// With pip's record there, micromamba would look for the environment's Python and run it.
void copyRecords(const QString& environment, const QString& copy)
{
    removeTree(copy);
    for (const QString& record : condaRecords(environment) + QStringList{"conda-meta/history", "conda-meta/pinned"}) {
        if (const auto bytes = readFile(environment + '/' + record, 256 << 20);
            bytes && distinfo::packageOf(record) != "pip")
            writeScratchFile(copy + '/' + record, *bytes);
    }
}

} // namespace

QString channelAddress(const ResolvedSources& access)
{
    if (access.channel.contains("://"))
        return access.channel;
    static const QString alias = [] {
        const Command command{.program = locations::tool("micromamba"),
                              .arguments = {"config", "list", "--json", "--no-rc", "--all"},
                              .environment = plainVariables(),
                              .logOutput = false};
        const Json answer = Json::parse(runProcess(command, {}).output.toStdString(), nullptr, false);
        return answer.is_object() ? answer.value("channel_alias", QString()) : QString();
    }();
    return alias + '/' + access.channel;
}

QList<LockedPackage> resolve(const QStringList& specs, const ResolvedSources& access, const Task& task,
                             const std::optional<System>& system)
{
    auto variables = plainVariables();
    QStringList arguments{"create", "--prefix", locations::cache() + "/conda/unused"};
    if (system) {
        arguments << "--platform" << (system->os == Os::Windows ? "win-64" : "linux-64");
        variables.insert("CONDA_OVERRIDE_GLIBC", system->glibc.text());
        variables.insert("CONDA_OVERRIDE_LINUX", "5.4");
        variables.insert("CONDA_OVERRIDE_WIN", "10");
        variables.insert("CONDA_OVERRIDE_ARCHSPEC", "x86_64");
    }
    return packagesIn(dryRun(arguments + specs, variables, access, task), "LINK");
}

void tryChannel(const ResolvedSources& access, const Task& task)
{
    const ScratchFolder root(locations::cache());
    try {
        dryRun({"create", "--prefix", root / "unused", "--no-deps", "python"}, plainVariables(), access, task,
               root.path());
    } catch (const Failure& failure) {
        if (failure.cause != Cause::PackageMismatch) // a mismatch means that the channel was read
            throw;
    }
}

CondaChange resolveChange(const QString& environment, const QStringList& removed, const QStringList& specs,
                          const ResolvedSources& access, const Task& task)
{
    const ScratchFolder scratch(locations::cache());
    const QString copy = scratch / "env";
    const auto names = [](const QString& prefix) { return transformed(condaRecords(prefix), distinfo::packageOf); };
    const auto afterRemoving = [&](const char* pruning) {
        copyRecords(environment, copy);
        if (!removed.isEmpty())
            runMicromamba(QStringList{"remove", "--offline", pruning, "--prefix", copy} + removed, scratch.path(),
                          offlineVariables(scratch.path()), task);
        return names(copy) << "pip" << "setuptools" << "wheel";
    };
    QStringList independent = afterRemoving("--no-prune-deps") + transformed(removed, normalizedName);
    // Dependencies that only they needed are removed too, unless that would remove Python itself.
    QStringList staying = afterRemoving("--prune-deps");
    if (!staying.contains("python"))
        staying = afterRemoving("--no-prune-deps");
    CondaChange change;
    if (!specs.isEmpty()) {
        const Json actions = smallestInstall(copy, specs, access, task);
        change.added =
            filtered(packagesIn(actions, "LINK"), [](const LockedPackage& one) { return one.name != "pip"; });
        for (const LockedPackage& package : packagesIn(actions, "UNLINK") + change.added)
            staying.removeAll(normalizedName(package.name));
        for (const LockedPackage& package : packagesIn(actions, "UNLINK")) {
            if (!findBy(change.added, &LockedPackage::name, package.name))
                independent.removeAll(normalizedName(package.name));
        }
    }
    change.removedRecords = filtered(condaRecords(environment), [&](const QString& record) {
        return !staying.contains(distinfo::packageOf(record));
    });
    change.dependents = filtered(change.removedRecords, [&](const QString& record) {
        return !independent.contains(distinfo::packageOf(record));
    });
    return change;
}

namespace {

// micromamba writes the prefix into Python's own source as it is, where a quote would end the string around it.
void escapePrefixInPython(const QString& folder, const QString& prefix)
{
    const QByteArray plain = QFile::encodeName(prefix);
    const QByteArray escaped =
        QByteArray(plain).replace('\\', R"(\x5c)").replace('\'', R"(\x27)").replace('"', R"(\x22)");
    for (const QString& library : escaped == plain ? QStringList() : subfolders(folder + "/lib", {"python3*"})) {
        for (const QString& path : filesIn(library, {"_sysconfigdata*.py"})) {
            const QDateTime written = QFileInfo(path).lastModified();
            writeFile(path, readFile(path).value_or(QByteArray()).replace(plain, escaped));
            // Restore the timestamp, or the change would look like an edit by the user.
            if (QFile file(path); file.open(QIODevice::ReadWrite))
                file.setFileTime(written, QFile::FileModificationTime);
        }
    }
}

} // namespace

void Linker::link(const QStringList& arguments, const QList<LockedPackage>& packages, const Task& task) const
{
    // With the files in its package folder, micromamba records their real channel instead of a file:// one.
    QString list = "@EXPLICIT\n";
    for (const LockedPackage& package : packages) {
        if (const QString link = m_root + "/pkgs/" + package.file.fileName; !QFileInfo::exists(link))
            linkOrCopy(m_files.pathOf(package.file), link);
        list += withoutCredentials(package.file.url) + "#sha256:" + package.file.sha256 + '\n';
    }
    writeScratchFile(m_root + "/explicit.txt", list.toUtf8());
    try {
        runMicromamba(arguments + QStringList{"--offline", "--no-shortcuts", "--no-pyc", "--no-allow-softlinks",
                                              "--file", "explicit.txt"},
                      m_root, offlineVariables(m_root), task);
    } catch (const Failure& failure) {
        throw discardingDamaged(failure, packages, m_files);
    }
}

void Linker::create(const QString& prefix, const QList<LockedPackage>& packages, const Task& task) const
{
    // "create" would refuse or clear a folder that holds anything.
    writeScratchFile(prefix + "/conda-meta/history", {});
    link({"install", "--prefix", prefix}, packages, task);
    escapePrefixInPython(prefix, prefix);
}

void Linker::stage(const QString& stage, const QString& environment, const QList<LockedPackage>& packages,
                   const Task& task) const
{
    // Python's record tells where pure Python packages go.
    const bool bringsPython = findBy(packages, &LockedPackage::name, QString("python")) != nullptr;
    const QString python =
        bringsPython ? QString() : condaRecords(environment).filter(QRegularExpression(R"(/python-\d)")).value(0);
    const auto step = [&](bool again) {
        if (again)
            removeTree(stage);
        if (!python.isEmpty())
            writeScratchFile(stage + '/' + python,
                             readFile(environment + '/' + python, 256 << 20).value_or(QByteArray()));
        link({python.isEmpty() ? "create" : "install", "--prefix", stage, "--relocate-prefix", shownPath(environment),
              "--skip-run-link-scripts"},
             packages, task);
    };
    retryWhileScanned(step, task);
    escapePrefixInPython(stage, environment);
    if (!python.isEmpty())
        removeFile(stage + '/' + python);
}

void announceToConda(const QString& prefix)
{
    QFile list(platform::homeFolder() + "/.conda/environments.txt");
    const QString known = readText(list.fileName());
    if (list.exists() && !splitLines(known).contains(shownPath(prefix)) &&
        list.open(QIODevice::Append | QIODevice::Text))
        list.write(((known.isEmpty() || known.endsWith('\n') ? "" : "\n") + shownPath(prefix) + '\n').toUtf8());
}

} // namespace gearcheck::micromamba
