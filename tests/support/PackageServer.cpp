#include "tests/support/PackageServer.h"

#include "core/download/Transfer.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "tests/support/Sandbox.h"

#include <numeric>

namespace gearcheck::tests {

QByteArray askServer(const QString& what)
{
    QByteArray answer;
    Transfer(server("control/" + what), {}, {}).get([&](const auto&, QByteArrayView bytes) {
        answer.append(bytes);
        return true;
    });
    return answer;
}

QByteArray blobOf(qint64 size)
{
    QByteArray period(251, 0);
    std::iota(period.begin(), period.end(), '\0');
    return period.repeated(size / period.size() + 1).first(size);
}

void resetServer()
{
    askServer("reset");
}

qint64 bytesSent()
{
    return askServer("sent").toLongLong();
}

void makeCondaEnvironment(const QString& prefix, const QStringList& specs)
{
    const QStringList arguments{"create",
                                "--yes",
                                "--no-rc",
                                "--no-pyc",
                                "--no-shortcuts",
                                "--prefix",
                                prefix,
                                "--root-prefix",
                                locations::state() + "/users-conda",
                                "--override-channels",
                                "--channel",
                                server("ok/conda"),
                                "python=3.11",
                                "pip"};
    Command command{locations::tool("micromamba"), arguments + specs};
    command.environment.insert("CONDA_OVERRIDE_CUDA", "12"); // its search for a driver fails under Wine
    if (const ProcessResult result = runProcess(command, {}); !result.succeeded())
        qFatal("%s %s", result.output.constData(), qPrintable(result.errors));
}

} // namespace gearcheck::tests
