#include "core/project/ProjectReader.h"
#include "core/util/Lists.h"

#include <QFileInfo>
#include <QRegularExpression>

// pip's "Requirements File Format", and the lists that "conda list" writes under the same file name.
namespace gearcheck {
namespace {

struct LogicalLine {
    int number = 0; // of its first part
    QString text;
};

// A backslash at the end joins the next line with nothing between them. Comments are taken out.
QList<LogicalLine> logicalLines(const QString& content)
{
    static const QRegularExpression comment(R"((^|\s)#.*)");
    const QString text = content + '\n'; // so that a last line may end in a backslash
    QList<LogicalLine> lines;
    LogicalLine line;
    int number = 0;
    for (const QStringView raw : QStringTokenizer(text, u'\n')) {
        ++number;
        line.number = line.text.isEmpty() ? number : line.number;
        const QString part = raw.contains('#') ? raw.toString().remove(comment) : raw.toString();
        if (part.trimmed().endsWith('\\')) {
            line.text += part.left(part.lastIndexOf('\\'));
            continue;
        }
        line.text = (line.text + part).trimmed();
        if (!line.text.isEmpty())
            lines << std::exchange(line, {});
    }
    return lines;
}

bool isCondaList(const QString& content, const QList<LogicalLine>& lines)
{
    static const QRegularExpression header(R"(^(# \$ conda create --name|@EXPLICIT))",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression exported(R"(^[\w.-]+=[\w.+!]+=[\w.+<>]+$)");
    const auto isExported = [](const LogicalLine& line) { return line.text.contains(exported); };
    // People paste pip's lines under conda's header, so the header alone does not decide.
    return std::ranges::all_of(lines, isExported) ||
           (content.contains(header) && (findIf(lines, isExported) || lines.first().text == "@EXPLICIT"));
}

} // namespace

void readRequirementsFile(ProjectReader& reader, const QString& path, ProjectLine::Kind kind)
{
    const auto content = reader.open(path, kind);
    if (!content)
        return;
    reader.including << QFileInfo(path).canonicalFilePath();
    const QList<LogicalLine> lines = logicalLines(*content);
    const bool ofConda = kind == ProjectLine::Kind::Package && isCondaList(*content, lines);
    for (const auto& [number, text] : lines) {
        if (!ofConda)
            readRequirementLine(reader, path, number, text, kind);
        else if (text != "@EXPLICIT")
            readCondaSpec(reader, path, number, text);
    }
    reader.including.removeLast();
}

} // namespace gearcheck
