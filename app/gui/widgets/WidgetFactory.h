#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTreeWidget>

#include <variant>

// Small builders, so that a page's code reads like the page. Roles are styled in Theme.cpp.
namespace gearcheck::gui {

struct Stretch {};
struct Grow {
    std::variant<QWidget*, QLayout*> item;
};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch, Grow>;

// A widget that asks only for its minimum height, so the page scrolls only when it must, and fills the spare space.
template <class Widget>
class Flexible : public Widget {
public:
    using Widget::Widget;
    QSize sizeHint() const override { return {100, this->minimumHeight()}; }
};

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 12);
QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 12);
void clearLayout(QLayout* layout);

// Labels never read their text as HTML, since it may come from users' files.
QLabel* label(const QString& text = {}, const char* role = "", const char* name = "");
QLabel* oneLineLabel(const QString& text = {}, const char* role = "");
QPushButton* button(const QString& text, const char* name, const char* role = "");
QRadioButton* radioButton(const QString& text, const char* name);
QCheckBox* checkBox(const QString& text, const char* name);
QComboBox* comboBox(const char* name, const QString& accessibleName);
QLineEdit* lineEdit(const char* name, const QString& accessibleName);
QFrame* card(QLayout* content, const char* role = "card");
QTreeWidget* table(const QStringList& headings, const char* name);
void mute(QTreeWidgetItem* item, int cell);
QPlainTextEdit* logView(const char* name);
// A link that shows and hides the widget.
QPushButton* discloser(const QString& show, const QString& hide, QWidget* widget, const char* name);

enum class PathKind { Folder, File, NewFile };
// Opens the system's dialog and returns at once.
void choosePath(QWidget* parent, const QString& title, PathKind kind, const QString& start, const QString& filter,
                const std::function<void(const QString&)>& chosen);

// Resizes a window to fit wrapped text, which Qt does not do by itself.
void fitHeight(QWidget* window);
void setRole(QWidget* widget, const char* role);

} // namespace gearcheck::gui
