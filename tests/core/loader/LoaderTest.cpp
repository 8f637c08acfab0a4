#include "core/loader/Loader.h"
#include "core/machine/Environment.h"
#include "core/platform/Files.h"
#include "core/platform/Process.h"
#include "core/platform/ScratchFolder.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QRandomGenerator>

namespace gearcheck::tests {

// The judge is the real loader: glibc's through LD_DEBUG, and Wine's or Windows'.
class LoaderTest : public QObject {
    Q_OBJECT

    static QStringList nvidiaFiles(const QStringList& paths)
    {
        QStringList real =
            transformed(paths, [](const QString& path) { return QFileInfo(path).canonicalFilePath().toLower(); });
        real.removeIf([](const QString& path) { return cudaLibraryOf(QFileInfo(path).fileName()).isEmpty(); });
        real.sort();
        return real;
    }

    static QStringList reallyLoaded(const QString& loader, const QString& library)
    {
        auto variables = QProcessEnvironment::systemEnvironment();
        variables.insert("LD_DEBUG", "libs");
        const ProcessResult run = runProcess({loader, {shownPath(library)}, variables}, {});
        const QStringList lines = splitLines(run.errors).filter("calling init: ");
        return run.succeeded()
                   ? nvidiaFiles(transformed(lines, [](const QString& line) { return line.section("init: ", 1); }))
                   : QStringList();
    }

    static QStringList predicted(const QString& loader, const QString& library)
    {
        const SearchPaths paths = SearchPaths::ofThisProcess({}, {});
        Loader model(paths, loader);
        return model.load(library) ? nvidiaFiles(transformed(model.choices(), &Loader::Choice::path)) : QStringList();
    }

    Sandbox m_home;

private Q_SLOTS:
    void agreesWithTheRealLoaderOnRandomLayouts()
    {
        const QDir built(QCoreApplication::applicationDirPath() + "/../doubles/loader");
        const ScratchFolder root(QDir::tempPath());
        const QString loader = root / ("program/" + platform::executableName("load-library"));
        linkOrCopy(built.filePath(platform::executableName("load-library")), loader);
        const QStringList callers = filesIn(built.path(), {"*torch_*.so", "*torch_*.dll"});
        QVERIFY(!callers.isEmpty());
        QRandomGenerator random(11);
        QSet<QStringList> outcomes;
        for (int round = 0; round < 40; ++round) {
            m_home.resetVariables();
            for (const char* folder : {"beside", "wheel", "first", "second", "program", "prefix"}) {
                for (const QString& name : {loadableName("cudart"), loadableName("cusparse")}) {
                    removeTree(root / folder + '/' + name);
                    if (random.bounded(5) < 2)
                        linkOrCopy(built.filePath(name), root / folder + '/' + name);
                }
            }
            for (const char* folder : {"second", "first"}) {
                if (random.bounded(3) > 0)
                    putFirstOn(onWindows() ? "PATH" : "LD_LIBRARY_PATH", root / folder);
            }
            const QString& caller = callers[random.bounded(callers.size())];
            const QString library = root / ("beside/" + QFileInfo(caller).fileName());
            if (!QFileInfo::exists(library))
                linkOrCopy(caller, library);
            const QStringList real = reallyLoaded(loader, library);
            QCOMPARE(predicted(loader, library).join('\n'), real.join('\n'));
            outcomes << real;
        }
        // Windows has no run paths, so it searches only four of the folders.
        QVERIFY2(outcomes.size() > (onWindows() ? 6 : 10),
                 qPrintable(QString("only %1 outcomes").arg(outcomes.size())));
    }
};

GEARCHECK_SUITE(LoaderTest)

} // namespace gearcheck::tests

#include "LoaderTest.moc"
