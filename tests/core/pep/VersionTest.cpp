#include "core/pep/Requirement.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class VersionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ordersAsPep440Does()
    {
        const QStringList ascending{"not a version",  "1.0.dev1",  "1.0a1.dev1", "1.0a1",     "1.0b2",
                                    "1.0rc1",         "1.0",       "1.0+abc",    "1.0+abc.5", "1.0+5",
                                    "1.0.post1.dev1", "1.0.post1", "1.9",        "1.10",      "1!0.1"};
        for (qsizetype low = 0; low < ascending.size(); ++low) {
            for (qsizetype high = low + 1; high < ascending.size(); ++high)
                QVERIFY2(Version(ascending[low]) < Version(ascending[high]),
                         qPrintable(ascending[low] + " < " + ascending[high]));
        }
        QCOMPARE_EQ(Version("v1.0.0-RC.1"), Version("1rc1"));
        QCOMPARE(Version("580.95.05").text(), "580.95.05");
    }

    void admits_data()
    {
        QTest::addColumn<QString>("requirement");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        QTest::newRow("exact") << "torch==2.7" << "2.7.0+cu126" << "2.7.1";
        QTest::newRow("local") << "torch==2.7.1+cu118" << "2.7.1+cu118" << "2.7.1+cu126";
        QTest::newRow("wildcard") << "torch==2.1.*" << "2.1.2" << "2.10.0";
        QTest::newRow("excluded") << "torch!=2.1.*" << "2.10.0" << "2.1.0";
        QTest::newRow("compatible") << "torch~=2.7.0" << "2.7.1" << "2.8.0";
        QTest::newRow("range") << "Torch[opt] (>=2.1, <2.3)" << "2.2.2" << "2.3.0rc1";
        QTest::newRow("above") << "torch>2.1; os_name == 'nt'" << "2.1.1" << "2.1.post1";
        QTest::newRow("at most") << "torch<=2.1" << "2.1.0+cpu" << "2.1.1";
        QTest::newRow("identical") << "torch===2.1.0" << "2.1.0" << "2.1.0+cpu";
    }

    void admits()
    {
        QFETCH(const QString, requirement);
        QFETCH(const QString, inside);
        QFETCH(const QString, outside);
        const Requirement parsed = Requirement::of(requirement);
        QCOMPARE(parsed.name, "torch");
        QVERIFY(parsed.admits(Version(inside)));
        QVERIFY(!parsed.admits(Version(outside)));
    }

    void refusesWhatIsNoRequirement()
    {
        for (const char* text :
             {"", "torch=2", "torch 2.1", "torch>=2.*", "torch~=2", "--index-url=x", "a\nb", "torch==", "../torch"})
            QVERIFY2(!Requirement::parse(text), text);
    }
};

GEARCHECK_SUITE(VersionTest)

} // namespace gearcheck::tests

#include "VersionTest.moc"
