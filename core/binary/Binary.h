#pragma once

#include "core/base/Version.h"
#include "core/binary/Reader.h"

#include <QStringList>

#include <functional>

namespace gearcheck::binary {

enum class Format { Elf, Pe, FatBinary };

// What a program or library says in its headers, and where its larger tables lie.
struct Headers {
    Format format = Format::Elf;
    bool x64 = true; // loaders pass over a library for another processor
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

struct Symbol {
    QByteArrayView name;
    bool imported = false;
    QByteArrayView library; // that a PE file imports it from; ELF does not say
};

// What a file exports, and what it cannot be loaded without: weak and delayed imports are left out.
using SymbolVisitor = std::function<void(const Symbol&)>;
void visitSymbols(Reader& file, const Headers& headers, const SymbolVisitor& visit);
void visitElfSymbols(Reader& file, const Headers& headers, const SymbolVisitor& visit);
void visitPeSymbols(Reader& file, const SymbolVisitor& visit);

// What follows the marker among the file's constants, up to the end of that line. Empty if it is not there.
QString textAfter(Reader& file, const Headers& headers, QByteArrayView marker);

} // namespace gearcheck::binary
