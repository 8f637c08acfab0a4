#pragma once

#include <QStringList>

// Install records: the dist-info or egg-info folder, or conda-meta file, that pip or conda keeps for each package.
// All paths here are relative to the environment.
namespace gearcheck::distinfo {

QStringList listInstalled(const QString& environment);
QString holding(const QString& path); // the record that is or contains the path; empty for other paths
QString packageOf(const QString& record);
QString versionOf(const QString& record);
QString recordOfCondaFile(const QString& fileName);
bool isCondaRecord(const QString& record);

struct File {
    QString path;
    QString sha256; // empty if the record gives none
};

// The record's files inside the environment, including its own metadata files. They need not exist.
QList<File> filesOf(const QString& environment, const QString& record);
QStringList distributionsIn(const QList<File>& files); // pip's names for the packages in these files

} // namespace gearcheck::distinfo
