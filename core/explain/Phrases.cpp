#include "core/explain/Phrases.h"

#include "core/explain/Log.h"
#include "core/util/Lists.h"

#include <numeric>

namespace gearcheck {
namespace {

constexpr quint32 statesWithRow = 2000;

QString lettersOf(const QString& phrase)
{
    return phrase.toLower().removeIf([](QChar letter) { return letter <= u' ' || letter > u'~'; });
}

} // namespace

// All phrases grow together, one letter a round, so that the states are numbered breadth first.
Phrases::Phrases(const QStringList& phrases) : m_nodes(1), m_phrases(phrases.size())
{
    const QStringList plain = transformed(phrases, lettersOf);
    m_nodes.reserve(static_cast<std::size_t>(plain.join(QString()).size()) + 1);
    std::vector<State> reached(plain.size());
    std::vector<qint32> growing(plain.size());
    std::iota(growing.begin(), growing.end(), 0);
    for (qsizetype length = 0; !growing.empty(); ++length) {
        for (const qint32 phrase : growing) {
            if (length < plain[phrase].size())
                reached[phrase] = addChild(reached[phrase], plain[phrase][length]);
            else
                m_phrases[phrase] = {length, std::exchange(m_nodes[reached[phrase]].firstPhrase, phrase)};
        }
        std::erase_if(growing, [&](qint32 phrase) { return plain[phrase].size() == length; });
    }
    linkSuffixes();
}

Phrases::State Phrases::addChild(State state, QChar letter)
{
    quint8& column = m_columnOf.at(letter.unicode());
    if (column == 0)
        m_columnOf.at(letter.toUpper().unicode()) = column = m_columns++;
    if (const State child = childOf(state, column))
        return child;
    m_nodes.push_back({.sibling = m_nodes[state].child, .column = column});
    return m_nodes[state].child = static_cast<State>(m_nodes.size() - 1);
}

// A state's links come from those of shorter ones.
void Phrases::linkSuffixes()
{
    m_rows.resize(std::min<std::size_t>(m_nodes.size(), statesWithRow) * m_columns);
    for (State state = 0; state < m_nodes.size(); ++state) {
        Node& node = m_nodes[state];
        node.ending = node.firstPhrase >= 0 ? state : m_nodes[node.suffix].ending;
        if (state > 0 && state < statesWithRow)
            std::copy_n(&m_rows[cellOf(node.suffix, 0)], m_columns, &m_rows[cellOf(state, 0)]);
        for (State child = node.child; child != 0; child = m_nodes[child].sibling) {
            m_nodes[child].suffix = state == 0 ? 0 : after(node.suffix, m_nodes[child].column);
            if (state < statesWithRow)
                m_rows[cellOf(state, m_nodes[child].column)] = child;
        }
    }
}

inline Phrases::State Phrases::childOf(State state, quint8 column) const
{
    State child = m_nodes[state].child;
    while (child != 0 && m_nodes[child].column != column)
        child = m_nodes[child].sibling;
    return child;
}

inline Phrases::State Phrases::after(State state, quint8 column) const
{
    for (; state >= statesWithRow; state = m_nodes[state].suffix) {
        if (const State child = childOf(state, column))
            return child;
    }
    return m_rows[cellOf(state, column)];
}

void Phrases::findIn(const Log& log, const std::function<void(qsizetype, qsizetype, qsizetype)>& found) const
{
    State state = 0;
    for (qsizetype place = 0; place < log.size(); ++place) {
        state = after(state, m_columnOf.at(log.at(place)));
        for (State end = m_nodes[state].ending; end != 0; end = m_nodes[m_nodes[end].suffix].ending) {
            for (qint32 phrase = m_nodes[end].firstPhrase; phrase >= 0; phrase = m_phrases[phrase].twin)
                found(phrase, place + 1 - m_phrases[phrase].length, place + 1);
        }
    }
}

} // namespace gearcheck
