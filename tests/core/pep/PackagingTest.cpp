#include "core/pep/Marker.h"
#include "core/pep/Range.h"
#include "core/pep/Requirement.h"
#include "core/platform/Process.h"
#include "core/tools/SuppliedPython.h"
#include "core/util/JsonIo.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// The judge is the copy of `packaging` inside a current pip.
class PackagingTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void agreesOnVersionsSpecifiersAndMarkers()
    {
        const Environment python =
            pythonToResolveWith(Version("3.11"), ResolvedSources::to({.channel = server("ok/conda")}), {}).environment;
        const ProcessResult oracle =
            runProcess({python.interpreter, {"-B", sourcePath("tests/fixtures/packaging_oracle.py")}}, {});
        QVERIFY2(oracle.succeeded(), qPrintable(oracle.errors));
        const QByteArrayList lines = oracle.output.trimmed().split('\n');
        QCOMPARE_GT(lines.size(), 2000);
        for (const QByteArray& line : lines) {
            const Json row = parseJson(line);
            const Version left(row[0].get<QString>());
            const auto specifier = row[3].get<QString>();
            QVERIFY2((left < Version(row[1].get<QString>())) == row[2], line);
            QVERIFY2(Specifier::of(specifier).admits(left) == row[4], line);
            QVERIFY2(markerHolds(row[5].get<QString>(), markerValues(Version("3.10.4"), true)) == row[6].get<bool>(),
                     line);
            // A range may be wider than its specifier, never narrower. Only final releases are shared.
            const bool final = !left.isPreRelease() && left.local().isEmpty();
            QVERIFY2(!final || row[4] == false || Range(specifier).meets(Range("==" + left.text())), line);
        }
    }

    void refusesWhatIsNoMarker()
    {
        for (const QString& text :
             {QString("python_version"), QString("colour == 'red'"), QString("(os_name == 'nt'"), QString(5000, '(')})
            QVERIFY2(!isMarker(text), qPrintable(text.left(30)));
    }
};

GEARCHECK_SUITE(PackagingTest)

} // namespace gearcheck::tests

#include "PackagingTest.moc"
