#include "core/smoke/ProjectImports.h"

#include "core/catalog/ImportCatalog.h"
#include "core/explain/Explanation.h"
#include "core/platform/Files.h"
#include "core/project/ProjectCode.h"
#include "core/project/ProjectRecord.h"
#include "core/smoke/SmokeScripts.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {

// As import_project.py reports it.
struct FailedImport {
    QString target;
    bool main = false; // the program cannot start without it
    QString kind;
    QString module;
    QString name;
    QString file;
    int line = 0;
    QString detail;

    QString place() const { return line > 0 ? file + ':' + QString::number(line) : file; }
    QString what() const { return name.isEmpty() ? module : QString(module + '.' + name); }
    bool isAbout(const ImportCatalog::ChangedName& changed) const
    {
        const bool liesInModule = QString(module + '.').startsWith(changed.module + '.');
        return changed.module + '.' + changed.name == what() ||
               (changed.name.isEmpty() && (changed.module == what() || (liesInModule && name.isEmpty())));
    }
};

GEARCHECK_DEFINE_JSON(FailedImport, target, main, kind, module, name, file, line, detail)

namespace {

// Before the installed major version, or for a 0.x release before its minor one.
QString boundBefore(const Package& package)
{
    const Version& version = package.version;
    return package.name + '<' +
           (version.part(0) > 1 ? QString::number(version.part(0))
                                : QString("%1.%2").arg(version.part(0)).arg(version.part(1)));
}

std::optional<ImportFix> fixFor(const FailedImport& failure, const Environment& environment, const QString& errors)
{
    const ImportCatalog& table = ImportCatalog::builtIn();
    // It is a fix only if the environment does not meet it already.
    const auto unmet = [&](const QString& text) -> std::optional<ImportFix> {
        const Requirement wanted = Requirement::of(text);
        const Package* installed = environment.importable(wanted.name);
        if (wanted.name.isEmpty() || (installed ? wanted.admits(installed->version) : failure.kind != "missing"))
            return std::nullopt;
        return ImportFix{text, failure.what().isEmpty() ? failure.target : failure.what(), failure.place()};
    };
    if (failure.kind == "missing")
        return unmet(table.requirementFor(failure.module));
    for (const auto& [names, comparison] : {std::pair(&table.removed, "<"), std::pair(&table.added, ">=")}) {
        for (const ImportCatalog::ChangedName& changed : *names) {
            if (const auto fix = failure.isAbout(changed) ? unmet(changed.package + comparison + changed.release.text())
                                                          : std::nullopt)
                return fix;
        }
    }
    for (const auto& [says, requirement, source] : table.symptoms) {
        // NumPy prints its part before the error.
        if (const auto fix = failure.detail.contains(says) || (failure.kind == "error" && errors.contains(says))
                                 ? unmet(requirement)
                                 : std::nullopt)
            return fix;
    }
    const Package* owner = findIf(environment.packages, [&](const Package& package) {
        return failure.kind == "removed" && table.provides(package.name, failure.module.section('.', 0, 0));
    });
    if (!owner || !owner->origin.isEmpty())
        return std::nullopt;
    return ImportFix{boundBefore(*owner), failure.what(), failure.place(), true};
}

class ProofReading {
public:
    ProofReading(const Environment& environment, const ProjectRecord& record, ProcessResult python)
        : m_environment(environment), m_python(std::move(python)), m_report(m_python.mergedReport()),
          m_proof{record.folder, record.trusted}
    {
        m_test = {.name = "project-imports",
                  .framework = QFileInfo(record.folder).fileName(),
                  .device = "none",
                  .status = TestStatus::Passed};
        readField(m_report, "tried", m_proof.tried);
        readField(m_report, "passed", m_proof.imported);
        readField(m_report, "needCard", m_proof.needGpu);
        readField(m_report, "start", m_proof.start);
        if (!record.command().isEmpty() &&
            QFileInfo::exists(platform::scriptsIn(environment.path) + '/' + platform::executableName(record.command())))
            m_proof.start = {record.command()};
    }

    TestRun read()
    {
        const QList<FailedImport> failures = filtered(m_report.value("failures", QList<FailedImport>()),
                                                      [](const FailedImport& one) { return one.kind != "needs-card"; });
        // Most repositories have a few modules that have rotted, or that are for something optional.
        const bool mostFail = 2 * (m_proof.tried - m_proof.imported - m_proof.needGpu) > m_proof.tried;
        QStringList aside;
        for (const FailedImport& failure : failures) {
            if (failure.kind == "missing" && !m_proof.missing.contains(failure.module))
                m_proof.missing << failure.module;
            const bool counts = failure.main || (mostFail && m_proof.trusted) || isInstalledEmpty(failure);
            const auto fix = fixFor(failure, m_environment, m_python.errors);
            if (fix && (counts || (!fix->guessed && failure.kind != "missing")) &&
                !findBy(std::as_const(m_proof.fixes), &ImportFix::requirement, fix->requirement))
                m_proof.fixes << *fix;
            if (counts)
                fail(failure, fix);
            else
                aside << failure.place() + ": " + splitLines(failure.detail.trimmed()).last();
        }
        if (!aside.isEmpty())
            add("project-side-modules", {m_test.framework}, aside);
        if (!m_report.contains("done"))
            readSuddenEnd();
        m_test.project = m_proof;
        return {{m_test}, m_findings};
    }

private:
    const Finding& add(const char* id, const QStringList& arguments, const QStringList& evidence)
    {
        return m_findings.emplace_back(makeFinding(id, arguments, {m_environment.path}, evidence));
    }

    // The project takes a package of that name from a URL, so it needs the module.
    bool isInstalledEmpty(const FailedImport& failure) const
    {
        return failure.kind == "missing" && findIf(m_environment.packages, [&](const Package& package) {
                   return !package.origin.isEmpty() && !package.isEditable() &&
                          QString(package.name + '-').startsWith(normalizedName(failure.module) + '-');
               });
    }

    void fail(const FailedImport& failure, const std::optional<ImportFix>& fix)
    {
        const QStringList evidence{failure.detail};
        m_test.status = TestStatus::Failed;
        if (failure.kind == "missing") {
            add(fix ? "project-module-missing" : "project-module-unknown",
                {failure.module, failure.place(), fix.value_or(ImportFix()).requirement}, evidence);
        } else if (fix && !fix->guessed) {
            add("project-package-too-new", {fix->name, failure.place(), fix->requirement}, evidence);
        } else {
            if (auto explained = diagnoseOutput(failure.detail)) {
                explained->subject = {m_environment.path};
                m_findings << *explained;
            }
            add("project-import-failed", {failure.target, failure.place()}, evidence);
        }
    }

    void readSuddenEnd()
    {
        constexpr qsizetype longestEvidence = 4000;
        const QString step = m_report.value("step", m_test.framework);
        const QStringList evidence{m_python.errors.trimmed().right(longestEvidence)};
        if (!m_report.value("main", true))
            add("project-side-modules", {m_test.framework}, QStringList{step} + evidence);
        else if (m_python.end != ProcessResult::End::TimedOut)
            m_test.endWith(add("project-import-crashed", {step}, evidence));
        else if (m_test.passed())
            m_test.endWith(add("project-import-slow", {step}, evidence));
    }

    const Environment& m_environment;
    ProcessResult m_python;
    Json m_report;
    ImportProof m_proof;
    TestResult m_test;
    Findings m_findings;
};

} // namespace

TestRun testProjectImports(const Environment& environment, std::chrono::seconds timeLimit, const Task& task)
{
    const auto record = ProjectRecord::ofEnvironment(environment.path);
    if (!record)
        return {};
    if (!QFileInfo(record->folder).isDir())
        return {{}, {makeFinding("project-folder-gone", {shownPath(record->folder)}, {environment.path})}};
    //: %1: the project; %2: an environment's name
    task.report(
        {Step::Test, Text::tr("Testing %1 in “%2”").arg(QFileInfo(record->folder).fileName(), environment.name)});
    const SmokeScripts scripts(environment, timeLimit);
    writeProjectScripts(scripts.folder());
    writeScratchFile(scripts.folder() + "/settings.json", dumpJson({{"folder", record->folder},
                                                                    {"entries", QMap(record->scripts).values()},
                                                                    {"trusted", record->trusted}}));
    return ProofReading(environment, *record,
                        runProcess(scripts.activated({"import_project.py", "settings.json"}), task))
        .read();
}

} // namespace gearcheck
