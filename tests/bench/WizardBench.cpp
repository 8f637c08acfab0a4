// Measures the real wizard for bench.py, and prints one JSON object: wizard-bench start|refreshes|install

#include "app/gui/Theme.h"
#include "core/platform/Files.h"
#include "core/settings/Startup.h"
#include "core/util/JsonIo.h"
#include "tests/app/gui/User.h"

#include <QElapsedTimer>
#include <QTimer>

#include <iostream>

using namespace gearcheck;

namespace {

double megabytes(const QString& field)
{
    return readText("/proc/self/status").section(field + ':', 1).section("kB", 0, 0).toDouble() / 1024;
}

// The clock that Python's time.monotonic() reads, so that loading the program counts too.
double now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double secondsOfWork()
{
    timespec used{};
    std::ignore = clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

// Notes the first paint, and the longest time that one event has held the window's thread: in all, and at work.
class Watched : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const bool paints = event->type() == QEvent::Paint;
        const double start = now();
        const double workBefore = secondsOfWork();
        const bool handled = QApplication::notify(receiver, event);
        if (firstPaint > 0) {
            longestEvent = std::max(longestEvent, now() - start);
            longestWork = std::max(longestWork, secondsOfWork() - workBefore);
        } else if (paints) {
            QTimer::singleShot(0, this, [this] { firstPaint = firstPaint > 0 ? firstPaint : now(); });
        }
        return handled;
    }

    double firstPaint = 0;
    double longestEvent = 0;
    double longestWork = 0;
};

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const Watched application(argc, argv);
    startUp();
    gui::theme::apply(gui::theme::systemIsDark());
    const QString mode = QCoreApplication::arguments().value(1);
    tests::User user({}, std::chrono::minutes(20));
    const auto isFilled = [&] {
        return user.find<QWidget>("copyReport") && user.find<QWidget>("copyReport")->isEnabled();
    };
    bool went =
        user.waitFor([&] { return application.firstPaint > 0; }) && user.click("check") && user.waitFor(isFilled);
    Json figures{{"firstPaint", application.firstPaint}, {"filled", now()}};
    if (mode == "refreshes") {
        // The heap's top comes and goes, so each figure is a median of 100.
        const auto megabytesOver = [&](int refreshes) {
            QList<double> sizes;
            while (sizes.size() < refreshes) {
                went = went && user.click("again") && user.waitFor(isFilled);
                sizes << megabytes("VmRSS");
            }
            std::ranges::sort(sizes);
            return sizes.at(refreshes / 2);
        };
        megabytesOver(100); // by when the caches of fonts and styles are full
        figures["megabytesBefore"] = megabytesOver(100);
        megabytesOver(900);
        figures["megabytesAfter"] = megabytesOver(100);
    }
    if (mode == "install") {
        went = went && user.click("setUp") && user.click("forProcessor") && user.click("next") && user.click("next") &&
               user.waitFor([&] { return user.find<QWidget>("problem") || user.find<QWidget>("packages"); }) &&
               (!user.find<QWidget>("takeOffer") || user.click("takeOffer")) &&
               user.sees("title", "Ready to install") && user.click("next") && user.sees("title", "works");
    }
    figures.update({{"longestEvent", application.longestEvent},
                    {"longestWork", application.longestWork},
                    {"peak", megabytes("VmHWM")}});
    std::cout << dumpJson(figures).toStdString() << '\n';
    return went ? 0 : 1;
}
