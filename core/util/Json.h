#pragma once

#include <nlohmann/json_fwd.hpp>

namespace gearcheck {

using Json = nlohmann::json;

}

// Declares a type's JSON conversions. GEARCHECK_DEFINE_JSON in JsonIo.h supplies the bodies.
#define GEARCHECK_DECLARE_JSON(Type)                                                                                   \
    void to_json(Json& json, const Type& value);                                                                       \
    void from_json(const Json& json, Type& value);
