#pragma once

#include "core/base/Task.h"

#include <QHash>
#include <QStringList>

namespace gearcheck {

// The options that "pip install" would have, by the rules of pip's "Configuration" page.
class PipConfig {
public:
    // With the environment's own file, if one is named. Throws a Failure for a file that pip would refuse.
    static PipConfig read(const QString& environment);
    void add(const QString& text, const QString& path); // it overrules the files before it

    QString fromFiles(const QString& option) const;
    QString value(const QString& option) const; // a PIP_ variable comes first
    QStringList values(const QString& option) const;
    bool isOn(const QString& option) const;

private:
    QHash<QString, QString> m_values; // by "section.option"
};

// To pass over such a file would be to pass over its mirror.
Failure unreadableSettings(const QString& path, qint64 line);
QString readSettings(const QString& path); // empty if there is no such file

} // namespace gearcheck
