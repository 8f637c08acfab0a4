#pragma once

#include "core/util/Json.h"

#include <QByteArray>
#include <QDate>
#include <QList>
#include <QString>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>
#include <string_view>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(json& target, const QString& text) { target = text.toStdString(); }
    static void from_json(const json& source, QString& text)
    {
        text = source.is_null() ? QString() : QString::fromStdString(source.get_ref<const std::string&>());
    }
};

template <>
struct nlohmann::adl_serializer<QDate> {
    static void to_json(json& target, QDate date)
    {
        target = date.isValid() ? json(date.toString(Qt::ISODate)) : json();
    }
    static void from_json(const json& source, QDate& date)
    {
        date = QDate::fromString(source.get<QString>(), Qt::ISODate);
    }
};

template <class Value>
struct nlohmann::adl_serializer<std::map<QString, Value>> {
    static void to_json(json& target, const std::map<QString, Value>& map)
    {
        target = json::object();
        for (const auto& [key, value] : map)
            target[key.toStdString()] = value;
    }
    static void from_json(const json& source, std::map<QString, Value>& map)
    {
        for (const auto& [key, value] : source.get_ref<const json::object_t&>())
            map[QString::fromStdString(key)] = value.template get<Value>();
    }
};

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(json& target, const std::optional<Value>& value) { target = value ? json(*value) : json(); }
    static void from_json(const json& source, std::optional<Value>& value)
    {
        value = source.is_null() ? std::nullopt : std::optional(source.get<Value>());
    }
};

namespace gearcheck {

// Throws std::exception on bad syntax or absurd nesting. Reads the encodings that decodeText() does.
Json parseJson(const QByteArray& bytes);
QByteArray dumpJson(const Json& json, int indent = -1);

template <class Value>
void readField(const Json& object, const char* name, Value& value)
{
    if (!object.is_object())
        throw std::invalid_argument(std::string("expected an object around \"") + name + '"');
    if (const auto found = object.find(name); found != object.end() && !found->is_null())
        found->get_to(value);
}

template <class Enum>
struct EnumName {
    Enum value;
    std::string_view name;
};

// Unlike NLOHMANN_JSON_SERIALIZE_ENUM, which would take the first pair, this throws if there is no match.
template <class Pairs, class Field, class Key>
auto findEnumName(const Pairs& pairs, Field field, const Key& key, const Json& shown)
{
    const auto found = std::ranges::find(pairs, key, field);
    if (found == pairs.end())
        throw std::invalid_argument("unknown value " + shown.dump());
    return *found;
}

} // namespace gearcheck

// Defines fields::to_json() and fields::from_json(), for a type's own functions to build on. Missing fields get their
// defaults and unknown ones are ignored, so formats can grow.
#define GEARCHECK_JSON_FIELDS(Type, ...)                                                                               \
    namespace fields {                                                                                                 \
    NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Type, __VA_ARGS__)                                                 \
    }

// Defines a type's to_json() and from_json() from its fields. Not inline, so headers need not include nlohmann_json.
#define GEARCHECK_DEFINE_JSON(Type, ...)                                                                               \
    GEARCHECK_JSON_FIELDS(Type, __VA_ARGS__)                                                                           \
    [[maybe_unused]] void to_json(Json& json, const Type& value)                                                       \
    {                                                                                                                  \
        fields::to_json(json, value);                                                                                  \
    }                                                                                                                  \
    [[maybe_unused]] void from_json(const Json& json, Type& value)                                                     \
    {                                                                                                                  \
        fields::from_json(json, value);                                                                                \
    }

// Takes pairs such as {Os::Linux, "linux"}.
#define GEARCHECK_DEFINE_JSON_ENUM(Type, ...)                                                                          \
    constexpr auto namesOf##Type = std::to_array<EnumName<Type>>({__VA_ARGS__});                                       \
    void to_json(Json& json, const Type& value)                                                                        \
    {                                                                                                                  \
        json = findEnumName(namesOf##Type, &EnumName<Type>::value, value, static_cast<int>(value)).name;               \
    }                                                                                                                  \
    void from_json(const Json& json, Type& value)                                                                      \
    {                                                                                                                  \
        value = findEnumName(namesOf##Type, &EnumName<Type>::name, json.get<std::string_view>(), json).value;          \
    }
