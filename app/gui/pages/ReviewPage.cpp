#include "app/gui/pages/ReviewPage.h"

#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QHeaderView>

namespace gearcheck::gui {

ReviewPage::ReviewPage(WizardState& state)
    : WorkPage(state), m_results(new QWidget), m_totals(row({}, 16)),
      m_destination(label({}, "heading", "destination")),
      m_packages(table({tr("Package"), tr("Version"), tr("Size")}, "packages"))
{
    m_packages->setAccessibleName(tr("Packages"));
    m_packages->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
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
    if (const QStringList packages = session().buildsAwaitingConsent(); !packages.isEmpty()) {
        askToBuild(packages);
        return;
    }
    advanceSession(
        [](SetupSession& setup, const Settings& settings, const Task& task) { setup.review(settings, task); },
        [this, unchanged](const Outcome<SetupSession>& outcome) {
            if (outcome.value()) {
                showReview(session().reviewed().value_or(Review()));
            } else if (const auto* failure = outcome.failure()) {
                setHeading(tr("Gearcheck could not prepare the install"), unchanged);
                showFailure(*failure, PageId::Review);
            }
        });
}

void ReviewPage::askToBuild(const QStringList& packages)
{
    progress()->hide();
    //: %1: a list of packages
    setHeading(tr("Let the build code of %1 run?").arg(packages.join(", ")), tr("No environment has been changed."));
    QPushButton* allow = button(tr("Let it run"), "allowBuild", "primary");
    connect(allow, &QPushButton::clicked, this, [this, packages] {
        session().agreeTo({packages});
        Q_EMIT go(PageId::Review);
    });
    const QString why =
        tr("A package that has no wheel is built from its source, even to list what it needs. That runs "
           "its authors' code on this computer, with your rights.");
    banners()->addWidget(card(row({Grow{label(why, "", "question")}, allow}, 24), "warning"));
}

void ReviewPage::showReview(const Review& review)
{
    //: %1: a set, such as “PyTorch 2.7 for CUDA 12.8”
    setHeading(tr("Ready to install %1").arg(review.plan.summary()),
               (review.plan.releaseChoice() + ' ' + tr("No environment has been changed yet.")).trimmed());
    const QList<Review::Change> changes = review.changes();
    clearLayout(m_totals);
    const auto total = [this](const QString& name, const QString& value, const QString& note, const char* objectName) {
        m_totals->addWidget(
            card(column({label(name, "small"), label(value, "figure", objectName), label(note, "small")}, 5)), 1);
    };
    total(tr("Packages"), QString::number(changes.size()),
          review.withoutHashes().isEmpty() ? tr("each checked against its checksum") : tr("not all have a checksum"),
          "packageCount");
    if (session().lock())
        total(tr("From the bundle"), Units::bytes(review.missing.size()), tr("with no network"), "downloadSize");
    else
        total(tr("Download"), review.downloadBytes > 0 ? Units::bytes(review.downloadBytes) : tr("Nothing"),
              tr("kept, so it is fetched only once"), "downloadSize");
    total(tr("Disk space"),
          //: %1: a size
          tr("about %1").arg(Units::bytes(review.diskBytes)), tr("estimated, with the cache"), "diskSize");

    m_destination->setText(review.destinationText());
    m_packages->clear();
    for (const Review::Change& change : changes)
        m_packages->addTopLevelItem(new QTreeWidgetItem({change.name, change.versionText(), change.sizeText()}));
    for (const Finding& finding : review.findings) {
        Banner* banner = addBanner(new Banner(finding));
        offerBuildTools(banner);
        if (finding.message.id == "project-dated")
            guarded([&] { offer(banner, session().todaysReleases()); });
    }
    for (const Remedy& builder : session().buildersOnOffer())
        offer(addBanner(new Banner(makeFinding("review-builder", {builder.packages.join(", ")}))), builder);

    progress()->hide();
    m_results->show();
    nextButton()->setEnabled(true);
    nextButton()->setFocus();
}

} // namespace gearcheck::gui
