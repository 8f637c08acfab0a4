#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace gearcheck {

struct YamlFault {
    enum class Kind { Syntax, TooLarge, TooDeep };

    Kind kind = Kind::Syntax;
    int line = 0;
    QString problem;
};

// Calls `visit` with each scalar's path ("dependencies/-/pip/-"), text and line, unless the YAML is invalid.
// Aliases and merge keys are expanded, up to 100,000 values, 8 million characters and 20 levels in all.
std::optional<YamlFault> walkYaml(const QString& text,
                                  const std::function<void(const QString&, const QString&, int)>& visit);

} // namespace gearcheck
