#pragma once

#include "core/findings/Finding.h"
#include "core/util/Task.h"

#include <QBoxLayout>
#include <QFrame>

namespace gearcheck::gui {

// Shows a finding or failure: the verdict, one next step, and the evidence behind a link.
class Banner : public QFrame {
    Q_OBJECT
public:
    explicit Banner(const Finding& finding);
    explicit Banner(const Failure& failure);

    Cause cause() const { return m_cause; }
    void addButton(const QString& text, const char* name, const std::function<void()>& action);

private:
    Banner(Cause cause, Severity severity, const QString& title, const QString& text, const QStringList& evidence);

    Cause m_cause;
    QBoxLayout* m_words;
    QBoxLayout* m_actions;
};

} // namespace gearcheck::gui
