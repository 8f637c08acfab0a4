#include "core/install/Removal.h"

#include "core/compile/CompilerHook.h"
#include "core/compile/Toolchain.h"
#include "core/environments/Discovery.h"
#include "core/environments/EnvironmentReader.h"
#include "core/install/Wiring.h"
#include "core/lockfile/Lockfile.h"
#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/platform/SharedFiles.h"
#include "core/platform/StoredFile.h"
#include "core/platform/Workers.h"
#include "core/transaction/Identity.h"
#include "core/transaction/InUse.h"
#include "core/transaction/Ownership.h"
#include "core/transaction/Transaction.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

constexpr int madeMarkFormat = 1;
constexpr const char* markName = "made-by-gearcheck.json";

QStringList filesBelow(const QString& folder)
{
    QStringList files;
    walkFiles(folder, [&](const QFileInfo& file) { files << file.filePath().mid(folder.size() + 1); });
    files.removeIf([](const QString& file) { return file == identityFileName || file.startsWith(storesFolderName); });
    files.sort();
    return files;
}

QStringList packagesAddedTo(const Environment& environment)
{
    const auto read = attempt([&] { return Lockfile::load(environment.path + '/' + lockFileName).packages; });
    const auto* locked = std::get_if<LockedFiles>(&read);
    QStringList installed = locked ? transformed(locked->conda + locked->wheels, &LockedPackage::name) : QStringList();
    installed = transformed(installed, normalizedName);
    QStringList added;
    for (const Package& package : environment.packages) {
        if (!installed.contains(package.name))
            added << package.name + ' ' + package.version.text();
    }
    return added;
}

// Folders untouched since the environment was created, such as a venv's "include". The deepest come first.
QStringList untouchedFolders(const QString& folder, const QDateTime& made)
{
    QStringList found;
    for (const QFileInfo& entry : filtered(entriesOf(folder), isRealFolder)) {
        found += untouchedFolders(entry.filePath(), made);
        if (entry.lastModified() <= made)
            found << entry.filePath();
    }
    return found;
}

} // namespace

QStringList gearchecksFilesIn(const Environment& environment)
{
    FileEdits own = withoutPins(environment);
    own.removeIf([](const auto& edit) { return edit.value().has_value(); }); // a pip.conf with lines of the user's
    return transformed(own.keys() + wiringFor(environment).keys() + compilerHookFor(environment, {}).keys(),
                       [&](const QString& file) { return file.mid(environment.path.size() + 1); })
           << lockFileName << projectRecordName << "conda-meta/history";
}

FileEdits markAsMade(const Environment& environment)
{
    // uv writes a .gitignore into a venv.
    const QStringList files = environment.isConda() ? QStringList{".gitignore"} : filesBelow(environment.path);
    const Json mark{{"format", madeMarkFormat}, {"files", files}};
    FileEdits edits{{environment.path + '/' + markName, dumpJson(mark, 2) + '\n'}};
    if (environment.isConda())
        edits[environment.path + "/.gitignore"] = "*\n";
    return edits;
}

QList<Environment> madeEnvironments()
{
    QList<Environment> made;
    for (const QString& path : rememberedEnvironments()) {
        const auto read = [path] {
            return QFileInfo::exists(path + '/' + markName) ? readEnvironment(path) : std::nullopt;
        };
        if (const auto environment = withinTime(path, std::chrono::seconds(5), {}, read).value_or(std::nullopt))
            made << *environment;
    }
    return made;
}

QString Removal::question() const
{
    return Text::tr("Remove %1, with all its packages? This cannot be undone.").arg(shownPath(environment.path));
}

QStringList Removal::consequences() const
{
    QStringList sentences;
    const auto add = [&](const QString& sentence, const QStringList& items) {
        if (!items.isEmpty())
            sentences << sentence.arg(shortList(items));
    };
    const QSet<QString> edited(editedFiles.begin(), editedFiles.end());
    add(Text::tr("These packages came from elsewhere than Gearcheck's set, and go too: %1."), addedPackages);
    add(Text::tr("You have changed these files, so they stay: %1."), transformed(editedFiles, shownPath));
    add(Text::tr("Your own files stay: %1."),
        transformed(filtered(keptFiles, [&](const QString& file) { return !edited.contains(file); }), shownPath));
    if (keptFiles.isEmpty())
        sentences << Text::tr("It holds no files of your own.");
    return sentences << Text::tr("This frees %1. Files that the cache or another environment shares stay on the disk.")
                            .arg(Units::bytes(freedBytes));
}

void to_json(Json& json, const Removal& value)
{
    json = {{"env", {{"path", value.environment.path}}},
            {"keptFiles", value.keptFiles},
            {"editedFiles", value.editedFiles},
            {"addedPackages", value.addedPackages},
            {"freedBytes", value.freedBytes},
            {"findings", value.findings}};
}

Removal reviewRemoval(const Environment& environment, const QStringList& alsoGoing)
{
    const QString& path = environment.path;
    const QFileInfo mark(path + '/' + markName);
    if (!mark.exists())
        throw Failure::badInput(Text::tr("Gearcheck did not make %1").arg(shownPath(path)),
                                Text::tr("Remove it with the program that made it."));
    QStringList unowned;
    readStoredFile(mark.filePath(), madeMarkFormat, [&](const Json& content) { content.at("files").get_to(unowned); });
    const Ownership owners(path);
    const QStringList packaged = owners.filesOnlyOf(distinfo::listInstalled(path));
    QStringList edited = owners.edited(packaged) + filtered(unowned, [&](const QString& name) {
                             const QFileInfo file(path + '/' + name);
                             return !isLink(file) && file.lastModified() > mark.lastModified();
                         });
    if (hasEditedPins(path))
        edited << pinsFileName;
    const QStringList listed = packaged + unowned + gearchecksFilesIn(environment) << markName;
    const QSet<QString> changed(edited.begin(), edited.end());
    const QSet<QString> own = QSet<QString>(listed.begin(), listed.end()) - changed;

    Removal removal{environment};
    for (const QString& file : filesBelow(path))
        (own.contains(file) || isByteCode(file) ? removal.going : removal.keptFiles) << file;
    removal.editedFiles = filtered(removal.keptFiles, [&](const QString& file) { return changed.contains(file); });
    removal.addedPackages = packagesAddedTo(environment);
    removal.freedBytes = bytesFreedBy(
        transformed(removal.going, [&](const QString& file) -> QString { return path + '/' + file; }) + alsoGoing);
    removal.findings = runningPythons(environment);
    return removal;
}

QStringList removeEnvironment(const Removal& reviewed, const Task& task)
{
    const QString& path = reviewed.environment.path;
    requireNoInstallerAtWork(reviewed.environment);
    task.report({Step::Install, Text::tr("Removing %1").arg(shownPath(path))});
    QStringList ownFolders;
    // Removal is a transaction, so that the environment ends up either intact or gone.
    const Journal removal{.summary = Text::tr("nothing"), .removesEnvironment = true};
    Transaction::run(path, removal, task, [&](Transaction& change) {
        const Removal now = reviewRemoval(requireEnvironment(path));
        if (now.addedPackages != reviewed.addedPackages)
            throw Failure(Cause::EnvBusy, Text::tr("Something else has just changed %1").arg(shownPath(path)),
                          Text::tr("Start the removal again."));
        ownFolders = untouchedFolders(path, QFileInfo(path + '/' + markName).lastModified());
        change.adopt(change.newStage(), now.going);
    });
    toolchain::forgetUser(path);
    for (const QString& folder : ownFolders) {
        for (QString above = folder; above != path && removeEmptyFolder(above);)
            above = QFileInfo(above).path();
    }
    removeEmptyFolder(realPath(path));
    return filesBelow(path);
}

} // namespace gearcheck
