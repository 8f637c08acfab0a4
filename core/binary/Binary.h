#pragma once

#include "core/binary/Reader.h"
#include "core/pep/Version.h"

#include <QStringList>

#include <functional>

namespace gearcheck::binary {

enum class Format { Elf, Pe, FatBinary };

// What a program or library says in its headers, and where its larger tables lie.
struct Headers {
    Format format = Format::Elf;
    bool x64 = true; // loaders skip a library for another CPU architecture
    QString soname;
    QStringList needs;
    QStringList delayedNeeds; // loaded at the first call, so not needed to start
    QStringList rpath;
    QStringList runpath;
    Version fileVersion;

    QList<Span> gpuCode;
    QList<Span> data; // sections in which a program may keep fat binaries of its own
    Span constants;
    Span symbols;
    Span symbolNames;
};

// These throw Malformed.
Headers readHeaders(Reader& file);
Headers readElf(Reader& file);
Headers readPe(Reader& file);

// An exported or imported symbol.
struct Symbol {
    QByteArrayView name;
    bool imported = false;
    QByteArrayView library; // that a PE file imports it from; ELF does not say
};

// Visitors get a file's exports and required imports; weak and delay-loaded imports are left out.
using SymbolVisitor = std::function<void(const Symbol&)>;
void visitSymbols(Reader& file, const Headers& headers, const SymbolVisitor& visit);
void visitElfSymbols(Reader& file, const Headers& headers, const SymbolVisitor& visit);
void visitPeSymbols(Reader& file, const SymbolVisitor& visit);

// The rest of the line after `marker` in the file's read-only data. Empty if the marker is not there.
QString textAfter(Reader& file, const Headers& headers, QByteArrayView marker);

} // namespace gearcheck::binary
