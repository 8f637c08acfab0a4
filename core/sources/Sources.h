#pragma once

#include "core/download/Downloader.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// The package sources and proxy set in Gearcheck. Empty fields fall back to the user's pip, uv and conda configuration,
// and then to the tools' defaults.
struct SourceSettings {
    QString indexUrl;
    QString channel;
    QString frameworkIndex;
    QString proxy;
    QString proxyUser;
    QString proxyPassword;   // never stored
    QString extensionMirror; // has each page of compiled packages' wheels below that page's host name

    void validate() const; // throws a Failure for an invalid URL
};

// SourceSettings merged with the user's configuration and a project's trusted sources. All URLs are encoded.
struct ResolvedSources {
    QString index; // empty: uv's default
    QStringList extraIndexes;
    QString channel; // a URL or a name
    Network network;
    QString frameworkIndex;
    QStringList links;
    bool noIndex = false;
    bool searchesAll = false;          // a version that an extra index lacks is looked for in the next
    std::optional<QString> usersIndex; // the user's index, if a project's sources replace it
    QString extensionMirror;

    // The pip configuration of `environment` applies too. Throws a Failure for a source that cannot be used.
    static ResolvedSources to(const SourceSettings& sources, const QString& environment = {},
                              const Consents& project = {});
    Downloader downloader() const;
};

// Expands ${VARIABLE}, encodes credentials and turns a folder into a file URL. Throws a Failure if it is no source.
QString usableSource(const QString& text);
// False for a find-links folder that does not exist, which pip skips with a warning.
bool sourceExists(const QString& link);

} // namespace gearcheck
