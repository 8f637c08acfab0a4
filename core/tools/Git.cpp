#include "core/tools/Git.h"

#include "core/download/Cache.h"
#include "core/loader/SearchPaths.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/Turn.h"
#include "core/tools/Micromamba.h"
#include "core/tools/SharedPrefix.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace gearcheck::git {
namespace {

QString suppliedFolder()
{
    return locations::cache() + "/git";
}

QString find(const Task& task)
{
    QStringList folders = SearchPaths::ofThisProcess({}, task).programs;
    if (sharedPrefix::packagesIn(suppliedFolder()))
        folders << suppliedFolder() + "/bin" << suppliedFolder() + "/Library/bin" << suppliedFolder() + "/Library/cmd";
    return findProgram("git", folders);
}

QProcessEnvironment variablesForGit()
{
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GEARCHECK_PROXY_PASSWORD"})
        variables.remove(name);
    variables.insert("GIT_TERMINAL_PROMPT", "0");
    return variables;
}

// git would open the other folders that a repository names, and a network share gets the user's credentials.
bool isSelfContained(const QString& repository)
{
    return isRealFolder(QFileInfo(repository)) && !QFileInfo::exists(repository + "/commondir") &&
           !QFileInfo::exists(repository + "/objects/info/alternates") &&
           !readText(repository + "/config")
                .contains(QRegularExpression(R"(\[include|worktree)", QRegularExpression::CaseInsensitiveOption));
}

// With no protocol allowed, a missing object cannot start the command that a repository names for fetching it.
QString ask(const QString& folder, const QStringList& arguments, const Task& task)
{
    QProcessEnvironment variables = variablesForGit();
    variables.insert("GIT_ALLOW_PROTOCOL", "");
    const QString git = isSelfContained(folder + "/.git") ? find(task) : QString();
    if (git.isEmpty())
        return {};
    const ProcessResult result = runProcess({.program = git,
                                             .arguments = QStringList{"-C", folder} + arguments,
                                             .environment = variables,
                                             .timeLimit = std::chrono::seconds(20),
                                             .logOutput = false},
                                            task);
    return result.succeeded() ? decodeText(result.output) : QString();
}

QList<LockedPackage> packagesOfGit(const ResolvedSources& access, const Task& task)
{
    try {
        return micromamba::resolve({"git"}, access, task);
    } catch (const Failure& failure) {
        if (failure.cause != Cause::PackageMismatch)
            throw;
        throw Failure(failure.cause, Text::tr("This computer has no git, and the conda channel offers none."),
                      Text::tr("Install git, or download the project's zip and give Gearcheck that."), failure.details);
    }
}

// Runs git for a repository on the network, through the user's proxy.
class Remote {
public:
    Remote(const QString& url, const ResolvedSources& access, const Task& task)
        : m_url(url), m_git(program(access, task)), m_task(task)
    {
        access.network.passOn(m_variables, {url});
        if (m_variables.contains("SSL_CERT_FILE") && !m_variables.contains("GIT_SSL_CAINFO"))
            m_variables.insert("GIT_SSL_CAINFO", m_variables.value("SSL_CERT_FILE"));
    }

    ProcessResult tried(const QStringList& arguments) const
    {
        return runProcess({m_git, QStringList{"-c", "core.longpaths=true"} + arguments, m_variables}, m_task);
    }

    QString operator()(const QStringList& arguments) const
    {
        const ProcessResult result = tried(arguments);
        if (!result.succeeded())
            throw Failure(Cause::Network, Text::tr("git could not get %1").arg(withoutCredentials(m_url)),
                          Text::tr("Check the URL and your connection. A private repository needs a git that is "
                                   "signed in; or download its zip, and give Gearcheck that."),
                          result.errors);
        return decodeText(result.output).trimmed();
    }

private:
    QString m_url;
    QString m_git;
    QProcessEnvironment m_variables = variablesForGit();
    const Task& m_task;
};

} // namespace

QString program(const ResolvedSources& access, const Task& task)
{
    const platform::Turn turn(realPath(suppliedFolder()), task);
    if (QString found = find(task); !found.isEmpty())
        return found;
    task.report({Step::Resolve, Text::tr("Getting git")});
    const ScratchFolder cacheInUse(cache::prepare(locations::cache()));
    sharedPrefix::make(suppliedFolder(), suppliedFolder(), packagesOfGit(access, task), access.downloader(), task);
    return find(task);
}

void clone(const QString& url, const QString& revision, const QString& folder, const ResolvedSources& access,
           const Task& task)
{
    const Remote run(url, access, task);
    task.report({Step::Download, Text::tr("Getting %1").arg(withoutCredentials(url))});
    run(QStringList{"clone"} + (revision.isEmpty() ? QStringList{"--depth=1"} : QStringList{"--no-checkout"}) +
        QStringList{"--", url, folder});
    if (!revision.isEmpty() && !run.tried({"-C", folder, "checkout", revision, "--"}).succeeded())
        throw Failure::badInput(Text::tr("The repository has no branch, tag or commit “%1”.").arg(revision),
                                Text::tr("Give the URL of its main page, or its zip or folder."));
    run({"-C", folder, "submodule", "update", "--init", "--recursive"});
    // A password in the URL would stay in the clone's settings.
    run({"-C", folder, "remote", "set-url", "--", "origin", withoutCredentials(url)});
    run({"-C", folder, "submodule", "sync", "--recursive"});
}

QString commitAt(QDate date, const QString& url, const ResolvedSources& access, const Task& task)
{
    const Remote run(url, access, task);
    const ScratchFolder scratch(cache::prepare(locations::cache()));
    run({"clone", "--bare", "--single-branch", "--filter=tree:0", "--", url, scratch / "commits"});
    return run({"--git-dir", scratch / "commits", "rev-list", "--max-count=1", "--first-parent",
                "--before=" + date.toString(Qt::ISODate) + "T23:59:59Z", "HEAD"});
}

QDate dateOfLastCommit(const QString& folder, const Task& task)
{
    static const QRegularExpression committer(R"(^committer .*> (\d+) [+-]\d+$)", QRegularExpression::MultilineOption);
    const auto match = committer.match(ask(folder, {"cat-file", "commit", "HEAD"}, task));
    return match.hasMatch() ? QDateTime::fromSecsSinceEpoch(match.captured(1).toLongLong(), QTimeZone::utc()).date()
                            : QDate();
}

bool isAtRevision(const QString& folder, const QString& revision, const Task& task)
{
    const QStringList commits = splitLines(ask(folder, {"rev-parse", "HEAD", revision + "^{commit}"}, task));
    return commits.size() == 2 && commits.first() == commits.last();
}

QString originOf(const QString& folder, const Task& task)
{
    return ask(folder, {"config", "--get", "remote.origin.url"}, task).trimmed();
}

} // namespace gearcheck::git
