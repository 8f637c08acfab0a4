#include "app/gui/widgets/WidgetFactory.h"

#include "app/gui/Theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QFontDatabase>
#include <QHeaderView>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTimer>

namespace gearcheck::gui {
namespace {

struct LayoutFiller {
    QBoxLayout* layout;
    int stretch = 0;

    void operator()(QWidget* widget) const { layout->addWidget(widget, stretch); }
    void operator()(QLayout* inner) const { layout->addLayout(inner, stretch); }
    void operator()(Stretch) const { layout->addStretch(1); }
    void operator()(const Grow& grow) const { std::visit(LayoutFiller{layout, 1}, grow.item); }
};

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items)
        std::visit(LayoutFiller{layout}, item);
    return layout;
}

constexpr int mutedRole = Qt::UserRole + 100;

// An item's own brush would keep its colour when the scheme changes.
class MutingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(mutedRole).toBool())
            option->palette.setColor(QPalette::Text, theme::muted);
    }
};

template <class Widget>
Widget* named(const char* name, const QString& accessibleName)
{
    auto* made = new Widget;
    made->setObjectName(name);
    made->setAccessibleName(accessibleName);
    return made;
}

} // namespace

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clearLayout(item->layout());
        // Deletion is deferred, because the click that led here may have come from inside the widget.
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

void choosePath(QWidget* parent, const QString& title, PathKind kind, const QString& start, const QString& filter,
                const std::function<void(const QString&)>& chosen)
{
    constexpr std::array modes{QFileDialog::Directory, QFileDialog::ExistingFile, QFileDialog::AnyFile};
    auto* dialog = new QFileDialog(parent, title, start, filter);
    dialog->setFileMode(modes.at(static_cast<std::size_t>(kind)));
    dialog->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
    dialog->setAcceptMode(kind == PathKind::NewFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void fitHeight(QWidget* window)
{
    // Deferred, since new widgets affect the layout only after the event loop has shown them.
    QTimer::singleShot(0, window,
                       [window] { window->resize(window->width(), window->heightForWidth(window->width())); });
}

void setRole(QWidget* widget, const char* role)
{
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QLabel* oneLineLabel(const QString& text, const char* role)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("role", role);
    return made;
}

QLabel* label(const QString& text, const char* role, const char* name)
{
    QLabel* made = oneLineLabel(text, role);
    made->setObjectName(name);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // a long path must not widen the window
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return made;
}

QPushButton* button(const QString& text, const char* name, const char* role)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setProperty("role", role);
    made->setProperty("madePrimary", qstrcmp(role, "primary") == 0);
    made->setAutoDefault(true);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QRadioButton* radioButton(const QString& text, const char* name)
{
    auto* made = named<QRadioButton>(name, text);
    made->setText(text);
    return made;
}

QCheckBox* checkBox(const QString& text, const char* name)
{
    auto* made = named<QCheckBox>(name, text);
    made->setText(text);
    return made;
}

QComboBox* comboBox(const char* name, const QString& accessibleName)
{
    auto* made = named<QComboBox>(name, accessibleName);
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return made;
}

QLineEdit* lineEdit(const char* name, const QString& accessibleName)
{
    return named<QLineEdit>(name, accessibleName);
}

QFrame* card(QLayout* content, const char* role)
{
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    content->setContentsMargins(15, 12, 15, 12);
    frame->setLayout(content);
    return frame;
}

QTreeWidget* table(const QStringList& headings, const char* name)
{
    auto* made = new Flexible<QTreeWidget>;
    made->setObjectName(name);
    // Windows gives lists and their headings fonts of their own.
    made->setFont(QApplication::font());
    made->header()->setFont(QApplication::font());
    made->setHeaderLabels(headings);
    made->setItemDelegate(new MutingDelegate(made));
    made->setRootIsDecorated(false);
    made->setUniformRowHeights(true);
    made->setTextElideMode(Qt::ElideMiddle);
    made->setIconSize({16, 16});
    made->header()->setSectionResizeMode(QHeaderView::Stretch);
    made->setMinimumHeight(120);
    return made;
}

void mute(QTreeWidgetItem* item, int cell)
{
    item->setData(cell, mutedRole, true);
}

QPlainTextEdit* logView(const char* name)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(QCoreApplication::translate("Parts", "Details"));
    view->setTabChangesFocus(true);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setMaximumBlockCount(5000);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    view->setFont(font);
    return view;
}

QPushButton* discloser(const QString& show, const QString& hide, QWidget* widget, const char* name)
{
    QPushButton* link = button(show, name, "link");
    link->setCursor(Qt::PointingHandCursor);
    widget->hide();
    QObject::connect(link, &QPushButton::clicked, widget, [=] {
        widget->setHidden(!widget->isHidden());
        link->setText(widget->isHidden() ? show : hide);
    });
    return link;
}

} // namespace gearcheck::gui
