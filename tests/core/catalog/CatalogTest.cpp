#include "core/catalog/Catalog.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class CatalogTest : public QObject {
    Q_OBJECT

    const Catalog& m_catalog = Catalog::current();

private Q_SLOTS:
    void knowsCardsAsPeopleTypeThem()
    {
        for (const char* name :
             {"GeForce GTX 1060", "NVIDIA GeForce GTX 1060 6GB", "gtx1060", "1060", "GTX-1060 with Max-Q Design"})
            QVERIFY2(m_catalog.capabilitiesOfCard(name) == QList{61}, name);
        QCOMPARE(m_catalog.capabilitiesOfCard("NVIDIA GeForce RTX 5070 Laptop GPU"), QList{120});
        QCOMPARE(m_catalog.capabilitiesOfCard("Tesla V100-SXM2-16GB"), QList{70});
        QCOMPARE(m_catalog.capabilitiesOfCard("RTX PRO 6000"), QList{120});
        QCOMPARE_GT(m_catalog.capabilitiesOfCard("GT 730").size(), 1);
        QVERIFY(m_catalog.capabilitiesOfCard("Voodoo 3").isEmpty());
        QCOMPARE(m_catalog.chipWithDeviceId(0x2684)->capability, 89);
        QVERIFY(!m_catalog.chipWithDeviceId(0xfffe));
    }

    void knowsVariantsAndPartsOfCards()
    {
        const std::map<QString, int> cards{{"NVIDIA GeForce RTX 3050 OEM", 86},
                                           {"NVIDIA H20-3e", 90},
                                           {"NVIDIA A800 40GB Active", 80},
                                           {"NVIDIA RTX 5000 Ada Generation Embedded GPU", 89},
                                           {"NVIDIA A100-SXM4-40GB MIG 1g.5gb", 80},
                                           {"GRID A100D-80C", 80},
                                           {"GRID T4-16Q", 75},
                                           {"NVIDIA H100XM-1-10CME", 90},
                                           {"NVIDIA RTX 6000D-84A", 120},
                                           {"GRID K520", 30}};
        for (const auto& [name, capability] : cards)
            QVERIFY2(m_catalog.capabilitiesOfCard(name) == QList{capability}, qPrintable(name));
    }

    void listsPtxVersionsInOrder()
    {
        QVERIFY(std::ranges::is_sorted(m_catalog.toolkits, {}, &CudaToolkit::ptxIsa));
        QCOMPARE(m_catalog.cudaOfPtx(Version("8.5")).text(), "12.5");
        QCOMPARE(m_catalog.cudaOfPtx(Version("8.7")).text(), "12.8");
        QCOMPARE(m_catalog.cudaOfPtx(Version("99.0")).text(), "");
    }

    void takesTensorFlowsCudnnFromItsHeaders()
    {
        const Build* build = m_catalog.build("tensorflow", Version("2.22.0"), Version("12"), Os::Linux);
        QCOMPARE(build ? build->cudnn.majorMinor().text() : QString(), "9.10");
    }

    void mapsDriversToCuda()
    {
        QCOMPARE(m_catalog.newestCudaOf(Version("581.57"), Os::Windows).text(), "13.0");
        QCOMPARE(m_catalog.newestCudaOf(Version("535.104.05"), Os::Linux).text(), "12.2");
        QCOMPARE(m_catalog.driverToRun(Version("12.6"), Os::Linux).text(), "525.60.13");
        QCOMPARE(m_catalog.driverToRun(Version("12.6"), Os::Wsl2).text(), "528.33");
        QCOMPARE(m_catalog.driverToRun(Version("10.2"), Os::Linux).text(), "440.33");
    }
};

GEARCHECK_SUITE(CatalogTest)

} // namespace gearcheck::tests

#include "CatalogTest.moc"
