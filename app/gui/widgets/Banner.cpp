#include "app/gui/widgets/Banner.h"

#include "app/gui/widgets/CommandBox.h"
#include "app/gui/widgets/StatusIcon.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/platform/Files.h"
#include "core/report/Redaction.h"
#include "core/util/LogFile.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScrollBar>

namespace gearcheck::gui {
namespace {

// Only Gearcheck's own next steps get links, and the text around them is escaped.
QLabel* adviceLabel(const QString& text)
{
    static const QRegularExpression trustedAddress(R"(https://(www\.nvidia\.com|aka\.ms)/[\w./-]*\w)");
    QLabel* made = label(text, "", "advice");
    if (const auto match = trustedAddress.match(text); match.hasMatch()) {
        made->setTextFormat(Qt::RichText);
        made->setText(
            text.toHtmlEscaped().replace(match.captured(), QString("<a href=\"%1\">%1</a>").arg(match.captured())));
        made->setTextInteractionFlags(Qt::TextBrowserInteraction);
        made->setOpenExternalLinks(true);
    }
    return made;
}

// The wizard has buttons in place of Gearcheck's own commands.
bool showsCommands(const Finding& finding)
{
    static const QRegularExpression ownCommand(" (fix|restore) --env ");
    return !finding.commands.isEmpty() && !finding.commands.first().contains(ownCommand);
}

QString textOf(Finding finding)
{
    if (!showsCommands(finding))
        finding.advice.removeIf(
            [](const Message& one) { return one.id == "advice-in-cmd" || one.id == "advice-in-powershell"; });
    return finding.explanation() + ' ' + finding.fix();
}

} // namespace

Banner::Banner(const Finding& finding)
    : Banner(finding.cause, finding.severity, finding.title(), textOf(finding), finding.evidence)
{
    if (showsCommands(finding))
        m_words->insertWidget(2, new CommandBox(finding.commands));
}

Banner::Banner(const Failure& failure)
    : Banner(failure.cause, Severity::Error, failure.message, failure.hint, {failure.details})
{
    QPushButton* copy = button(tr("Copy details"), "copyDetails", "link");
    QPushButton* open = button(tr("Open the log"), "openLogFile", "link");
    const QString log = logFile::path();
    connect(copy, &QPushButton::clicked, this, [failure, copy] {
        const QStringList lines{"Gearcheck " + QCoreApplication::applicationVersion(), failure.message, failure.hint,
                                failure.details};
        QGuiApplication::clipboard()->setText(Redaction(lines)(lines.join('\n').trimmed()));
        copy->setText(tr("Copied"));
    });
    connect(open, &QPushButton::clicked, this, [log] { QDesktopServices::openUrl(QUrl::fromLocalFile(log)); });
    open->setToolTip(shownPath(log).toHtmlEscaped());
    m_words->insertLayout(m_words->count() - 1, row({copy, open, Stretch()}, 18));
    open->setHidden(log.isEmpty());
}

Banner::Banner(Cause cause, Severity severity, const QString& title, const QString& text, const QStringList& evidence)
    : m_cause(cause), m_words(column({label(title, "heading", "problem"), adviceLabel(text)}, 5)),
      m_actions(column({}, 8))
{
    constexpr std::array roles{"note", "warning", "error"};
    setProperty("role", roles.at(static_cast<std::size_t>(severity)));
    if (const QString lines = evidence.join('\n'); !lines.isEmpty()) {
        QPlainTextEdit* view = logView("evidence");
        view->setPlainText(lines);
        view->setFixedHeight(120);
        QPushButton* link = discloser(tr("Show the evidence"), tr("Hide the evidence"), view, "showEvidence");
        // Scroll to the end of a program's output, which says the most. The lines re-wrap once the view is laid out.
        if (evidence.first().contains('\n')) {
            const auto showEnd = [view] { view->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); };
            connect(link, &QPushButton::clicked, view, showEnd, Qt::QueuedConnection);
        }
        m_words->addLayout(row({link, Stretch()}));
        m_words->addWidget(view);
    }
    m_words->addStretch();
    m_actions->setAlignment(Qt::AlignVCenter);
    setLayout(row({column({new StatusIcon(statusOf(severity), 20), Stretch()}), Grow{m_words}, m_actions}, 10));
    layout()->setContentsMargins(16, 14, 16, 12);
}

void Banner::addButton(const QString& text, const char* name, const std::function<void()>& action)
{
    QPushButton* made = button(text, name, m_actions->isEmpty() ? "primary" : "");
    connect(made, &QPushButton::clicked, this, action);
    m_actions->addWidget(made);
}

} // namespace gearcheck::gui
