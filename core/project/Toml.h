#pragma once

#include "core/project/ProjectReader.h"
#include "core/util/TomlParser.h"

// Helpers shared by the readers of pyproject.toml's tables.
namespace gearcheck {

using TomlView = toml::node_view<const toml::node>;

toml::table readToml(ProjectReader& reader, const QString& path);
toml::table peekToml(const QString& path, qint64 limit = 4 << 20); // empty if it cannot be read

QString stringOf(TomlView node);
int lineOf(TomlView node);
QList<TomlView> itemsOf(TomlView node); // a single value is a list of one
QStringList keysOf(TomlView node);

// Adds the index or find-links page whose URL or path is in `url`, if there is one.
void addSourceLine(ProjectReader& reader, const QString& path, TomlView url, ProjectLine::Kind kind);
// The URL or path in one of Poetry's dependencies or uv's sources, if it has one.
QString addressIn(TomlView table);
// `name` may have extras. A relative path is resolved against the file's folder.
void addDirectLine(ProjectReader& reader, const QString& path, int number, const QString& name, const QString& address,
                   bool editable);

// Pipfile's and pixi's tables, which give each package a specifier, or a table with one or with an address.
void readPackageTable(ProjectReader& reader, const QString& path, TomlView packages);

void readPixiTables(ProjectReader& reader, const QString& path, TomlView pixi);
void readPoetryTables(ProjectReader& reader, const QString& path, TomlView poetry);
// Reads `dependencies` as uv does, with its sources, workspace and settings.
void readWithUvSources(ProjectReader& reader, const QString& path, const QList<TomlView>& dependencies, TomlView uv);

} // namespace gearcheck
