#include "core/workflow/Reply.h"

#include "core/base/Lists.h"
#include "core/explain/Phrases.h"
#include "core/workflow/Redaction.h"
#include "core/workflow/ReportForms.h"

namespace gearcheck {
namespace {

struct ReplyText {
    Q_DECLARE_TR_FUNCTIONS(ReplyText)
};

// A name may show itself in a line that the reply does not quote.
QStringList linesWithNames(const Log& log)
{
    constexpr int mostOfOneClue = 60;
    const QStringList clues = Redaction::clues();
    QList<int> counts(clues.size());
    QStringList lines;
    Phrases(clues).findIn(log, [&](qsizetype clue, qsizetype from, qsizetype) {
        if (++counts[clue] <= mostOfOneClue)
            lines << log.linesAt(from).first().text;
    });
    lines.removeDuplicates();
    return lines;
}

} // namespace

QString asReply(const Explanation& explanation, const Log& log)
{
    const Redaction redacted(mapped(explanation.lines, &Explanation::Line::text) + linesWithNames(log));
    QList<ReportPart> parts = mapped(explanation.findings, [&](const Finding& finding) {
        return ReportPart{redacted(finding.title()),
                          {redacted(finding.explanation()), redacted(finding.fix())},
                          {},
                          mapped(finding.evidence, redacted)};
    });
    for (const Message& message : explanation.implied)
        parts.first().paragraphs.insert(1, redacted(message.text()));
    return asMarkdown(parts) + "\n\n" + ReplyText::tr("Explained by Gearcheck %1.").arg(GEARCHECK_VERSION);
}

} // namespace gearcheck
