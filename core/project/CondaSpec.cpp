#include "core/project/ForeignSpecifiers.h"
#include "core/project/ProjectReader.h"

#include <QRegularExpression>

// conda's match specifications: channel::name version build [key=value, ...]
namespace gearcheck {
namespace {

struct MatchSpec {
    QString channel;
    QString name;
    QString version;
    QString build;
    bool hasOtherKeys = false; // such as a hash or a build number
};

bool readBrackets(const QString& content, MatchSpec& spec)
{
    static const QRegularExpression pair(R"re(\G[\s,]*([\w-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^'", ]+))[\s,]*)re");
    qsizetype end = 0;
    for (const auto& match : pair.globalMatch(content)) {
        end = match.capturedEnd();
        const QString key = match.captured(1);
        if (key == "version")
            spec.version = match.captured(2);
        else if (key == "build")
            spec.build = match.captured(2);
        else if (key == "channel")
            spec.channel = match.captured(2);
        else if (key != "subdir")
            spec.hasOtherKeys = true;
    }
    return end == content.size();
}

std::optional<MatchSpec> parseMatchSpec(const QString& text)
{
    static const QRegularExpression url(R"(^(\S+)/(\w[\w.-]*)-([\w.+!]+)-([\w.+]+?)\.(?:conda|tar\.bz2)(?:#[\w:]*)?$)");
    static const QRegularExpression grammar(
        R"(^(?:([^\s\[]+)::)?(\w[\w.-]*+)(?!\*)\s*([=<>!~\d*(][^\[]*?)?(?:(?<![=!|,<>~ ])(?: +|=)([\w.*+]+|<\w+>))?\s*(?:\[(.*)\])?$)");
    static const QRegularExpression version(R"(^[\w.*+!=<>~,|() ]*$)");
    static const QRegularExpression build(R"(^([\w.*+]*|<\w+>)$)");
    static const QRegularExpression gap(R"([\w*] +[\w*])");
    if (const auto file = url.match(text); file.hasMatch())
        return MatchSpec{file.captured(1), file.captured(2), '=' + file.captured(3), file.captured(4)};
    const auto match = grammar.match(text);
    MatchSpec spec{match.captured(1), match.captured(2).toLower(), match.captured(3), match.captured(4)};
    if (!match.hasMatch() || !readBrackets(match.captured(5), spec) || !spec.version.contains(version) ||
        !spec.build.contains(build) || spec.version.contains(gap) || (match.hasCaptured(4) && !match.hasCaptured(3)))
        return std::nullopt;
    spec.version.remove(' ');
    return spec;
}

// An exact build from an export exists on one system only, but a build pattern is a deliberate choice of variant.
QString forMicromamba(const MatchSpec& spec)
{
    if (spec.build.contains('*') && spec.build != "*")
        return QString("%1[version='%2',build='%3']")
            .arg(spec.name, spec.version.isEmpty() ? QString("*") : spec.version, spec.build);
    const bool hasOperator = spec.version.isEmpty() || QStringView(u"=<>!~").contains(spec.version.front());
    return spec.name + (hasOperator ? "" : " ") + spec.version;
}

} // namespace

void readCondaSpec(ProjectReader& reader, const QString& path, int number, const QString& text, const QString& marker)
{
    constexpr qsizetype longestSpec = 500;
    const auto malformed = [&] {
        return reader.faultAt(
            path, number, ProjectReader::tr("this is not a package that conda would read."),
            ProjectReader::tr("Correct it in a copy of the file, as in numpy=1.26, and name the copy."), text);
    };
    const auto spec = text.size() > longestSpec ? std::nullopt : parseMatchSpec(text.simplified());
    if (!spec || spec->version.endsWith('=') || spec->version.endsWith('<') || spec->version.endsWith('>'))
        throw malformed();
    const QString name = normalizedName(spec->name);
    // An export marks what pip installed with these builds. What pip installed from a folder has no source there.
    const bool fromPip = spec->build == "pypi_0" || spec->build == "<pip>";
    const bool fromFolder = spec->build == "dev_0" || spec->build == "<develop>";
    const bool exact = fromPip && spec->version.lastIndexOf('=') == 0;
    const auto specifier = condaSpecifier(exact ? QString('=' + spec->version) : spec->version);
    ProjectLine line{.text = text,
                     .kind = fromPip ? ProjectLine::Kind::Package : ProjectLine::Kind::CondaPackage,
                     .requirement = {{}, name},
                     .address = spec->channel,
                     .condaBuild = spec->build,
                     .condaSpec = forMicromamba(*spec),
                     .narrowed = specifier && specifier->narrowed};
    if (specifier)
        line.requirement = Requirement::parse(name + specifier->text).value_or(line.requirement);
    if (line.requirement.text.isEmpty() && (fromPip || name == "python"))
        throw malformed();
    line.requirement.marker = marker;
    if (fromFolder || spec->hasOtherKeys)
        line.kind = ProjectLine::Kind::Unsupported;
    reader.addPackage(path, number, line);
}

} // namespace gearcheck
