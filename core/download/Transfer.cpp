#include "core/download/Transfer.h"

#include "core/platform/InstallPlatform.h"

#include <QRegularExpression>
#include <QUrl>

#include <curl/curl.h>

#include <array>

namespace gearcheck {
namespace {

struct Exchange {
    const Transfer::Receiver* receive = nullptr;
    Transfer::Response response;
    bool chunked = false;
    bool challenged = false; // the proxy has asked for credentials
    bool basicOffered = false;
    std::size_t errorPageBytes = 0;
};

CURL* newHandle()
{
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    CURL* curl = started == CURLE_OK ? curl_easy_init() : nullptr;
    if (!curl)
        throw Failure::unexpected("libcurl did not start");
    return curl;
}

int checkForStop(void* token, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
}

int prepareSocket(void*, curl_socket_t socket, curlsocktype)
{
    platform::limitReceiveBuffer(static_cast<qintptr>(socket));
    return CURL_SOCKOPT_OK;
}

std::size_t passToReceiver(char* bytes, std::size_t, std::size_t count, void* data)
{
    constexpr std::size_t longestErrorPage = 1 << 20;
    auto& exchange = *static_cast<Exchange*>(data);
    if (exchange.response.status < 300)
        return (*exchange.receive)(exchange.response, {bytes, static_cast<qsizetype>(count)}) ? count : 0;
    exchange.errorPageBytes += count;
    return exchange.errorPageBytes <= longestErrorPage ? count : 0;
}

std::size_t readHeader(char* bytes, std::size_t, std::size_t count, void* data)
{
    static const QRegularExpression range(R"(^bytes (\d+|\*)-?(\d*)/(\d*))");
    auto& exchange = *static_cast<Exchange*>(data);
    Transfer::Response& response = exchange.response;
    const QString line = QString::fromLatin1(bytes, static_cast<qsizetype>(count)).trimmed();
    const QString name = line.section(':', 0, 0).toLower();
    const QString value = line.section(':', 1).trimmed();
    if (line.startsWith("HTTP/")) { // redirects and authentication rounds each have their own headers
        response = {line.section(' ', 1, 1).toLong()};
        exchange.chunked = !line.startsWith("HTTP/1");
    } else if (name == "content-length" && response.status == 200) {
        response.size = value.toLongLong();
    } else if (name == "content-range") {
        const auto match = range.match(value);
        response.start = match.captured(1).toLongLong();
        response.end = match.captured(2).toLongLong() + 1;
        response.size = match.captured(3).toLongLong();
    } else if ((name == "etag" && value.startsWith('"')) || (name == "last-modified" && response.validator.isEmpty())) {
        response.validator = value; // If-Range may not take a weak tag
    } else if (name == "content-type") {
        response.isHtml = value.startsWith("text/html", Qt::CaseInsensitive);
    } else if (name == "transfer-encoding") {
        exchange.chunked = true;
    } else if (name == "proxy-authenticate") {
        exchange.challenged = true;
        exchange.basicOffered |= value.startsWith("basic", Qt::CaseInsensitive);
    }
    return count;
}

TransferError errorForHttpStatus(long status, bool fromProxy)
{
    if (fromProxy && status == 401) // as some proxies answer a wrong password
        return TransferError::ProxySignIn;
    if (status == 407)
        return TransferError::ProxySignIn;
    if (status == 408 || status == 429 || status >= 500)
        return TransferError::Busy;
    if (fromProxy)
        return TransferError::Blocked;
    if (status == 401)
        return TransferError::SignIn;
    return status == 404 || status == 410 ? TransferError::NotFound : TransferError::Refused;
}

TransferError snagOfCode(CURLcode code, bool throughProxy)
{
    switch (code) {
    case CURLE_OK:
        return TransferError::None;
    case CURLE_COULDNT_RESOLVE_HOST:
        return TransferError::Dns;
    case CURLE_COULDNT_RESOLVE_PROXY:
        return TransferError::ProxyUnreachable;
    case CURLE_COULDNT_CONNECT:
        return throughProxy ? TransferError::ProxyUnreachable : TransferError::Unreachable;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return TransferError::Certificate;
    case CURLE_FILE_COULDNT_READ_FILE:
        return TransferError::NotFound;
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_URL_MALFORMAT:
    case CURLE_TOO_MANY_REDIRECTS:
        return TransferError::Refused;
    default:
        return TransferError::Interrupted;
    }
}

} // namespace

Transfer::Transfer(const QString& url, const Network& network, std::stop_token stop, std::chrono::seconds stallLimit)
    : m_curl(newHandle(), curl_easy_cleanup), m_stop(std::move(stop))
{
    CURL* curl = m_curl.get();
    const QUrl address = network.signedIn(QUrl(url));
    curl_easy_setopt(curl, CURLOPT_URL, address.toEncoded(QUrl::RemoveUserInfo | QUrl::FullyEncoded).constData());
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Gearcheck/" GEARCHECK_VERSION);
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 10L);
    const bool secure = address.scheme() == "https";
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS_STR, secure ? "https" : "http,https");
#else
    curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS, long{secure ? CURLPROTO_HTTPS : CURLPROTO_HTTP | CURLPROTO_HTTPS});
#endif
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, 512L * 1024);
    curl_easy_setopt(curl, CURLOPT_SOCKOPTFUNCTION, prepareSocket);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 20L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 100L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, static_cast<long>(stallLimit.count()));
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, checkForStop);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &m_stop);
    // Behind inspecting proxies Schannel often cannot fetch revocation lists. The certificate is still verified.
    curl_easy_setopt(curl, CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
    if (!network.certificates.isEmpty())
        curl_easy_setopt(curl, CURLOPT_CAINFO, network.certificates.toUtf8().constData());

    // libcurl withholds these credentials from any other host, port or scheme that a redirect leads to.
    if (!address.userInfo().isEmpty()) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, address.userName().toUtf8().constData());
        curl_easy_setopt(curl, CURLOPT_PASSWORD, address.password().toUtf8().constData());
    } else {
        curl_easy_setopt(curl, CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
    }

    QUrl proxy = network.proxyFor(address);
    m_throughProxy = !proxy.isEmpty();
    // A mirror that bypasses the proxy may redirect to a host that needs it.
    if (const QString exempt = Network::exemptions(address); !exempt.isEmpty() && !exempt.endsWith(",*")) {
        proxy = network.proxyIgnoringNoProxy(address);
        curl_easy_setopt(curl, CURLOPT_NOPROXY, exempt.toUtf8().constData());
    }
    curl_easy_setopt(curl, CURLOPT_PROXY, proxy.toEncoded(QUrl::RemoveUserInfo | QUrl::FullyEncoded).constData());
    curl_easy_setopt(curl, CURLOPT_PROXYAUTH, CURLAUTH_ANY);
    // With an empty name, Windows signs in with the user's own account.
    if (!proxy.userInfo().isEmpty() || (curl_version_info(CURLVERSION_NOW)->features & CURL_VERSION_SSPI) != 0) {
        curl_easy_setopt(curl, CURLOPT_PROXYUSERNAME, proxy.userName().toUtf8().constData());
        curl_easy_setopt(curl, CURLOPT_PROXYPASSWORD, proxy.password().toUtf8().constData());
    }
}

void Transfer::askForRange(qint64 offset, qint64 end, const QString& validator)
{
    // Unlike CURLOPT_RESUME_FROM, this lets a server answer with the whole file.
    const QByteArray range = QByteArray::number(offset) + '-' + (end > 0 ? QByteArray::number(end - 1) : QByteArray());
    curl_easy_setopt(m_curl.get(), CURLOPT_RANGE, range.constData());
    if (validator.isEmpty())
        return;
    m_headers = std::shared_ptr<curl_slist>(
        curl_slist_append(nullptr, QByteArray("If-Range: " + validator.toLatin1()).constData()), curl_slist_free_all);
    curl_easy_setopt(m_curl.get(), CURLOPT_HTTPHEADER, m_headers.get());
}

Transfer::Result Transfer::head()
{
    curl_easy_setopt(m_curl.get(), CURLOPT_NOBODY, 1L);
    return get([](const Response&, QByteArrayView) { return true; });
}

Transfer::Result Transfer::get(const Receiver& receive)
{
    CURL* curl = m_curl.get();
    Exchange exchange{&receive};
    std::array<char, CURL_ERROR_SIZE> explanation{};
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, passToReceiver);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &exchange);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, readHeader);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &exchange);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, explanation.data());
    const CURLcode code = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);
    if (m_stop.stop_requested())
        throw Cancelled();

    long tunnelStatus = 0;
    curl_off_t retryAfter = 0;
    curl_easy_getinfo(curl, CURLINFO_HTTP_CONNECTCODE, &tunnelStatus);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retryAfter);
    Result result{snagOfCode(code, m_throughProxy),
                  exchange.response,
                  QString::fromUtf8(explanation[0] != 0 ? explanation.data() : curl_easy_strerror(code)),
                  std::chrono::seconds(retryAfter),
                  exchange.challenged && !exchange.basicOffered,
                  exchange.chunked || exchange.response.size > 0};
    // Schannel gives this code for a certificate that has expired or is revoked.
    if (code == CURLE_SSL_CONNECT_ERROR && isCertificateError(result.error))
        result.snag = TransferError::Certificate;
    if (const long status = exchange.response.status; status >= 300 && (code == CURLE_OK || status >= 400)) {
        // Without a tunnel, a proxy's refusal looks like the server's.
        result.snag =
            errorForHttpStatus(status, tunnelStatus >= 400 || (m_throughProxy && tunnelStatus == 0 && status == 403));
        result.error = QString("HTTP %1").arg(status);
    }
    if (result.snag == TransferError::ProxySignIn && result.toolsCannotSignIn)
        result.snag = TransferError::WindowsSignIn;
    return result;
}

} // namespace gearcheck
