#pragma once

#include "core/download/Downloader.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// Where packages come from, and the way there. What is empty is left to the user's pip, uv and conda configuration, or
// else to the tools' defaults.
struct Sources {
    QString indexUrl;
    QString channel;
    QString frameworkIndex;
    QString proxy;
    QString proxyUser;
    QString proxyPassword; // never stored

    void validate() const; // throws a Failure for what is not an address
};

// The same, with the user's configuration and a project's agreed sources filled in. Every address is an encoded URL.
struct Access {
    QString index; // empty: uv's default
    QStringList extraIndexes;
    QString channel; // an address or a name
    Network network;
    QString frameworkIndex;
    QStringList links;
    bool noIndex = false;
    bool searchesAll = false;          // a version that an extra index lacks is looked for in the next
    std::optional<QString> usersIndex; // where a project has put its own sources in its place

    // `environment` is one whose own pip configuration counts. Throws a Failure for a source that cannot be used.
    static Access to(const Sources& sources, const QString& environment = {}, const Consents& project = {});
    Downloader downloader() const;
};

// With ${VARIABLE} expanded and the login encoded; a folder becomes a file URL. Throws a Failure for anything else.
QString usableSource(const QString& text);
// False for a folder of files that does not exist, which pip passes over with a warning.
bool sourceExists(const QString& link);

} // namespace gearcheck
