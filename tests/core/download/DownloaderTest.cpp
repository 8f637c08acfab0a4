#include "core/download/Downloader.h"
#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QUrl>

namespace gearcheck::tests {

class DownloaderTest : public QObject {
    Q_OBJECT

    static constexpr qint64 size = 3'000'000;

    static RemoteFile blob(const QString& behaviour, qint64 length = size)
    {
        return {server(behaviour + "/blob/" + QString::number(length)), "blob.whl",
                QCryptographicHash::hash(blobOf(length), QCryptographicHash::Sha256).toHex(), length};
    }

    Downloader downloader(const QStringList& sources = {}) const
    {
        return {m_home / "cache", {sources}, {3, std::chrono::milliseconds(10)}};
    }

    // Only for a server that stalls on purpose: on a busy computer any other could be taken for one.
    Downloader impatientDownloader() const
    {
        return {m_home / "cache", {}, {3, std::chrono::milliseconds(10), std::chrono::seconds(3)}};
    }

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        removeTree(m_home / "cache");
        resetServer();
    }

    void fetchesAsLittleAsTheServerAllows_data()
    {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<bool>("indexGivesHash");
        QTest::addColumn<int>("percentSent");
        const auto row = [](const char* behaviour, int withHash, int without) {
            QTest::addRow("%s", behaviour) << behaviour << true << withHash;
            QTest::addRow("%s, no hash or size", behaviour) << behaviour << false << without;
        };
        row("ok", 100, 100);
        row("drop-once", 100, 100);
        row("redirect-to-drop-once", 100, 100);
        row("no-size", 100, 100);
        row("no-validator", 100, 290);
        row("no-ranges", 190, 190);
        row("changes", 190, 190);
        row("wrong-range", 245, 245);
    }

    void fetchesAsLittleAsTheServerAllows()
    {
        QFETCH(const QString, behaviour);
        QFETCH(const bool, indexGivesHash);
        QFETCH(const int, percentSent);
        const RemoteFile known = blob(behaviour);
        const RemoteFile asked = indexGivesHash ? known : RemoteFile{known.url, known.fileName};
        Progress last;
        const RemoteFile fetched = downloader().fetch({asked}, {{}, [&](const Progress& now) { last = now; }}).first();
        QCOMPARE(fetched.sha256, known.sha256);
        QCOMPARE_EQ(readFile(downloader().pathOf(fetched)), blobOf(size));
        QCOMPARE(std::pair(last.done, last.total), std::pair(size, size));
        downloader().fetch({asked}, {});
        QCOMPARE(bytesSent(), size * percentSent / 100);
    }

    void endsAtTheListedSize_data()
    {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<qint64>("listed");
        QTest::newRow("announced") << "ok" << qint64{1000};
        QTest::newRow("not announced") << "endless" << qint64{1000};
        QTest::newRow("not listed") << "endless" << qint64{0};
    }

    void endsAtTheListedSize()
    {
        QFETCH(const QString, behaviour);
        QFETCH(const qint64, listed);
        const RemoteFile file{blob(behaviour).url, "blob.whl", {}, listed};
        const Downloader bounded(m_home / "cache", {}, {.maxBytesIfSizeUnknown = size});
        QCOMPARE(causeOf([&] { bounded.fetch({file}, {}); }), "hash-mismatch");
        QCOMPARE(bounded.cachedBytes(file), 0);
    }

    void stopsReadingAnEndlessErrorPage()
    {
        QCOMPARE(causeOf([&] { downloader().fetch({blob("endless-error")}, {}); }), "network");
    }

    void noticesARebuiltFileOfTheSameSize()
    {
        const RemoteFile file{blob("rebuilt").url, "blob.whl", {}, size};
        QCOMPARE_NE(downloader().fetch({file}, {}).first().sha256, blob("ok").sha256);
        QCOMPARE(downloader().fetch({file}, {}).first().sha256, blob("ok").sha256);
    }

    void fetchesAgainWhatWasCachedWithoutAValidator()
    {
        const RemoteFile file{blob("ok").url, "blob.whl", {}, size};
        const QByteArray stale(size, 'x');
        const QByteArray hash = QCryptographicHash::hash(stale, QCryptographicHash::Sha256);
        const QString key = QCryptographicHash::hash(file.url.toUtf8(), QCryptographicHash::Sha256).toHex();
        writeFile(m_home / "cache/files/" + QString(hash.toHex()), stale);
        writeFile(m_home / "cache/partial/" + key + ".seen", hash);
        QCOMPARE(downloader().cachedBytes(file), 0);
        QCOMPARE(downloader().fetch({file}, {}).first().sha256, blob("ok").sha256);
    }

    void fetchesADiscardedFileAgain()
    {
        const RemoteFile file{blob("ok").url, "blob.whl"};
        downloader().discard(downloader().fetch({file}, {}).first());
        downloader().fetch({file}, {});
        QCOMPARE(bytesSent(), 2 * size);
    }

    void marksTheCacheWhereverItIs()
    {
        Downloader(locations::cache(), {}).fetch({blob("ok")}, {});
        cache::moveInto(m_home / "other");
        for (const QString& folder : {locations::cache(), locations::cacheIn(m_home / "other")}) {
            QCOMPARE(readText(folder + "/.gitignore"), "*\n");
            QVERIFY(readText(folder + "/CACHEDIR.TAG").startsWith("Signature: 8a477f597d28d172789f06886806bc55"));
        }
        writeFile(locations::cache() + "/pythons/3.12/python", "four");
        QCOMPARE(cache::usage().bytes, 4);
        cache::clear();
        QCOMPARE(cache::usage().bytes, 0);
    }

    void resumesAfterAStall()
    {
        impatientDownloader().fetch({blob("stall-once")}, {});
        QCOMPARE_EQ(readFile(downloader().pathOf(blob("ok"))), blobOf(size));
        QCOMPARE(bytesSent(), size);
    }

    void namesWhatWentWrong_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("words");
        QTest::newRow("bad-hash") << "hash-mismatch" << "not the file";
        QTest::newRow("web-page") << "network" << "A web page came";
        QTest::newRow("forbidden") << "network" << "refused";
        QTest::newRow("missing") << "network" << "nothing at";
        QTest::newRow("sign-in") << "network" << "password";
        QTest::newRow("down") << "network" << "several times";
    }

    void namesWhatWentWrong()
    {
        QFETCH(const QString, cause);
        QFETCH(const QString, words);
        const auto outcome = attempt([&] { return downloader().fetch({blob(QTest::currentDataTag())}, {}); });
        QCOMPARE(causeName(std::get<Failure>(outcome).cause), cause);
        QVERIFY2(std::get<Failure>(outcome).message.contains(words), qPrintable(std::get<Failure>(outcome).message));
        QVERIFY(!QFileInfo::exists(downloader().pathOf(blob("ok"))));
    }

    void waitsAsLongAsTheServerAsks()
    {
        QElapsedTimer clock;
        clock.start();
        downloader().fetch({blob("busy")}, {});
        QCOMPARE_GE(clock.elapsed(), 1900);
    }

    void fetchesSeveralAtOnce()
    {
        const QList<RemoteFile> files{blob("together", 1000), blob("together", 3000), blob("together", 2000)};
        QCOMPARE(downloader().fetch(files, {})[2].size, 2000);
    }

    void fetchesLargeFilesOneAtATimeTheLargestFirst()
    {
        const Downloader allLarge(m_home / "cache", {}, {.smallestSplitFile = 1000});
        QList<qint64> ended;
        allLarge.fetch({blob("paced", 40'000), blob("paced", 20'000), blob("paced", 300'000)}, {},
                       [&](const RemoteFile& file) { ended << file.size; });
        QCOMPARE(ended, QList<qint64>({300'000, 40'000, 20'000}));
    }

    void resumesAfterCancelAndAWebPageCostsNothing()
    {
        const std::stop_source stop;
        const Task task{stop.get_token(), {}, [&](const QString& line) {
                            if (!line.startsWith("GET")) // the stall
                                stop.request_stop();
                        }};
        QCOMPARE(causeOf([&] { impatientDownloader().fetch({blob("stall")}, task); }), "cancelled");
        QCOMPARE(downloader().cachedBytes(blob("ok")), size * 9 / 10);
        QCOMPARE(causeOf([&] { downloader().fetch({blob("web-page")}, {}); }), "network");
        downloader().fetch({blob("ok")}, {});
        QCOMPARE(bytesSent(), size);
    }

    void trustsNothingThatItFindsInTheCache()
    {
        const RemoteFile file = blob("ok");
        writeFile(downloader().pathOf(file), QByteArray(size, 0));
        writeFile(m_home / "cache/partial/" + file.sha256, QByteArray(size / 2, 0));
        downloader().fetch({file}, {});
        QCOMPARE_EQ(readFile(downloader().pathOf(file)), blobOf(size));
    }

    void readsFromAFolder()
    {
        writeFile(m_home / "mirror/blob.whl", blobOf(size));
        RemoteFile file = blob("ok");
        file.url = QUrl::fromLocalFile(m_home / "mirror/blob.whl").toEncoded();
        downloader().fetch({file}, {});
        QCOMPARE(downloader().cachedBytes(file), size);
    }

    void signsInOnlyAtTheSourcesOwnHost()
    {
        const QString source = server("sign-in/").replace("//", "//ada:s3cret@");
        const auto fetch = [&](const QString& behaviour, const QStringList& sources) {
            removeTree(m_home / "cache");
            return causeOf([&] { downloader(sources).fetch({blob(behaviour)}, {}); });
        };
        QCOMPARE(fetch("sign-in", {server("other/").replace("//", "//bob:x@"), source}), "none");
        QCOMPARE(fetch("sign-in", {QString(source).replace("127.0.0.1", "localhost")}), "network");
        QCOMPARE(fetch("stranger", {source}), "network"); // it refuses whoever shows the password
        QCOMPARE(fetch("sign-in-then-away", {source}), "none");
        const Network withToken{{"https://mirror.example/t/s3cret/conda-forge"}};
        QCOMPARE(withToken.signedIn(QUrl("https://mirror.example/conda-forge/a.conda")).path(),
                 "/t/s3cret/conda-forge/a.conda");
        QCOMPARE(withToken.signedIn(QUrl("https://other.example/conda-forge/a.conda")).path(), "/conda-forge/a.conda");
    }

    void takesTheProxyWhereAnExemptMirrorRedirects()
    {
        setVariable("no_proxy", "127.0.0.1");
        const Network network{.sources = {server("").replace("//", "//ada:s3cret@")}, .proxy = "127.0.0.1:1"};
        QCOMPARE_EQ(Transfer(blob("sign-in").url, network, {}).head().snag, TransferError::None);
        QVERIFY(Transfer(blob("sign-in-then-away").url, network, {}).head().error.contains("port 1 "));
        m_home.resetVariables();
    }

    void refusesNamesThatLeaveTheCache()
    {
        QCOMPARE(causeOf([&] { downloader().pathOf({"u", "../a.whl", blob("ok").sha256}); }), "hash-mismatch");
        QCOMPARE(causeOf([&] { downloader().pathOf({"u", "a.whl", "../b"}); }), "hash-mismatch");
    }
};

GEARCHECK_SUITE(DownloaderTest)

} // namespace gearcheck::tests

#include "DownloaderTest.moc"
