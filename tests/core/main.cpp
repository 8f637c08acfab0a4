#include "core/platform/Process.h"
#include "tests/support/Suite.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QThread>

namespace {

// The children that ProcessTest starts.
int actAsChild(const QStringList& arguments)
{
    const QString& role = arguments[2];
    if (role == "echo") {
        QFile output;
        output.open(stdout, QIODevice::WriteOnly);
        output.write(arguments.mid(3).join('|').toUtf8());
        return 7;
    }
    if (role == "relay")
        return std::fputs(gearcheck::runProcess({arguments[3], arguments.mid(4)}, {}).output, stdout) < 0 ? 1 : 0;
    if (role == "guardian")
        return gearcheck::runProcess({arguments[0], {"--child", "parent", arguments[3]}}, {}).exitCode;
    if (role == "parent")
        return QProcess::execute(arguments[0], {"--child", "beat", arguments[3]});
    for (int beat = 0; beat < 3000; ++beat) {
        QFile file(arguments[3]);
        if (file.open(QIODevice::Append))
            file.write(".");
        file.close();
        QThread::msleep(20);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    return arguments.value(1) == "--child" ? actAsChild(arguments) : gearcheck::tests::runSuite(arguments);
}
