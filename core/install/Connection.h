#pragma once

#include "core/install/Sources.h"

namespace gearcheck {

// How one address answered.
struct Reach {
    QString purpose;
    QString address; // without credentials, like the proxy
    QString proxy;
    Snag snag = Snag::None;
    QString error;
    QString tool; // uv or micromamba, if it met the snag where Gearcheck's own request had passed

    QString text() const;
};

struct ConnectionTest {
    QList<Reach> reaches;
    QStringList hosts; // that an install needs, as far as the answers have shown

    bool passed() const;
    QString hostsText() const;
    QString text() const; // all of it, to send to IT
};

void to_json(Json& json, const ConnectionTest& value);

// Asks each source for one page, and each host that the page links to for the head of one file. What answers is then
// asked by uv or micromamba, which check certificates and use proxies in their own ways.
ConnectionTest testConnection(const Sources& sources, const Task& task);

// Whether Gearcheck's own request gets as far as the server's answer.
bool answers(const QString& url, const Network& network, const Task& task);

// The tools say little about why an address failed, so Gearcheck asks it again itself.
Failure withReasonFor(const Failure& failure, const Network& network, const Task& task);

} // namespace gearcheck
