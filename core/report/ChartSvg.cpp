#include "core/report/ChartSvg.h"

#include "core/util/Text.h"

namespace gearcheck {
namespace {

constexpr double svgWidth = 640;
constexpr double linesHeight = 170;
constexpr double barPitch = 34;

QString svgColour(const Chart::Series& series)
{
    return QStringList{"#3b78e0", "#aab2bf", "#7b8592"}[static_cast<int>(series.role)];
}

QString svgText(double x, double y, const QString& text, const char* anchor = "start")
{
    return QString(R"(<text x="%1" y="%2" text-anchor="%3" fill="currentColor">)").arg(x).arg(y).arg(anchor) +
           text.toHtmlEscaped() + "</text>";
}

QString svgLine(QPointF from, QPointF to, const char* more = "")
{
    return QString(R"(<path d="M%1 %2L%3 %4" stroke="#8888" %5/>)")
        .arg(from.x())
        .arg(from.y())
        .arg(to.x())
        .arg(to.y())
        .arg(more);
}

QString svgBars(const Chart& chart)
{
    constexpr double left = 170;
    QString shapes;
    double top = 5;
    for (const Chart::Series& series : chart.series) {
        const double value = series.points.last().y();
        const double length = std::max(value / chart.axisEnd() * (svgWidth - left), 1.0);
        shapes += svgText(0, top + 17, series.label) + svgText(left + length + 8, top + 17, Units::rate(value)) +
                  QString(R"(<rect x="%1" y="%2" width="%3" height="24" rx="3" fill="%4"/>)")
                      .arg(left)
                      .arg(top)
                      .arg(length)
                      .arg(svgColour(series));
        top += barPitch;
    }
    return shapes;
}

QString svgLines(const Chart& chart)
{
    constexpr double left = 50;
    constexpr double bottom = linesHeight - 24;
    const double step = (svgWidth - left) / static_cast<double>(chart.categories.size());
    const auto place = [&](double x, double y) {
        return QPointF(left + (x + 0.5) * step, bottom - y / chart.axisEnd() * (bottom - 10));
    };
    QString shapes;
    for (const double value : {0.0, chart.axisEnd() / 2, chart.axisEnd()}) {
        const double y = place(0, value).y();
        shapes += svgLine({left, y}, {svgWidth, y}) + svgText(left - 8, y + 4, QString::number(value), "end");
    }
    for (int at = 0; at < chart.categories.size(); ++at)
        shapes += svgText(place(at, 0).x(), bottom + 18, chart.categories[at], "middle");
    double level = bottom;
    for (const auto& [x, label] : chart.markers) {
        const double at = place(x, 0).x();
        const bool leftwards = at > svgWidth / 2;
        shapes += svgLine({at, 4}, {at, bottom}, R"(stroke-dasharray="4")") +
                  svgText(at + (leftwards ? -6 : 6), level -= 14, label, leftwards ? "end" : "start");
    }
    for (const Chart::Series& series : chart.series) {
        QStringList points;
        for (const QPointF& point : series.points) {
            const QPointF at = place(point.x(), point.y());
            points << QString("%1,%2").arg(at.x()).arg(at.y());
            shapes += QString(R"(<circle cx="%1" cy="%2" r="3.5" fill="%3"/>)")
                          .arg(at.x())
                          .arg(at.y())
                          .arg(svgColour(series));
        }
        shapes += QString(R"(<polyline points="%1" fill="none" stroke-width="2" stroke="%2"/>)")
                      .arg(points.join(' '), svgColour(series));
    }
    return shapes;
}

} // namespace

QString asSvg(const Chart& chart)
{
    const bool bars = chart.kind == Chart::Kind::Bars;
    const double height = bars ? barPitch * static_cast<double>(chart.series.size()) : linesHeight;
    return QString(R"(<svg viewBox="0 0 %1 %2" width="%1" style="max-width: 100%" font-size="13" role="img"><title>)")
               .arg(svgWidth)
               .arg(height) +
           chart.asText().toHtmlEscaped() + "</title>" + (bars ? svgBars(chart) : svgLines(chart)) + "</svg>";
}

} // namespace gearcheck
