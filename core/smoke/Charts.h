#pragma once

#include "core/smoke/TestRun.h"

#include <QPointF>

namespace gearcheck {

// A chart as plain data, for whichever widget or report draws it.
struct Chart {
    enum class Kind { Bars, Lines };
    enum class Role { Card, Limit, Processor };

    struct Series {
        QString label;
        Role role = Role::Card;
        QList<QPointF> points; // a bar is its last point; a line's x is an index into `categories`
    };

    // An event between two categories.
    struct Marker {
        double x = 0;
        QString label;
    };

    Kind kind = Kind::Bars;
    QString title;
    QString unit;
    QStringList categories; // all different
    QList<Series> series;
    QList<Marker> markers;

    double highestValue() const;
    double axisEnd() const; // at least highestValue(), with room for labels
    void scaleFlops();      // treats the values as GFLOP/s, and picks a suitable unit
    QString caption() const;
    QStringList readings() const; // each value and marker in words
    QString asText() const;
};

// Charts of the tests that passed, since a failed test's timings mean nothing. `trend` is inserted among them.
QList<Chart> chartsOf(const TestRun& run, const std::optional<Chart>& trend = std::nullopt);

} // namespace gearcheck
