#include "core/binary/CxxAbi.h"

#include "core/util/JsonIo.h"

namespace gearcheck {

GEARCHECK_DEFINE_JSON_ENUM(CxxAbi, {CxxAbi::Unknown, "unknown"}, {CxxAbi::Old, "pre-cxx11"}, {CxxAbi::Cxx11, "cxx11"})

namespace binary {
namespace {

bool isDecimal(char letter)
{
    return letter >= '0' && letter <= '9';
}

// Skips a number that is not a name's length, as in S1_, T0_, A12_, Li32E and the constructor C2.
std::size_t endOfOtherNumber(std::string_view name, std::size_t at)
{
    const char kind = name[at];
    std::size_t end = at + 1;
    if (kind == 'C' || kind == 'D')
        return end < name.size() && isDecimal(name[end]) ? end + 1 : end;
    if (kind == 'L' && end < name.size() && name[end] >= 'a' && name[end] <= 'z')
        return std::min(name.find('E', end), name.size());
    if (kind == 'S' || kind == 'T' || kind == 'A') {
        end = std::min(name.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", end), name.size());
        return end < name.size() && name[end] == '_' ? end : at + 1;
    }
    return end;
}

} // namespace

// The Itanium ABI abbreviates the old std::string as Ss. Names are skipped, since they may hold those letters too.
// A demangler would be more exact, but is not safe on untrusted files.
CxxAbi abiOfSymbol(QByteArrayView mangled)
{
    const std::string_view name(mangled.data(), static_cast<std::size_t>(mangled.size()));
    if (!name.starts_with("_Z"))
        return CxxAbi::Unknown;
    if (name.find("7__cxx11") != std::string_view::npos || name.find("B5cxx11") != std::string_view::npos)
        return CxxAbi::Cxx11;
    if (name.find("Ss") == std::string_view::npos)
        return CxxAbi::Unknown;
    for (std::size_t at = 2; at < name.size();) {
        if (name.substr(at).starts_with("Ss"))
            return CxxAbi::Old;
        if (!isDecimal(name[at])) {
            at = endOfOtherNumber(name, at);
            continue;
        }
        std::size_t length = 0;
        for (; at < name.size() && isDecimal(name[at]) && length <= name.size(); ++at)
            length = length * 10 + static_cast<std::size_t>(name[at] - '0');
        at += length;
    }
    return CxxAbi::Unknown;
}

QByteArrayView scopeOf(QByteArrayView mangled)
{
    if (!mangled.startsWith("_Z"))
        return {};
    QByteArrayView rest = mangled.sliced(2);
    for (const QByteArrayView special : {"TV", "TI", "TS", "TT", "TH", "TW", "GV", "GTt"}) {
        if (rest.startsWith(special)) {
            rest = rest.sliced(special.size());
            break;
        }
    }
    // A nested name, and the qualifiers of a member function.
    while (!rest.isEmpty() && std::string_view("NKVRO").find(rest.front()) != std::string_view::npos)
        rest = rest.sliced(1);
    return rest;
}

bool isOfStandardLibrary(QByteArrayView mangled)
{
    const QByteArrayView scope = scopeOf(mangled);
    return scope.startsWith("S") || scope.startsWith("9__gnu_cxx");
}

void AbiVotes::add(CxxAbi abi)
{
    if (abi != CxxAbi::Unknown)
        m_cxx11Margin += abi == CxxAbi::Cxx11 ? 1 : -1;
}

CxxAbi AbiVotes::winner() const
{
    if (m_cxx11Margin == 0)
        return CxxAbi::Unknown;
    return m_cxx11Margin > 0 ? CxxAbi::Cxx11 : CxxAbi::Old;
}

} // namespace binary
} // namespace gearcheck
