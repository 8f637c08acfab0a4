#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace gearcheck {

// Takes out of a text what identifies a person or a computer, and what would let others sign in.
class Redaction {
public:
    // Learns names from the paths, prompts and log prefixes in `texts`, and then removes them wherever they stand.
    explicit Redaction(const QStringList& texts);

    static QStringList clues(); // a line that shows a name has one of these phrases

    QString operator()(QString text) const;

private:
    QRegularExpression m_home;
    QRegularExpression m_users;
    QRegularExpression m_hosts;
};

} // namespace gearcheck
