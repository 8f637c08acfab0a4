#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gearcheck::tests {

class RealPackagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_work;

private Q_SLOTS:
    void initTestCase()
    {
        const char* script = "git clone --quiet \"$0\" clone && cd clone && cmake --preset linux -DBUILD_TESTING=OFF "
                             "&& cmake --build --preset linux && "
                             "cmake --install build/linux --prefix ../installed && python3 installer/package.py linux "
                             "build/linux ../dist && "
                             "cd ../dist && rm -rf ../clone && sha256sum --check SHA256SUMS && dpkg-deb --extract "
                             "*.deb ../deb && for a in *.tar.gz; do tar -xf $a -C .. || exit; done";
        const ProcessResult result = runProcess(
            {.program = "/bin/sh", .arguments = {"-c", script, sourcePath()}, .workingFolder = m_work.path()}, {});
        QVERIFY2(result.succeeded(), result.output.right(2000) + result.errors.toUtf8());
        QVERIFY(QFileInfo::exists(m_work.filePath("deb/usr/share/applications/gearcheck.desktop")));
        QVERIFY(QFileInfo::exists(m_work.filePath("deb/usr/share/icons/hicolor/256x256/apps/gearcheck.png")));
    }

    void runsTheMainJob_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("cmake --install") << "installed/bin";
        QTest::newRow("deb") << "deb/usr/bin";
        QTest::newRow("archive") << "Gearcheck-" GEARCHECK_VERSION;
    }

    void runsTheMainJob()
    {
        QFETCH(const QString, folder);
        const ProcessResult wizard =
            runProcess({"xvfb-run", {"--auto-servernum", m_work.filePath(folder + "/gearcheck"), "--version"}}, {});
        QVERIFY2(wizard.output.contains(GEARCHECK_VERSION), wizard.output + wizard.errors.toUtf8());

        const Sandbox home;
        useDriver(gtx1060);
        const Answer answer = cliProcess(QStringList{"install", "torch", "--env", home / "env"} + loopbackOptions(),
                                         m_work.filePath(folder));
        QVERIFY2(answer.status == 0, answer.text());
        QCOMPARE(answer.tests(), provenOnTheCard);
    }
};

GEARCHECK_SUITE(RealPackagesTest)

} // namespace gearcheck::tests

#include "RealPackagesTest.moc"
