#include "core/util/Failure.h"

#include "core/util/JsonIo.h"
#include "core/util/Text.h"

namespace gearcheck {

Failure::Failure(Cause why, QString whatHappened, QString nextStep, QString evidence)
    : cause(why), message(withoutCredentials(std::move(whatHappened))), hint(std::move(nextStep)),
      details(withoutCredentials(std::move(evidence)))
{}

Failure Failure::badInput(QString whatHappened, QString nextStep, QString evidence)
{
    Failure failure(Cause::BadInput, std::move(whatHappened), std::move(nextStep), std::move(evidence));
    failure.usersInput = true;
    return failure;
}

Failure Failure::refusal(Cause why, QString whatHappened, QString nextStep)
{
    Failure failure = badInput(std::move(whatHappened), std::move(nextStep));
    failure.cause = why;
    return failure;
}

Failure Failure::unreachable(const QString& url, QString evidence)
{
    Failure failure(Cause::Network, Text::tr("Gearcheck could not reach %1").arg(url),
                    Text::tr("Check your internet connection and try again. On a company network, ask whether this URL "
                             "is blocked and whether there is a mirror."),
                    std::move(evidence));
    failure.address = withoutCredentials(url);
    return failure;
}

Failure Failure::unexpected(QString evidence)
{
    return {Cause::Unknown, Text::tr("Something went wrong that Gearcheck does not recognise."),
            Text::tr("Try again. If it happens again, send the details to Gearcheck's maintainers."),
            std::move(evidence)};
}

Failure Failure::fromJson(const Json& json)
{
    Failure failure(json.value("cause", Cause::Unknown), json.value("message", QString()),
                    json.value("hint", QString()), json.value("details", QString()));
    readField(json, "address", failure.address);
    readField(json, "packageWithoutWheel", failure.packageWithoutWheel);
    readField(json, "packagesWithoutWheel", failure.packagesWithoutWheel);
    readField(json, "pythonThatFits", failure.pythonThatFits);
    readField(json, "unfitPackage", failure.unfitPackage);
    readField(json, "bounds", failure.bounds);
    readField(json, "atProxy", failure.atProxy);
    return failure;
}

void to_json(Json& json, const Failure& failure)
{
    json = {
        {"cause", failure.cause}, {"message", failure.message}, {"hint", failure.hint}, {"details", failure.details}};
    if (!failure.address.isEmpty())
        json["address"] = failure.address;
    if (!failure.packageWithoutWheel.isEmpty())
        json["packageWithoutWheel"] = failure.packageWithoutWheel;
    if (!failure.packagesWithoutWheel.isEmpty())
        json["packagesWithoutWheel"] = failure.packagesWithoutWheel;
    if (!failure.pythonThatFits.isEmpty())
        json["pythonThatFits"] = failure.pythonThatFits;
    if (!failure.unfitPackage.isEmpty())
        json["unfitPackage"] = failure.unfitPackage;
    if (!failure.bounds.isEmpty())
        json["bounds"] = failure.bounds;
    if (failure.atProxy)
        json["atProxy"] = true;
}

} // namespace gearcheck
