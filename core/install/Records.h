#pragma once

#include <QStringList>

// What pip and conda note about each installed package: a dist-info or egg-info folder, or a file in conda-meta.
// All paths here are relative to the environment.
namespace gearcheck::records {

QStringList in(const QString& environment);
QString holding(const QString& path); // the record that the path is, or lies in; empty for other paths
QString packageOf(const QString& record);
QString versionOf(const QString& record);
QString recordOfCondaFile(const QString& fileName);
bool isCondas(const QString& record);

struct File {
    QString path;
    QString sha256; // empty if the record gives none
};

// Those that lie inside the environment, the record's own among them. They need not exist.
QList<File> filesOf(const QString& environment, const QString& record);
QStringList distributionsIn(const QList<File>& files); // the names by which pip knows them

} // namespace gearcheck::records
