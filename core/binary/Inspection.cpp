#include "core/binary/Inspection.h"

#include "core/platform/Files.h"
#include "core/platform/Platform.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QFileInfo>

#include <set>

namespace gearcheck::binary {
namespace {

std::size_t cardsIn(const KernelGroup& group)
{
    const QList<int> cards = transformed(group.sass + group.ptx, &GpuTarget::capability);
    return std::set(cards.begin(), cards.end()).size();
}

// A statically linked C++ library has symbols of both ABIs, so the file's own symbols take priority.
CxxAbi abiOf(Reader& file, const Headers& headers)
{
    AbiVotes own;
    AbiVotes all;
    visitElfSymbols(file, headers, [&](const Symbol& symbol) {
        const CxxAbi abi = abiOfSymbol(symbol.name);
        all.add(abi);
        if (abi != CxxAbi::Unknown && (symbol.imported || !isOfStandardLibrary(symbol.name)))
            own.add(abi);
    });
    return own.winner() != CxxAbi::Unknown ? own.winner() : all.winner();
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(Format, {Format::Elf, "elf"}, {Format::Pe, "pe"}, {Format::FatBinary, "fatbin"})

GpuImages FileImages::all() const
{
    GpuImages sum = inSection;
    sum.add(inData);
    return sum;
}

// Kernels for only a few of a library's GPUs are optional fast paths, like PyTorch's for 9.0 and 10.0.
GpuCode FileImages::code(const QString& file) const
{
    const bool hasSection = inSection.most() > 0;
    const KernelGroup first = (hasSection ? inSection : inData).whole();
    GpuCode result{file, first.sass, first.ptx, first.ptxIsa};
    if (const KernelGroup more = multiTargetInData.whole(); hasSection && cardsIn(more) * 2 > cardsIn(first))
        result.moreKernels << more;
    return result;
}

KernelGroup FileImages::whole() const
{
    const QList<KernelGroup> groups = code().groups();
    KernelGroup common = groups.value(0);
    for (const KernelGroup& group : groups) {
        common.sass.removeIf([&](GpuTarget target) { return !group.sass.contains(target); });
        common.ptx.removeIf([&](GpuTarget target) { return !group.ptx.contains(target); });
        common.ptxIsa = std::max(common.ptxIsa, group.ptxIsa);
    }
    return common;
}

FileImages gpuImagesOf(Reader& file, const Headers& headers)
{
    FileImages images;
    for (const Span& section : headers.gpuCode)
        countGpuImages(file, section, images.inSection);
    for (const Span& section : headers.data)
        findContainers(file, section, [&](const GpuImages& container) {
            images.inData.add(container);
            if (cardsIn(container.whole()) > 1)
                images.multiTargetInData.add(container);
        });
    return images;
}

Inspection inspect(Reader& file)
{
    const Headers headers = readHeaders(file);
    return {headers, gpuImagesOf(file, headers), abiOf(file, headers)};
}

Inspection inspectFile(const QString& path)
{
    QFile file(path);
    const QString choose = Text::tr("Name a .so, .dll or .pyd file that you may read.");
    if (!QFileInfo(path).isFile() || !platform::openWithoutLocking(file))
        throw Failure::badInput(Text::tr("Gearcheck cannot read the file %1").arg(shownPath(path)), choose);
    try {
        Reader reader(file);
        return inspect(reader);
    } catch (const Malformed& fault) {
        throw Failure::badInput(Text::tr("%1 is damaged, or is not a library.").arg(shownPath(path)),
                                choose + ' ' + Text::tr("If it is one, reinstall the package that it came with."),
                                fault.what());
    }
}

void to_json(Json& json, const Inspection& value)
{
    const Headers& headers = value.headers;
    const GpuImages images = value.images.all();
    const KernelGroup common = value.images.whole();
    json = {{"format", headers.format},
            {"x64", headers.x64},
            {"soname", headers.soname},
            {"needs", headers.needs},
            {"delayedNeeds", headers.delayedNeeds},
            {"rpath", headers.rpath},
            {"runpath", headers.runpath},
            {"fileVersion", headers.fileVersion},
            {"cxxAbi", value.abi},
            {"ptxIsa", common.ptxIsa},
            {"groups", value.images.code().groups()},
            {"images", Json::object()},
            {"imagesInData", Json::object()},
            {"partial", Json::array()}};
    const auto add = [&](const char* kind, auto counts, const QList<GpuTarget>& whole, auto nameOf) {
        json[kind] = Json::array();
        for (const auto& [target, count] : value.images.inData.*counts)
            json["imagesInData"][std::invoke(nameOf, target).toStdString()] = count;
        for (const auto& [target, count] : images.*counts) {
            const std::string name = std::invoke(nameOf, target).toStdString();
            json[kind].push_back(name);
            json["images"][name] = count;
            if (!whole.contains(target))
                json["partial"].push_back(name);
        }
    };
    add("sass", &GpuImages::sass, common.sass, &GpuTarget::sassName);
    add("ptx", &GpuImages::ptx, common.ptx, &GpuTarget::ptxName);
}

} // namespace gearcheck::binary
