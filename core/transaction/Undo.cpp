#include "core/transaction/Undo.h"

#include "core/packages/DistInfo.h"
#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "core/transaction/Identity.h"
#include "core/transaction/InUse.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QLocale>

namespace gearcheck {
namespace {

using State = Journal::State;

constexpr std::array newestFirst{State::Undoing, State::Installing, State::Installed};

Undo reviewHeld(const JournalStore& journals, const QString& environment)
{
    for (const State state : newestFirst) {
        const std::optional<Journal> journal = journals.read(state);
        if (!journal || (state == State::Installed && journal->removesEnvironment))
            continue;
        const FileJournal files = fileJournalOf(*journal);
        requireRestorable(*journal, files);
        Undo found{*journal};
        found.later = JournalView(*journal, files).laterChanges();
        for (const FileJournal::Entry& entry : files.entries) {
            const QString record = distinfo::holding(entry.path);
            const QString package = distinfo::packageOf(record) + ' ' + distinfo::versionOf(record);
            if (!record.isEmpty() && !entry.stamps.isEmpty())
                found.going << package;
            if (!record.isEmpty() && entry.saved)
                found.returning << package;
        }
        for (QStringList* packages : {&found.going, &found.returning}) {
            packages->removeDuplicates();
            packages->sort();
        }
        return found;
    }
    throw Failure::badInput(Text::tr("There is no change of %1 to undo.").arg(shownPath(environment)),
                            Text::tr("Gearcheck can undo only the changes that it made itself."));
}

// A drive that is not plugged in, or a share that does not answer, says nothing about the environment on it.
bool isFolderReachable(const QString& folder)
{
    return withinTime(folder, std::chrono::seconds(2), {}, [folder] { return QFileInfo(folder).isDir(); })
        .value_or(false);
}

// An unmounted drive leaves its mount point behind. Deleting an environment leaves the store beside it.
bool hasGoneWithItsDrive(const Journal& journal)
{
    return journal.store.contains(storesFolderName) && !QFileInfo::exists(journal.store) &&
           !QFileInfo::exists(journal.environment);
}

} // namespace

QString Undo::question() const
{
    return (journal.madeEnvironment ? Text::tr("Remove the environment %1, which Gearcheck made?")
                                    : Text::tr("Put %1 back as it was before its last change?"))
        .arg(shownPath(journal.environment));
}

QStringList Undo::consequences() const
{
    const QDateTime time = QDateTime::fromString(journal.time, Qt::ISODate).toLocalTime();
    //: %1: a date and time; %2: what was installed
    QStringList sentences{Text::tr("That change, on %1, installed %2.")
                              .arg(QLocale().toString(time, QLocale::ShortFormat), journal.summary)};
    const auto add = [&](const QString& sentence, const QStringList& items) {
        if (!items.isEmpty())
            sentences << sentence.arg(shortList(items));
    };
    //: %1: a list of packages
    add(Text::tr("These go: %1."), going);
    add(Text::tr("These come back: %1."), returning);
    add(Text::tr("Something else has installed these since, and they would be lost: %1."), later.lostPackages);
    add(Text::tr("These files have been changed since, and those changes would be lost: %1."),
        transformed(later.lostFiles, shownPath));
    add(Text::tr("Something else has installed these since. They stay, but may stop working: %1."), later.keptPackages);
    return sentences << Text::tr("Files that you saved there yourself are kept.");
}

QStringList Undo::allThatIsLost() const
{
    const bool named = shortList(later.lostPackages) == later.lostPackages.join(", ") &&
                       shortList(later.lostFiles) == later.lostFiles.join(", ");
    return named ? QStringList() : later.lostPackages + transformed(later.lostFiles, shownPath);
}

void to_json(Json& json, const Undo& value)
{
    json = {{"env", {{"path", value.journal.environment}, {"new", value.journal.madeEnvironment}}},
            {"change", {{"summary", value.journal.summary}, {"time", value.journal.time}}},
            {"going", value.going},
            {"returning", value.returning},
            {"lostPackages", value.later.lostPackages},
            {"lostFiles", value.later.lostFiles},
            {"keptPackages", value.later.keptPackages}};
}

bool canUndo(const QString& environment)
{
    return std::ranges::any_of(newestFirst, [&](State state) {
        const auto found = attempt([&] { return JournalStore::peek(environment, state).has_value(); });
        return !std::holds_alternative<bool>(found) || std::get<bool>(found); // undo reports a damaged journal
    });
}

Undo reviewUndo(const QString& environment)
{
    const QString path = absolutePath(environment);
    return reviewHeld(JournalStore(path), path);
}

void undo(const Undo& reviewed, const Task& task)
{
    const QString& path = reviewed.journal.environment;
    const JournalStore journals(path);
    Undo now = reviewHeld(journals, path);
    if (now.journal.store != reviewed.journal.store || now.later.lostPackages != reviewed.later.lostPackages ||
        now.later.lostFiles != reviewed.later.lostFiles)
        throw Failure(Cause::EnvBusy, Text::tr("Something else has just changed %1").arg(shownPath(path)),
                      Text::tr("Start the undo again."));
    FileJournal files = fileJournalOf(now.journal);
    files.discard = now.later.discard + now.later.lostFiles;
    requireUnused(path, transformed(files.entries, &FileJournal::Entry::path) + files.discard);
    task.throwIfStopped();

    // From here on the undo always completes, at the next start if necessary.
    task.report({Step::Install, Text::tr("Putting everything back")});
    if (!files.discard.isEmpty() || now.journal.state != State::Undoing)
        journals.write(now.journal, files);
    if (now.journal.state != State::Undoing)
        journals.move(now.journal, State::Undoing);
    rollBack(journals, now.journal);
}

Findings recoverEnvironments()
{
    Findings findings;
    const QList<Journal> removals = filtered(JournalStore::all(State::Installed), &Journal::removesEnvironment);
    for (const Journal& journal : JournalStore::all(State::Installing) + JournalStore::all(State::Undoing) + removals) {
        if (!isFolderReachable(journal.madeEnvironment ? journal.existingAncestor
                                                       : QFileInfo(journal.environment).path()) ||
            hasGoneWithItsDrive(journal))
            continue;
        std::optional<JournalStore> journals;
        try {
            journals.emplace(journal.environment);
            if (!JournalStore::all(journal.state).contains(journal)) // another process has just finished it
                continue;
            if (journal.state == State::Installed)
                finishRemoval(*journals, journal);
            else if (!isInPlace(journal))
                abandon(*journals, journal);
            else if (recover(*journals))
                findings << makeFinding("install-recovered", {shownPath(journal.environment)}, {journal.environment});
        } catch (const Failure& failure) {
            if (journals) // otherwise the change is still running in another process
                findings << makeFinding("install-unfinished", {shownPath(journal.environment)}, {journal.environment},
                                        {failure.message, failure.hint, failure.details});
        }
    }
    return findings;
}

void forgetDeletedEnvironments(const QString& inHand, const Task& task)
{
    for (const Journal& journal : JournalStore::all(State::Installed)) {
        try {
            if (!isFolderReachable(QFileInfo(journal.environment).path()) || hasGoneWithItsDrive(journal))
                continue;
            const bool found = journal.identity.isEmpty()
                                   ? QFileInfo::exists(journal.environment)
                                   : isInPlace(journal) || journal.identity == identityOf(inHand);
            if (found)
                noteFound(journal);
            else if (journal.identity.isEmpty() || hasBeenMissingTooLong(journal))
                JournalStore(journal.environment).forgetWithEarlier(journal);
        } catch (const Failure& failure) {
            task.log(failure.message);
        }
    }
}

} // namespace gearcheck
