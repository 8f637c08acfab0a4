#include "app/gui/widgets/ProjectOptionsView.h"

#include "core/plan/ProjectDate.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QDateEdit>
#include <QMenu>

namespace gearcheck::gui {

ProjectOptionsView::ProjectOptionsView()
    : m_name(label({}, "heading", "project")),
      m_consent(checkBox(tr("I trust it: use its package sources, and build, install and import its code"), "consent")),
      m_asOf(checkBox(tr("Take packages as they were on"), "asOf")), m_date(new QDateEdit),
      m_groups(button(tr("Optional groups…"), "groups", "link")), m_groupMenu(new QMenu(m_groups))
{
    QPushButton* forget = button(tr("Remove"), "forgetProject", "link");
    m_date->setAccessibleName(tr("The project's date"));
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_date->setCalendarPopup(true);
    setLayout(
        column({row({Grow{m_name}, forget}), m_consent, row({m_asOf, m_date, Stretch(), m_groups}, 6),
                label(tr("The project chooses its own packages. Tick or type below only what it lacks."), "muted")},
               8));
    hide();
    for (const QCheckBox* box : {m_consent, m_asOf})
        connect(box, &QCheckBox::clicked, this, &ProjectOptionsView::changed);
    connect(m_date, &QDateEdit::dateChanged, this, &ProjectOptionsView::changed);
    connect(m_groups, &QPushButton::clicked, this,
            [this] { m_groupMenu->popup(m_groups->mapToGlobal(m_groups->rect().bottomLeft())); });
    connect(forget, &QPushButton::clicked, this, [this] {
        setProject({});
        Q_EMIT changed();
    });
}

void ProjectOptionsView::setProject(const std::optional<Project>& project)
{
    const bool isAnother = project.value_or(Project()).source != m_project.value_or(Project()).source;
    m_project = project;
    setVisible(project.has_value());
    if (!project)
        return;
    showGroups(*project);
    if (!isAnother)
        return;
    const QSignalBlocker quiet(this);
    m_hasOwnDate = ownDateOf(*project, {}).isValid();
    m_name->setText(tr("The project in %1").arg(shownPath(project->folder)));
    m_consent->setChecked(false);
    m_asOf->setChecked(m_hasOwnDate);
    m_date->setDate(project->changed);
}

void ProjectOptionsView::showGroups(const Project& project)
{
    m_groupMenu->clear();
    QStringList names = transformed(project.groups, &ProjectGroup::name);
    names.removeDuplicates();
    for (const QString& name : names) {
        QAction* action = m_groupMenu->addAction(QString(name).replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(project.chosenGroups().contains(name));
        connect(action, &QAction::triggered, this, [this, name, chosen = project.chosenGroups()](bool wanted) {
            Q_EMIT wantsGroups(wanted ? chosen + QStringList{name}
                                      : filtered(chosen, [&](const QString& other) { return other != name; }));
        });
    }
    m_groups->setHidden(names.isEmpty());
}

void ProjectOptionsView::fillIn(SetupRequest& request) const
{
    if (!m_project)
        return;
    request.project = m_project;
    request.trustsProject = m_consent->isChecked();
    request.packages.datesProject = m_asOf->isChecked();
    if (m_asOf->isChecked() && (!m_hasOwnDate || m_date->date() != m_project->changed))
        request.packages.asOf = m_date->date();
}

} // namespace gearcheck::gui
