#pragma once

#include "core/binary/Binary.h"
#include "core/loader/SearchPaths.h"

#include <QHash>

namespace gearcheck {

// Predicts what the system's dynamic loader would do in one process, from the files alone. It follows NVIDIA's and
// the frameworks' libraries, and ignores the rest.
class Loader {
public:
    struct Choice {
        QString name;
        QString path;       // empty: not found
        QStringList others; // copies later in the search
    };

    Loader(const SearchPaths& paths, const QString& program);

    // Adds folders before and after the system's search order. On Windows, `usePath` says whether PATH is searched.
    void searchAlso(const QStringList& before, const QStringList& after, bool usePath = true);

    // Simulates dlopen or LoadLibrary of a path. False if the library or a dependency is missing.
    bool load(const QString& path);
    // Simulates loading by bare name. `caller` is a library that is already loaded, or empty for the program.
    void open(const QString& name, const QString& caller = {});

    const QList<Choice>& choices() const { return m_choices; }

private:
    struct Module {
        QString path;
        binary::Headers headers;
        qsizetype loadedBy = -1;
        bool byPath = false;
    };

    QStringList runPath(const Module& module, const QStringList& entries);
    QStringList candidates(const QString& name, qsizetype requester);
    bool isLoaded(const QString& name) const;
    bool resolve(const QString& name, qsizetype requester);
    bool resolveNeedsFrom(qsizetype first);

    const SearchPaths& m_paths;
    QStringList m_before;
    QStringList m_after;
    bool m_usePath = true;
    QList<Module> m_modules; // the program first
    QList<Choice> m_choices;
    QHash<QString, QString> m_realFolders;
};

} // namespace gearcheck
