#include "core/download/ConnectionTuner.h"
#include "core/download/Downloader.h"
#include "core/platform/Files.h"
#include "tests/support/PackageServer.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gearcheck::tests {

// One file over several connections.
class RangesTest : public QObject {
    Q_OBJECT

    static constexpr qint64 size = 1'500'000;

    static QString hash() { return QCryptographicHash::hash(blobOf(size), QCryptographicHash::Sha256).toHex(); }

    static RemoteFile blob(const QString& behaviour, bool withHash = true)
    {
        return {server(behaviour + "/blob/" + QString::number(size)), "blob.whl", withHash ? hash() : QString(), size};
    }

    Downloader downloader() const
    {
        return {m_home / "cache",
                {},
                {.maxTriesWithoutProgress = 3,
                 .firstPause = std::chrono::milliseconds(10),
                 .smallestSplitFile = 1'000'000,
                 .smallestRange = 100'000,
                 .speedWindow = std::chrono::milliseconds(60)}};
    }

    static QList<int> countsOn(const std::function<double(int)>& speedWith, ConnectionTuner tuner = {})
    {
        QList<int> counts;
        while (counts.size() < 6) {
            tuner.addSample(speedWith(tuner.count()));
            counts << tuner.count();
        }
        return counts;
    }

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        removeTree(m_home / "cache");
        resetServer();
    }

    void keepsOnlyTheConnectionsThatAddSpeed()
    {
        QCOMPARE(countsOn([](int) { return 100; }), QList({2, 1, 1, 1, 1, 1}));
        QCOMPARE(countsOn([](int count) { return std::min(25 * count, 100); }), QList({2, 4, 8, 4, 4, 4}));
        QCOMPARE(countsOn([](int count) { return count; }), QList({2, 4, 8, 8, 8, 8}));
        QCOMPARE(countsOn([](int) { return -1; }), QList({1, 1, 1, 1, 1, 1}));
        ConnectionTuner refused;
        refused.addSample(1);
        refused.addSample(2);
        refused.backOff();
        QCOMPARE(countsOn([](int count) { return count; }, refused), QList({2, 2, 2, 2, 2, 2}));
    }

    void fetchesEachByteOnce_data()
    {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<bool>("withHash");
        QTest::addColumn<bool>("splits");
        QTest::newRow("ranges") << "paced" << true << true;
        QTest::newRow("ranges, no hash") << "paced" << false << true;
        QTest::newRow("dropped connections") << "paced-drops" << true << true;
        QTest::newRow("a limit on connections") << "paced-two-only" << true << true;
        QTest::newRow("no ranges") << "paced-no-ranges" << true << false;
        QTest::newRow("no end to a range") << "paced-no-end" << true << false;
    }

    void fetchesEachByteOnce()
    {
        QFETCH(const QString, behaviour);
        QFETCH(const bool, withHash);
        QFETCH(const bool, splits);
        const RemoteFile fetched = downloader().fetch({blob(behaviour, withHash)}, {}).first();
        QCOMPARE_EQ(readFile(downloader().pathOf(fetched)), blobOf(size));
        QCOMPARE(bytesSent(), size);
        QCOMPARE(askServer("most-at-once").toInt() > 1, splits);
        QCOMPARE(filesIn(m_home / "cache/partial", {"*.at-*"}), QStringList());
    }

    void neverJoinsRangesOfDifferentFiles_data()
    {
        QTest::addColumn<bool>("withHash");
        QTest::newRow("paced-changes") << false;
        QTest::newRow("paced-corrupt") << true;
    }

    void neverJoinsRangesOfDifferentFiles()
    {
        QFETCH(const bool, withHash);
        QCOMPARE(downloader().fetch({blob(QTest::currentDataTag(), withHash)}, {}).first().sha256, hash());
    }

    void resumesFromItsPieces_data()
    {
        QTest::addColumn<bool>("inRanges");
        QTest::newRow("in ranges") << true;
        QTest::newRow("over one connection") << false;
    }

    // As a kill leaves them, one of them half joined.
    void resumesFromItsPieces()
    {
        QFETCH(const bool, inRanges);
        const QString partial = m_home / "cache/partial/" + hash();
        writeFile(partial, blobOf(size).first(400'000));
        writeFile(partial + ".at-300000", blobOf(size).sliced(300'000, 200'000));
        writeFile(partial + ".at-600000", blobOf(size).sliced(600'000, 500'000));
        writeFile(partial + ".at-1200000", blobOf(size).sliced(1'200'000, 250'000));
        (inRanges ? downloader() : Downloader(m_home / "cache", {})).fetch({blob("paced")}, {});
        QCOMPARE_EQ(readFile(downloader().pathOf(blob("paced"))), blobOf(size));
        QCOMPARE(bytesSent(), 250'000);
    }

    void holdsWhatWasWrittenInAnyOrderAndAcrossRestarts()
    {
        constexpr qint64 step = 50'000;
        const QByteArray bytes = blobOf(size);
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            QList<qint64> offsets;
            for (qint64 offset = 0; offset < size; offset += step)
                offsets << offset;
            std::shuffle(offsets.begin(), offsets.end(), random);
            const QString path = m_home / "cache/" + QString::number(seed);
            auto partial = std::make_unique<PartialFile>(path, QString(), std::stop_token());
            for (qsizetype done = 0; done < offsets.size(); ++done) {
                QCOMPARE(partial->gapFrom(offsets[done]).start, offsets[done]);
                partial->write(offsets[done], QByteArrayView(bytes).sliced(offsets[done], step));
                QCOMPARE(PartialFile::bytesAt(path), (done + 1) * step);
                if (random.bounded(5) == 0) {
                    partial.reset();
                    partial = std::make_unique<PartialFile>(path, QString(), std::stop_token());
                }
            }
            QCOMPARE(partial->sha256(), hash());
        }
    }
};

GEARCHECK_SUITE(RangesTest)

} // namespace gearcheck::tests

#include "RangesTest.moc"
