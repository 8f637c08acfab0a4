#pragma once

#include "core/base/Task.h"
#include "core/download/Network.h"

#include <chrono>
#include <memory>

namespace gearcheck {

// Where a request got stuck.
enum class Snag {
    None,
    Dns,
    Unreachable,
    ProxyUnreachable,
    ProxySignIn,
    WindowsSignIn, // the proxy takes only NTLM or Kerberos
    Certificate,
    Blocked, // by the proxy
    WebPage, // one came in place of what was asked for
    SignIn,  // the server's own
    Refused,
    NotFound,
    Busy,
    Interrupted,
};

GEARCHECK_DECLARE_JSON(Snag)

Failure failureFor(Snag snag, const QString& url, const QString& evidence);

// These read the words of libcurl, uv or micromamba.
bool blamesCertificate(const QString& error);
bool lacksRevocationStatus(const QString& error); // Schannel could not learn whether a certificate is revoked

// One libcurl request. Every curl option is set in this class.
class Transfer {
public:
    struct Response {
        long status = 0;
        qint64 start = 0; // of the body, within the whole file
        qint64 size = 0;  // of the whole file; 0: not announced
        QString validator;
        bool isHtml = false;
    };

    struct Result {
        Snag snag = Snag::None;
        Response response;
        QString error;
        std::chrono::seconds retryAfter{0};
        bool toolsCannotSignIn = false; // the proxy offers nothing that uv and micromamba speak
        bool endIsCertain = true;       // false: only the closed connection told that the body was over
    };

    // Returns false to abort.
    using Receiver = std::function<bool(const Response&, QByteArrayView)>;

    Transfer(const QString& url, const Network& network, std::stop_token stop,
             std::chrono::seconds stallLimit = std::chrono::seconds(30));

    // If the file is no longer the one with this validator, the server sends all of it.
    void resumeAt(qint64 offset, const QString& validator);
    Result head();
    Result get(const Receiver& receive);

private:
    std::unique_ptr<void, void (*)(void*)> m_curl;
    std::shared_ptr<void> m_headers;
    std::stop_token m_stop;
    bool m_throughProxy = false;
};

} // namespace gearcheck
