#include "core/platform/ScratchFolder.h"
#include "core/platform/Files.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class ScratchFolderTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void startsEmptyBesideALeftover()
    {
        const QString cache = m_home / "cache";
        const QString usual = ScratchFolder(cache, "install").path();
        QCOMPARE(ScratchFolder(cache, "install").path(), usual);

        writeFile(usual + "/half-unpacked", "x");
        const ScratchFolder next(cache, "install");
        QVERIFY(QFileInfo(next.path()).isDir());
        QVERIFY(entriesOf(next.path()).isEmpty());

        QVERIFY(!ScratchFolder::sweep(cache));
        QVERIFY(!QFileInfo::exists(usual));
        QVERIFY(QFileInfo::exists(next.path()));
    }
};

GEARCHECK_SUITE(ScratchFolderTest)

} // namespace gearcheck::tests

#include "ScratchFolderTest.moc"
