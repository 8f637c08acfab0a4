#include "core/project/Yaml.h"
#include "tests/core/plan/ProjectFolder.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class CondaProjectTest : public QObject {
    Q_OBJECT

    static QStringList valuesIn(const QString& yaml)
    {
        QStringList values;
        const auto fault =
            walkYaml(yaml, [&](const QString& place, const QString& text, int) { values << place + '=' + text; });
        return fault ? QStringList{fault->problem} : values;
    }

    ProjectFolder m_project;

private Q_SLOTS:
    void init() { m_project.reset(); }

    void readsASpecWhole_data()
    {
        QTest::addColumn<QString>("wheel");
        QTest::addColumn<QString>("conda");
        QTest::addColumn<QString>("reason");
        const auto wheel = [](const char* spec, const char* becomes) {
            QTest::newRow(spec) << becomes << "" << "as-wheel";
        };
        const auto conda = [](const char* spec, const char* becomes) {
            QTest::newRow(spec) << "" << becomes << "conda-forge";
        };
        const auto none = [](const char* spec, const char* reason) { QTest::newRow(spec) << "" << "" << reason; };
        wheel("pandas[version='>=2.1, <2.3', build=py*]", "pandas>=2.1,<2.3");
        wheel("pandas >= 2.1 , < 2.3 py311*", "pandas>=2.1,<2.3");
        wheel("pandas 2.1.*", "pandas==2.1.*");
        wheel("pandas=2.1*", "pandas==2.1.*");
        wheel("pandas=2.1.4=py311h1_0", "pandas==2.1.4");
        wheel("pandas!=2.1.*", "pandas!=2.1.*");
        wheel("pandas 2.0.*|2.1.*", "pandas>=2.0,<2.2");
        wheel("conda-forge/linux-64::pandas>2", "pandas>2");
        wheel("msgpack-python>=1.0", "msgpack>=1.0");
        wheel("py-opencv=4.8.1", "opencv-python==4.8.1.*");
        wheel("https://mirror.example/conda-forge/noarch/rich-13.7.0-pyhd8_0.conda", "rich==13.7.0");
        conda("Some_Tool>=1.2,<2", "some_tool>=1.2,<2");
        conda("gdal 3.6|3.8", "gdal 3.6|3.8");
        conda("gdal=3.6.2=py311h1_0", "gdal=3.6.2");
        conda("petsc=3.20=*complex*", "petsc[version='=3.20',build='*complex*']");
        QTest::newRow("pandas 1.5.*|2.1.*") << "pandas==2.1.*" << "" << "as-wheel";
        QTest::newRow("our-tool=0.3=pypi_0") << "our-tool==0.3" << "" << "";
        none("our-tool=0.3=dev_0", "unsupported");
        none("pandas[md5=0123abcd]", "unsupported");
        none("pandas (>=1,<2)|>3", "unsupported");
        none("lab::pandas", "other-channel");
        none("pandas[channel=lab]", "other-channel");
        none("conda-forge/label/beta::gdal", "other-channel");
    }

    void readsASpecWhole()
    {
        const Plan plan =
            m_project.plan("environment.yml", QString("dependencies:\n- \"%1\"").arg(QTest::currentDataTag()));
        QTEST(plan.requirements.join(' '), "wheel");
        QTEST(plan.conda.join(' '), "conda");
        QTEST(reasonsOfLines(plan).join(' '), "reason");
    }

    void refusesWhatItCannotRead_data()
    {
        QTest::addColumn<QString>("entry");
        for (const char* entry : {"pandas[excel]", "pandas>=", "pandas 1 2 3", "pan*das", "tools: [rich]", "pip: rich",
                                  "sel(amiga): rich", "rich  # [py<39]", "python=three"})
            QTest::newRow(entry) << entry;
    }

    void refusesWhatItCannotRead()
    {
        QFETCH(const QString, entry);
        QCOMPARE(m_project.refusal("environment.yml", "dependencies:\n- six\n- " + entry).section(':', 0, 0),
                 "environment.yml, line 3");
    }

    void followsSelectors()
    {
        const QString file = "dependencies:\n- sel(unix): rich\n- sel(win): colorama\n- six  # [not win]\n"
                             "- toolz  # [osx or win64]\n- attrs  # see [3]\n- pip:\n  - fire  # [osx]\n";
        QCOMPARE(m_project.plan("environment.yml", file).requirements, QStringList({"rich", "six", "attrs"}));
        QCOMPARE(m_project.plan("environment.yml", file, true, {}, "windows").requirements,
                 QStringList({"colorama", "toolz", "attrs"}));
    }

    void reportsWhatAnotherChannelMayHold()
    {
        const Plan plan =
            m_project.plan("environment.yml", "channels: [lab]\ndependencies: [aligner, conda-forge::gdal, rich]");
        QCOMPARE(reasonsOfLines(plan), QStringList({"channel", "maybe-other-channel", "conda-forge", "as-wheel"}));
        QCOMPARE(plan.requirements, QStringList{"rich"});
        QCOMPARE(findingIdsOf(plan), QStringList{"project-lines-left-out"});
    }

    void readsCondasOwnList()
    {
        const Plan plan = m_project.plan(
            "requirements.txt", "_openmp_mutex=5.1=1_gnu\npython=3.10.4=h12_0\nsix=1.16.0=pyhd3_1\nfire=0.5.0=pypi_0");
        QCOMPARE(plan.requirements, QStringList({"six==1.16.0", "fire==0.5.0"}));
        QCOMPARE(plan.python.text(), "3.10");
    }

    void treatsAFrozenCondaPackageAsCondas()
    {
        const Plan plan = m_project.plan("requirements.txt", "tables @ file:///b/pytables_1700000000000/work\n"
                                                             "GDAL @ file:///b/gdal_1700000000000/work");
        QCOMPARE(plan.requirements, QStringList{"tables"});
        QCOMPARE(plan.conda, QStringList{"gdal"});
    }

    void expandsAliasesAndMergeKeys()
    {
        QCOMPARE(valuesIn("a: &list [x, y]\nb: *list"), QStringList({"a/-=x", "a/-=y", "b/-=x", "b/-=y"}));
        QCOMPARE(valuesIn("- &one {k: 1, l: 1}\n- &two {l: 2, m: 2}\n- {<<: [*one, *two], k: 3}").mid(4),
                 QStringList({"-/k=3", "-/l=1", "-/m=2"}));
    }

    void boundsAliases()
    {
        QString yaml = "- &n0 x\n";
        for (int level = 1; level < 12; ++level)
            yaml += QString("- &n%1 [%2]\n").arg(level).arg(QString("*n%1, ").arg(level - 1).repeated(9));
        QCOMPARE(valuesIn(yaml), QStringList{"too large"});
        QCOMPARE(valuesIn("&loop [*loop]"), QStringList{"found an alias with no finished anchor"});
    }
};

GEARCHECK_SUITE(CondaProjectTest)

} // namespace gearcheck::tests

#include "CondaProjectTest.moc"
