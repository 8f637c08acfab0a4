#include "core/plan/Needs.h"

namespace gearcheck {

QString Needs::clashWith(const Needs& other) const
{
    const auto isTheirs = [&](int major) { return other.cudaMajors.contains(major); };
    if (!cudaMajors.isEmpty() && !other.cudaMajors.isEmpty() && std::ranges::none_of(cudaMajors, isTheirs))
        return "CUDA";
    if (std::max(python.oldest, other.python.oldest) > std::min(python.newest, other.python.newest))
        return "Python";
    if ((unknownCudnn && other.shares.contains("cudnn")) || (other.unknownCudnn && shares.contains("cudnn")))
        return "cudnn";
    for (const auto& [library, range] : other.shares) {
        const auto own = shares.find(library);
        if (own == shares.end() ? range.isEmpty() : !own->second.meets(range))
            return library;
    }
    return {};
}

QString titleOfShare(const QString& share)
{
    static const QHash<QString, QString> titles{{"cudnn", "cuDNN"}, {"cublas", "cuBLAS"}, {"nccl", "NCCL"},
                                                {"numpy", "NumPy"}, {"torch", "PyTorch"}, {"cuda-runtime", "CUDA"}};
    return titles.value(share, share);
}

std::optional<Needs> Needs::with(const Needs& other) const
{
    if (!clashWith(other).isEmpty())
        return std::nullopt;
    Needs both{cudaMajors.isEmpty() ? other.cudaMajors : cudaMajors,
               {std::max(python.oldest, other.python.oldest), std::min(python.newest, other.python.newest)},
               shares,
               unknownCudnn || other.unknownCudnn};
    both.cudaMajors.removeIf(
        [&](int major) { return !other.cudaMajors.isEmpty() && !other.cudaMajors.contains(major); });
    for (const auto& [library, range] : other.shares)
        both.shares[library] = both.shares[library] & range;
    return both;
}

} // namespace gearcheck
