#include "tests/support/Suite.h"

#include "core/settings/Language.h"

#include <iostream>
#include <map>

namespace gearcheck::tests {
namespace {

std::map<QString, QObject* (*)()>& suites()
{
    static std::map<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const QMetaObject* type, QObject* (*make)())
{
    // Or Qt Test on Windows writes to the debugger. Qt reads it once, early, and Wine passes on no QT_ variable.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    return suites().emplace(QString(type->className()).section("::", -1), make).second;
}

int runSuite(const QStringList& arguments)
{
    const auto found = suites().find(arguments.value(1));
    if (found == suites().end()) {
        std::cerr << "Name one of:\n";
        for (const auto& suite : suites())
            std::cerr << "  " << suite.first.toStdString() << '\n';
        return 2;
    }
    language::use("en"); // for its plural forms
    QLocale::setDefault(QLocale::c());
    const std::unique_ptr<QObject> suite(found->second());
    try {
        return QTest::qExec(suite.get(), arguments.mid(1)) == 0 ? 0 : 1;
    } catch (const Failure& failure) {
        std::cerr << "   " << failure.message.toStdString() << '\n' << failure.details.toStdString() << '\n';
        return 1;
    }
}

QString causeOf(const std::function<void()>& work)
{
    const auto outcome = attempt(work);
    if (const auto* failure = outcome.failure())
        return failure->message.isEmpty() || failure->hint.isEmpty() ? "no message or no hint"
                                                                     : causeName(failure->cause);
    return std::holds_alternative<Cancelled>(outcome) ? "cancelled" : "none";
}

} // namespace gearcheck::tests
