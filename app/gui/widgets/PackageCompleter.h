#pragma once

#include <QCompleter>

namespace gearcheck::gui {

// Searches the names and summaries of the catalog's GPU packages for the last word of a list of requirements.
class PackageCompleter : public QCompleter {
public:
    explicit PackageCompleter(QObject* parent);

    QStringList splitPath(const QString& typed) const override;
    QString pathFromIndex(const QModelIndex& index) const override;
};

} // namespace gearcheck::gui
