#include "app/gui/widgets/MarkedLines.h"

#include "app/gui/widgets/StatusIcon.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/util/Text.h"

#include <QFontDatabase>
#include <QHeaderView>

namespace gearcheck::gui {
QWidget* markedLines(const QList<Explanation::Line>& lines)
{
    using Mark = Explanation::Line::Mark;
    QTreeWidget* rows = table({Text::tr("Line"), Text::tr("Meaning"), Text::tr("Text")}, "markedLines");
    rows->setAccessibleName(Text::tr("The lines that matter"));
    rows->setMinimumHeight(static_cast<int>(std::min<qsizetype>(lines.size(), 8)) * 32 + 60);
    rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const auto& [number, text, mark] : lines) {
        auto* item = new QTreeWidgetItem(rows, {QString::number(number), {}, text.trimmed()});
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setBold(mark == Mark::Cause);
        item->setFont(2, font);
        if (mark != Mark::Cause)
            mute(item, 2);
        if (mark != Mark::Context) {
            item->setText(1, mark == Mark::Cause ? Text::tr("shows it") : Text::tr("harmless"));
            item->setIcon(1, statusIcon(mark == Mark::Cause ? Status::Bad : Status::Good));
        }
    }
    return rows;
}

} // namespace gearcheck::gui
