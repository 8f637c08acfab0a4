#include "core/environments/CreationTime.h"

#include <QDateTime>
#include <QFileInfo>

namespace gearcheck {

qint64 creationTimeOf(const QString& environment)
{
    const QFileInfo venv(environment + "/pyvenv.cfg");
    const QFileInfo conda(environment + "/conda-meta");
    QDateTime created = QFileInfo(environment).birthTime();
    if (venv.exists())
        created = venv.birthTime().isValid() ? venv.birthTime() : venv.lastModified();
    else if (conda.exists())
        created = conda.birthTime();
    return created.isValid() ? created.toMSecsSinceEpoch() : 0;
}

} // namespace gearcheck
