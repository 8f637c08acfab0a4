#include "core/explain/Implications.h"

#include "core/binary/CxxAbi.h"
#include "core/machine/Environment.h"

namespace gearcheck {
namespace {

// Several toolkits may share one file name: cufft64_10.dll is of CUDA 10 and of 11.
std::optional<Message> versionInName(const QString& file, const Catalog& catalog)
{
    static const QRegularExpression cudnn(R"(cudnn\w*?(?:64_|\.so\.)(\d+))", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = cudnn.match(file); match.hasMatch())
        return Message{"reason-implies-cudnn", {file, match.captured(1)}};
    const Os os = file.endsWith(".dll", Qt::CaseInsensitive) ? Os::Windows : Os::Linux;
    QStringList versions;
    for (const LibraryNames& row : catalog.libraryNames) {
        // From CUDA 11 on, any minor version of the same major will do.
        if (catalog.libraryFileName(cudaLibraryOf(file), row.from, os).compare(file, Qt::CaseInsensitive) == 0)
            versions << (row.from.part(0) >= 11 ? QString::number(row.from.part(0)) : row.from.text());
    }
    versions.removeDuplicates();
    return versions.isEmpty() ? std::nullopt
                              : std::optional(Message{"reason-implies-cuda", {file, versions.join(" / ")}});
}

} // namespace

std::optional<Message> impliedBy(const Hit& hit, const Catalog& catalog)
{
    if (const QString file = hit.match.captured("library"); !file.isEmpty())
        return versionInName(file, catalog);
    const CxxAbi abi = binary::abiOfSymbol(hit.match.captured("symbol").toLatin1());
    if (abi == CxxAbi::Unknown)
        return std::nullopt;
    return Message{abi == CxxAbi::Old ? "reason-implies-old-abi" : "reason-implies-new-abi"};
}

} // namespace gearcheck
