#pragma once

#include "app/gui/widgets/WidgetFactory.h"
#include "core/machine/Machine.h"

namespace gearcheck::gui {

// Lets the user choose what to plan for: this computer's GPU, its CPU, or a machine that they describe.
class MachineChooser : public QWidget {
    Q_OBJECT
public:
    MachineChooser();

    void offerCard(bool hasCard);
    void chooseProcessor();
    bool hasChoice() const;
    bool forProcessor() const { return m_forProcessor->isChecked(); }
    bool lacksDescription() const;
    Machine machine(const Machine& detected) const; // throws a Failure for an invalid description

Q_SIGNALS:
    void changed();

private:
    QRadioButton* m_forCard;
    QRadioButton* m_forProcessor;
    QRadioButton* m_forDescribed;
    QComboBox* m_card;
    QLineEdit* m_driver;
    QComboBox* m_system;
};

} // namespace gearcheck::gui
