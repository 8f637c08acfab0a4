#include "core/install/Installer.h"

#include "core/compile/Toolchain.h"
#include "core/download/Cache.h"
#include "core/environments/Discovery.h"
#include "core/environments/EnvironmentReader.h"
#include "core/install/Builds.h"
#include "core/install/EmbeddedPython.h"
#include "core/install/OwnFiles.h"
#include "core/packages/DistInfo.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/tools/Micromamba.h"
#include "core/tools/SuppliedPython.h"
#include "core/tools/WheelStaging.h"
#include "core/transaction/Backup.h"
#include "core/transaction/InUse.h"
#include "core/transaction/Transaction.h"
#include "core/transaction/Undo.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

void checkUnchangedSinceReview(const Review& review)
{
    const Target& target = review.target;
    const auto isStore = [](const QFileInfo& entry) { return entry.fileName() == storesFolderName; };
    if (target.existing)
        requireNoInstallerAtWork(*target.existing);
    if (target.existing ? distinfo::listInstalled(target.path) != review.recordsSeen
                        : !std::ranges::all_of(entriesOf(target.path), isStore)) {
        throw Failure(
            Cause::EnvBusy,
            Text::tr("Something else changed %1 after you reviewed this install.").arg(shownPath(target.path)),
            Text::tr("Review the install again."));
    }
}

// conda reads what the user wants from this file, and would otherwise bring the removed packages back.
QByteArray historyAfter(const Review& review)
{
    QByteArray entry = "==> " + QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm:ss").toLatin1() + " <==\n";
    entry += "# cmd: gearcheck install\n";
    if (const QStringList& removed = review.lock.condaRemoved; !removed.isEmpty())
        entry += "# remove specs: " + dumpJson(transformed(removed, distinfo::packageOf)) + '\n';
    if (!review.plan.conda.isEmpty())
        entry += "# update specs: " + dumpJson(review.plan.conda) + '\n';
    return readFile(review.target.path + "/conda-meta/history", 256 << 20).value_or(QByteArray()) + entry;
}

// For a new conda environment, any Python of the same version can unpack wheels while its own is still downloading.
QString baseInterpreterFor(const Review& review, const Task& task)
{
    const Target& target = review.target;
    if (target.existing)
        return target.existing->interpreter;
    const LockedFiles& python = review.missing.conda.isEmpty() ? review.lock.packages : review.missing;
    if (target.kind == EnvironmentKind::Venv)
        return supplyPython(review.lock.plan.python, python.conda, review.access, task).interpreter;
    return findSuppliedPython(review.lock.plan.python).value_or(SuppliedPython()).environment.interpreter;
}

class Installation {
public:
    Installation(const Review& review, QString baseInterpreter, Transaction& change, const Task& task)
        : m_review(review), m_path(review.target.path), m_baseInterpreter(std::move(baseInterpreter)), m_change(change),
          m_task(task), m_files(review.access.downloader()), m_stager(change.workFolder(), m_files),
          m_wheels(m_files, change.workFolder(), m_path), m_linker(m_scratch.path(), m_files)
    {}

    void run()
    {
        checkUnchangedSinceReview(m_review);
        m_packages = m_wheels.fetch(m_review.missing, m_baseInterpreter, m_task);
        requirePinnedHashes(m_packages.wheels, m_review.plan);
        checkUnchangedSinceReview(m_review);
        if (!m_review.target.existing)
            makeEnvironment();
        if (!m_review.lock.packages.compiler.isEmpty())
            toolchain::supply(m_review.lock.packages.compiler, m_path, m_files, m_task);
        installPackages();
        installBuilds(m_review, filtered(m_packages.wheels, std::not_fn(&LockedPackage::isWheel)), m_stager, m_change,
                      m_task);
    }

private:
    void makeEnvironment()
    {
        m_task.report({Step::Install, Text::tr("Making the environment")});
        const QString stage = m_change.newStage();
        if (m_review.target.kind == EnvironmentKind::Venv) {
            m_stager.createVenv(stage, m_baseInterpreter, m_task);
            m_change.makeInPlace(stage, [&] { m_stager.createVenv(m_path, m_baseInterpreter, m_task); });
            return;
        }
        m_linker.stage(stage, m_path, m_packages.conda, m_task);
        // A post-link script records the path where it ran.
        const auto isScript = [](const QFileInfo& file) { return file.fileName().contains("-post-link."); };
        if (std::ranges::any_of(entriesOf(platform::scriptsIn(stage)), isScript))
            m_change.makeInPlace(stage, [&] { m_linker.create(m_path, m_packages.conda, m_task); });
        else
            m_change.adopt(stage);
    }

    void installPackages()
    {
        m_task.report({Step::Install, Text::tr("Installing the packages")});
        const Environment environment = requireEnvironment(m_path);
        const QString stage = m_change.newStage();
        FileEdits edits = ownFilesAfter(m_review, m_packages, environment);
        edits.insert(embeddedPythonEdits(m_review, m_task));
        if (m_review.target.existing && (!m_packages.conda.isEmpty() || !m_review.lock.condaRemoved.isEmpty())) {
            if (!m_packages.conda.isEmpty())
                m_linker.stage(stage, m_path, m_packages.conda, m_task);
            edits[m_path + "/conda-meta/history"] = historyAfter(m_review);
        }
        m_wheels.stage(environment.interpreter, stage, m_task);
        auditStaged(environment, stage);

        auto [outgoing, edited] = m_review.outgoingFiles();
        if (const QString pins = m_path + '/' + pinsFileName;
            edits.value(pins) != readFile(pins) && hasEditedPins(m_path))
            edited << pinsFileName;
        if (m_review.target.existing)
            stageBackups(stage, m_path, outgoing, edited);
        for (const auto& [file, bytes] : edits.asKeyValueRange()) {
            const QString path = file.mid(m_path.size() + 1);
            if (bytes == readFile(file))
                continue;
            if (!bytes) {
                outgoing << path;
                continue;
            }
            writeScratchFile(stage + '/' + path, *bytes);
            if (QFileInfo::exists(file)) // pip.conf may hold a password
                QFile::setPermissions(stage + '/' + path, QFile::permissions(file));
            else if (bytes->startsWith("#!"))
                QFile::setPermissions(stage + '/' + path, QFile::permissions(environment.interpreter));
        }
        m_change.adopt(stage, outgoing);
    }

    void auditStaged(Environment environment, const QString& stage) const
    {
        if (!m_review.audit)
            return;
        const QList<Review::Change> changes = m_review.target.existing ? m_review.changes() : QList<Review::Change>();
        environment.packages.removeIf(
            [&](const Package& package) { return findBy(changes, &Review::Change::name, package.name); });
        m_review.audit->run(environment, platform::packagesIn(stage, environment.python), m_review.plan, m_task);
    }

    const Review& m_review;
    const QString& m_path;
    QString m_baseInterpreter;
    Transaction& m_change;
    const Task& m_task;
    // conda's records contain this path, so it is stable. Holding it also keeps the cache from being cleared.
    ScratchFolder m_scratch{locations::cache(), m_path};
    Downloader m_files;
    uv::Stager m_stager;
    WheelStaging m_wheels;
    micromamba::Linker m_linker;
    LockedFiles m_packages;
};

} // namespace

Environment install(const Review& review, const Task& task)
{
    const Target& target = review.target;
    const platform::KeepAwake awake(Text::tr("Installing the packages"));
    ScratchFolder::sweep(cache::prepare(locations::cache()));
    forgetDeletedEnvironments(target.path, task);
    const QString base = baseInterpreterFor(review, task);
    Transaction::run(target.path, {.summary = review.plan.summary(), .madeEnvironment = !target.existing}, task,
                     [&](Transaction& change) { Installation(review, base, change, task).run(); });
    if (!target.existing && target.kind == EnvironmentKind::Conda)
        micromamba::announceToConda(target.path);
    try {
        rememberEnvironment(target.path);
    } catch (const Failure& failure) {
        task.log(failure.message); // the install itself is complete
    }
    return requireEnvironment(target.path);
}

} // namespace gearcheck
