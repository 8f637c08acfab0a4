#include "app/gui/Theme.h"
#include "app/gui/charts/ChartCard.h"
#include "tests/support/Suite.h"

#include <QChartView>
#include <QImage>
#include <QLabel>

namespace gearcheck::tests {

class ChartTest : public QObject {
    Q_OBJECT

    static QImage draw(const Chart& chart)
    {
        gui::ChartCard card(chart);
        card.resize(700, 320);
        card.show();
        std::ignore = QTest::qWaitForWindowExposed(&card);
        QCoreApplication::processEvents();
        return card.findChild<QChartView*>("chart")->grab().toImage();
    }

    // Where the colour fills whole 3×3 squares, which the edges of letters never do.
    static QRect areaOf(const QImage& image, const QColor& colour)
    {
        QRect area;
        for (int y = 1; y + 1 < image.height(); ++y) {
            for (int x = 1; x + 1 < image.width(); ++x) {
                const auto same = [&](int right, int down) { return image.pixel(x + right, y + down) == colour.rgb(); };
                if (same(0, 0) && same(-1, 0) && same(1, 0) && same(0, -1) && same(0, 1))
                    area |= QRect(x, y, 1, 1);
            }
        }
        return area;
    }

    // As WCAG defines it.
    static double contrast(const QColor& one, const QColor& other)
    {
        const auto light = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        return std::max(light(one) / light(other), light(other) / light(one));
    }

    static QList<Chart> examples()
    {
        return chartsOf({{{.framework = "PyTorch",
                           .device = "cuda:0",
                           .card = "A card",
                           .status = TestStatus::Passed,
                           .rates = {{64, 10}, {128, 80}},
                           .processorRates = {{64, 20}, {128, 15}}}}});
    }

private Q_SLOTS:
    void drawsTheData_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void drawsTheData()
    {
        QFETCH(const bool, dark);
        gui::theme::apply(dark);
        for (const QColor& words : {gui::theme::text, gui::theme::muted})
            QCOMPARE_GE(contrast(words, gui::theme::card), 4.5);
        for (const QColor& shape : {gui::theme::accent, gui::theme::neutralBar})
            QCOMPARE_GE(contrast(shape, gui::theme::card), 3);
        const QList<Chart> charts = examples();
        QCOMPARE(charts[0].asText(), "PyTorch: arithmetic. A card: 80.0 GFLOP/s; CPU: 20.0 GFLOP/s");

        const QImage bars = draw(charts[0]);
        const QRect card = areaOf(bars, gui::theme::accent);
        const QRect processor = areaOf(bars, gui::theme::neutralBar);
        QCOMPARE_GT(card.width(), 300);
        QCOMPARE_LT(card.bottom(), processor.top());
        QVERIFY2(qAbs(card.width() - 4 * processor.width()) < 12,
                 qPrintable(QString("%1 and %2").arg(card.width()).arg(processor.width())));

        // The card's line climbs 70 while the processor's falls 5, and it starts below it and ends above.
        const QImage lines = draw(charts[1]);
        const QRect climbing = areaOf(lines, gui::theme::accent);
        const QRect falling = areaOf(lines, gui::theme::neutralBar);
        QCOMPARE_GT(climbing.height(), 5 * falling.height());
        QCOMPARE_GT(falling.width(), 200);
        QCOMPARE_LT(climbing.top(), falling.top());
        QCOMPARE_GT(climbing.bottom(), falling.bottom());
    }

    void readsEachValueByKeyboard()
    {
        gui::ChartCard card(examples().last());
        QCOMPARE(card.focusPolicy(), Qt::StrongFocus);
        QTest::keyClick(&card, Qt::Key_Right);
        QCOMPARE(card.findChild<QLabel*>("caption")->text(), "A card, 128: 80.0 GFLOP/s");
        QTest::keyClick(&card, Qt::Key_Left);
        QCOMPARE(card.accessibleDescription(), "A card, 64: 10.0 GFLOP/s");
    }
};

GEARCHECK_SUITE(ChartTest)

} // namespace gearcheck::tests

#include "ChartTest.moc"
