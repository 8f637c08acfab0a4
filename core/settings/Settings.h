#pragma once

#include "core/findings/Finding.h"
#include "core/sources/Sources.h"

#include <chrono>
#include <optional>

namespace gearcheck {

struct Settings {
    SourceSettings sources;
    int driverSeconds = 30;             // a sleeping laptop GPU takes several seconds to wake
    QString catalogUrl;                 // fetched only when the user asks
    QString cacheFolder;                // empty: the default location
    QString language;                   // empty: the system's
    std::optional<Failure> loadFailure; // set if the file is unusable and these are the defaults

    std::chrono::seconds driverTimeLimit() const { return std::chrono::seconds(driverSeconds); }

    // For work that needs no package source. Whatever reaches the network calls requireLoaded() first, since the file
    // may name a mirror or a proxy.
    static Settings loadOrDefaults();
    void requireLoaded() const; // throws `loadFailure`
    Findings findings() const;  // report `loadFailure`

    // These throw a Failure for a damaged file or an invalid value.
    static Settings load();
    void save() const;
    void validate() const;

    // Moves the cache and saves the setting. An empty `folder` means the default location.
    static void moveCache(const QString& folder);
    static void chooseLanguage(const QString& code); // switches to it and saves the setting
};

} // namespace gearcheck
