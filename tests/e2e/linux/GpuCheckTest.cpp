#include "core/platform/Files.h"
#include "core/platform/SessionPlatform.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class GpuCheckTest : public QObject {
    Q_OBJECT

    // The rows that are not fine, beside an nvidia-smi that gives this name and is too old to know compute_cap.
    QString differences(const QByteArray& name) const
    {
        writeFile(m_home / "bin/nvidia-smi",
                  "#!/bin/sh\ncase $1 in\n*,name) answer='" + name +
                      "' ;;\n*,driver_version) answer=580.95.05 ;;\n*,memory.total) answer=6144 ;;\n"
                      "*) exit 2 ;;\nesac\necho \"00000000:0A:00.0, $answer\"\n");
        QFile::setPermissions(m_home / "bin/nvidia-smi", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const Answer answer = cliProcess({"gpu-check"});
        QStringList rows;
        for (const Json& row : answer.json.at("rows")) {
            if (row.at("result") == "differs" && row.at("what") != "Seconds per GPU")
                rows << row.at("what").get<QString>();
        }
        return rows.join(", ");
    }

    Sandbox m_home;

private Q_SLOTS:
    void comparesWithNvidiaSmiAndTheLimits()
    {
        useDriver(gtx1060, "busy"); // whose speeds are not judged
        QCOMPARE(differences("NVIDIA GeForce GTX 1060 6GB"), "");
        QCOMPARE(differences("Another card"), "GPU at 0000:0a:00.0");
        useDriver(gtx1060, "slow");
        QCOMPARE(differences("NVIDIA GeForce GTX 1060 6GB"),
                 platform::isOnBattery() ? "" : "Arithmetic in GFLOP/s, Memory in GB/s");
    }
};

GEARCHECK_SUITE(GpuCheckTest)

} // namespace gearcheck::tests

#include "GpuCheckTest.moc"
