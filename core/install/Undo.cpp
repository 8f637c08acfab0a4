#include "core/install/Undo.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/install/Identity.h"
#include "core/install/InUse.h"
#include "core/install/Records.h"
#include "core/system/Files.h"
#include "core/system/Workers.h"

#include <QCoreApplication>
#include <QLocale>

namespace gearcheck {
namespace {

struct UndoText {
    Q_DECLARE_TR_FUNCTIONS(UndoText)
};

using State = Journal::State;

constexpr std::array newestFirst{State::Undoing, State::Installing, State::Installed};

Undo reviewHeld(const Journals& journals, const QString& environment)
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
            const QString record = records::holding(entry.path);
            const QString package = records::packageOf(record) + ' ' + records::versionOf(record);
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
    throw Failure::badInput(UndoText::tr("There is no change of %1 to undo.").arg(shownPath(environment)),
                            UndoText::tr("Gearcheck can undo the last change that it made to an environment, once."));
}

// A drive that is not plugged in, or a share that does not answer, says nothing about the environment on it.
bool isWithinReach(const QString& folder)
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
    return (journal.madeEnvironment ? UndoText::tr("Remove the environment %1, which Gearcheck made?")
                                    : UndoText::tr("Put %1 back as it was before its last change?"))
        .arg(shownPath(journal.environment));
}

QStringList Undo::consequences() const
{
    const QDateTime time = QDateTime::fromString(journal.time, Qt::ISODate).toLocalTime();
    QStringList sentences{UndoText::tr("That change, on %1, installed %2.")
                              .arg(QLocale().toString(time, QLocale::ShortFormat), journal.summary)};
    const auto add = [&](const QString& sentence, const QStringList& items) {
        if (!items.isEmpty())
            sentences << sentence.arg(shortList(items));
    };
    add(UndoText::tr("These go: %1."), going);
    add(UndoText::tr("These come back: %1."), returning);
    add(UndoText::tr("Something else has installed these since, and they would be lost: %1."), later.lostPackages);
    add(UndoText::tr("These files have been changed since, and those changes would be lost: %1."),
        mapped(later.lostFiles, shownPath));
    add(UndoText::tr("Something else has installed these since. They stay, but may stop working: %1."),
        later.keptPackages);
    return sentences << UndoText::tr("Files that you saved there yourself are kept.");
}

QStringList Undo::allThatIsLost() const
{
    const bool named = shortList(later.lostPackages) == later.lostPackages.join(", ") &&
                       shortList(later.lostFiles) == later.lostFiles.join(", ");
    return named ? QStringList() : later.lostPackages + mapped(later.lostFiles, shownPath);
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
        const auto found = attempt([&] { return Journals::peek(environment, state).has_value(); });
        return !std::holds_alternative<bool>(found) || std::get<bool>(found); // a damaged one explains itself then
    });
}

Undo reviewUndo(const QString& environment)
{
    const QString path = absolutePath(environment);
    return reviewHeld(Journals(path), path);
}

void undo(const Undo& reviewed, const Task& task)
{
    const QString& path = reviewed.journal.environment;
    const Journals journals(path);
    Undo now = reviewHeld(journals, path);
    if (now.journal.store != reviewed.journal.store || now.later.lostPackages != reviewed.later.lostPackages ||
        now.later.lostFiles != reviewed.later.lostFiles)
        throw Failure(Cause::EnvBusy, UndoText::tr("Something else has just changed %1").arg(shownPath(path)),
                      UndoText::tr("Start the undo again."));
    FileJournal files = fileJournalOf(now.journal);
    files.discard = now.later.discard + now.later.lostFiles;
    requireUnused(path, mapped(files.entries, &FileJournal::Entry::path) + files.discard);
    task.throwIfStopped();

    // From here on it is finished, if need be by the next start.
    task.report({Step::Install, UndoText::tr("Putting everything back")});
    if (!files.discard.isEmpty() || now.journal.state != State::Undoing)
        journals.write(now.journal, files);
    if (now.journal.state != State::Undoing)
        journals.move(now.journal, State::Undoing);
    rollBack(journals, now.journal);
}

Findings recoverEnvironments()
{
    Findings findings;
    const QList<Journal> removals = keptWhere(Journals::all(State::Installed), &Journal::removesEnvironment);
    for (const Journal& journal : Journals::all(State::Installing) + Journals::all(State::Undoing) + removals) {
        if (!isWithinReach(journal.madeEnvironment ? journal.existingAncestor
                                                   : QFileInfo(journal.environment).path()) ||
            hasGoneWithItsDrive(journal))
            continue;
        std::optional<Journals> journals;
        try {
            journals.emplace(journal.environment);
            if (!Journals::all(journal.state).contains(journal)) // another Gearcheck has just ended it
                continue;
            if (journal.state == State::Installed)
                finishRemoval(*journals, journal);
            else if (!isInPlace(journal))
                abandon(*journals, journal);
            else if (recover(*journals))
                findings << makeFinding("install-recovered", {shownPath(journal.environment)}, {journal.environment});
        } catch (const Failure& failure) {
            if (journals) // or else it was not cut off, but is under way
                findings << makeFinding("install-unfinished", {shownPath(journal.environment)}, {journal.environment},
                                        {failure.message, failure.hint, failure.details});
        }
    }
    return findings;
}

void forgetDeletedEnvironments(const QString& inHand, const Task& task)
{
    for (const Journal& journal : Journals::all(State::Installed)) {
        try {
            if (!isWithinReach(QFileInfo(journal.environment).path()) || hasGoneWithItsDrive(journal))
                continue;
            const bool found = journal.identity.isEmpty()
                                   ? QFileInfo::exists(journal.environment)
                                   : isInPlace(journal) || journal.identity == identityOf(inHand);
            if (found)
                noteFound(journal);
            else if (journal.identity.isEmpty() || hasBeenMissingTooLong(journal))
                Journals(journal.environment).forget(journal);
        } catch (const Failure& failure) {
            task.log(failure.message);
        }
    }
}

} // namespace gearcheck
