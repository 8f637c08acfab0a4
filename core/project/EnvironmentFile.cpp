#include "core/project/ProjectReader.h"
#include "core/project/Yaml.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// The words for operating systems and CPU architectures in a selector.
constexpr const char* platformWords = "(?:linux|win|osx)(?:32|64)?|unix|x86(?:_64)?|aarch64|arm64|ppc64le|s390x";

// Selectors are joined by "and" and "or", and may begin with "not".
bool selects(const QString& selector, const QStringList& trueWords)
{
    return std::ranges::any_of(selector.split(" or "), [&](const QString& alternative) {
        return std::ranges::all_of(alternative.split(" and "), [&](const QString& term) {
            return trueWords.contains(term.section(' ', -1)) != term.startsWith("not ");
        });
    });
}

// The marker for micromamba's "sel(win):" or conda-lock's "# [win]".
QString markerFor(const ProjectReader& reader, const QString& path, int number, const QString& selector)
{
    static const QRegularExpression grammar(QString("^((?:not )?(?:%1))(?: (?:and|or) (?1))*$").arg(platformWords));
    if (!selector.contains(grammar))
        throw reader.invalidLineFailure(path, number, ProjectReader::tr("Gearcheck cannot read this selector."),
                                        selector);
    const bool onLinux = selects(selector, {"linux", "linux64", "unix", "x86", "x86_64"});
    const bool onWindows = selects(selector, {"win", "win64", "x86", "x86_64"});
    if (onLinux && onWindows)
        return {};
    if (onLinux || onWindows)
        return onLinux ? "sys_platform == 'linux'" : "sys_platform == 'win32'";
    return "sys_platform == 'darwin'";
}

// Empty if the line's comment is not a selector.
QString selectorIn(const QString& sourceLine)
{
    static const QRegularExpression comment(R"(\s#[^\[]{0,200}\[([^\[\]]+)\]\s*$)");
    static const QRegularExpression knownWord(QString(R"(\b(%1|py\d*k?)\b)").arg(platformWords));
    const QString selector = comment.match(sourceLine.right(500)).captured(1).simplified();
    return selector.contains(knownWord) ? selector : QString();
}

void readDependencyEntry(ProjectReader& reader, const QString& path, int number, QString place, const QString& text,
                         const QString& sourceLine)
{
    static const QRegularExpression selectorKey(R"(/sel\((.*?)\)(/-)?)");
    const auto key = selectorKey.match(place);
    const QString selector = key.hasMatch() ? key.captured(1) : selectorIn(sourceLine);
    const QString marker =
        key.hasMatch() || !selector.isEmpty() ? markerFor(reader, path, number, selector) : QString();
    place.remove(key.capturedStart(), key.capturedLength());
    const qsizetype first = reader.project.lines.size();
    if (place == "dependencies/-") {
        readCondaSpec(reader, path, number, text, marker);
    } else if (place == "dependencies/-/pip/-") {
        readRequirementLine(reader, path, number, text);
        reader.restrictLines(first, marker);
    } else {
        throw reader.invalidLineFailure(path, number, ProjectReader::tr("this is not a package that conda would read."),
                                        sourceLine.trimmed());
    }
}

void readScalar(ProjectReader& reader, const QString& path, int number, const QString& place, const QString& text,
                const QString& sourceLine)
{
    if (text.isEmpty())
        return;
    if (place.startsWith("dependencies/"))
        readDependencyEntry(reader, path, number, place, text, sourceLine);
    else if (place == "channels" || place.startsWith("channels/"))
        reader.add(path, number, {.text = text, .kind = ProjectLine::Kind::Channel, .address = text});
    else if (place.startsWith("variables/")) // its value may be a secret
        reader.add(path, number, {.text = place, .kind = ProjectLine::Kind::Option});
    else if (place.startsWith("pip/")) // indented too little
        reader.add(path, number, {.text = text, .kind = ProjectLine::Kind::Unsupported});
    else if (place.isEmpty() || place == "dependencies")
        throw reader.faultAt(path, number, ProjectReader::tr("this is not a conda environment file."),
                             ProjectReader::tr("It needs a list under “dependencies:”."), text);
}

} // namespace

void readEnvironmentFile(ProjectReader& reader, const QString& path)
{
    const QString content = reader.open(path).value_or(QString());
    const QList<QStringView> lines = QStringView(content).split(u'\n');
    const auto fault = walkYaml(content, [&](const QString& place, const QString& text, int line) {
        readScalar(reader, path, line, place, text, lines.value(line - 1).right(1000).toString());
    });
    if (!fault)
        return;
    const QStringList reasons{ProjectReader::tr("this is not valid YAML."),
                              ProjectReader::tr("with its aliases expanded, this is too large."),
                              ProjectReader::tr("this is nested too deeply.")};
    throw reader.invalidLineFailure(path, fault->line, reasons[static_cast<int>(fault->kind)], fault->problem);
}

} // namespace gearcheck
