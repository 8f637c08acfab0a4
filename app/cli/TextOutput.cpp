#include "app/cli/TextOutput.h"

#include "core/machine/Labels.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include "core/platform/Files.h"
#include "core/report/Report.h"

#include <QRegularExpression>

namespace gearcheck::cli {

QString TextOutput::table(const QList<QStringList>& rows)
{
    static const QRegularExpression trailingSpaces(" +$");
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        text += "\n  " + line.remove(trailingSpaces);
    }
    return text;
}

QString TextOutput::of(const Findings& findings)
{
    QString text;
    for (const Finding& finding : findings) {
        text += QString("\n\n%1 (%2): %3\n  %4\n  %5")
                    .arg(Labels::severity(finding.severity), causeName(finding.cause), finding.title(),
                         finding.explanation(), tr("Next: %1").arg(finding.fix()));
        for (const QString& line : splitLines(finding.evidence.join('\n')))
            text += "\n    " + line;
        if (!finding.commands.isEmpty())
            text += "\n  " + tr("Commands:") + "\n    " + finding.commands.join("\n    ");
    }
    return text;
}

QString TextOutput::of(const Check& check, bool withLibraries)
{
    const Machine& machine = check.machine;
    QList<QStringList> environments;
    QString libraries;
    for (const Environment& environment : machine.environments) {
        environments << QStringList{shownPath(environment.path), Labels::environmentKind(environment),
                                    Labels::frameworks(environment)};
        for (const InstalledFramework& framework :
             withLibraries ? environment.frameworks : QList<InstalledFramework>()) {
            QList<QStringList> rows;
            for (const QStringList& row : Report::libraryRows(framework)) {
                rows << row.first(2);
                if (!row.last().isEmpty())
                    //: %1: a file
                    rows << QStringList{QString(), tr("passed over: %1").arg(row.last())};
            }
            if (!rows.isEmpty())
                //: %1: a framework
                libraries += "\n\n" + tr("What %1 loads").arg(Catalog::current().titleOf(framework.name)) + table(rows);
        }
    }
    QString text = check.verdict + '\n' + (machine.described ? Labels::origin(machine) + '\n' : QString()) +
                   table(Report::systemRows(machine)) + "\n\n";
    text += environments.isEmpty() ? tr("No Python environment was found.")
                                   : tr("Python environments") + table(environments);
    return text + libraries + "\n\n" + Labels::whosePaths(machine) + of(check.findings);
}

QString TextOutput::of(const binary::Inspection& inspection)
{
    const auto targets = [](const auto& counts, const QList<GpuTarget>& whole, bool inWhole, auto nameOf) {
        QStringList names;
        for (const auto& [target, count] : counts) {
            if (whole.contains(target) == inWhole)
                names << std::invoke(nameOf, target) + QString(" (%1)").arg(count);
        }
        return names;
    };
    const binary::GpuImages images = inspection.images.all();
    const KernelGroup common = inspection.images.whole();
    const binary::Headers& headers = inspection.headers;
    const QStringList partial = targets(images.sass, common.sass, false, &GpuTarget::sassName) +
                                targets(images.ptx, common.ptx, false, &GpuTarget::ptxName);
    const QStringList abis{QString(), "_GLIBCXX_USE_CXX11_ABI=0", "_GLIBCXX_USE_CXX11_ABI=1"};
    QList<QStringList> rows{
        {tr("Machine code"), targets(images.sass, common.sass, true, &GpuTarget::sassName).join(", ")},
        {"PTX", targets(images.ptx, common.ptx, true, &GpuTarget::ptxName).join(", ")},
        {"PTX ISA", common.ptxIsa.text()},
        {tr("Only some kernels"), partial.join(", ")},
        {tr("Needs"), headers.needs.join(", ")},
        {tr("Needs later"), headers.delayedNeeds.join(", ")},
        {"RPATH", headers.rpath.join(':')},
        {"RUNPATH", headers.runpath.join(':')},
        {tr("File version"), headers.fileVersion.text()},
        {tr("C++ ABI"), abis[static_cast<int>(inspection.abi)]}};
    rows.removeIf([](const QStringList& row) { return row.last().isEmpty(); });
    const bool none = images.sass.empty() && images.ptx.empty();
    return (none ? tr("This file holds no GPU code.") : tr("This file holds GPU code. The numbers count its images.")) +
           '\n' + table(rows);
}

QString TextOutput::of(const Plan& plan)
{
    //: %1: a set, such as “PyTorch 2.7 for CUDA 12.8”
    QString text = plan.route != Route::None ? tr("%1, on Python %2").arg(plan.summary(), plan.python.text())
                                             : tr("No set runs here.");
    if (plan.described)
        text += '\n' + Labels::described();
    for (const Message& reason : plan.reasons)
        text += "\n  - " + reason.text();
    if (plan.route != Route::None)
        text += "\n\n" + tr("Requirements: %1").arg((plan.requirements + plan.compiledAgainstTorch).join(", "));
    if (!plan.conda.isEmpty())
        text += '\n' + tr("From conda-forge: %1").arg(plan.conda.join(", "));
    for (const auto& [package, url] : plan.indexes)
        //: %1: a package; %2: a URL
        text += '\n' + tr("%1 comes from %2").arg(package, withoutCredentials(url));
    QList<QStringList> lines;
    for (const LineDecision& decision : plan.lines) {
        const bool changed = decision.kind == LineDecision::Kind::Changed;
        lines << QStringList{decision.file + ':' + QString::number(decision.line), decision.text.left(60),
                             decision.kindText(),
                             ((changed ? "→ " + decision.becomes + ". " : QString()) + decision.why.text())};
    }
    if (!lines.isEmpty())
        text += "\n\n" + tr("The project's lines") + table(lines);
    text += of(plan.findings);
    if (findBy(plan.lines, &LineDecision::kind, LineDecision::Kind::NeedsConsent))
        text += "\n\n" + tr("Add --trust-project to agree.");
    if (plan.route == Route::Wsl2)
        //: %1: a sentence on what that route takes
        text += "\n\n" + tr("WSL2: %1").arg(plan.cost.text());
    for (const Plan& alternative : plan.alternatives) {
        const QString option = alternative.route == Route::Cpu ? "--cpu" : "--native";
        //: %1: a command-line option; %2: a set, such as “PyTorch 2.7 for CUDA 12.8”
        const QString offer = tr("With %1 you get %2.").arg(option, alternative.summary());
        text += "\n\n" + (plan.separate ? tr("In an environment of its own: %1").arg(alternative.summary())
                                        : offer + "\n  " + alternative.cost.text());
    }
    return text;
}

QString TextOutput::of(const Repair& repair, const Environment& environment, const Findings& remains)
{
    QString text = repair.wayText(environment);
    for (const Finding& finding : repair.clears)
        text += "\n  - " + finding.title();
    return text + (remains.isEmpty() ? QString() : "\n\n" + tr("You still have to fix this yourself:") + of(remains)) +
           '\n';
}

QString TextOutput::of(const Review& review)
{
    QList<QStringList> rows;
    for (const Review::Change& change : review.changes())
        rows << QStringList{change.name, change.versionText(), change.sizeText()};
    const QString why = review.plan.releaseChoice();
    return '\n' + review.destinationText() + table(rows) + "\n\n" + (why.isEmpty() ? why : why + '\n') +
           tr("Download: %1. Disk space in all: about %2.")
               .arg(Units::bytes(review.downloadBytes), Units::bytes(review.diskBytes)) +
           of(review.findings);
}

QList<QStringList> TextOutput::rowsOf(const TestRun& run)
{
    return transformed(run.rows(), [](const TestRun::Row& row) { return QStringList{row.title, row.test.outcome()}; });
}

QString TextOutput::list(const QString& heading, const QStringList& lines)
{
    return lines.isEmpty() ? QString() : "\n\n" + heading + "\n  " + lines.join("\n  ");
}

QString TextOutput::of(const TestReport& proof)
{
    const auto isBars = [](const Chart& chart) { return chart.kind == Chart::Kind::Bars; };
    return proof.run.verdict() + '\n' + table(rowsOf(proof.run)) +
           list(tr("Speeds"), transformed(filtered(proof.charts, isBars), &Chart::asText)) +
           list(tr("NVIDIA's libraries that were really loaded"), proof.run.libraries()) + of(proof.run.findings);
}

QString TextOutput::of(const Comparison& comparison)
{
    const auto decision = [](const RecheckResult& one) { return QStringList{one.name, one.text()}; };
    return QString(comparison.verdict() + '\n' + comparison.sinceText()).trimmed() + '\n' +
           table(rowsOf(comparison.cards) + transformed(comparison.environments, decision)) +
           list(tr("What changed"), transformed(comparison.changes, &MachineChange::text)) +
           list(tr("Newly possible"), transformed(comparison.newlyPossible, &Message::text)) + of(comparison.findings);
}

} // namespace gearcheck::cli
