#pragma once

#include "core/util/Json.h"

#include <QByteArrayView>

namespace gearcheck {

// Which std::string of GCC's library a symbol or file was compiled with: _GLIBCXX_USE_CXX11_ABI 0 or 1.
enum class CxxAbi { Unknown, Old, Cxx11 };

GEARCHECK_DECLARE_JSON(CxxAbi)

namespace binary {

// Unknown for a symbol that involves no string.
CxxAbi abiOfSymbol(QByteArrayView mangled);

// The symbol from its outermost namespace on, as "3c104warnERKSs"; also of a vtable or type information. Empty for C.
QByteArrayView scopeOf(QByteArrayView mangled);
bool isOfStandardLibrary(QByteArrayView mangled);

// Finds the ABI that most of a file's symbols use.
class AbiVotes {
public:
    void add(CxxAbi abi);
    CxxAbi winner() const;

private:
    int m_cxx11Margin = 0;
};

} // namespace binary
} // namespace gearcheck
