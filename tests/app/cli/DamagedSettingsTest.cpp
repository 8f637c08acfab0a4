#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class DamagedSettingsTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void damagedSettingsBlockOnlyOnlineCommands_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("cut short")
            << QByteArray(R"({"format": 1, "sources": {"proxy": "a:1"}, "catalogUrl": "me:swordfish"})").chopped(2);
        QTest::newRow("newer") << QByteArray(R"({"format": 2})");
        QTest::newRow("bad value") << QByteArray(R"({"format": 1, "driverSeconds": 0})");
    }

    void damagedSettingsBlockOnlyOnlineCommands()
    {
        QFETCH(const QByteArray, content);
        useDriver(gtx1060);
        const QString file = m_home / "state/settings.json";
        writeFile(file, content);
        for (const QStringList& command :
             QList<QStringList>{{"check"}, {"plan", "torch"}, {"history"}, {"list"}, {"catalog"}, {"cache"}}) {
            const Answer answer = cli(command);
            QVERIFY2(answer.status == 0, answer.text());
            QVERIFY2(answer["/findings"].contains("cannot use its settings file"), answer.text());
            QVERIFY2(!answer.text().contains("swordfish"), answer.text());
        }
        const QString env = m_home.fakeVenv("mine", "2.7.1", "12.6");
        const Answer undo = cli({"undo", "--env", env, "--yes"});
        QVERIFY2(undo["/error/message"].startsWith("There is no change"), undo.text());

        // Should one go on, it finds only the loopback server.
        const QStringList mirrors = loopbackOptions().mid(3);
        for (const QStringList& command :
             QList<QStringList>{QStringList{"install", "torch", "--env", m_home / "new", "--yes"} + mirrors,
                                QStringList{"fix", "--env", env, "--yes"} + mirrors,
                                QStringList{"bundle", "torch", "--to", m_home / "set"} + mirrors,
                                QStringList{"connection"} + mirrors,
                                QStringList{"wsl", "setup", "torch"} + mirrors,
                                {"catalog", "load", server("ok/catalog.json")},
                                {"language", "de"}}) {
            const Answer answer = cli(command);
            QCOMPARE(answer.status, 2);
            QVERIFY2(answer["/error/message"].contains("settings.json"), answer.text());
        }
        QCOMPARE(readFile(file), content);
    }
};

GEARCHECK_SUITE(DamagedSettingsTest)

} // namespace gearcheck::tests

#include "DamagedSettingsTest.moc"
