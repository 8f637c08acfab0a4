#include "app/gui/Theme.h"
#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    // Qt for Windows crashes if a native dialog is closed before its thread has started, which no person can do.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    gearcheck::gui::theme::apply(qEnvironmentVariableIsSet("SCREENSHOTS_IN_DARK"));
    return gearcheck::tests::runSuite(QCoreApplication::arguments());
}
