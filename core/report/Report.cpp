#include "core/report/Report.h"

#include "core/diagnose/EnvironmentRules.h"
#include "core/history/History.h"
#include "core/machine/Labels.h"
#include "core/platform/Files.h"
#include "core/report/Redaction.h"
#include "core/report/ReportForms.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

void visitTexts(QList<ReportPart>& parts, const std::function<void(QString&)>& visit)
{
    for (ReportPart& part : parts) {
        visit(part.heading);
        std::ranges::for_each(part.paragraphs, visit);
        std::ranges::for_each(part.verbatim, visit);
        for (QStringList& row : part.table)
            std::ranges::for_each(row, visit);
    }
}

} // namespace

QList<QStringList> Report::systemRows(const Machine& machine)
{
    QList<QStringList> rows{{tr("System"), Labels::system(machine), {}}};
    for (const Gpu& gpu : machine.gpus)
        rows << QStringList{tr("GPU"), gpu.name, Labels::cardDetails(gpu)};
    if (machine.gpus.isEmpty())
        rows << QStringList{tr("GPU"), Labels::noCard(machine), {}};
    for (const QString& name : machine.otherGpus)
        rows << QStringList{tr("Other GPU"), name, {}};
    if (machine.visibleDevices)
        rows << QStringList{"CUDA_VISIBLE_DEVICES", *machine.visibleDevices, {}};
    rows << QStringList{tr("Driver"), Labels::driver(machine.driver), Labels::driverDetails(machine.driver)};
    QList<Toolkit> toolkits = machine.toolkits;
    QList<VersionedPath> cudnns = machine.cudnns;
    for (const Environment& environment : machine.environments) {
        toolkits += environment.toolkits;
        cudnns += environment.cudnns;
    }
    for (const Toolkit& toolkit : toolkits)
        rows << QStringList{tr("CUDA toolkit"), toolkit.version.text(), shownPath(toolkit.path)};
    const auto add = [&](const QString& name, const QList<VersionedPath>& copies) {
        for (const VersionedPath& copy : copies)
            rows << QStringList{name, Labels::version(copy.version), shownPath(copy.path)};
    };
    add("cuDNN", cudnns);
    add(tr("First nvcc"), machine.nvccs.mid(0, 1));
    add(tr("Later nvcc"), machine.nvccs.mid(1));
    add(tr("First ptxas"), machine.ptxases.mid(0, 1));
    add(tr("Later ptxas"), machine.ptxases.mid(1));
    add(tr("C++ compiler"), machine.hostCompilers);
    return rows;
}

QList<QStringList> Report::libraryRows(const InstalledFramework& framework)
{
    const auto winner = [](const VersionedPath& copy) {
        return copy.path.isEmpty() ? tr("not found") : describe(copy);
    };
    QList<QStringList> rows;
    for (const LibraryUse& use : framework.libraries) {
        const QStringList hidden = transformed(use.shadowed, [](const VersionedPath& copy) { return describe(copy); });
        rows << QStringList{use.name, winner(use.winner), hidden.join("; ")};
    }
    if (framework.ptxas)
        rows << QStringList{"ptxas", winner(*framework.ptxas), {}};
    return rows;
}

ReportPart Report::partOf(const Finding& finding)
{
    return {QString("%1 (%2): %3").arg(Labels::severity(finding.severity), causeName(finding.cause), finding.title()),
            {finding.explanation(), tr("Next: %1").arg(finding.fix())},
            {},
            finding.evidence};
}

QList<ReportPart> Report::partsOfLatestTest(const Check& check)
{
    const Machine& machine = check.machine;
    const History history = machine.described ? History() : History::read();
    const auto isReported = [&](const EnvironmentRecord& one) {
        return findBy(machine.environments, &Environment::path, one.path) != nullptr;
    };
    const Record* latest = findIf(history.records, [&](const Record& record) {
        return record.kind != Record::Kind::Check &&
               (record.environments.isEmpty() || std::ranges::any_of(record.environments, isReported));
    });
    if (!latest)
        return {};
    Record record = *latest;
    record.environments = filtered(record.environments, isReported);
    const TestRun run = record.allTests();
    ReportPart results{
        //: %1: the test's verdict
        tr("The latest test: %1").arg(run.verdict()),
        {record.machine.driver.version.isValid()
             //: %1: a date; %2: a driver version
             ? tr("It ran on %1, with driver %2.").arg(record.timeText(), Labels::driver(record.machine.driver))
             : record.timeText()},
        {{tr("Environment"), tr("Test"), tr("Result")}}};
    for (const EnvironmentRecord& part : QList<EnvironmentRecord>{{.run = record.cards}} + record.environments) {
        for (const auto& [title, test] : part.run.rows())
            results.table << QStringList{part.name, title, test.outcome()};
    }
    const Findings untold = filtered(run.findings, [&](const Finding& finding) {
        return !findIf(check.findings, [&](const Finding& told) {
            return told.message == finding.message && told.evidence == finding.evidence;
        });
    });
    QList<ReportPart> parts = QList{results} + transformed(untold, partOf);
    if (!run.libraries().isEmpty())
        parts << ReportPart{.heading = tr("NVIDIA's libraries that were really loaded"), .verbatim = run.libraries()};
    for (const Chart& chart : history.chartsFor(run))
        parts << ReportPart{.heading = QString("%1 (%2)").arg(chart.title, chart.caption()), .chart = chart};
    return parts;
}

QList<ReportPart> Report::partsOf(const Check& check)
{
    const Machine& machine = check.machine;
    const Catalog& catalog = Catalog::current();
    QList<ReportPart> parts{{check.verdict, {tr("Reported by Gearcheck %1.").arg(GEARCHECK_VERSION)}}};
    if (machine.described)
        parts.last().paragraphs << Labels::origin(machine);
    parts += transformed(check.findings, partOf) + partsOfLatestTest(check);
    parts << ReportPart{
        tr("The computer"), {}, QList<QStringList>{{tr("Part"), tr("What"), tr("Details")}} + systemRows(machine)};
    parts << ReportPart{tr("Python environments"), {}, {{tr("Folder"), tr("Kind"), tr("Frameworks")}}};
    for (const Environment& environment : machine.environments)
        parts.last().table << QStringList{shownPath(environment.path), Labels::environmentKind(environment),
                                          Labels::frameworks(environment)};
    for (const Environment& environment : machine.environments) {
        for (const InstalledFramework& framework : environment.frameworks) {
            if (const QList<QStringList> rows = libraryRows(framework); !rows.isEmpty()) {
                //: %1: a framework; %2: an environment's name
                parts << ReportPart{tr("What %1 in “%2” loads").arg(catalog.titleOf(framework.name), environment.name),
                                    {},
                                    QList<QStringList>{{tr("Library"), tr("File"), tr("Passed over")}} + rows,
                                    framework.code.isEmpty() ? QStringList() : QStringList{describe(framework.code)}};
            }
        }
    }
    parts << ReportPart{tr("Search paths"),
                        {Labels::whosePaths(machine)},
                        {},
                        {"PATH: " + transformed(machine.programPath, shownPath).join(" | ")}};
    if (machine.os != Os::Windows)
        parts.last().verbatim << "LD_LIBRARY_PATH: " + machine.libraryPath.join(" | ");
    return parts;
}

QString Report::of(const Check& check, Form form)
{
    QList<ReportPart> parts = partsOf(check);
    QStringList texts;
    visitTexts(parts, [&](const QString& text) { texts << text; });
    const Redaction redact(texts);
    visitTexts(parts, [&](QString& text) { text = redact(text); });
    return form == Form::Html ? asHtml(parts) : asMarkdown(parts);
}

} // namespace gearcheck
