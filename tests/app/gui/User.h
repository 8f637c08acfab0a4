#pragma once

#include "app/gui/Wizard.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "tests/app/gui/Audit.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QTest>

namespace gearcheck::tests {

// Drives the real wizard as a person with a keyboard would: it finds only what is visible, and waits for it.
class User {
public:
    explicit User(const Settings& settings, std::chrono::milliseconds patience = std::chrono::minutes(1))
        : m_wizard(settings, {}), m_patience(patience)
    {
        m_wizard.show();
    }

    gui::Wizard& window() { return m_wizard; }

    template <class Widget>
    QList<Widget*> all(const QString& name) const
    {
        QList<Widget*> found = m_wizard.findChildren<Widget*>(name);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }

    template <class Widget>
    Widget* find(const QString& name) const
    {
        return all<Widget>(name).value(0);
    }

    QStringList texts(const QString& name) const
    {
        QStringList found;
        for (const QLabel* label : all<QLabel>(name))
            found << label->text();
        return found;
    }

    bool waitFor(const std::function<bool()>& condition) const
    {
        if (QTest::qWaitFor(condition, static_cast<int>(m_patience.count())))
            return true;
        qWarning() << "The window shows" << texts("title") << texts("problem") << texts("advice");
        return false;
    }

    // A number must stand whole: "1" is not in "21" or "1.5". A version may go on, as "2.14" does in "2.14.1".
    static bool holds(const QString& text, const QString& part)
    {
        static const QRegularExpression endsInVersion(R"(\d\.\d+$)");
        QString pattern = QRegularExpression::escape(part);
        if (!part.isEmpty() && part.front().isDigit())
            pattern.prepend(R"((?<!\d|\d[.,]))");
        if (!part.isEmpty() && part.back().isDigit())
            pattern += part.contains(endsInVersion) ? R"((?!\d))" : R"((?![.,]?\d))";
        return text.contains(QRegularExpression(pattern));
    }

    // It also audits the window, and with SCREENSHOT_FOLDER set saves a picture of it.
    bool sees(const QString& name, const QString& part)
    {
        const bool seen = waitFor([&] { return holds(texts(name).join('\n'), part); });
        QCoreApplication::processEvents(); // widgets added with that text are shown by an event
        if (const QString folder = qEnvironmentVariable("SCREENSHOT_FOLDER"); !folder.isEmpty()) {
            QTest::qWait(200);
            front()->grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentTestFunction()).arg(++m_pictures));
        }
        QStringList faults; // a layout takes a few events to settle
        if (seen && !QTest::qWaitFor([&] { return (faults = accessFaultsIn(front())).isEmpty(); }, 10'000))
            qWarning() << "Under" << texts("title") << "the window has" << faults;
        return seen && faults.isEmpty();
    }

    bool click(const QString& name) const
    {
        const auto button = [&] { return find<QAbstractButton>(name); };
        if (!waitFor([&] { return button() && button()->isEnabled(); }))
            return false;
        if (!tabTo(button()))
            return false;
        QTest::keyClick(button(), Qt::Key_Space);
        return true;
    }

    bool choose(const QString& name, const QString& item) const
    {
        if (!waitFor([&] { return find<QComboBox>(name) != nullptr; }) || !tabTo(find<QWidget>(name)))
            return false;
        find<QComboBox>(name)->setCurrentText(item);
        return find<QComboBox>(name)->currentText() == item;
    }

    bool chooseInDialog(const QString& path) const
    {
        auto* dialog = m_wizard.findChild<QFileDialog*>();
        if (!dialog)
            return false;
        Q_EMIT dialog->fileSelected(path);
        dialog->reject();
        return true;
    }

    // From the menu that is open.
    bool pick(const QString& entry) const
    {
        auto* menu = find<QMenu>({});
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->text() == entry) {
                menu->close();
                action->trigger();
                return true;
            }
        }
        return false;
    }

    bool type(const QString& name, const QString& text) const
    {
        if (!waitFor([&] { return find<QWidget>(name) != nullptr; }) || !tabTo(find<QWidget>(name)))
            return false;
        QTest::keyClick(find<QWidget>(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find<QWidget>(name), text);
        return true;
    }

private:
    QWidget* front() { return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_wizard; }

    // Tab stops at one radio button of a group, and the arrow keys lead on from there.
    static bool tabTo(const QWidget* wanted)
    {
        QWidget* window = wanted->window();
        for (int presses = 0; presses < 200; ++presses) {
            QWidget* focused = window->focusWidget();
            if (focused == wanted || (focused && focused->inherits("QRadioButton") && wanted->inherits("QRadioButton")))
                return true;
            QTest::keyClick(focused && focused->isVisible() && focused->isEnabled() ? focused : window, Qt::Key_Tab);
        }
        qWarning() << "Tab does not lead to" << wanted;
        return false;
    }

    gui::Wizard m_wizard;
    std::chrono::milliseconds m_patience;
    int m_pictures = 0;
};

} // namespace gearcheck::tests
