#include "core/project/Yaml.h"

#include <QHash>
#include <QScopeGuard>
#include <QSet>
#include <QStringList>

#include <memory>

#define YAML_DECLARE_STATIC
#include <yaml.h>

namespace gearcheck {
namespace {

using YamlVisitor = std::function<void(const QString&, const QString&, int)>;

struct YamlNode {
    enum class Kind { Scalar, Sequence, Mapping };

    Kind kind = Kind::Scalar;
    QString text;
    int line = 0;
    QString anchor;
    QList<std::shared_ptr<const YamlNode>> children; // a mapping's keys and values in turn

    // With every alias expanded.
    qsizetype values = 1;
    qsizetype characters = 0;
    qsizetype depth = 0;
};

QString yamlText(const yaml_char_t* text, qsizetype length = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), length);
}

// Builds the documents from libyaml's events. An alias shares the node of its anchor.
class YamlComposer {
public:
    std::optional<YamlFault> take(const yaml_event_t& event)
    {
        constexpr qsizetype mostValues = 100'000;
        constexpr qsizetype mostCharacters = 8'000'000;
        constexpr qsizetype deepest = 20;
        const int line = static_cast<int>(event.start_mark.line) + 1;
        if (event.type == YAML_MAPPING_START_EVENT) {
            m_open << YamlNode{YamlNode::Kind::Mapping, {}, line, yamlText(event.data.mapping_start.anchor)};
        } else if (event.type == YAML_SEQUENCE_START_EVENT) {
            m_open << YamlNode{YamlNode::Kind::Sequence, {}, line, yamlText(event.data.sequence_start.anchor)};
        } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            close(m_open.takeLast());
        } else if (event.type == YAML_SCALAR_EVENT) {
            const QString text = yamlText(event.data.scalar.value, static_cast<qsizetype>(event.data.scalar.length));
            close(
                {.text = text, .line = line, .anchor = yamlText(event.data.scalar.anchor), .characters = text.size()});
        } else if (event.type == YAML_ALIAS_EVENT) {
            const auto node = m_anchors.value(yamlText(event.data.alias.anchor));
            if (!node)
                return YamlFault{YamlFault::Kind::Syntax, line, "found an alias with no finished anchor"};
            append(node);
        }
        const YamlNode& inner = m_open.last();
        if (m_open.size() - 1 + inner.depth > deepest)
            return YamlFault{YamlFault::Kind::TooDeep, line, "nested too deeply"};
        if (inner.values > mostValues || inner.characters > mostCharacters)
            return YamlFault{YamlFault::Kind::TooLarge, line, "too large"};
        return std::nullopt;
    }

    const YamlNode& stream() const { return m_open.first(); }

private:
    void close(YamlNode finished)
    {
        const auto node = std::make_shared<const YamlNode>(std::move(finished));
        if (!node->anchor.isEmpty())
            m_anchors[node->anchor] = node;
        append(node);
    }

    void append(const std::shared_ptr<const YamlNode>& node)
    {
        YamlNode& parent = m_open.last();
        parent.children << node;
        parent.values += node->values;
        parent.characters += node->characters;
        parent.depth = std::max(parent.depth, node->depth + 1);
    }

    QList<YamlNode> m_open{YamlNode{YamlNode::Kind::Sequence}};
    QHash<QString, std::shared_ptr<const YamlNode>> m_anchors;
};

void visitNode(const YamlNode& node, const QStringList& place, const YamlVisitor& visit);

// A mapping's own keys beat those that "<<" merges in, and an earlier merge beats a later one.
void visitEntries(const YamlNode& node, const QStringList& place, QSet<QString>& taken, const YamlVisitor& visit)
{
    if (node.kind == YamlNode::Kind::Sequence) {
        for (const auto& mapping : node.children)
            visitEntries(*mapping, place, taken, visit);
        return;
    }
    QStringList own;
    QList<const YamlNode*> merged;
    for (qsizetype at = 0; at + 1 < node.children.size(); at += 2) {
        const QString& key = node.children[at]->text;
        const YamlNode& value = *node.children[at + 1];
        if (key == "<<")
            merged << &value;
        else if (!taken.contains(key))
            visitNode(value, place + QStringList{key.toLower()}, visit);
        own << key;
    }
    for (const QString& key : own)
        taken << key;
    for (const YamlNode* other : merged)
        visitEntries(*other, place, taken, visit);
}

void visitNode(const YamlNode& node, const QStringList& place, const YamlVisitor& visit)
{
    if (node.kind == YamlNode::Kind::Scalar) {
        visit(place.join('/'), node.text, node.line);
    } else if (node.kind == YamlNode::Kind::Mapping) {
        QSet<QString> taken;
        visitEntries(node, place, taken, visit);
    } else {
        for (const auto& item : node.children)
            visitNode(*item, place + QStringList{"-"}, visit);
    }
}

} // namespace

std::optional<YamlFault> walkYaml(const QString& text, const YamlVisitor& visit)
{
    const QByteArray content = text.toUtf8();
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto release = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(content.constData()),
                                 static_cast<std::size_t>(content.size()));
    YamlComposer composer;
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event))
            return YamlFault{YamlFault::Kind::Syntax, static_cast<int>(parser.problem_mark.line) + 1, parser.problem};
        const auto releaseEvent = qScopeGuard([&] { yaml_event_delete(&event); });
        ended = event.type == YAML_STREAM_END_EVENT;
        if (auto fault = composer.take(event))
            return fault;
    }
    for (const auto& document : composer.stream().children)
        visitNode(*document, {}, visit);
    return std::nullopt;
}

} // namespace gearcheck
