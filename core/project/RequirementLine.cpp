#include "core/pep/Marker.h"
#include "core/project/Addresses.h"
#include "core/project/PipOptions.h"
#include "core/project/ProjectReader.h"
#include "core/project/SourceFolder.h"
#include "core/util/Lists.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck {
namespace {

// Reads one line in pip's syntax: a requirement, options, or both.
class PipLineReader {
public:
    using Kind = ProjectLine::Kind;

    PipLineReader(ProjectReader& reader, QString path, int number, QString text, Kind role)
        : m_reader(reader), m_path(std::move(path)), m_number(number), m_text(std::move(text)), m_role(role)
    {}

    void read();

private:
    Failure notUnderstood() const;
    QString expanded(const QString& text) const;
    QString fileFolder() const { return QFileInfo(m_path).path(); }
    ProjectLine direct(const QString& name, const QString& address) const;
    ProjectLine requirement(const QString& text, bool editable) const;
    QStringList hashesIn(const QList<PipOption>& options) const;
    void include(const QString& name, Kind role);
    void readOption(const PipOption& option);

    ProjectReader& m_reader;
    QString m_path;
    int m_number;
    QString m_text;
    Kind m_role;
};

Failure PipLineReader::notUnderstood() const
{
    return m_reader.faultAt(m_path, m_number, ProjectReader::tr("this is not a requirement that pip would read."),
                            ProjectReader::tr("Correct it in a copy of the file, as in pillow>=10, and name the copy."),
                            m_text);
}

QString PipLineReader::expanded(const QString& text) const
{
    QString result = withVariablesExpanded(text);
    if (const QString unset = firstVariableIn(result); !unset.isEmpty() && text.contains(unset))
        throw m_reader.faultAt(m_path, m_number, ProjectReader::tr("the variable %1 is not set.").arg(unset),
                               ProjectReader::tr("Set it, and start Gearcheck again."), m_text);
    return result;
}

// pip takes a path from the folder that it runs in, which is usually the project's and sometimes the file's.
ProjectLine PipLineReader::direct(const QString& name, const QString& address) const
{
    const ProjectLine fromTop = directLine(name, address, m_reader.project.folder);
    const QString path = localPathIn(fromTop.address);
    return path.isEmpty() || QFileInfo(path).isFile() || isSourceFolder(path) ? fromTop
                                                                              : directLine(name, address, fileFolder());
}

ProjectLine PipLineReader::requirement(const QString& text, bool editable) const
{
    static const QRegularExpression named(R"(^([\w.${}-]+\s*(?:\[[\w, .${}-]*\])?)\s*@\s*(\S+)$)");
    static const QRegularExpression scpHost(R"(^[\w.-]+@[\w-]+(\.[\w-]+)+:|^git@[\w.-]+:(?!//))");
    static const QRegularExpression markerStart(R"(\s;|;\s|;(?=(python|os|sys|platform|implementation)_))");
    const qsizetype markerAt = text.indexOf(markerStart);
    const QString target = text.left(markerAt).trimmed();
    ProjectLine line{.kind = m_role};
    if (const auto match = named.match(target); match.hasMatch() && !target.contains(scpHost)) {
        line = direct(expanded(match.captured(1)).trimmed(), match.captured(2));
    } else if (editable || isUrlOrPath(target) || isUrlOrPath(withVariablesExpanded(target))) {
        line = direct({}, target);
    } else if (const auto parsed = Requirement::parse(expanded(text))) {
        line.requirement = *parsed;
    } else {
        throw notUnderstood();
    }
    if (line.kind == Kind::Direct && markerAt >= 0)
        line.requirement.marker = expanded(text.mid(markerAt).section(';', 1).trimmed());
    if (!isMarker(line.requirement.marker))
        throw notUnderstood();
    line.editable = editable;
    return line;
}

QStringList PipLineReader::hashesIn(const QList<PipOption>& options) const
{
    static const QRegularExpression grammar(R"(^(\w+):([0-9a-f]+)$)");
    QStringList hashes;
    for (const PipOption& option : options) {
        const auto match = grammar.match(expanded(option.value).toLower());
        if (!match.hasMatch())
            throw notUnderstood();
        if (match.captured(1) == "sha256")
            hashes << match.captured(2);
    }
    if (hashes.isEmpty() && !options.isEmpty())
        throw m_reader.faultAt(m_path, m_number, ProjectReader::tr("Gearcheck can check only sha256 hashes."),
                               ProjectReader::tr("Add a sha256 hash in a copy of the file, and name the copy."),
                               m_text);
    hashes.removeDuplicates();
    return hashes;
}

void PipLineReader::include(const QString& name, Kind role)
{
    constexpr int deepest = 10;
    const QFileInfo file(localPathIn(absoluteUrl(expanded(name), fileFolder())));
    const auto refuse = [&](const QString& what) {
        return m_reader.faultAt(m_path, m_number, what,
                                ProjectReader::tr("Correct that line in a copy of the project."), name);
    };
    if (!file.isFile())
        throw refuse(ProjectReader::tr("the file that it includes is not in the project."));
    if (m_reader.including.contains(file.canonicalFilePath()))
        throw refuse(ProjectReader::tr("the files include each other in a loop."));
    if (m_reader.including.size() >= deepest)
        throw refuse(ProjectReader::tr("includes are nested more than %n levels deep.", nullptr, deepest));
    readRequirementsFile(m_reader, QDir::cleanPath(file.filePath()), role);
}

void PipLineReader::readOption(const PipOption& option)
{
    static const QMap<QString, Kind> kinds{{"--index-url", Kind::DefaultIndex},
                                           {"--extra-index-url", Kind::Index},
                                           {"--find-links", Kind::Links},
                                           {"--no-index", Kind::NoIndex},
                                           {"--config-settings", Kind::Unsupported},
                                           {"--global-option", Kind::Unsupported},
                                           {"--install-option", Kind::Unsupported}};
    if (option.name == "--requirement" || option.name == "--constraint") {
        include(option.value, option.name == "--constraint" ? Kind::Constraint : m_role);
        return;
    }
    ProjectLine line{.kind = kinds.value(option.name, Kind::Option)};
    if (option.name == "--editable")
        line = requirement(option.value, true);
    else if (line.kind == Kind::DefaultIndex || line.kind == Kind::Index || line.kind == Kind::Links)
        line.address = absoluteUrl(option.value, fileFolder());
    line.text = option.text;
    m_reader.add(m_path, m_number, line);
}

void PipLineReader::read()
{
    constexpr qsizetype longestLine = 100'000; // with a hash for each of a package's wheels
    static const QRegularExpression firstOption(R"((^| )--?[A-Za-z])");
    if (m_text.size() > longestLine)
        throw notUnderstood();
    const QString plain = m_text.simplified();
    const qsizetype optionsAt = plain.indexOf(firstOption);
    const QString wanted = plain.left(optionsAt);
    const auto options = parsePipOptions(optionsAt < 0 ? QString() : plain.mid(optionsAt));
    const auto isHash = [](const PipOption& option) { return option.name == "--hash"; };
    if (!options || (wanted.isEmpty() && (options->isEmpty() || findIf(*options, isHash))))
        throw notUnderstood();
    QString marker;
    if (!wanted.isEmpty()) {
        ProjectLine line = requirement(wanted, false);
        line.text = wanted;
        line.hashes = hashesIn(filtered(*options, isHash));
        marker = line.requirement.marker;
        // pip would refuse "python==3.9", but people write it as they do for conda.
        m_reader.addPackage(m_path, m_number, line);
    }
    const qsizetype first = m_reader.project.lines.size();
    for (const PipOption& option : filtered(*options, std::not_fn(isHash)))
        readOption(option);
    m_reader.restrictLines(first, marker);
}

} // namespace

void readRequirementLine(ProjectReader& reader, const QString& path, int number, const QString& text,
                         ProjectLine::Kind kind)
{
    PipLineReader(reader, path, number, text, kind).read();
}

} // namespace gearcheck
