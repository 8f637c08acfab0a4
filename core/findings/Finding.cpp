#include "core/findings/Finding.h"

#include "core/findings/Messages.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

QString inWords(const Message& message, const char* MessageText::* part)
{
    const MessageText* text = findMessageText(message.id);
    if (!text)
        return part == &MessageText::title ? message.id : QString();
    // An argument may be the id of a phrase, such as the name of a test's step.
    QStringList arguments = message.arguments;
    for (QString& argument : arguments) {
        if (const MessageText* phrase = findMessageText(argument); phrase && phrase->isPhrase())
            argument = QCoreApplication::translate("Messages", phrase->title);
    }
    return fillIn(QCoreApplication::translate("Messages", text->*part), arguments);
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(Severity, {Severity::Info, "info"}, {Severity::Warning, "warning"},
                           {Severity::Error, "error"})

QString Message::text() const
{
    return inWords(*this, &MessageText::title);
}

QString Finding::title() const
{
    //: %1: the title of a finding that is not certain
    return guessed ? QCoreApplication::translate("Finding", "Possibly: %1").arg(message.text()) : message.text();
}

Finding Finding::asGuess() const
{
    Finding guess = *this;
    guess.guessed |= severity == Severity::Error;
    guess.severity = std::min(severity, Severity::Warning);
    return guess;
}

QString Finding::explanation() const
{
    return inWords(message, &MessageText::explanation);
}

QString Finding::fix() const
{
    if (advice.isEmpty())
        return inWords(message, &MessageText::fix);
    const auto step = [this](const Message& one) {
        return inWords(one, one == message ? &MessageText::fix : &MessageText::title);
    };
    return transformed(advice, step).join(' ');
}

FixedBy Finding::fixedBy() const
{
    const MessageText* text = findMessageText(message.id);
    return text ? text->fixedBy : FixedBy::User;
}

Failure Finding::asFailure() const
{
    return {cause, title(), explanation() + ' ' + fix(), evidence.join('\n')};
}

Finding makeFinding(const QString& id, const QStringList& arguments, const Subject& subject,
                    const QStringList& evidence)
{
    const MessageText* text = findMessageText(id);
    if (!text)
        throw std::logic_error("no message " + id.toStdString());
    Finding finding{text->cause, text->severity, {id, arguments}, subject, evidence};
    finding.evidence.removeAll(QString());
    return finding;
}

Severity worstSeverity(const Findings& findings)
{
    Severity worst = Severity::Info;
    for (const Finding& finding : findings)
        worst = std::max(worst, finding.severity);
    return worst;
}

void to_json(Json& json, const Message& value)
{
    json = {{"id", value.id}, {"arguments", value.arguments}, {"text", value.text()}};
}

void from_json(const Json& json, Message& value)
{
    readField(json, "id", value.id);
    readField(json, "arguments", value.arguments);
}

void to_json(Json& json, const Finding& value)
{
    Json subject = Json::object();
    for (const auto& [name, text] :
         {std::pair{"env", value.subject.env}, std::pair{"framework", value.subject.framework},
          std::pair{"card", value.subject.card}}) {
        if (!text.isEmpty())
            subject[name] = text;
    }
    json = {{"cause", value.cause},
            {"severity", value.severity},
            {"subject", subject},
            {"id", value.message.id},
            {"arguments", value.message.arguments},
            {"title", value.title()},
            {"explanation", value.explanation()},
            {"evidence", value.evidence},
            {"fix", value.fix()},
            {"commands", value.commands}};
    if (!value.advice.isEmpty())
        json["advice"] = value.advice;
    if (value.guessed)
        json["guessed"] = true;
}

void from_json(const Json& json, Finding& value)
{
    readField(json, "cause", value.cause);
    readField(json, "severity", value.severity);
    readField(json, "evidence", value.evidence);
    readField(json, "guessed", value.guessed);
    readField(json, "advice", value.advice);
    readField(json, "commands", value.commands);
    json.get_to(value.message);
    const Json subject = json.value("subject", Json::object());
    readField(subject, "env", value.subject.env);
    readField(subject, "framework", value.subject.framework);
    readField(subject, "card", value.subject.card);
}

} // namespace gearcheck
