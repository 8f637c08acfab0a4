#include "tests/support/Wheels.h"

#include "core/platform/Files.h"
#include "core/platform/Process.h"
#include "core/tools/SuppliedPython.h"
#include "tests/support/Sandbox.h"

#include <QUrl>

namespace gearcheck::tests {

void offerWheel(const QString& folder, const QString& name, const QString& version, std::map<QString, QByteArray> files)
{
    const QString stem = name + '-' + version;
    const QString info = stem + ".dist-info";
    const QString tag = onWindows() ? "py3-none-win_amd64" : "py3-none-manylinux_2_28_x86_64";
    files[info + "/METADATA"] = QString("Metadata-Version: 2.1\nName: %1\nVersion: %2\n").arg(name, version).toUtf8();
    files[info + "/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: " + tag.toUtf8() + '\n';
    QByteArray& record = files[info + "/RECORD"];
    for (const auto& [path, bytes] : files)
        record += path.toUtf8() + ",,\n";
    const QString tree = folder + "-unpacked/" + stem;
    for (const auto& [path, bytes] : files)
        writeFile(tree + '/' + path, bytes);

    const ResolvedSources access = ResolvedSources::to({.channel = server("ok/conda")});
    const Version python("3.11");
    const Environment base = supplyPython(python, pythonToResolveWith(python, access, {}).packages, access, {});
    makeFolder(folder);
    const ProcessResult zip =
        runProcess({.program = base.interpreter,
                    .arguments = {"-m", "zipfile", "-c", folder + '/' + stem + '-' + tag + ".whl", name, info},
                    .workingFolder = tree},
                   {});
    if (!zip.succeeded())
        qFatal("%s", qPrintable(zip.errors));
    setVariable("PIP_FIND_LINKS", QUrl::fromLocalFile(folder).toEncoded());
}

QByteArray libraryFor(const QByteArray& targets)
{
    const LibrarySpec spec{.gpuCode = {targets}};
    return onWindows() ? peFile(spec) : elfFile(spec);
}

} // namespace gearcheck::tests
