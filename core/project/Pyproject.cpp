#include "core/project/Toml.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

void readRequiredPython(ProjectReader& reader, const QString& path, TomlView required)
{
    const QString pythons = stringOf(required).remove(' ');
    if (Version(pythons).isValid()) {
        reader.narrowPython("==" + Version(pythons).majorMinor().text() + ".*");
        return;
    }
    // ">=3.8.*" is invalid, but was common and means ">=3.8".
    static const QRegularExpression boundWithWildcard(R"(([<>]=?[\d.]*\d)\.\*)");
    const QString specifier = QString(pythons).replace(boundWithWildcard, R"(\1)");
    if (!Specifier::parse(specifier))
        throw reader.invalidLineFailure(path, lineOf(required), ProjectReader::tr("this is not a range of versions."),
                                        pythons);
    reader.narrowPython(specifier);
}

// In PDM and Rye, a source takes PyPI's place by taking its name.
void readOtherSources(ProjectReader& reader, const QString& path, TomlView tools)
{
    using Kind = ProjectLine::Kind;
    for (const TomlView source : itemsOf(tools["pdm"]["source"]) + itemsOf(tools["rye"]["sources"])) {
        const QString name = stringOf(source["name"]);
        const Kind index = name == "pypi" || name == "default" ? Kind::DefaultIndex : Kind::Index;
        addSourceLine(reader, path, source["url"], stringOf(source["type"]).startsWith("find") ? Kind::Links : index);
    }
}

QStringList groupsNotRead(const toml::table& file)
{
    const TomlView tools = file["tool"];
    QStringList poetryGroups = keysOf(tools["poetry"]["group"]);
    poetryGroups.removeAll("main");
    QStringList groups = keysOf(file["project"]["optional-dependencies"]) + keysOf(file["dependency-groups"]) +
                         poetryGroups + keysOf(tools["poetry"]["extras"]);
    for (const char* tool : {"poetry", "uv", "pdm", "rye"}) {
        if (tools[tool]["dev-dependencies"])
            groups << "dev-dependencies";
    }
    return groups;
}

} // namespace

void readPyproject(ProjectReader& reader, const QString& path)
{
    const toml::table file = readToml(reader, path);
    const TomlView tools = file["tool"];
    readRequiredPython(reader, path, file["project"]["requires-python"]);
    readOtherSources(reader, path, tools);
    for (const TomlView list : itemsOf(tools["setuptools"]["dynamic"]["dependencies"]["file"]))
        readRequirementLine(reader, path, lineOf(list), "-r " + stringOf(list));
    readWithUvSources(reader, path, file["project"]["dependencies"], tools["uv"]);
    readPoetryTables(reader, path, tools["poetry"]);
    for (const QString& group : groupsNotRead(file))
        reader.project.passedOver << "pyproject.toml [" + group + ']';
}

} // namespace gearcheck
