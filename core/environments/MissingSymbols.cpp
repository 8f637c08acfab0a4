#include "core/environments/MissingSymbols.h"

#include "core/binary/Peek.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QSet>

namespace gearcheck {
namespace {

// A PE file imports from a named DLL, so the same symbol in another will not do. Keys are "dll!name" there.
QByteArray keyOf(const QByteArray& library, QByteArrayView name)
{
    return library.isEmpty() ? QByteArray::fromRawData(name.data(), name.size())
                             : library.toLower() + '!' + name.toByteArray();
}

// Returns whether the file could be read.
bool visitFile(const QString& path, const std::function<void(const binary::Symbol&, const QByteArray& key)>& visit)
{
    const auto read = [&](binary::Reader& file, const binary::Headers& headers) {
        const QByteArray own = headers.format == binary::Format::Pe ? path.section('/', -1).toLatin1() : QByteArray();
        binary::visitSymbols(file, headers, [&](const binary::Symbol& symbol) {
            visit(symbol, keyOf(symbol.imported ? symbol.library.toByteArray() : own, symbol.name));
        });
        return true;
    };
    return binary::peek(path, read).has_value();
}

} // namespace

GEARCHECK_DEFINE_JSON(MissingSymbols, byFile, frameworkAbi)

std::optional<MissingSymbols> findMissingSymbols(const QString& framework, const QStringList& files,
                                                 const QStringList& ofFramework, const QStringList& neighbours)
{
    std::map<QString, QSet<QByteArray>> imports;
    QSet<QByteArray> missing;
    for (const QString& path : files) {
        visitFile(path, [&](const binary::Symbol& symbol, const QByteArray& key) {
            if (symbol.imported && frameworkOfSymbol(symbol) == framework)
                imports[path] << QByteArray(key.constData(), key.size());
        });
        missing += imports[path];
    }
    binary::AbiVotes votes;
    for (const QString& path : ofFramework + neighbours) {
        const bool isFrameworks = ofFramework.contains(path);
        const bool read =
            missing.isEmpty() || visitFile(path, [&](const binary::Symbol& symbol, const QByteArray& key) {
                if (symbol.imported)
                    return;
                missing.remove(key);
                if (isFrameworks && frameworkOfSymbol(symbol) == framework)
                    votes.add(binary::abiOfSymbol(symbol.name));
            });
        if (!read && isFrameworks)
            return std::nullopt;
    }
    MissingSymbols result;
    if (missing.isEmpty() || ofFramework.isEmpty())
        return result;
    result.frameworkAbi = votes.winner();
    for (const auto& [path, imported] : imports) {
        QByteArrayList lacking = (imported & missing).values();
        std::ranges::sort(lacking);
        // Prefer a symbol that involves std::string, since it also shows the ABI.
        const QByteArray* telling =
            findIf(lacking, [](const QByteArray& name) { return binary::abiOfSymbol(name) != CxxAbi::Unknown; });
        if (!lacking.isEmpty())
            result.byFile[path] = QString::fromLatin1(telling ? *telling : lacking.first());
    }
    return result;
}

} // namespace gearcheck
