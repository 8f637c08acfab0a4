#include "app/gui/widgets/ResultRows.h"

#include "app/gui/widgets/WidgetFactory.h"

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

} // namespace gearcheck::gui
