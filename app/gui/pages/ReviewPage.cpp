#include "app/gui/pages/ReviewPage.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/workflow/NextBuild.h"

namespace gearcheck::gui {

ReviewPage::ReviewPage(Choices& choices)
    : WorkPage(choices), m_results(new QWidget), m_totals(row({}, 16)),
      m_destination(label({}, "heading", "destination")),
      m_packages(table({tr("Package"), tr("Version"), tr("Size")}, "packages"))
{
    m_packages->setAccessibleName(tr("Packages"));
    m_results->setLayout(column({m_totals, m_destination, Grow{m_packages}}));
    QBoxLayout* body = column({banners(), progress(), m_results, Stretch()}, 16);
    body->setStretchFactor(m_results, 100);
    setBody(body);
    nextButton()->setText(tr("Install"));
    connect(nextButton(), &QPushButton::clicked, this, [this] { Q_EMIT go(PageId::Install); });
}

void ReviewPage::enter()
{
    const QString unchanged = tr("No environment has been changed.");
    beginWork(tr("Working out what to download"), unchanged);
    m_results->hide();
    nextButton()->setEnabled(false);
    if (const QStringList packages = buildsToAskAbout(); !packages.isEmpty()) {
        askToBuild(packages);
        return;
    }
    job()->start(
        [chosen = choices()](const Task& task) {
            chosen.settings.requireLoaded();
            if (chosen.wsl)
                return Handoff::to(chosen.distribution, chosen.settings)
                    .review(chosen.targetOrder, chosen.plannedMachine, chosen.destination, task);
            // Read again, since the folder may have changed while an earlier review was open.
            const Target now = chooseTarget(chosen.target.path, chosen.target.kind);
            return chosen.bundle ? reviewLock(*chosen.bundle, now, chosen.settings.sources, task)
                                 : reviewOrder(chosen.plan, chosen.targetOrder, chosen.plannedMachine, now,
                                               chosen.settings.sources, task);
        },
        [this, unchanged](const Outcome<Review>& outcome) {
            if (const auto* review = std::get_if<Review>(&outcome)) {
                showReview(*review);
            } else if (const auto* failure = std::get_if<Failure>(&outcome)) {
                setHeading(tr("Gearcheck could not prepare the install"), unchanged);
                showFailure(*failure, PageId::Review);
            }
        });
}

QStringList ReviewPage::buildsToAskAbout() const
{
    const Choices& chosen = choices();
    QStringList agreed = chosen.agreedBuilds;
    if (chosen.order.consent && !chosen.bundle) // the box for a project's packages
        agreed += chosen.plan.consents.sourceBuilds;
    return keptWhere(chosen.plan.sourceBuilds, [&](const QString& package) { return !agreed.contains(package); });
}

// Even to list a package that has no wheel, its own build code must run.
void ReviewPage::askToBuild(const QStringList& packages)
{
    progress()->hide();
    setHeading(tr("Let the build code of %1 run?").arg(packages.join(", ")), tr("No environment has been changed."));
    QPushButton* allow = button(tr("Let it run"), "allowBuild", "primary");
    connect(allow, &QPushButton::clicked, this, [this, packages] {
        choices().agreedBuilds += packages;
        Q_EMIT go(PageId::Review);
    });
    const QString why =
        tr("A package that has no wheel is built from its source, even to list what it needs. That runs "
           "its authors' code on this computer, with your rights.");
    banners()->addWidget(card(row({Grow{label(why, "", "question")}, allow}, 24), "warning"));
}

void ReviewPage::showReview(const Review& review)
{
    choices().review = review;
    setHeading(tr("Ready to install %1").arg(review.plan.summary()), tr("No environment has been changed yet."));
    const QList<Review::Change> changes = review.changes();
    clearLayout(m_totals);
    const auto total = [this](const QString& name, const QString& value, const QString& note, const char* objectName) {
        m_totals->addWidget(
            card(column({label(name, "small"), label(value, "figure", objectName), label(note, "small")}, 5)), 1);
    };
    total(tr("Packages"), QString::number(changes.size()),
          review.withoutHashes().isEmpty() ? tr("each checked against its checksum") : tr("not all have a checksum"),
          "packageCount");
    if (choices().bundle)
        total(tr("From the bundle"), Units::bytes(review.missing.size()), tr("with no network"), "downloadSize");
    else
        total(tr("Download"), review.downloadBytes > 0 ? Units::bytes(review.downloadBytes) : tr("Nothing"),
              tr("kept, so it is fetched only once"), "downloadSize");
    total(tr("Disk space"), tr("about %1").arg(Units::bytes(review.diskBytes + review.downloadBytes)),
          tr("estimated, with the download"), "diskSize");

    m_destination->setText(review.destinationText());
    m_packages->clear();
    for (const Review::Change& change : changes)
        m_packages->addTopLevelItem(new QTreeWidgetItem({change.name, change.versionText(), change.sizeText()}));
    for (const Finding& finding : review.findings)
        addBanner(new Banner(finding));

    progress()->hide();
    m_results->show();
    nextButton()->setEnabled(true);
    nextButton()->setFocus();
}

} // namespace gearcheck::gui
