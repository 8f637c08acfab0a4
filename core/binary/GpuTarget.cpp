#include "core/binary/GpuTarget.h"

#include "core/util/JsonIo.h"

namespace gearcheck {

QString GpuTarget::text() const
{
    constexpr std::array suffixes{"", "a", "f"};
    return QString::number(capability) + suffixes.at(static_cast<std::size_t>(suffix));
}

// SASS runs on later GPUs of the same major version only: 86 on 89, but not 100 on 120.
bool GpuTarget::sassRunsOn(int card) const
{
    return suffix == Suffix::Exact ? card == capability : card / 10 == capability / 10 && card >= capability;
}

bool GpuTarget::ptxCompilesFor(int card) const
{
    return suffix == Suffix::Onward ? card >= capability : sassRunsOn(card);
}

void to_json(Json& json, const GpuTarget& value)
{
    json = value.suffix == GpuTarget::Suffix::Onward ? Json(value.capability) : Json(value.text());
}

void from_json(const Json& json, GpuTarget& value)
{
    if (!json.is_string()) {
        value = {json.get<int>()};
        return;
    }
    const auto text = json.get<QString>();
    if (!(text.endsWith('a') || text.endsWith('f')) || text.chopped(1).toInt() <= 0)
        throw std::invalid_argument("not a GPU target: " + text.toStdString());
    value = {text.chopped(1).toInt(), text.endsWith('a') ? GpuTarget::Suffix::Exact : GpuTarget::Suffix::Family};
}

} // namespace gearcheck
