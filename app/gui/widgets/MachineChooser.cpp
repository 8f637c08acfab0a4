#include "app/gui/widgets/MachineChooser.h"

#include "app/gui/widgets/FlowLayout.h"
#include "core/catalog/Catalog.h"
#include "core/machine/MachineOverride.h"

#include <QCompleter>

namespace gearcheck::gui {

MachineChooser::MachineChooser()
    : m_forCard(radioButton(tr("For my GPU"), "forCard")),
      m_forProcessor(radioButton(tr("For the CPU only"), "forProcessor")),
      m_forDescribed(radioButton(tr("For a machine that I describe"), "forDescribed")),
      m_card(comboBox("card", tr("GPU"))), m_driver(lineEdit("driver", tr("Driver"))),
      m_system(comboBox("system", tr("System")))
{
    QStringList cards;
    for (const Chip& chip : Catalog::current().chips)
        cards += chip.cards;
    cards.removeDuplicates();
    cards.sort();
    m_card->setEditable(true);
    m_card->setInsertPolicy(QComboBox::NoInsert);
    m_card->addItems(cards);
    m_card->setCurrentIndex(-1);
    m_card->lineEdit()->setPlaceholderText(tr("GPU, such as RTX 3060"));
    m_card->completer()->setFilterMode(Qt::MatchContains);
    m_card->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_driver->setPlaceholderText(tr("Driver, such as 581.57"));
    m_system->addItem(tr("The same system"), QString());
    m_system->addItem("Linux", "linux");
    m_system->addItem("Windows", "windows");
    m_system->addItem("WSL2", "wsl2");

    auto* form = new QWidget;
    form->setLayout(row({Grow{m_card}, Grow{m_driver}, m_system}));
    form->hide();
    setLayout(column({new FlowLayout({m_forCard, m_forProcessor, m_forDescribed}, 22), form}));
    connect(m_forDescribed, &QRadioButton::toggled, form, &QWidget::setVisible);
    for (const QRadioButton* choice : {m_forCard, m_forProcessor, m_forDescribed})
        connect(choice, &QRadioButton::clicked, this, &MachineChooser::changed);
    connect(m_system, &QComboBox::currentIndexChanged, this, &MachineChooser::changed);
    connect(m_card, &QComboBox::currentTextChanged, this, &MachineChooser::changed);
    connect(m_driver, &QLineEdit::textChanged, this, &MachineChooser::changed);
}

// Without a GPU nothing is preselected, so that nobody gets the CPU build without asking for it.
void MachineChooser::offerCard(bool hasCard)
{
    m_forCard->setVisible(hasCard);
    if (hasCard && !hasChoice())
        m_forCard->setChecked(true);
}

void MachineChooser::chooseProcessor()
{
    m_forProcessor->click();
}

bool MachineChooser::hasChoice() const
{
    return (m_forCard->isChecked() && !m_forCard->isHidden()) || forProcessor() || m_forDescribed->isChecked();
}

bool MachineChooser::lacksDescription() const
{
    return m_forDescribed->isChecked() && m_card->currentText().trimmed().isEmpty();
}

Machine MachineChooser::machine(const Machine& detected) const
{
    const MachineOverride described{
        {}, {m_card->currentText()}, m_driver->text().trimmed(), m_system->currentData().toString()};
    return m_forDescribed->isChecked() ? describeMachine(detected, described, Catalog::current()) : detected;
}

} // namespace gearcheck::gui
