// Writes logs, and one sound file of each binary format, into folders for the fuzzers to start from.
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "tests/support/Binaries.h"
#include "tests/support/Folders.h"

using namespace gearcheck;
using namespace gearcheck::tests;

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int /*argc*/, char** argv)
{
    for (const char* file : {"logs.json", "logs-with-tables.json"}) {
        const Json cases =
            parseJson(readText(gearcheck::tests::sourcePath() + "/tests/fixtures/" + QString(file)).toUtf8())
                .at("cases");
        for (const Json& one : cases) {
            const QByteArray log = one.at("log").get<QStringList>().join('\n').toUtf8();
            writeFile(QString::fromLocal8Bit(argv[1]) + "/log/" + QString::number(qHash(log)), log);
        }
    }
    const QString folder = QString::fromLocal8Bit(argv[1]) + "/binary";
    const LibrarySpec spec{.needs = {"libcudart.so.12"},
                           .gpuCode = {"sm_75 sm_90a", "compute_120"},
                           .soname = "libseed.so",
                           .rpath = "$ORIGIN",
                           .imports = {"_ZN3c104warnERKS1_Ss"},
                           .constants = "release 12.4",
                           .fileVersion = {9, 1, 0, 70}};
    writeFile(folder + "/elf", elfFile(spec));
    writeFile(folder + "/pe", peFile(spec));
    writeFile(folder + "/fatbin", fatBinary(spec.gpuCode));
    writeFile(folder + "/cache", readFile(platform::loaderCacheFile()).value_or(QByteArray()).left(2048));
}
