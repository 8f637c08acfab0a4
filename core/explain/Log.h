#pragma once

#include <QList>
#include <QString>

namespace gearcheck {

// A pasted log, without the noise that consoles, email and web pages add.
// Searches see only its "letters", the visible ASCII without whitespace, so wrapped and joined lines match alike.
class Log {
public:
    static constexpr qint64 largest = 64'000'000;

    struct Line {
        qsizetype number = 0; // from 1
        QString text;
    };

    // These throw a Failure if the input is empty, too large or not text. A path of "-" is standard input.
    explicit Log(QByteArray bytes);
    static QByteArray read(const QString& path);

    qsizetype size() const { return m_letters.size(); }
    char at(qsizetype place) const { return static_cast<char>(m_letters[place] & ~afterGap); }
    bool beginsWord(qsizetype place) const
    {
        return place == 0 || place >= size() || (m_letters[place] & afterGap) != 0;
    }
    QString letters(qsizetype from, qsizetype to) const;
    QString words(qsizetype from, qsizetype to) const; // with one blank for each gap

    // The line that holds the letter at `place`, shortened if it is long, with `around` lines of context on each side.
    QList<Line> linesAt(qsizetype place, int around = 0) const;

private:
    static constexpr int afterGap = 0x80;

    struct Milestone {
        qsizetype gap = 0;  // offset in m_gaps of the gap before this letter, or else of the next gap
        qsizetype line = 1; // the line number before that gap
    };

    void takeLetters();
    QByteArray text(qsizetype milestone, qsizetype to) const; // the original text from a milestone to letter `to`

    QByteArray m_letters;
    QByteArray m_gaps;             // the text between letters, each zero-terminated; single spaces are left out
    QList<Milestone> m_milestones; // checkpoints at a fixed interval of letters
};

} // namespace gearcheck
