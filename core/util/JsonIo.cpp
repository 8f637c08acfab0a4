#include "core/util/JsonIo.h"

#include "core/util/Text.h"

namespace gearcheck {

Json parseJson(const QByteArray& bytes)
{
    constexpr int deepestNesting = 32;
    return Json::parse(decodeText(bytes).toStdString(), [](int depth, Json::parse_event_t, Json&) {
        if (depth > deepestNesting)
            throw std::invalid_argument("nested too deeply");
        return true;
    });
}

QByteArray dumpJson(const Json& json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

} // namespace gearcheck
