#include "core/project/Addresses.h"

#include "core/project/SourceFolder.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

const QRegularExpression& pipVariable()
{
    static const QRegularExpression pattern(R"(\$\{([A-Z0-9_]+)\})");
    return pattern;
}

const QRegularExpression& scpStyle()
{
    static const QRegularExpression pattern(R"(^(?:git\+(?:ssh://)?)?([\w.-]+@[\w.-]+):(?!\d+/)/?)");
    return pattern;
}

QString fileUrlOf(const QString& path)
{
    static const QRegularExpression encodedVariable(R"((?:\$|%24)%7B([A-Z0-9_]+)%7D)");
    return QString(QUrl::fromLocalFile(QDir::cleanPath(path)).toEncoded()).replace(encodedVariable, R"(${\1})");
}

} // namespace

QString withVariablesExpanded(const QString& text)
{
    QString expanded;
    qsizetype end = 0;
    for (const auto& match : pipVariable().globalMatch(text)) {
        const QString value = qEnvironmentVariable(match.captured(1).toLatin1().constData());
        expanded += text.mid(end, match.capturedStart() - end) + (value.isEmpty() ? match.captured() : value);
        end = match.capturedEnd();
    }
    return expanded + text.mid(end);
}

QString firstVariableIn(const QString& text)
{
    return pipVariable().match(text).captured(1);
}

bool isUrlOrPath(const QString& text)
{
    static const QRegularExpression grammar(
        R"(^([a-z][a-z+]*://\S+|file:\S+|\.\.?([/\\\[].*)?|[\w./\\:+${}-]+(\.whl|\.zip|\.tgz|\.tar\.(gz|bz2|xz)|[/\\][\w.${}-]*)(\[[\w, .-]*\])?)$)");
    return text.contains(grammar) || text.contains(scpStyle());
}

QString absoluteUrl(QString address, const QString& baseFolder)
{
    // PDM, uv and Hatch have these names for the project's folder.
    static const QRegularExpression projectRoot(R"(^((file:/*)?\$\{PROJECT_ROOT\}|\{root:uri\}))");
    static const QRegularExpression fileWithoutHost(R"(^file:(//(?=\.\.?(/|$))|(?!//)))");
    static const QRegularExpression scheme("^[a-z][a-z0-9+]+://", QRegularExpression::CaseInsensitiveOption);
    if (qEnvironmentVariableIsEmpty("PROJECT_ROOT") || address.startsWith('{'))
        address.replace(projectRoot, ".");
    address.replace(scpStyle(), R"(git+ssh://\1/)");
    if (address.startsWith("git://"))
        address.prepend("git+");
    const QString expanded = withVariablesExpanded(address);
    const bool variableDecides =
        address.startsWith("${") && (expanded.startsWith("${") || QDir::isAbsolutePath(expanded));
    const auto relativeUrl = fileWithoutHost.match(address);
    if (!relativeUrl.hasMatch() && (expanded.contains(scheme) || variableDecides))
        return address.replace(' ', "%20");

    static const QRegularExpression pipFragment("#(egg|subdirectory|sha256)=.*");
    const QString fragment = pipFragment.match(address).captured();
    QString path = address.chopped(fragment.size());
    if (relativeUrl.hasMatch())
        path = QUrl::fromPercentEncoding(path.mid(relativeUrl.capturedEnd()).toUtf8());
    return fileUrlOf(QDir(baseFolder).absoluteFilePath(path.replace('\\', '/'))) + fragment;
}

QString localPathIn(const QString& url)
{
    static const QRegularExpression subdirectory("[#&]subdirectory=([^&]*)");
    const QString expanded = withVariablesExpanded(url);
    const QString path = QDir::isAbsolutePath(expanded) ? expanded : QUrl(expanded).toLocalFile();
    const QString inside = subdirectory.match(url).captured(1);
    return path.isEmpty() || inside.isEmpty() ? path : QString(path + '/' + inside);
}

ProjectLine directLine(QString name, QString address, const QString& baseFolder)
{
    static const QRegularExpression trailingExtras(R"(\[[\w, .-]*\]$)");
    static const QRegularExpression egg(R"([#&]egg=([\w.-]+?)(?:-\d[\w.]*|-dev)?(\[[\w, .-]*\])?(?:[&=]|$))");
    static const QRegularExpression wheel(R"((?:^|[/\\])([\w.]+)-\d[^/\\]*\.whl)");
    static const QRegularExpression archive(R"(/([\w.-]+?)-\d[\w.+!]*\.(zip|tgz|tar\.\w+)([#?]|$))");
    const QString extras = trailingExtras.match(address).captured();
    address.chop(extras.size());
    if (const auto match = egg.match(address); name.isEmpty())
        name = match.hasMatch() ? QString(match.captured(1) + match.captured(2)) : wheel.match(address).captured(1);
    const QString url = absoluteUrl(address, baseFolder);
    QString package = name.section('[', 0, 0).trimmed();
    if (package.isEmpty())
        package = packageNameIn(localPathIn(url));
    if (package.isEmpty())
        package = archive.match(url).captured(1);
    return {.kind = ProjectLine::Kind::Direct,
            .requirement = {name.contains('[') ? name : QString(name + extras), normalizedName(package)},
            .address = url};
}

} // namespace gearcheck
