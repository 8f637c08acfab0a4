#include "core/platform/windows/Desktop.h"

#include "core/platform/InstallPlatform.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <mutex>

#include <windows.h>

#include <winhttp.h>

namespace gearcheck::platform {
namespace {

QString taken(LPWSTR text)
{
    const QString copy = text ? QString::fromWCharArray(text) : QString();
    GlobalFree(text);
    return copy;
}

QStringList itemsOf(const QString& list)
{
    static const QRegularExpression separators(R"([;\s]+)");
    return list.split(separators, Qt::SkipEmptyParts);
}

// No value if there is no PAC script, or it could not be fetched.
std::optional<QString> queryPacScript(const QUrl& url, const ProxySettings& settings)
{
    if (!settings.autoDetect && settings.script.isEmpty())
        return std::nullopt;
    HINTERNET session = WinHttpOpen(L"Gearcheck", WINHTTP_ACCESS_TYPE_NO_PROXY, nullptr, nullptr, 0);
    if (!session)
        return std::nullopt;
    constexpr int milliseconds = 5000;
    WinHttpSetTimeouts(session, milliseconds, milliseconds, milliseconds, milliseconds);
    const std::wstring script = settings.script.toStdWString();
    WINHTTP_AUTOPROXY_OPTIONS options{};
    options.dwFlags = script.empty() ? WINHTTP_AUTOPROXY_AUTO_DETECT : WINHTTP_AUTOPROXY_CONFIG_URL;
    options.dwAutoDetectFlags = script.empty() ? WINHTTP_AUTO_DETECT_TYPE_DHCP | WINHTTP_AUTO_DETECT_TYPE_DNS_A : 0;
    options.lpszAutoConfigUrl = script.empty() ? nullptr : script.c_str();
    options.fAutoLogonIfChallenged = TRUE;
    WINHTTP_PROXY_INFO answer{};
    const bool answered = WinHttpGetProxyForUrl(session, url.toString().toStdWString().c_str(), &options, &answer);
    WinHttpCloseHandle(session);
    taken(answer.lpszProxyBypass);
    const QString proxies = taken(answer.lpszProxy);
    return answered ? std::optional(itemsOf(proxies).value(0)) : std::nullopt;
}

ProxySettings usersSettings()
{
    WINHTTP_CURRENT_USER_IE_PROXY_CONFIG config{};
    WinHttpGetIEProxyConfigForCurrentUser(&config);
    return {config.fAutoDetect != FALSE, taken(config.lpszAutoConfigUrl), taken(config.lpszProxy),
            taken(config.lpszProxyBypass)};
}

} // namespace

KeepAwake::KeepAwake(const QString& /*why*/)
    : m_request(nullptr, [before = SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED)](void*) {
          SetThreadExecutionState(before | ES_CONTINUOUS);
      })
{}

QString proxyFor(const QUrl& url, const ProxySettings& settings)
{
    if (const auto answer = queryPacScript(url, settings))
        return *answer;
    for (const QString& pattern : itemsOf(settings.bypass)) {
        if (pattern == "<local>" ? !url.host().contains('.') : QDir::match(pattern, url.host()))
            return {};
    }
    for (const QString& item : itemsOf(settings.proxy)) {
        if (!item.contains('=') || item.startsWith(url.scheme() + '='))
            return item.section('=', -1);
    }
    return {};
}

// Looking for a script can take seconds, so answers are kept for a minute.
QString systemProxyFor(const QUrl& url)
{
    static std::mutex mutex;
    static QHash<QUrl, std::pair<ULONGLONG, QString>> answers;
    const std::scoped_lock lock(mutex);
    const QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
    auto& [until, proxy] = answers[origin];
    if (GetTickCount64() >= until) {
        proxy = proxyFor(origin, usersSettings());
        until = GetTickCount64() + 60'000;
    }
    return proxy;
}

} // namespace gearcheck::platform
