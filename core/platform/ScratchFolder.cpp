#include "core/platform/ScratchFolder.h"

#include "core/platform/Files.h"

#include <QDir>
#include <QRandomGenerator>

namespace gearcheck {
namespace {

QString unusedPath(const QString& parent, const QString& purpose)
{
    const auto numbered = [&](quint32 number) -> QString { return parent + "/.gc-" + QString::number(number, 36); };
    // The previous folder of this name may remain if a virus scanner blocked its removal.
    QString preferred = numbered(static_cast<quint32>(qHash(purpose)));
    if (purpose.isEmpty() || QFileInfo::exists(preferred))
        return numbered(QRandomGenerator::global()->generate());
    return preferred;
}

} // namespace

ScratchFolder::ScratchFolder(const QString& parent, const QString& purpose)
    : m_path(unusedPath(parent, purpose)), m_inUse(QFileInfo(m_path).fileName())
{
    makeFolder(parent);
    if (!QDir().mkdir(m_path))
        throw writeFailure(parent, qt_error_string());
}

ScratchFolder::~ScratchFolder()
{
    removeTree(m_path);
}

bool ScratchFolder::sweep(const QString& parent)
{
    bool allGone = true;
    for (const QString& name : QDir(parent).entryList({".gc-*"}, QDir::Dirs | QDir::Hidden)) {
        const platform::NamedLock abandoned(name);
        if (abandoned.isHeld())
            removeTree(parent + '/' + name);
        allGone &= abandoned.isHeld();
    }
    return allGone;
}

} // namespace gearcheck
