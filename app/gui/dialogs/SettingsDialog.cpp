#include "app/gui/dialogs/SettingsDialog.h"

#include "app/gui/dialogs/ConnectionDialog.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/check/CatalogMaintenance.h"
#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/setup/EnvironmentActions.h"
#include "core/util/Text.h"

namespace gearcheck::gui {

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent)
    : QDialog(parent), m_edited(settings), m_problem(column({}))
{
    setWindowTitle(tr("Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(860);
    QPushButton* test = button(tr("Test the connection"), "testConnection");
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    QPushButton* saveButton = button(tr("Save"), "save", "primary");
    setLayout(column({row({Grow{mirrorFields()}, Grow{proxyFields()}}, 32),
                      row({Grow{cacheFields()}, Grow{catalogFields()}}, 32), m_problem, Stretch(),
                      row({test, Stretch(), cancel, saveButton})},
                     16));
    layout()->setContentsMargins(24, 20, 24, 20);
    saveButton->setDefault(true);
    for (const Finding& finding : settings.findings())
        m_problem->addWidget(new Banner(finding));
    for (QPushButton* needsSettings : {test, saveButton})
        needsSettings->setEnabled(!settings.loadFailure);
    fitHeight(this);

    connect(test, &QPushButton::clicked, this, [this] { (new ConnectionDialog(m_edited.sources, this))->open(); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, [this, &settings] { save(settings); });
}

QLayout* SettingsDialog::field(const QString& title, const char* name, QString SourceSettings::* member)
{
    const bool secret = member == &SourceSettings::proxyPassword;
    QLineEdit* edit = lineEdit(name, title);
    edit->setText(m_edited.sources.*member);
    edit->setEchoMode(secret ? QLineEdit::Password : QLineEdit::Normal);
    connect(edit, &QLineEdit::textChanged, this,
            [=, this](const QString& text) { m_edited.sources.*member = secret ? text : text.trimmed(); });
    return column({label(title), edit}, 4);
}

QLayout* SettingsDialog::mirrorFields()
{
    return column({label(tr("Mirrors"), "figure"),
                   label(tr("Left empty, these follow your pip, uv and conda settings."), "muted"),
                   field(tr("Mirror of PyPI"), "indexUrl", &SourceSettings::indexUrl),
                   row({Grow{field("conda-forge", "channel", &SourceSettings::channel)},
                        Grow{field(tr("PyTorch's own index"), "frameworkIndex", &SourceSettings::frameworkIndex)}}),
                   field(tr("Wheels of compiled packages"), "extensionMirror", &SourceSettings::extensionMirror),
                   Stretch()},
                  8);
}

QLayout* SettingsDialog::proxyFields()
{
    return column(
        {label(tr("Proxy"), "figure"), label(tr("Leave it empty to use the system's proxy."), "muted"),
         field(tr("host:port or URL"), "proxy", &SourceSettings::proxy),
         field(tr("User name"), "proxyUser", &SourceSettings::proxyUser),
         field(tr("Password, kept only until Gearcheck closes"), "proxyPassword", &SourceSettings::proxyPassword),
         Stretch()},
        8);
}

QLayout* SettingsDialog::cacheFields()
{
    QLabel* state = label({}, "muted", "cacheSize");
    QPushButton* clear = button(tr("Clear"), "clearCache");
    QPushButton* move = button(tr("Move…"), "moveCache");
    const auto act = [=, this](Job* job, const std::function<void()>& work) {
        clear->setEnabled(false);
        move->setEnabled(false);
        job->start(
            [work](const Task&) {
                work();
                return cache::usage();
            },
            [=, this](const Outcome<cache::Usage>& outcome) {
                clear->setEnabled(true);
                move->setEnabled(true);
                if (const auto* usage = outcome.value())
                    //: %1: the cache's size; %2: its folder
                    state->setText(tr("%1 in %2").arg(Units::bytes(usage->bytes), shownPath(locations::cache())) +
                                   (usage->freeable < usage->bytes ? '\n' + usage->freeableText() : QString()));
                else if (const auto* failure = outcome.failure())
                    showFailure(*failure);
                fitHeight(this);
            });
    };
    act(new Job(this, Job::AtClose::Leave), [] {});
    auto* changing = new Job(this);
    connect(clear, &QPushButton::clicked, this, [act, changing] { act(changing, clearCache); });
    connect(move, &QPushButton::clicked, this, [this, act, changing] {
        choosePath(
            this, tr("Choose a folder for the downloads"), PathKind::Folder, platform::homeFolder(), {},
            [act, changing](const QString& folder) { act(changing, [folder] { Settings::moveCache(folder); }); });
    });
    return column({label(tr("Downloads"), "figure"), state, Stretch(), row({clear, move, Stretch()})}, 8);
}

QLayout* SettingsDialog::catalogFields()
{
    QLabel* date = label(
        tr("Gearcheck's catalog of releases and GPUs is dated %1.").arg(Catalog::current().date.toString(Qt::ISODate)),
        "muted", "catalogDate");
    QLineEdit* origin = lineEdit("catalogUrl", tr("URL or file of a newer catalog"));
    origin->setPlaceholderText(origin->accessibleName());
    origin->setText(m_edited.catalogUrl);
    QPushButton* load = button(tr("Load now"), "loadCatalog");
    connect(origin, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_edited.catalogUrl = text.trimmed(); });
    connect(load, &QPushButton::clicked, this, [=, this, job = new Job(this, Job::AtClose::Leave)] {
        clearLayout(m_problem);
        job->start(
            [edited = m_edited](const Task& task) {
                edited.requireLoaded();
                return loadCatalog(edited.catalogUrl, edited.sources, task).date;
            },
            [=, this](const Outcome<QDate>& outcome) {
                if (const auto* loaded = outcome.value())
                    date->setText(
                        tr("The catalog of %1 is in use from the next start.").arg(loaded->toString(Qt::ISODate)));
                else if (const auto* failure = outcome.failure())
                    showFailure(*failure);
            });
    });
    return column({label(tr("Catalog"), "figure"), date, Stretch(), row({Grow{origin}, load})}, 8);
}

void SettingsDialog::showFailure(const Failure& failure)
{
    clearLayout(m_problem);
    m_problem->addWidget(new Banner(failure));
    fitHeight(this);
}

void SettingsDialog::save(Settings& settings)
{
    try {
        Settings stored = Settings::load();
        stored.sources = m_edited.sources;
        stored.catalogUrl = m_edited.catalogUrl;
        stored.save();
        settings = m_edited;
        accept();
    } catch (const Failure& failure) {
        showFailure(failure);
    }
}

} // namespace gearcheck::gui
