#include "app/gui/widgets/FrameworkChooser.h"

#include "app/gui/widgets/FlowLayout.h"
#include "app/gui/widgets/PackageCompleter.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

#include <QCheckBox>
#include <QRegularExpression>

namespace gearcheck::gui {

FrameworkChooser::FrameworkChooser()
    : m_extras(lineEdit("extras", tr("Packages"))),
      m_torchvision(checkBox(tr("With torchvision, for images"), "torchvision")),
      m_buildsExtensions(checkBox(tr("I build CUDA extensions"), "nvcc")),
      m_pinned(checkBox(tr("Keep pip from replacing this set later"), "pinned"))
{
    QLayout* names = new FlowLayout({}, 22);
    QBoxLayout* releases = column({}, 6);
    for (const Framework& framework : Catalog::current().frameworks) {
        const QByteArray name = framework.name.toUtf8();
        //: %1: a framework
        const Row made{framework.name, checkBox(framework.title, name),
                       comboBox(name + "Release", tr("%1 release").arg(framework.title)),
                       checkBox(tr("on the CPU only"), name + "OnProcessor"), new QWidget};
        made.release->addItem(tr("The newest that runs"), framework.name);
        for (const Release& release : framework.releases)
            made.release->addItem(release.version.text(), framework.name + "==" + release.version.text());
        QLabel* caption = oneLineLabel(made.release->accessibleName(), "muted");
        caption->setMinimumWidth(160);
        made.options->setLayout(row({caption, made.release, made.onProcessor, Stretch()}));
        names->addWidget(made.chosen);
        releases->addWidget(made.options);
        connect(made.chosen, &QCheckBox::clicked, this, &FrameworkChooser::showOptions);
        connect(made.onProcessor, &QCheckBox::clicked, this, &FrameworkChooser::changed);
        connect(made.release, &QComboBox::currentIndexChanged, this, &FrameworkChooser::changed);
        m_rows << made;
    }
    m_extras->setPlaceholderText(tr("Search or type packages, such as vllm, unsloth or transformers==4.46"));
    m_extras->setCompleter(new PackageCompleter(m_extras));
    m_torchvision->setChecked(true);
    m_pinned->setChecked(true);
    auto* more = new QWidget;
    more->setLayout(column({releases, new FlowLayout({m_buildsExtensions, m_pinned}, 22)}, 10));
    names->addWidget(discloser(tr("More choices"), tr("Fewer choices"), more, "more"));
    setLayout(column({names, m_torchvision, m_extras, more}));
    connect(m_extras, &QLineEdit::textChanged, this, &FrameworkChooser::changed);
    for (const QCheckBox* box : {m_torchvision, m_buildsExtensions, m_pinned})
        connect(box, &QCheckBox::clicked, this, &FrameworkChooser::changed);
    chooseOnly({m_rows.first().name});
}

void FrameworkChooser::chooseOnly(const QStringList& specs)
{
    const QSignalBlocker blocker(this);
    for (const Row& one : m_rows) {
        const QString* spec = findIf(specs, [&](const QString& any) { return any.section('=', 0, 0) == one.name; });
        one.chosen->setChecked(spec != nullptr);
        if (spec && *spec != one.name)
            one.release->setCurrentIndex(one.release->findData(*spec));
    }
    showOptions();
}

void FrameworkChooser::showOptions()
{
    const bool several = filtered(m_rows, [](const Row& one) { return one.chosen->isChecked(); }).size() > 1;
    for (const Row& one : m_rows) {
        one.options->setVisible(one.chosen->isChecked());
        one.onProcessor->setVisible(several);
        one.onProcessor->setChecked(several && one.onProcessor->isChecked());
    }
    m_torchvision->setVisible(findBy(m_rows, &Row::name, QString("torch"))->chosen->isChecked());
    Q_EMIT changed();
}

void FrameworkChooser::fillIn(PlanRequest& request) const
{
    for (const Row& one : filtered(m_rows, [](const Row& any) { return any.chosen->isChecked(); })) {
        request.specs << one.release->currentData().toString();
        if (one.onProcessor->isChecked())
            request.onProcessor << one.name;
    }
    request.extras = splitRequirements(m_extras->text());
    if (!m_torchvision->isHidden() && m_torchvision->isChecked())
        request.extras << "torchvision";
    request.buildsExtensions = m_buildsExtensions->isChecked();
    request.pinned = m_pinned->isChecked();
}

} // namespace gearcheck::gui
