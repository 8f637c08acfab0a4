#pragma once

#include "core/findings/Finding.h"

#include <QCoreApplication>

namespace gearcheck {

// One row of a message table: the untranslated words of a message, and what a finding with its id means.
struct MessageText {
    const char* id = "";
    const char* title = "";
    const char* explanation = "";
    const char* fix = "";
    Cause cause = Cause::Unknown;
    Severity severity = Severity::Info;
    FixedBy fixedBy = FixedBy::User;

    bool isPhrase() const { return *fix == '\0'; } // it has a title only, and makes no finding
};

// Each *Messages.cpp file, kept beside the code that raises its messages, calls this at startup.
bool registerMessages(std::initializer_list<MessageText> table) noexcept;

QList<MessageText> allMessageTexts();
const MessageText* findMessageText(const QString& id);

} // namespace gearcheck
