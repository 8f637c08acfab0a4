#include "core/binary/GpuCode.h"

#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

namespace gearcheck {

GEARCHECK_DEFINE_JSON(KernelGroup, sass, ptx, ptxIsa)
GEARCHECK_DEFINE_JSON(GpuCode, file, sass, ptx, ptxIsa, moreKernels)

bool KernelGroup::hasSassFor(int card) const
{
    return std::ranges::any_of(sass, [&](GpuTarget target) { return target.sassRunsOn(card); });
}

bool KernelGroup::hasPtxFor(int card) const
{
    return std::ranges::any_of(ptx, [&](GpuTarget target) { return target.ptxCompilesFor(card); });
}

QString KernelGroup::text() const
{
    QStringList words = transformed(sass, &GpuTarget::sassName) + transformed(ptx, &GpuTarget::ptxName);
    if (ptxIsa.isValid() && !ptx.isEmpty())
        words << "(PTX " + ptxIsa.text() + ')';
    return words.join(' ');
}

QList<KernelGroup> GpuCode::groups() const
{
    return isEmpty() ? QList<KernelGroup>() : QList<KernelGroup>{{sass, ptx, ptxIsa}} + moreKernels;
}

} // namespace gearcheck
