#pragma once

#include "app/gui/pages/Page.h"
#include "core/workflow/FreshStart.h"

namespace gearcheck::gui {

class PasteBox;

class ExplainPage : public Page {
    Q_OBJECT
public:
    explicit ExplainPage(Choices& choices);

    void enter() override;
    void takeFile(const QString& path);

private:
    struct Answer {
        OwnExplanation own;
        FreshStart afresh;
        QString reply;
    };

    void takeUnshown(const QString& what, const std::function<QByteArray()>& read);
    void clearAnswer();
    void explain();
    void showAnswer(const Answer& answer);
    void goOn(const Answer& answer, bool repairs);

    PasteBox* m_box;
    QCheckBox* m_here;
    QPushButton* m_copy;
    QBoxLayout* m_lines;
    std::function<QByteArray()> m_unshown; // a file or a long text, in place of what the box holds
    QString m_reply;
};

} // namespace gearcheck::gui
