#include "app/gui/pages/ExplainPage.h"

#include "app/gui/widgets/MarkedLines.h"
#include "app/gui/widgets/PasteBox.h"
#include "core/advice/Advice.h"
#include "core/platform/Files.h"
#include "core/report/Reply.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

namespace gearcheck::gui {

ExplainPage::ExplainPage(WizardState& state)
    : Page(state), m_box(new PasteBox), m_here(checkBox(tr("This error is from this computer"), "here")),
      m_copy(button(tr("Copy as a reply"), "copyReply")), m_lines(column({}))
{
    QPushButton* open = button(tr("Open a file…"), "openLog", "link");
    setBody(column({Grow{m_box}, row({m_here, Stretch(), open}), banners(), m_lines}, 14));
    addFooterButton(m_copy);
    nextButton()->setText(tr("Explain"));
    connect(nextButton(), &QPushButton::clicked, this, &ExplainPage::explain);
    connect(m_box, &PasteBox::pasted, this, &ExplainPage::explain);
    connect(m_box, &PasteBox::gotFile, this, &ExplainPage::takeFile);
    connect(m_box, &PasteBox::gotLongText, this, [this](const QByteArray& text) {
        takeExternalInput(tr("%1 of pasted text").arg(Units::bytes(text.size())), [text] { return text; });
    });
    connect(m_box, &PasteBox::textChanged, this, [this] {
        m_externalInput = nullptr;
        clearAnswer();
    });
    connect(m_here, &QCheckBox::clicked, this, [this] {
        if (m_externalInput || !m_box->toPlainText().isEmpty())
            explain();
    });
    connect(open, &QPushButton::clicked, this, [this] {
        choosePath(this, tr("Open a log"), PathKind::File, {}, {}, [this](const QString& path) { takeFile(path); });
    });
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_reply); });
}

void ExplainPage::enter()
{
    m_externalInput = nullptr;
    clearAnswer();
    m_box->setFocus(); // as the page's focus proxy it would trap the Tab key
}

void ExplainPage::takeFile(const QString& path)
{
    takeExternalInput(shownPath(path), [path] { return Log::read(path); });
}

void ExplainPage::takeExternalInput(const QString& what, const std::function<QByteArray()>& read)
{
    m_box->clear();
    m_externalInput = read;
    explain();
    m_box->setPlaceholderText(what);
}

void ExplainPage::clearAnswer()
{
    job()->abandon();
    setHeading(tr("Explain an error"), tr("It is read on this computer, and sent nowhere."));
    clearBanners();
    clearLayout(m_lines);
    m_box->setMaximumHeight(QWIDGETSIZE_MAX);
    if (!m_externalInput)
        m_box->setPlaceholderText(
            tr("Paste all of it here, or drop a file. The output of nvidia-smi and pip list helps."));
    m_copy->setEnabled(false);
    nextButton()->setEnabled(true);
}

void ExplainPage::explain()
{
    clearAnswer();
    nextButton()->setEnabled(false);
    job()->start(
        [read = m_externalInput, text = m_box->toPlainText(), here = m_here->isChecked(),
         settings = state().settings](const Task& task) {
            const Log log(read ? read() : text.toUtf8());
            Answer answer;
            if (here) {
                answer.own = LocalExplanation::of(log, {}, settings, task);
                answer.afresh = NewEnvironmentSuggestion::after(log, answer.own);
            } else {
                answer.own.explanation = withAdvice(Explanation::of(log, Catalog::current()), log);
            }
            answer.reply = asReply(answer.own.explanation, log);
            return answer;
        },
        [this](const Outcome<Answer>& outcome) {
            nextButton()->setEnabled(!outcome.value()); // the answer has the main action
            if (const auto* answer = outcome.value())
                showAnswer(*answer);
            else if (const auto* failure = outcome.failure())
                addBanner(new Banner(*failure));
        });
}

void ExplainPage::showAnswer(const Answer& answer)
{
    const LocalExplanation& own = answer.own;
    const Explanation& explanation = own.explanation;
    setHeading(explanation.root().title(), transformed(explanation.implied, &Message::text).join(' '));
    m_box->setMaximumHeight(84);
    // Scrolled to the end of a long line, the small box would look empty.
    m_box->horizontalScrollBar()->setValue(0);
    m_box->verticalScrollBar()->setValue(0);
    const Finding* clearable =
        findIf(explanation.findings, [](const Finding& one) { return one.fixedBy() != FixedBy::User; });
    for (const Finding& finding : explanation.findings) {
        Banner* banner = addBanner(new Banner(finding));
        const auto offer = [&](const QString& text, const char* name) {
            banner->addButton(text, name, [this, answer, finding] { goOn(answer, finding); });
        };
        if (own.needsWsl(finding))
            offer(tr("Set it up in WSL2…"), "fix");
        else if (own.canFix(finding))
            offer(tr("Fix it…"), "fix");
        else if (m_here->isChecked() && &finding == clearable)
            offer(tr("Set up afresh…"), "afresh");
    }
    if (!explanation.lines.isEmpty())
        m_lines->addWidget(markedLines(explanation.lines), 1);
    m_lines->addStretch();
    m_reply = answer.reply;
    m_copy->setEnabled(true);
}

void ExplainPage::goOn(const Answer& answer, const Finding& finding)
{
    const LocalExplanation& own = answer.own;
    state() = {.settings = state().settings, .check = own.check};
    if (own.environment && own.canFix(finding)) {
        goToRepair(*own.environment, own.check, finding.requirements);
        return;
    }
    state().frameworksToChoose = {answer.afresh.framework};
    state().projectToRead = answer.afresh.project;
    Q_EMIT go(PageId::What);
}

} // namespace gearcheck::gui
