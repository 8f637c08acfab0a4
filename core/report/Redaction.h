#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace gearcheck {

// Removes user names, host names, other identifying details and credentials from text.
class Redaction {
public:
    // Learns names from the paths, prompts and log prefixes in `texts`, to remove them wherever they appear.
    explicit Redaction(const QStringList& texts);

    static QStringList clues(); // any line that reveals a name contains one of these phrases

    QString operator()(QString text) const;

private:
    QRegularExpression m_home;
    QRegularExpression m_users;
    QRegularExpression m_hosts;
};

} // namespace gearcheck
