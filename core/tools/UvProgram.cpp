#include "core/tools/UvProgram.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/tools/ToolFailure.h"
#include "core/tools/Uv.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck::uv {
namespace {

// Only the user's download-related variables are kept. Others would change what uv does.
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

QString indexAddress(const ResolvedSources& access)
{
    // uv's own --no-index would also turn off the indexes that serve one package alone.
    if (access.noIndex)
        return QUrl::fromLocalFile(locations::cache() + "/no-index").toString(QUrl::FullyEncoded);
    if (!access.index.isEmpty())
        return access.index;
    static const QString byDefault = [] {
        const QRegularExpression inHelp(R"(default:\s+<(https://[^>]+)>)");
        const Command help{
            .program = locations::tool("uv"), .arguments = {"pip", "compile", "--help"}, .logOutput = false};
        return inHelp.match(runProcess(help, {}).output).captured(1);
    }();
    return byDefault;
}

QProcessEnvironment offlineVariables()
{
    auto variables = plainVariables();
    variables.insert("UV_OFFLINE", "1");
    return variables;
}

// Environment variables keep a URL's password off the command line.
QProcessEnvironment onlineVariables(const ResolvedSources& access, const QStringList& ownIndexes)
{
    auto variables = plainVariables();
    const QStringList links = filtered(access.links, sourceExists).replaceInStrings(",", "%2C");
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

// Resolving needs a Python, which may not exist yet. This uv command uses the same HTTP client, and needs none.
void tryAddress(const QString& url, const ResolvedSources& access, const Task& task)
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
        // These errors mean the server answered: the page is not a list of Pythons, or the wheel has no metadata file.
        const bool arrived = failure.details.contains("Unable to parse the JSON") ||
                             (isWheel && failure.details.contains("HTTP status client error"));
        if (!arrived)
            throw;
    }
}

QString run(const QStringList& arguments, const QProcessEnvironment& variables, const QString& folder, const Task& task,
            const std::function<void(const QString&)>& onDebug)
{
    // When searching all indexes, uv skips one that rejects the credentials. So the first try uses one index per name.
    if (variables.contains("UV_INDEX_STRATEGY")) {
        QProcessEnvironment strict = variables;
        strict.remove("UV_INDEX_STRATEGY");
        try {
            return run(arguments, strict, folder, task, onDebug);
        } catch (const Failure& failure) {
            if (failure.cause != Cause::PackageMismatch)
                throw;
        }
    }
    static const QRegularExpression debugLine(R"(^\s*DEBUG .*\n?)", QRegularExpression::MultilineOption);
    const auto logUnlessDebug = [&](const QByteArray& bytes) {
        const QString line = decodeText(bytes);
        if (!line.contains(debugLine) && !line.trimmed().isEmpty())
            task.log(line);
        else if (onDebug)
            onDebug(line.section("DEBUG ", 1).remove('\n').remove('\r'));
    };
    const Command command{.program = locations::tool("uv"),
                          .arguments = arguments + QStringList{"--color=never"},
                          .environment = variables,
                          .workingFolder = folder,
                          .logOutput = false,
                          .lowPriority = true,
                          .onErrorLine = logUnlessDebug};
    const ProcessResult result = runProcess(command, task);
    if (!result.succeeded())
        throw explainToolFailure(result, QString(result.errors).remove(debugLine).trimmed(), folder);
    return result.errors;
}

} // namespace gearcheck::uv
