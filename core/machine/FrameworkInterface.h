#pragma once

#include "core/binary/Binary.h"

// What compiled add-ons link to. Only PyTorch and TensorFlow have such an interface.
namespace gearcheck {

// The framework that a library such as libc10.so belongs to. Empty for other files.
QString frameworkOfLibrary(const QString& fileName);
// The framework that must define an imported symbol. Empty for other symbols.
QString frameworkOfSymbol(const binary::Symbol& symbol);
// The C functions that PyTorch keeps from release to release.
bool isStableSymbol(QByteArrayView name);

} // namespace gearcheck
