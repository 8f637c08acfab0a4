#pragma once

#include "core/base/Finding.h"
#include "core/install/Sources.h"

#include <chrono>
#include <optional>

namespace gearcheck {

struct Settings {
    Sources sources;
    int driverSeconds = 30;             // a sleeping laptop card takes several to wake
    QString catalogUrl;                 // fetched only when the user asks
    QString cacheFolder;                // empty: the usual place
    QString language;                   // empty: the system's
    std::optional<Failure> loadFailure; // set where these are defaults in place of a file that cannot be used

    std::chrono::seconds driverTimeLimit() const { return std::chrono::seconds(driverSeconds); }

    // For work that needs no package source. Whatever reaches the network calls requireLoaded() first, since the file
    // may name a mirror or a proxy.
    static Settings loadOrDefaults();
    void requireLoaded() const; // throws `loadFailure`
    Findings findings() const;  // that tell of it

    // These throw a Failure for a damaged file or a value that makes no sense.
    static Settings load();
    void save() const;
    void validate() const;

    // Moves the downloads there, and stores that. An empty `folder` is the usual place.
    static void moveCache(const QString& folder);
    static void chooseLanguage(const QString& code); // uses it, and stores that
};

} // namespace gearcheck
