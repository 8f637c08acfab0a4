#include "core/project/ProjectReader.h"

#include "core/platform/Files.h"
#include "core/util/Text.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace gearcheck {

std::optional<QString> ProjectReader::open(const QString& path, ProjectLine::Kind role)
{
    constexpr qint64 largest = 4 << 20;
    const QFileInfo file(path);
    if (m_read.contains(std::pair(file.canonicalFilePath(), role)))
        return std::nullopt;
    if (file.size() > largest)
        throw Failure::badInput(tr("%1 is larger than 4 MB.").arg(shownPath(path)),
                                tr("Name the project's list of packages."));
    const auto bytes = readFile(path, largest);
    if (!bytes)
        throw Failure::badInput(tr("Gearcheck cannot read the file %1").arg(shownPath(path)),
                                tr("Check that it exists and that you may read it."));
    m_read.emplace_back(file.canonicalFilePath(), role);
    project.changed = std::max(project.changed, file.lastModified().date());
    // Concatenated files have byte-order marks in the middle, and text from web pages has Unicode spaces.
    return decodeText(*bytes)
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::Nbsp, ' ')
        .remove(QChar::ByteOrderMark)
        .remove(QChar(0x200b));
}

void ProjectReader::add(const QString& path, int number, ProjectLine line)
{
    constexpr int mostLines = 5000;
    if (project.lines.size() == mostLines)
        throw faultAt(path, number, tr("the project asks for more than %n packages.", nullptr, mostLines),
                      tr("Name a shorter list."));
    // A group may name others through the project's own name, which no index is to be asked for.
    if (const QString extras = line.requirement.text.section(';', 0, 0).section('[', 1).section(']', 0, 0);
        !extras.isEmpty() && !ownName.isEmpty() && line.requirement.name == ownName) {
        for (const QString& group : extras.split(','))
            choose(group.trimmed());
        if (line.kind == ProjectLine::Kind::Package)
            return;
    }
    line.file = QDir(project.folder).relativeFilePath(path);
    line.number = number;
    line.text = withoutCredentials(line.text);
    project.lines << line;
}

bool ProjectReader::offers(const QString& group, const QString& path, const QStringList& requirements)
{
    const QString name = normalizedName(group);
    const bool isChosen = chosen.contains(name) || chosen.contains(normalizedName(QFileInfo(path).fileName()));
    project.groups << ProjectGroup{name, QDir(project.folder).relativeFilePath(path), isChosen};
    static const QRegularExpression fromAddress(R"((?|^\s*([\w.-]+)\s*(?:\[.*?\]\s*)?@|#egg=([\w.-]+)))");
    for (const QString& text : isChosen ? QStringList() : requirements) {
        if (const auto match = fromAddress.match(text); match.hasMatch())
            project.withOwnSource << normalizedName(match.captured(1));
        else
            project.optionalPackages << Requirement::of(text.section('#', 0, 0).trimmed()).name;
    }
    return isChosen;
}

void ProjectReader::choose(const QString& group)
{
    if (!chosen.contains(normalizedName(group)))
        chosen << normalizedName(group);
}

void ProjectReader::addScript(const QString& command, const QString& target)
{
    static const QRegularExpression word(R"(^\w[\w.-]*$)");
    if (const QString module = target.section(':', 0, 0).trimmed(); command.contains(word) && module.contains(word))
        project.scripts[command] = module;
}

void ProjectReader::narrowPython(const QString& specifier)
{
    if (!specifier.isEmpty())
        project.pythons += (project.pythons.isEmpty() ? "" : ",") + specifier;
}

void ProjectReader::addPackage(const QString& path, int number, ProjectLine line)
{
    const Requirement& wanted = line.requirement;
    if (wanted.name != "python" || line.kind == ProjectLine::Kind::Direct) {
        add(path, number, line);
    } else if (!wanted.marker.isEmpty()) { // it may be meant for another system
        line.kind = ProjectLine::Kind::Option;
        add(path, number, line);
    } else {
        const Specifier::Clause first = wanted.specifier.clauses.value(0);
        const bool pinned =
            wanted.specifier.clauses.size() == 1 && first.comparison == "==" && first.bound.release().size() > 1;
        narrowPython(pinned ? QString("==" + first.bound.majorMinor().text() + ".*")
                            : wanted.text.mid(wanted.name.size()));
    }
}

void ProjectReader::restrictLines(qsizetype first, const QString& marker)
{
    for (qsizetype at = first; !marker.isEmpty() && at < project.lines.size(); ++at) {
        QString& own = project.lines[at].requirement.marker;
        own = own.isEmpty() ? marker : QString('(' + own + ") and (" + marker + ')');
    }
}

Failure ProjectReader::invalidLineFailure(const QString& path, int number, const QString& what,
                                          const QString& evidence) const
{
    return faultAt(path, number, what, tr("Correct it in a copy of the file, and name the copy."), evidence);
}

Failure ProjectReader::faultAt(const QString& path, int number, const QString& what, const QString& nextStep,
                               const QString& evidence) const
{
    constexpr qsizetype longestEvidence = 300;
    //: %1: a file; %2: a line number; %3: a sentence on what is wrong there
    return Failure::badInput(
        tr("%1, line %2: %3")
            .arg(shownPath(QDir(project.folder).relativeFilePath(path)), QString::number(number), what),
        nextStep, withoutCredentials(evidence.left(longestEvidence * 10)).left(longestEvidence));
}

} // namespace gearcheck
