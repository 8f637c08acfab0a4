#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QStandardPaths>

#include <netinet/in.h>
#include <unistd.h>

namespace gearcheck::tests {

// A real proxy with a sign-in stands before a server whose certificate comes from a private authority.
class ProxyTest : public QObject {
    Q_OBJECT

    static int freePort()
    {
        const int probe = socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        const bool bound = bind(probe, generic, size) == 0 && getsockname(probe, generic, &size) == 0;
        close(probe);
        return bound ? ntohs(address.sin_port) : 0;
    }

    QStringList sources(const QString& behaviour = "ok", const QString& host = "localhost") const
    {
        const QString base = "https://" + host + ':' + m_tlsPort + '/' + behaviour;
        return {"--index-url", base + "/simple", "--channel", base + "/conda", "--framework-index", base + "/whl"};
    }

    Answer install(const QStringList& arguments) const
    {
        return cliProcess(
            QStringList{"install", "torch", "--yes", "--verbose", "--python", "3.11", "--env", m_home / "env"} +
            arguments);
    }

    static QString snags(const QStringList& arguments)
    {
        QStringList found;
        for (const Json& reach : cliProcess(QStringList{"connection"} + arguments).json.value("connections", Json()))
            found << reach.at("snag").get<QString>();
        found.removeDuplicates();
        return found.join(' ');
    }

    void signIn(const QString& password = "pr0xy-pass") const
    {
        setVariable("GEARCHECK_PROXY_USER", "grace");
        setVariable("GEARCHECK_PROXY_PASSWORD", password);
    }

    QString m_program = QStandardPaths::findExecutable("tinyproxy");
    Sandbox m_home;
    QProcess m_process;
    QString m_proxy = "127.0.0.1:" + QString::number(freePort());
    QString m_tlsPort;

private Q_SLOTS:
    void initTestCase()
    {
        const Json tls = parseJson(askServer("tls"));
        m_tlsPort = QString::number(tls.at("port").get<int>());
        writeFile(m_home / "authority.pem", tls.at("authority").get<QString>().toUtf8());
        writeFile(m_home / "allowed", "^localhost$\n");
        writeFile(m_home / "proxy.conf", "Listen 127.0.0.1\nPort " + m_proxy.section(':', 1).toUtf8() +
                                             "\nTimeout 60\nMaxClients 50\nBasicAuth grace pr0xy-pass\nLogLevel Info\n"
                                             "LogFile \"proxy.log\"\nFilter \"allowed\"\nFilterDefaultDeny Yes\n");
        m_process.setWorkingDirectory(m_home / "");
        m_process.start(m_program, {"-d", "-c", "proxy.conf"});
        QTRY_VERIFY2_WITH_TIMEOUT(readText(m_home / "proxy.log").contains("Accepting connections"),
                                  "tinyproxy did not start", 60'000);
    }

    void cleanupTestCase()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
        for (const char* name :
             {"no_proxy", "NO_PROXY", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_DIR"})
            qunsetenv(name);
        for (const char* name : {"env", "state", ".condarc", ".config"})
            removeTree(m_home / name);
    }

    void tellsTheFaultsApart()
    {
        const QStringList through{"--proxy", m_proxy};
        QCOMPARE(snags(sources() + QStringList{"--proxy", "127.0.0.1:1"}), "proxy-unreachable");
        QCOMPARE(snags(sources() + QStringList{"--proxy", server("")}), "windows-sign-in");
        QCOMPARE(snags(sources() + through), "proxy-sign-in");
        signIn("wrong");
        QCOMPARE(snags(sources() + through), "proxy-sign-in");
        signIn();
        QCOMPARE(snags(sources() + through), "certificate");
        setVariable("SSL_CERT_FILE", m_home / "authority.pem");
        QCOMPARE(snags(sources("ok", "127.0.0.1") + through), "blocked");
        QCOMPARE(snags(sources("sign-in") + through), "sign-in");
        const Answer fine = cliProcess(QStringList{"connection"} + sources() + through);
        QVERIFY2(fine.status == 0 && fine["/hosts"] == "[\"localhost:" + m_tlsPort + "\"]", fine.text());
        QCOMPARE(snags(sources("ok", "nowhere.invalid")), "dns");
    }

    void installsThroughItAndKeepsThePasswordsToItself()
    {
        setVariable("https_proxy", "http://grace:pr0xy-pass@" + m_proxy);
        setVariable("SSL_CERT_FILE", m_home / "authority.pem");
        const qint64 logBefore = QFileInfo(m_home / "proxy.log").size();
        const Answer answer = install(sources("sign-in", "ada:s3cret@localhost") << "--kind" << "conda");
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE_GT(QFileInfo(m_home / "proxy.log").size(), logBefore);

        // The log has every child's command line.
        QMap<QString, QByteArray> written{{"log", answer.text()}, {"report", cliProcess({"report"}).text()}};
        for (const char* folder : {"state", "env"})
            walkFiles(m_home / folder, [&](const QFileInfo& file) {
                written[file.filePath()] = readFile(file.filePath(), 1 << 20).value_or(QByteArray());
            });
        written.removeIf(
            [](const auto& file) { return !file.value().contains("s3cret") && !file.value().contains("pr0xy-pass"); });
        QCOMPARE(written.keys().join('\n'), "");
    }

    void followsTheToolsConfigurationButNeverSkipsTheCertificate()
    {
        const QString base = "https://ada:s3cret@localhost:" + m_tlsPort + "/sign-in/";
        const QStringList ownIndex = sources().mid(4);
        writeFile(m_home / ".condarc", QString("ssl_verify: false\nmirrored_channels:\n  conda-forge: [" + base +
                                               "conda]\n"
                                               "proxy_servers:\n  https: http://grace:pr0xy-pass@" +
                                               m_proxy)
                                           .toUtf8());
        writeFile(m_home / ".config/uv/uv.toml",
                  QString("allow-insecure-host = ['localhost']\n[[index]]\ndefault = true\nurl = '" + base + "simple'")
                      .toUtf8());
        setVariable("MAMBA_SSL_VERIFY", "false");
        QVERIFY(install(ownIndex)["/error/message"].contains("does not trust the certificate"));

        writeFile(m_home / ".config/pip/pip.conf", "[global]\ncert = " + (m_home / "authority.pem").toUtf8());
        const Answer answer = install(ownIndex);
        QVERIFY2(answer.status == 0, answer.text());

        // Now that Python is here, it is uv that must refuse.
        removeTree(m_home / ".config/pip");
        const Answer refused = install(ownIndex + QStringList{"--dry-run"});
        QVERIFY2(refused["/error/message"].contains("does not trust the certificate"), refused.text());
    }

    void offersABundleWhereTheToolsCannotSignIn()
    {
        const Answer answer = install(sources() << "--proxy" << server(""));
        QVERIFY2(answer.status == 3 && answer["/error/message"].contains("NTLM") &&
                     answer["/error/hint"].contains("bundle"),
                 answer.text());
    }
};

GEARCHECK_SUITE(ProxyTest)

} // namespace gearcheck::tests

#include "ProxyTest.moc"
