#include "core/util/LogFile.h"
#include "core/platform/Files.h"
#include "core/platform/Process.h"
#include "core/util/Text.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class LogFileTest : public QObject {
    Q_OBJECT

    Sandbox m_home;
    QString m_path = m_home / "logs/gearcheck.log";

private Q_SLOTS:
    void init()
    {
        removeTree(m_home / "logs");
        logFile::open(m_path);
    }

    void cleanupTestCase() { logFile::open({}); }

    void holdsEachChildsCommandOutputAndStatus()
    {
        QCOMPARE(logFile::path(), "");
        runProcess({QCoreApplication::applicationFilePath(), {"--child", "echo", "one", "two"}}, {});
        QCOMPARE(logFile::path(), m_path);
        for (const char* part : {" --child echo one two", "] one|two", " ended with status 7"})
            QVERIFY2(readText(m_path).contains(part), part);
    }

    void holdsEveryFailureAndNoSecret()
    {
        attempt([] { throw Failure::unreachable("https://ada:hunter22@mirror.example/a", "HF_TOKEN=hunter33"); });
        attempt([] { throw std::runtime_error("Authorization: Bearer hunter44"); });
        Task().log("> uv --index https://mirror.example/simple?token=hunter55");
        const QString text = readText(m_path);
        QVERIFY2(text.contains("error (network): Gearcheck could not reach https://mirror.example/a"),
                 qPrintable(text));
        QVERIFY2(text.contains("error (unknown)"), qPrintable(text));
        QVERIFY2(!text.contains("hunter"), qPrintable(text));
        if (!onWindows())
            QCOMPARE(QFile::permissions(m_path) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    }

    void keepsOneEarlierFile()
    {
        for (const char* entry : {"first", "second"}) {
            writeFile(m_path, QByteArray(logFile::largestSize, '.') + entry);
            logFile::write("after");
            QVERIFY(readText(m_path + ".1").endsWith(entry));
            QCOMPARE(splitLines(readText(m_path)).size(), 1);
        }
        QCOMPARE(filesIn(m_home / "logs", {}).size(), 2);
    }

    void stopsNoWorkIfItCannotBeWritten()
    {
        writeFile(m_home / "logs", "a file where its folder should be");
        QCOMPARE(causeOf([] { Task().log("lost"); }), "none");
        QCOMPARE(logFile::path(), "");
        removeFile(m_home / "logs");
    }
};

GEARCHECK_SUITE(LogFileTest)

} // namespace gearcheck::tests

#include "LogFileTest.moc"
