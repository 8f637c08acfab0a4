#pragma once

#include "core/platform/InstallPlatform.h"

namespace gearcheck {

// A uniquely named folder that is removed with this object.
class ScratchFolder {
public:
    // The same `purpose` gets the same folder name, unless that name is taken.
    explicit ScratchFolder(const QString& parent, const QString& purpose = {});
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    const QString& path() const { return m_path; }
    QString operator/(const QString& name) const { return m_path + '/' + name; }

    // Removes scratch folders left by a killed Gearcheck. False if some are still in use.
    static bool sweep(const QString& parent);

private:
    QString m_path;
    platform::NamedLock m_inUse;
};

} // namespace gearcheck
