#include "app/gui/LogOnNotice.h"
#include "app/gui/Theme.h"
#include "app/gui/Window.h"
#include "app/options/Options.h"
#include "core/check/LogOn.h"
#include "core/settings/Startup.h"
#include "core/setup/ResumeState.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

using namespace gearcheck;

namespace {

// Most runs at log-on end after this check, before connecting to the display.
bool isLogOnWithNothingNew(int argc, char** argv)
{
    if (argc != 2 || argv[1] != "--" + QByteArray(logOn::option))
        return false;
    const QCoreApplication application(argc, argv);
    return !logOn::driverHasChanged();
}

int runAfterLogOn(const Settings& settings)
{
    std::optional<gui::Window> window;
    const gui::LogOnNotice notice(settings);
    QApplication::setQuitOnLastWindowClosed(false);
    QObject::connect(&notice, &gui::LogOnNotice::ended, qApp, &QApplication::quit, Qt::QueuedConnection);
    QObject::connect(&notice, &gui::LogOnNotice::opened, &notice, [&](const Comparison& comparison) {
        window.emplace(settings, MachineOverride()).wizard().showComparison(comparison);
        QApplication::setQuitOnLastWindowClosed(true);
    });
    platform::onInterrupt([] { QMetaObject::invokeMethod(qApp, &QApplication::quit); });
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    if (isLogOnWithNothingNew(argc, argv))
        return 0;
    if (!platform::hasDisplay()) {
        std::cerr << QCoreApplication::translate(
                         "main", "There is no display to open a window on. gearcheck-cli does the same in a terminal.")
                         .toStdString()
                  << '\n';
        return 2;
    }
    const QApplication application(argc, argv);
    startUp();
    QGuiApplication::setDesktopFileName("gearcheck");
    gui::theme::apply(gui::theme::systemIsDark());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(options::forMachineOverride() << options::forSources() << options::forTimeLimit());
    parser.addOption({logOn::option, QCoreApplication::translate(
                                         "main", "Test again if the driver has changed; otherwise end at once.")});
    parser.addOption({ResumeState::option, QCoreApplication::translate("main", "Go on setting up WSL2.")});
    parser.process(application);
    const auto settings = attempt([&] { return options::settings(parser); });
    if (const auto* failure = settings.failure()) {
        QMessageBox box(QMessageBox::Critical, "Gearcheck", failure->message + "\n\n" + failure->hint);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 2;
    }
    if (parser.isSet(logOn::option))
        return runAfterLogOn(*settings.value());

    const gui::Window window(*settings.value(), options::machineOverride(parser));
    platform::onInterrupt([] { QMetaObject::invokeMethod(qApp, &QApplication::closeAllWindows); });
    if (parser.isSet(ResumeState::option))
        window.wizard().resume();
    return QApplication::exec();
}
