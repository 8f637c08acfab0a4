#include "app/gui/widgets/PackageCompleter.h"

#include "core/catalog/CompiledCatalog.h"

#include <QLineEdit>
#include <QStringListModel>

namespace gearcheck::gui {
namespace {

qsizetype startOfLastWord(const QString& typed)
{
    return std::max(typed.lastIndexOf(' '), typed.lastIndexOf(',')) + 1;
}

} // namespace

PackageCompleter::PackageCompleter(QObject* parent) : QCompleter(parent)
{
    QStringList entries;
    for (const Extra& extra : Catalog::current().extras)
        entries << (extra.summary.isEmpty() ? extra.name : extra.name + " — " + extra.summary);
    for (const CompiledPackage& package : CompiledCatalog::builtIn().compiledPackages) {
        if (!package.from.isValid() && !package.before.isValid())
            entries << package.name + " — " + package.summary;
    }
    for (const auto& [name, framework] : Catalog::current().packages.standOn) {
        if (!Catalog::current().extra(name) && !compiledPackage(name, {}))
            entries << name;
    }
    entries.sort();
    setModel(new QStringListModel(entries, this));
    setCaseSensitivity(Qt::CaseInsensitive);
    setFilterMode(Qt::MatchContains);
}

QStringList PackageCompleter::splitPath(const QString& typed) const
{
    const QString word = typed.mid(startOfLastWord(typed));
    return {word.isEmpty() ? QString('\n') : word}; // after a space, offer nothing
}

QString PackageCompleter::pathFromIndex(const QModelIndex& index) const
{
    const QString typed = static_cast<QLineEdit*>(widget())->text();
    return typed.left(startOfLastWord(typed)) + index.data().toString().section(' ', 0, 0);
}

} // namespace gearcheck::gui
