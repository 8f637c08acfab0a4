#include "core/binary/Inspection.h"
#include "core/binary/Peek.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Binaries.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QRandomGenerator>

namespace gearcheck::tests {

class BinaryTest : public QObject {
    Q_OBJECT

    static std::optional<Json> inspected(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        try {
            binary::Reader reader(buffer);
            const binary::Inspection inspection = binary::inspect(reader);
            binary::visitSymbols(reader, inspection.headers, [](const binary::Symbol&) {});
            return Json(inspection);
        } catch (const binary::Malformed&) {
            return std::nullopt;
        }
    }

    static QByteArray field(const QByteArray& bytes, const char* name)
    {
        return dumpJson(inspected(bytes).value_or(Json::object()).value(name, Json()));
    }

    static LibrarySpec sample()
    {
        const QByteArray everywhere = "sm_75 sm_90a sm_100f compute_120";
        return {.needs = {"libcudart.so.12", "libc.so.6"},
                .gpuCode = QByteArrayList(4, everywhere) << everywhere + " sm_89",
                .rpath = "$ORIGIN:/opt/lib",
                .imports = {"_ZN3c104warnERKSs"},
                .exports = {"start", "stop"},
                .fileVersion = {9, 10, 2, 21}};
    }

    Sandbox m_home;

private Q_SLOTS:
    void readsEveryFormatAlike()
    {
        for (const QByteArray& file : {elfFile(sample()), peFile(sample()), fatBinary(sample().gpuCode)}) {
            QCOMPARE(field(file, "sass"), R"(["sm_75","sm_89","sm_90a","sm_100f"])");
            QCOMPARE(field(file, "ptx"), R"(["compute_120"])");
            QCOMPARE(field(file, "partial"), R"(["sm_89"])");
        }
        QCOMPARE(field(elfFile(sample()), "needs"), R"(["libcudart.so.12","libc.so.6"])");
        QCOMPARE(field(peFile(sample()), "needs"), R"(["libcudart.so.12","libc.so.6"])");
        QCOMPARE(field(elfFile(sample()), "rpath"), R"(["$ORIGIN","/opt/lib"])");
        QCOMPARE(field(elfFile(sample()), "cxxAbi"), R"("pre-cxx11")");
        QCOMPARE(field(peFile(sample()), "fileVersion"), R"("9.10.2.21")");
    }

    void takesALeanTargetForAWholeOne()
    {
        const QByteArrayList uneven = QByteArrayList(3, "sm_75 sm_90a") + QByteArrayList(5, "sm_90a");
        QCOMPARE(field(fatBinary(uneven), "partial"), "[]");
    }

    void findsFatBinariesAmongTheData()
    {
        // Past a window's edge, unaligned, and behind data that only begins like one.
        const QByteArray decoy = QByteArray::fromHex("50ed55ba01001000ffffffffffffffff");
        const QByteArray generated = fatBinary(QByteArrayList(6, "sm_80 compute_90/8.5"));
        for (const int before : {0, 3, (1 << 18) - 18, (1 << 18) - 16}) {
            const LibrarySpec spec{.gpuCode = QByteArrayList(2, "sm_80 sm_90 compute_90/8.3"),
                                   .constants = QByteArray(before, 'P') + decoy + generated};
            for (const QByteArray& file : {elfFile(spec), peFile(spec)}) {
                QCOMPARE(field(file, "images"), R"({"compute_90":8,"sm_80":8,"sm_90":2})");
                QCOMPARE(field(file, "partial"), R"(["sm_90"])");
                QCOMPARE(field(file, "ptxIsa"), R"("8.5")");
            }
        }
    }

    void takesSpecialKernelsAmongTheDataForNoLimit()
    {
        const QByteArrayList oneCardEach{"sm_80", "sm_86", "sm_90a", "sm_100f"};
        for (const QByteArrayList& special : {oneCardEach, QByteArrayList(20, "sm_90 sm_100")}) {
            const QByteArray file = elfFile({.gpuCode = {"sm_75 sm_80 sm_90 sm_100"}, .constants = fatBinary(special)});
            QCOMPARE(field(file, "groups"), R"([{"ptx":[],"ptxIsa":null,"sass":[75,80,90,100]}])");
        }
    }

    void takesTheTargetFromThePtxItself()
    {
        const QByteArray text = ".version 8.5\n.target sm_90a\n";
        QCOMPARE(field(ptxContainer(text, false), "ptx"), R"(["compute_90a"])");
        QCOMPARE(field(ptxContainer(".version 8.5\n.target sm_90\n", false), "ptx"), R"(["compute_90"])");
        // Literals, then six bytes copied from 16 back, then the rest.
        const QByteArray block = "\xf2\x01sm_90a\n\n.target " + QByteArray::fromHex("1000") + "\x10\n";
        QCOMPARE(field(ptxContainer(block, true), "ptx"), R"(["compute_90a"])");
    }

    void takesAFilesAbiFromItsOwnSymbols()
    {
        const LibrarySpec spec{
            .exports = {"_ZN3c104warnERKSs", "_ZNSt7__cxx114listIiE4sortEv", "_ZTVNSt7__cxx117collateIcEE"}};
        QCOMPARE(field(elfFile(spec), "cxxAbi"), R"("pre-cxx11")");
    }

    void listsTheSymbolsThatARealLinkerWrote()
    {
        const QString path =
            QCoreApplication::applicationDirPath() + "/../doubles/" + (onWindows() ? "nvcuda.dll" : "libcuda.so.1");
        QByteArrayList exported;
        QByteArrayList imported;
        binary::peek(path, [&](binary::Reader& file, const binary::Headers& headers) {
            binary::visitSymbols(file, headers, [&](const binary::Symbol& symbol) {
                (symbol.imported ? imported : exported) << symbol.name.toByteArray();
            });
            return true;
        });
        QCOMPARE(exported.count("cuInit"), 1);
        QCOMPARE(imported.count("getenv"), 1);
    }

    void readsWhatARealLinkerWrote()
    {
        const Answer answer = cli({"inspect", program("gearcheck-cli")});
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer["/sass"], "[]");
        QVERIFY2(answer["/needs"].contains("Qt6Core"), answer.text());
        if (onWindows())
            QCOMPARE(answer["/fileVersion"], GEARCHECK_VERSION ".0");
        else
            QCOMPARE(answer["/cxxAbi"], "cxx11");
    }

    void readsNamesLongerThanItsWindow()
    {
        LibrarySpec spec;
        for (int number = 0; number < 40; ++number)
            spec.imports << QByteArray(100'000, 'a') + QByteArray::number(number);
        spec.imports << "_Z1fSs";
        QCOMPARE(field(elfFile(spec), "cxxAbi"), R"("pre-cxx11")");
    }

    void tellsTheAbiOfASymbol()
    {
        for (const char* name :
             {"_ZN10tensorflow12OpDefBuilder5InputESs", "_ZNSs4sizeEv", "_ZN1aC2ERKS_Ss", "_Z1fILi32EEvS1_Ss"})
            QVERIFY2(binary::abiOfSymbol(name) == CxxAbi::Old, name);
        for (const char* name : {"_Z1fNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE", "_Z4nameB5cxx11v"})
            QVERIFY2(binary::abiOfSymbol(name) == CxxAbi::Cxx11, name);
        for (const char* name :
             {"_ZN3net6UseSslEv", "_ZN1aC2E5MySse", "_Z1fS0_6XSsimd", "openSsl", "_Z99999999999999999999Ss", ""})
            QVERIFY2(binary::abiOfSymbol(name) == CxxAbi::Unknown, name);
    }

    void knowsWhichGpusCodeRunsOn()
    {
        using ConnectionResult = GpuTarget::Suffix;
        QVERIFY(GpuTarget{86}.sassRunsOn(89));
        QVERIFY(!GpuTarget{86}.sassRunsOn(80));
        QVERIFY(!GpuTarget{100}.sassRunsOn(120));
        QVERIFY(GpuTarget{90}.ptxCompilesFor(120));
        QVERIFY(!(GpuTarget{90, ConnectionResult::Exact}).ptxCompilesFor(120));
        QVERIFY(!(GpuTarget{120, ConnectionResult::Exact}).sassRunsOn(121));
        QVERIFY((GpuTarget{100, ConnectionResult::Family}).sassRunsOn(103));
        QVERIFY(!(GpuTarget{100, ConnectionResult::Family}).ptxCompilesFor(120));
    }

    void detectsTruncatedFiles()
    {
        for (const QByteArray& file : {elfFile(sample()), peFile(sample())}) {
            for (qsizetype size = 0; size < file.size(); ++size)
                QVERIFY2(!inspected(file.left(size)), qPrintable(QString::number(size)));
        }
    }

    // Any other exception fails the test, and the sanitizers watch the reads.
    void survivesDamage()
    {
        QRandomGenerator random(4);
        int refused = 0;
        int read = 0;
        for (const QByteArray& file : {elfFile(sample()), peFile(sample()), fatBinary(sample().gpuCode)}) {
            for (int round = 0; round < 2000; ++round) {
                QByteArray damaged = file;
                for (int count = random.bounded(1, 6); count > 0; --count) {
                    const qsizetype at = random.bounded(damaged.size() - 8);
                    const qsizetype width = random.bounded(1, 9);
                    damaged.replace(at, width,
                                    QByteArray(width, static_cast<char>(round % 2 == 0 ? 0xff : random.bounded(256))));
                }
                ++(inspected(damaged) ? read : refused);
            }
        }
        QCOMPARE_GT(refused, 500);
        QCOMPARE_GT(read, 500);
    }

    void refusesWhatIsNoLibrary()
    {
        writeFile(m_home / "notes.so", "hello");
        writeFile(m_home / "empty.dll", "");
        for (const char* name : {"notes.so", "empty.dll", "absent.so", ""}) {
            const Answer answer = cli({"inspect", m_home / name});
            QCOMPARE(answer.status, 2);
            QCOMPARE(answer["/error/cause"], "bad-input");
        }
    }
};

GEARCHECK_SUITE(BinaryTest)

} // namespace gearcheck::tests

#include "BinaryTest.moc"
