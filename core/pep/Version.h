#pragma once

#include "core/util/Json.h"

#include <QList>
#include <QString>

#include <compare>
#include <optional>

namespace gearcheck {

// A PEP 440 version. CUDA and driver numbers fit the same grammar. Text outside it gives an invalid version,
// which sorts before every valid one.
class Version {
public:
    Version() = default;
    explicit Version(const QString& text);

    bool isValid() const { return !m_release.isEmpty(); }
    const QString& text() const { return m_text; }
    const QList<qint64>& release() const { return m_release; }
    qint64 part(qsizetype index) const { return m_release.value(index); }
    qint64 epoch() const { return m_epoch; }
    const QString& local() const { return m_local; }
    bool isPreRelease() const { return m_pre || m_dev; }
    bool isPostReleaseOf(const Version& other) const;

    Version majorMinor() const;
    Version withoutLocal() const;

    std::strong_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    std::strong_ordering compareRelease(const Version& other) const;

    QString m_text;
    qint64 m_epoch = 0;
    QList<qint64> m_release;
    std::optional<std::pair<qint64, qint64>> m_pre; // phase (alpha, beta, candidate) and number
    std::optional<qint64> m_post;
    std::optional<qint64> m_dev;
    QString m_local;
};

GEARCHECK_DECLARE_JSON(Version)

} // namespace gearcheck
