#include "core/explain/Phrases.h"
#include "core/explain/Signatures.h"
#include "core/explain/Tables.h"
#include "core/findings/Messages.h"
#include "core/platform/Files.h"
#include "core/report/Reply.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace gearcheck::tests {

class ExplainTest : public QObject {
    Q_OBJECT

    static Explanation explained(const QByteArray& bytes) { return Explanation::of(Log(bytes), Catalog::current()); }

    static QString blamed(const QByteArray& bytes)
    {
        return causesOf(
            filtered(explained(bytes).findings, [](const Finding& one) { return one.severity != Severity::Info; }));
    }

    static QMap<QString, QByteArray> waysToPaste(const QStringList& lines)
    {
        const QString text = lines.join('\n');
        const auto each = [&](const QString& before, const QString& after = {}) {
            return QString(before + lines.join(after + '\n' + before) + after).toUtf8();
        };
        const auto wrapped = [](const QString& line) {
            return QString(line).replace(QRegularExpression("(.{47})"), "\\1\n");
        };
        return {{"CRLF", lines.join("\r\n").toUtf8()},
                {"UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)},
                {"UTF-16, big-endian", QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text)},
                {"code page", "Ger\xe4t\n" + QString(text)
                                                 .replace(u'‘', u'\x91')
                                                 .replace(u'’', u'\x92')
                                                 .replace(QRegularExpression("[^\\x00-\\xff]"), "\u00b5")
                                                 .toLatin1()},
                {"colours", each("\x1b[1;31m", "\x1b[0m").replace("Error", "\x1b[0;32mError\x1b[m")},
                {"notebook", each("\\u001b[0;31m", "\\u001b[0m")},
                {"quoted", each("> > ")},
                {"fenced", "I get this:\n```python\n" + text.toUtf8() + "\n```\n"},
                {"wrapped", transformed(lines, wrapped).join('\n').toUtf8()},
                {"joined", lines.join(' ').toUtf8()}};
    }

private Q_SLOTS:
    void everySignatureIsSoundAndFindsItsExample()
    {
        const QStringList ids =
            transformed(Signature::all(), &Signature::id) + QStringList{"os-windows", "os-linux", "os-wsl2"};
        for (const Signature& one : Signature::all()) {
            const QByteArray id = one.id.toUtf8();
            QVERIFY2(ids.count(one.id) == 1 && !one.source.isEmpty() &&
                         (one.message.isEmpty() || findMessageText(one.message)),
                     id);
            for (const QString& other : (one.needs + one.unless).join('|').split('|', Qt::SkipEmptyParts))
                QVERIFY2(ids.contains(other), id);
            QVERIFY2(findBy(hitsIn(Log(one.example.toUtf8())), &Hit::signature, &one), id);
        }
    }

    void phrasesAreFoundWhereAPlainSearchFindsThem()
    {
        QRandomGenerator random(5);
        const auto word = [&](int length) {
            QString text;
            while (text.size() < length)
                text += QChar('a' + random.bounded(3));
            return text;
        };
        QStringList phrases;
        while (phrases.size() < 200)
            phrases << word(1 + random.bounded(9));
        const QString text = word(3000);
        QSet<std::pair<qsizetype, qsizetype>> plain;
        for (qsizetype phrase = 0; phrase < phrases.size(); ++phrase) {
            for (qsizetype at = -1; (at = text.indexOf(phrases[phrase], at + 1)) >= 0;)
                plain.insert({phrase, at});
        }
        QSet<std::pair<qsizetype, qsizetype>> found;
        Phrases(phrases).findIn(Log(text.toUpper().toUtf8()),
                                [&](qsizetype phrase, qsizetype from, qsizetype) { found.insert({phrase, from}); });
        QCOMPARE_GT(plain.size(), text.size());
        QCOMPARE_EQ(found, plain);
    }

    void givesEveryLineBackAsItWas()
    {
        QRandomGenerator random(9);
        const QStringList pieces{"a", "word", " ", "   ", "\t", "错误", "é"};
        QStringList lines;
        while (lines.size() < 1500) {
            QString line;
            for (int count = random.bounded(12); count > 0; --count)
                line += pieces[random.bounded(pieces.size())];
            lines << line;
        }
        lines << "end 错误 ";
        const Log log(lines.join('\n').toUtf8());
        qsizetype place = 0;
        for (qsizetype at = 0; at < lines.size(); ++at) {
            const qsizetype letters = lines[at].count(QRegularExpression("[a-z]"));
            if (letters > 0) {
                const QList<Log::Line> found = log.linesAt(place + letters / 2, 1);
                QCOMPARE(found.first().number, std::max<qsizetype>(at, 1));
                QCOMPARE(transformed(found, &Log::Line::text), lines.mid(at - 1, 3));
            }
            place += letters;
        }
        QCOMPARE(place, log.size());
    }

    void namesTheCauseHoweverItWasPasted_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QStringList>("causes");
        QTest::addColumn<QStringList>("others");
        for (const char* file : {"logs.json", "logs-with-tables.json"}) {
            const Json cases =
                parseJson(readText(sourcePath() + "/tests/fixtures/" + QString(file)).toUtf8()).at("cases");
            for (const Json& one : cases)
                QTest::newRow(one.at("name").get<std::string>().c_str())
                    << one.at("log").get<QStringList>() << one.at("causes").get<QStringList>()
                    << one.value("not", QStringList());
        }
    }

    void namesTheCauseHoweverItWasPasted()
    {
        QFETCH(const QStringList, lines);
        QFETCH(const QStringList, causes);
        QFETCH(const QStringList, others);
        const QString plain = blamed(lines.join('\n').toUtf8());
        const QStringList named = plain.split(' ');
        QCOMPARE(named.first(), causes.value(0, "unknown"));
        for (const QString& cause : causes + others)
            QVERIFY2(named.contains(cause) == causes.contains(cause), qPrintable(plain));
        const auto ways = waysToPaste(lines);
        for (const auto& [way, bytes] : ways.asKeyValueRange())
            QVERIFY2(blamed(bytes) == plain, qPrintable(way + ": " + blamed(bytes) + " for " + plain));
    }

    void readsTablesIntoAMachine()
    {
        const Machine machine =
            explained(
                "| NVIDIA-SMI 610.47    KMD Version: 610.47    CUDA UMD Version: 13.3 |\n"
                "|   0  NVIDIA GeForce RTX 4070 Ti SUPER   WDDM |\nCuda compilation tools, release 12.4, V12.4.99\n"
                "$ pip install torch==2.0.0 numpy==1.0\nPackage Version\n------- -------\nmesh-tensorflow 0.1.21\n"
                "torch 2.7.1+cu126\nnumpy 2.1.3\n2to3 1.0\njax==0.6.2\njaxlib==0.6.2\njax-cuda12-plugin==0.6.2\n")
                .machine;
        QCOMPARE(machine.gpus.value(0).capability, 89);
        QCOMPARE(machine.driver.version.text() + ' ' + machine.driver.cuda.text() + ' ' +
                     machine.nvccs.value(0).version.text(),
                 "610.47 13.3 12.4");
        const Environment environment = machine.environments.value(0);
        QCOMPARE(transformed(environment.packages,
                             [](const Package& one) -> QString { return one.name + ' ' + one.version.text(); })
                     .join(", "),
                 "torch 2.7.1+cu126, numpy 2.1.3, jax 0.6.2, jaxlib 0.6.2, jax-cuda12-plugin 0.6.2");
        QCOMPARE(transformed(environment.frameworks, [](const InstalledFramework& one) { return one.cuda.text(); }),
                 QStringList({"12.6", "12"}));
    }

    void aWordOrLabelIsNoCard()
    {
        const auto capability = [](const QByteArray& text) { return explained(text).machine.gpus.value(0).capability; };
        for (const char* text : {"wait: P90=3 P100=7", "the P100 of 9 s", "median, p95 and the P100",
                                 "after a 100 step warm-up", "see L40 of x.py", "run v100 done", "logged in to titan",
                                 "commit b200 broke it", "cell A100: empty", "w 200 h 100"})
            QVERIFY2(capability(text) == 0, text);
        QCOMPARE(capability("it fails on my P100 only"), 60);
        QCOMPARE(capability("GPU: v100"), 70);
        QCOMPARE(capability("trained with A100-SXM4-80GB"), 80);
        QCOMPARE(capability("8x H100"), 90);
        QCOMPARE(capability("NVIDIA TITAN V"), 70);
        QCOMPARE(capability(QByteArray("p99 3 p100 7\n").repeated(50) + "Tesla T4"), 75);
        const QByteArray error = "\nCUDA error: no kernel image is available for execution on the device";
        QCOMPARE(blamed("step 5080" + error), blamed(error));
    }

    void marksTheLinesAndDecodesTheName()
    {
        const Explanation explanation = explained(
            QByteArray("step\n").repeated(3000) +
            "E cuda_dnn.cc] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one "
            "has already been registered\n"
            "a\nb\nImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory\n");
        QCOMPARE(transformed(explanation.lines,
                             [](const auto& line) {
                                 return QString("%1:%2").arg(line.number).arg(static_cast<int>(line.mark));
                             })
                     .join(' '),
                 "3001:2 3003:0 3004:1");
        QCOMPARE(explanation.implied.value(0).arguments, QStringList({"libcudart.so.11.0", "11"}));
        QCOMPARE(explained("Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not "
                           "found\nSkipping registering GPU devices")
                     .implied.value(0)
                     .text(),
                 "cudart64_110.dll belongs to CUDA 11.");
        QCOMPARE(explained("ImportError: ops.so: undefined symbol: _ZN3c105ErrorC1ENS_14SourceLocationESs")
                     .implied.value(0)
                     .id,
                 "reason-implies-old-abi");
    }

    void saysWhenAllThatItKnowsIsHarmless()
    {
        const QByteArray noise = "W py_utils.cc:38] TF-TRT Warning: Could not find TensorRT\nepoch 1\n";
        QCOMPARE(explained(noise).root().message.id, "log-only-harmless");
        QCOMPARE(explained(noise + "QuuxError: the quux is bent").root().message.id, "log-unknown");
        QCOMPARE(explained("epoch 1").root().message.id, "log-unknown");
    }

    void aReplyEscapesMarkupAndRedactsNames()
    {
        const QByteArray text = "``` <b>@ada /home/grace/x https://u:s3cret@mirror.example "
                                "AssertionError: Torch not compiled with CUDA enabled";
        const QString reply = asReply(explained(text), Log(text));
        QVERIFY2(reply.startsWith("## ") && reply.contains("````text\n``` <b>") && !reply.contains("grace") &&
                     !reply.contains("s3cret"),
                 qPrintable(reply));
    }

    void refusesWhatIsNoLog()
    {
        for (const QByteArray& bytes : {QByteArray(), QByteArray("\xef\xbb\xbf \r\n"),
                                        readFile(sourcePath("resources/icons/gearcheck.png")).value_or(QByteArray()),
                                        QByteArray(4096, '\0'), QByteArray(Log::largest + 1, 'a')})
            QCOMPARE(causeOf([&] { Log{bytes}; }), "bad-input");
        QCOMPARE(blamed("没有任何英文字母"), "unknown");
    }
};

GEARCHECK_SUITE(ExplainTest)

} // namespace gearcheck::tests

#include "ExplainTest.moc"
