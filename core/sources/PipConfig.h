#pragma once

#include "core/util/Task.h"

#include <QHash>
#include <QStringList>

namespace gearcheck {

// The options that "pip install" would have, by the rules of pip's "Configuration" page.
class PipConfig {
public:
    // Includes the environment's own file, if one is named. Throws a Failure for a file that pip would refuse.
    static PipConfig read(const QString& environment);
    void add(const QString& text, const QString& path); // overrides the files added earlier

    QString fromFiles(const QString& option) const;
    QString value(const QString& option) const; // a PIP_ variable takes precedence
    QStringList values(const QString& option) const;
    bool isOn(const QString& option) const;

private:
    QHash<QString, QString> m_values; // by "section.option"
};

// The Failure for an unreadable configuration file. Ignoring the file would bypass any mirror that it names.
Failure unreadableSettings(const QString& path, qint64 line);
QString readSettings(const QString& path); // empty if there is no such file

QString pipConfigOf(const QString& prefix);
// The environment's pip configuration, without the lines that Gearcheck 0.1 wrote there.
QByteArray usersPipConfig(const QString& prefix);

} // namespace gearcheck
