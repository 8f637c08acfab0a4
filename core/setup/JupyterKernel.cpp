#include "core/setup/JupyterKernel.h"

#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Text.h"
#include "core/wsl/Client.h"

#include <QUuid>

namespace gearcheck {
namespace {

QString kernelFolderOf(const QString& environment)
{
    return qEnvironmentVariable("JUPYTER_DATA_DIR", platform::jupyterFolder()) + "/kernels/" + fileNameFor(environment);
}

} // namespace

QString fileNameFor(const QString& path)
{
    return "gearcheck-" + QUuid::createUuidV5({}, path).toString(QUuid::Id128).left(10);
}

QString registerJupyterKernel(const Environment& environment, const Settings& settings, const Task& task)
{
    if (!environment.importable(kernelPackage))
        //: %1: a package; %2: an environment's name
        throw Failure::badInput(Text::tr("Jupyter needs the package %1 in “%2”.").arg(kernelPackage, environment.name),
                                Text::tr("Add it with: gearcheck-cli install --with %1 --env \"%2\"")
                                    .arg(kernelPackage, shownPath(environment.path)));
    QString name = QString("Python (%1)").arg(environment.name);
    Json kernel{{"language", "python"}};
    if (const Location place = environment.location(); place.inWsl()) {
        const wsl::Status status = wsl::Status::read(place.distribution);
        const wsl::Client client(status);
        client.ask("jupyter", {{"folder", place.path}}, settings, task);
        name = QString("Python (%1, %2)").arg(environment.name, place.distribution);
        // WSL forwards the kernel's ports to Windows' localhost, but no signals.
        const QStringList inside{"/bin/sh", "-c", R"sh(exec "$0" -m ipykernel_launcher -f "$(wslpath -u "$1")")sh",
                                 environment.interpreter, "{connection_file}"};
        kernel["argv"] =
            QStringList{shownPath(status.program)} + client.distribution().selector() + QStringList{"--exec"} + inside;
        kernel["interrupt_mode"] = "message";
    } else {
        kernel["argv"] =
            QStringList{shownPath(environment.interpreter), "-m", "ipykernel_launcher", "-f", "{connection_file}"};
    }
    kernel["display_name"] = name;
    writeFile(kernelFolderOf(environment.path) + "/kernel.json", dumpJson(kernel, 2));
    return name;
}

void removeJupyterKernel(const QString& environment)
{
    removeTree(kernelFolderOf(environment));
}

} // namespace gearcheck
