#pragma once

#include <QStringList>

#include <array>
#include <functional>
#include <vector>

namespace gearcheck {

class Log;

// Finds any number of phrases in one pass, with an Aho-Corasick automaton. Whitespace and case are ignored.
class Phrases {
public:
    explicit Phrases(const QStringList& phrases);

    // Reports matches in the order of their end positions.
    void findIn(const Log& log, const std::function<void(qsizetype phrase, qsizetype from, qsizetype to)>& found) const;

private:
    using State = quint32; // 0 is the start state; as a link, 0 means none

    struct Node {
        State child = 0;
        State sibling = 0;
        State suffix = 0; // the failure link: the longest proper suffix that is a state
        State ending = 0; // the longest suffix, itself included, at which a phrase ends
        qint32 firstPhrase = -1;
        quint8 column = 0; // of the letter that leads here
    };

    struct Phrase {
        qsizetype length = 0;
        qint32 twin = -1; // another phrase with the same letters
    };

    State addChild(State state, QChar letter);
    void linkSuffixes();
    State childOf(State state, quint8 column) const;
    State after(State state, quint8 column) const;
    std::size_t cellOf(State state, quint8 column) const { return std::size_t{state} * m_columns + column; }

    std::array<quint8, 128> m_columnOf{}; // 0: the letter is in no phrase
    quint8 m_columns = 1;
    std::vector<Node> m_nodes;
    std::vector<State> m_rows; // transition tables, only for the shallow states, which are visited most
    std::vector<Phrase> m_phrases;
};

} // namespace gearcheck
