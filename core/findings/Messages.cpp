#include "core/findings/Messages.h"

#include <QMap>

#include <map>

namespace gearcheck {
namespace {

// Never destroyed, since a probe that timed out may still be running as the program ends.
std::map<QString, MessageText>& messageTexts()
{
    static auto* const texts = new std::map<QString, MessageText>;
    return *texts;
}

} // namespace

bool registerMessages(std::initializer_list<MessageText> table) noexcept
{
    for (const MessageText& text : table) {
        if (!messageTexts().emplace(text.id, text).second)
            qFatal("Two messages have the id %s", text.id);
    }
    return true;
}

QList<MessageText> allMessageTexts()
{
    return QMap<QString, MessageText>(messageTexts()).values();
}

const MessageText* findMessageText(const QString& id)
{
    const auto found = messageTexts().find(id);
    return found == messageTexts().end() ? nullptr : &found->second;
}

} // namespace gearcheck
