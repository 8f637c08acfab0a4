#pragma once

#include "core/download/Network.h"
#include "core/util/Task.h"

#include <chrono>
#include <memory>

namespace gearcheck {

// Why a request failed.
enum class TransferError {
    None,
    Dns,
    Unreachable,
    ProxyUnreachable,
    ProxySignIn,
    WindowsSignIn, // the proxy takes only NTLM or Kerberos
    Certificate,
    Blocked, // by the proxy
    WebPage, // a web page came instead of the file
    SignIn,  // the server requires credentials
    Refused,
    NotFound,
    Busy,
    Interrupted,
};

GEARCHECK_DECLARE_JSON(TransferError)

Failure failureFor(TransferError snag, const QString& url, const QString& evidence);

// These classify an error message from libcurl, uv or micromamba.
bool isCertificateError(const QString& error);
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
        qint64 end = 0; // of a range's body, within the whole file
    };

    struct Result {
        TransferError snag = TransferError::None;
        Response response;
        QString error;
        std::chrono::seconds retryAfter{0};
        bool toolsCannotSignIn = false; // the proxy offers no scheme that uv and micromamba support
        bool endIsCertain = true;       // false: only the closed connection marked the end of the body
    };

    // Returns false to abort.
    using Receiver = std::function<bool(const Response&, QByteArrayView)>;

    Transfer(const QString& url, const Network& network, std::stop_token stop,
             std::chrono::seconds stallLimit = std::chrono::seconds(30));

    // Requests the file from `offset`, and up to `end` unless that is 0. If the file no longer matches `validator`, the
    // server sends all of it.
    void askForRange(qint64 offset, qint64 end, const QString& validator);
    Result head();
    Result get(const Receiver& receive);

private:
    std::unique_ptr<void, void (*)(void*)> m_curl;
    std::shared_ptr<void> m_headers;
    std::stop_token m_stop;
    bool m_throughProxy = false;
};

} // namespace gearcheck
