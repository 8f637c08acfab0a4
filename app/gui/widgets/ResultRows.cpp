#include "app/gui/widgets/ResultRows.h"

#include "app/gui/widgets/WidgetFactory.h"
#include "core/util/Lists.h"

namespace gearcheck::gui {

QBoxLayout* resultRow(Status status, const QString& title, const QString& outcome)
{
    QLabel* said = oneLineLabel(outcome, "small");
    said->setObjectName("outcome");
    return row({new StatusIcon(status), Grow{label(title)}, said}, 11);
}

QBoxLayout* resultRows(const TestRun& run)
{
    constexpr std::array statuses{Status::Good, Status::Bad, Status::Absent};
    QBoxLayout* rows = column({}, 10);
    for (const auto& [title, test] : run.rows())
        rows->addLayout(
            resultRow(test.couldNotTell ? Status::Unknown : statuses.at(static_cast<std::size_t>(test.status)), title,
                      test.outcome()));
    return rows;
}

Findings withoutRepeats(const Findings& findings)
{
    return filtered(findings, [&](const Finding& finding) {
        const auto saysWhy = [&](const Finding& other) {
            return (other.cause == Cause::GpuTooOld || other.cause == Cause::GpuTooNew) &&
                   other.subject.env == finding.subject.env && other.subject.framework == finding.subject.framework;
        };
        return finding.cause != Cause::NoGpu && (finding.cause != Cause::ArchUnsupported || !findIf(findings, saysWhy));
    });
}

} // namespace gearcheck::gui
