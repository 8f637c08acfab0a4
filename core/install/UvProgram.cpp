#include "core/install/UvProgram.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/install/ToolFailure.h"
#include "core/install/Uv.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/ScratchFolder.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck::uv {
namespace {

// Only variables about how to fetch are the user's to set. Others would change what uv does.
QProcessEnvironment plainVariables()
{
    static const QRegularExpression aboutFetching("^UV_(HTTP_|KEYRING|CONCURRENT)");
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variables.keys()) {
        if (name.startsWith("UV_") && !name.contains(aboutFetching))
            variables.remove(name);
    }
    for (const char* name :
         {"VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONHOME", "PYTHONPATH", "RUST_LOG", "GEARCHECK_PROXY_PASSWORD"})
        variables.remove(name);
    for (const char* name : {"UV_NO_WRAP", "UV_NO_CONFIG", "UV_NO_PROGRESS"})
        variables.insert(name, "1");
    variables.insert("UV_PYTHON_DOWNLOADS", "never");
    return variables;
}

} // namespace

QString indexAddress(const Access& access)
{
    // uv's own --no-index would also turn off the indexes that serve one package alone.
    if (access.noIndex)
        return QUrl::fromLocalFile(locations::cache() + "/no-index").toString(QUrl::FullyEncoded);
    if (!access.index.isEmpty())
        return access.index;
    static const QString byDefault = [] {
        const QRegularExpression inHelp(R"(default:\s+<(https://[^>]+)>)");
        return inHelp.match(runProcess({locations::tool("uv"), {"pip", "compile", "--help"}}, {}).output).captured(1);
    }();
    return byDefault;
}

QProcessEnvironment offlineVariables()
{
    auto variables = plainVariables();
    variables.insert("UV_OFFLINE", "1");
    return variables;
}

// Variables keep a password in an address off the command line.
QProcessEnvironment onlineVariables(const Access& access, const QStringList& ownIndexes)
{
    auto variables = plainVariables();
    const QStringList links = keptWhere(access.links, sourceExists).replaceInStrings(",", "%2C");
    if (access.noIndex || !access.index.isEmpty())
        variables.insert("UV_DEFAULT_INDEX", indexAddress(access));
    if (!access.extraIndexes.isEmpty())
        variables.insert("UV_INDEX", access.extraIndexes.join(' '));
    if (!links.isEmpty())
        variables.insert("UV_FIND_LINKS", links.join(','));
    // Unlike pip, this still prefers an extra index's version to a newer one elsewhere. run() keeps it for a second
    // try.
    if (access.searchesAll)
        variables.insert("UV_INDEX_STRATEGY", "unsafe-first-match");
    variables.insert("UV_SYSTEM_CERTS", "1");
    variables.insert("UV_CACHE_DIR", locations::cache() + "/uv");
    access.network.passOn(variables, ownIndexes + links + access.extraIndexes + QStringList{indexAddress(access)});
    return variables;
}

// Resolving needs a Python, which there may not be yet. This command fetches with the same client, and needs none.
void tryAddress(const QString& url, const Access& access, const Task& task)
{
    QUrl address = access.network.signedIn(QUrl(url));
    const bool isWheel = address.path().endsWith(".whl");
    if (isWheel)
        address.setPath(address.path(QUrl::FullyEncoded) + ".metadata", QUrl::StrictMode);
    QProcessEnvironment variables = onlineVariables(access, {url});
    variables.insert("UV_PYTHON_DOWNLOADS_JSON_URL", address.toString(QUrl::FullyEncoded));
    const ScratchFolder scratch(locations::cache());
    try {
        run({"python", "list", "--only-downloads", "--no-cache"}, variables, scratch.path(), task);
    } catch (const Failure& failure) {
        // What has come is no list of Pythons, and a host need not have a wheel's metadata.
        const bool arrived = failure.details.contains("Unable to parse the JSON") ||
                             (isWheel && failure.details.contains("HTTP status client error"));
        if (!arrived)
            throw;
    }
}

QString run(const QStringList& arguments, const QProcessEnvironment& variables, const QString& folder, const Task& task)
{
    // Once it searches all indexes, uv passes over one that refuses the sign-in. So it first takes each name from one.
    if (variables.contains("UV_INDEX_STRATEGY")) {
        QProcessEnvironment strict = variables;
        strict.remove("UV_INDEX_STRATEGY");
        try {
            return run(arguments, strict, folder, task);
        } catch (const Failure& failure) {
            if (failure.cause != Cause::PackageMismatch)
                throw;
        }
    }
    static const QRegularExpression debugLine(R"(^\s*DEBUG .*\n?)", QRegularExpression::MultilineOption);
    const Task quiet{task.stop, {}, [&](const QString& line) {
                         if (!line.contains(debugLine))
                             task.log(line);
                     }};
    const Command command{.program = locations::tool("uv"),
                          .arguments = arguments + QStringList{"--color=never"},
                          .environment = variables,
                          .workingFolder = folder,
                          .logOutput = false,
                          .givesWay = true};
    const ProcessResult result = runProcess(command, quiet);
    if (!result.succeeded())
        throw explainToolFailure(result, QString(result.errors).remove(debugLine).trimmed(), folder);
    return result.errors;
}

} // namespace gearcheck::uv
