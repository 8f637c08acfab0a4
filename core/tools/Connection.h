#pragma once

#include "core/sources/Sources.h"

namespace gearcheck {

// The result of testing one URL.
struct ConnectionResult {
    QString purpose;
    QString address; // without credentials, as is `proxy`
    QString proxy;
    TransferError snag = TransferError::None;
    QString error;
    QString tool; // uv or micromamba, if that tool failed where Gearcheck's own request succeeded

    QString text() const;
};

struct ConnectionTest {
    QList<ConnectionResult> reaches;
    QStringList hosts; // the hosts that an install needs, as far as the responses show

    bool passed() const;
    QString hostsText() const;
    QString text() const; // the full report, to send to IT
};

void to_json(Json& json, const ConnectionTest& value);

// Requests one page from each source, and sends a HEAD request to each host that the page links to. Reachable URLs are
// then tried with uv or micromamba, which check certificates and use proxies in their own ways.
ConnectionTest testConnection(const SourceSettings& sources, const Task& task);

// Whether Gearcheck's own request gets a response from the server.
bool answers(const QString& url, const Network& network, const Task& task);

// Repeats a tool's failed request to find the cause, since uv and micromamba say little about it.
Failure diagnoseNetworkFailure(const Failure& failure, const Network& network, const Task& task);

} // namespace gearcheck
