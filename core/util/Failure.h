#pragma once

#include "core/util/Cause.h"

#include <QStringList>

#include <exception>

namespace gearcheck {

// Why work could not finish. Core throws it; attempt() logs it and hands it to the wizard or the command line.
struct Failure : std::exception {
    Failure(Cause why, QString whatHappened, QString nextStep, QString evidence = {});

    Cause cause;
    QString message;
    QString hint;
    QString details;
    QString address;                  // the URL that could not be reached, if any
    QString packageWithoutWheel;      // building it from source might help
    QStringList packagesWithoutWheel; // all of them, if they are known
    QString pythonThatFits;           // an older Python for which all the packages have wheels
    QString unfitPackage;             // an audit rejected it; the user may accept it all the same
    QStringList bounds;               // constraints under which resolving again may avoid that package
    bool atProxy = false;             // the proxy failed, so trying another URL cannot help
    bool usersInput = false;          // the request is at fault, so trying it again cannot help

    static Failure badInput(QString whatHappened, QString nextStep, QString evidence = {});
    static Failure refusal(Cause why, QString whatHappened, QString nextStep); // bad input with a specific cause
    static Failure unreachable(const QString& url, QString evidence);
    static Failure unexpected(QString evidence);
    static Failure fromJson(const Json& json); // `usersInput` is not in the JSON; the exit status carries it
};

void to_json(Json& json, const Failure& failure);

} // namespace gearcheck
