#pragma once

#include <QByteArrayList>
#include <QStringList>

// Small ELF, PE and fat binary files, written byte by byte. No loader would run them.
namespace gearcheck::tests {

struct LibrarySpec {
    QByteArrayList needs;
    QByteArrayList gpuCode; // one container each, as "sm_75 sm_90a compute_120"; "compute_90/8.5" gives the PTX version
    QByteArray soname;
    QByteArray rpath;
    QByteArray runpath;
    QByteArrayList imports; // a DLL takes them from the last of its needs
    QByteArrayList exports;
    QByteArray constants;
    QList<quint16> fileVersion;
};

QByteArray fatBinary(const QByteArrayList& containers);
// A container with one PTX image, whose header says compute_90 whatever its text does.
QByteArray ptxContainer(const QByteArray& payload, bool lz4);
QByteArray elfFile(const LibrarySpec& spec);
QByteArray peFile(const LibrarySpec& spec);

// In this system's format, and executable.
void writeLibrary(const QString& path, const LibrarySpec& spec = {});

} // namespace gearcheck::tests
