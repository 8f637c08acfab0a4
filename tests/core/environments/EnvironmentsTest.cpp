#include "core/environments/Discovery.h"
#include "core/environments/EnvironmentReader.h"
#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/platform/StorePython.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class EnvironmentsTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void init() { removeTree(m_home / ""); }

    void readsAVenvWithoutRunningIt()
    {
        const QString path = m_home.fakeVenv("project/.venv", "2.14.1+cu126", "12.6");
        writeFile(path + "/pyvenv.cfg", "\xef\xbb\xbfhome = x\r\nVersion_Info = 3.11.4.final.0\r\n");
        writeFile(platform::packagesIn(path, Version("3.11")) + "/~orch-2.0.dist-info/METADATA", "");
        const Environment environment = requireEnvironment(path);
        QCOMPARE(environment.name, "project/.venv");
        QCOMPARE(environment.python.text(), "3.11.4");
        QCOMPARE(environment.packages.size(), 1);
        QCOMPARE(environment.frameworks.value(0).version.text(), "2.14.1+cu126");
        QCOMPARE(environment.frameworks.value(0).cuda.text(), "12.6");
        QVERIFY(requireEnvironment(m_home.fakeVenv("cpu", "2.7.1", "")).frameworks.value(0).cpuOnly);
    }

    void noticesThatTheBaseOfACopiedLauncherIsGone()
    {
        const QString path = m_home.fakeVenv("mine", "2.7.1", "12.6");
        QCOMPARE(requireEnvironment(path).interpreter, platform::interpreterIn(path, false));
        if (onWindows()) {
            writeFile(m_home / "base-python/python312.dll", "another version");
            QCOMPARE(requireEnvironment(path).interpreter, "");
        }
        removeTree(m_home / "base-python");
        QCOMPARE(requireEnvironment(path).interpreter, "");
    }

    void findsThePackagesOfTheStoresPython()
    {
        const QString prefix =
            m_home / "WindowsApps/PythonSoftwareFoundation.Python.3.13_3.13.2032.0_x64__qbz5n2kfra8p0";
        const QString family = "PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0";
        const QString alias = m_home / "Local/Microsoft/WindowsApps/" + family + "/python.exe";
        writeFile(prefix + "/python.exe", "never started");
        writeFile(alias, "");
        writeFile(m_home / "Local/Packages/" + family +
                      "/LocalCache/local-packages/Python313/site-packages/torch-2.7.1.dist-info/METADATA",
                  "");
        const auto python = storePythonIn(prefix, Version("3.13"), m_home / "Local");
        const Environment environment = readSystemPython(python.value_or(platform::SystemPython()));
        QCOMPARE(environment.interpreter, alias);
        QCOMPARE(environment.frameworks.value(0).version.text(), "2.7.1");
        QVERIFY(!storePythonIn(m_home / "WindowsApps", Version("3.13"), m_home / "Local"));
    }

    void searchesDesktopAndDocumentsWhereverTheyAre()
    {
        if (onWindows())
            QSKIP("There the account's registry names them, and not the sandbox.");
        writeFile(m_home / ".config/user-dirs.dirs",
                  "XDG_DESKTOP_DIR=$HOME/OneDrive/Bureau\nXDG_DOCUMENTS_DIR=$HOME/OneDrive/Dokumente\n");
        const QStringList made{m_home.fakeVenv("OneDrive/Bureau/a/.venv", "2.7.1", "12.6"),
                               m_home.fakeVenv("OneDrive/Dokumente/b/.venv", "2.7.1", "12.6")};
        QCOMPARE(transformed(findEnvironments(), &Environment::path).filter(m_home / "OneDrive"), made);
    }

    void findsEachEnvironmentOnce()
    {
        writeFile(m_home / "miniforge3/condabin/conda", "");
        for (const char* prefix : {"miniforge3", "miniforge3/envs/thesis", "elsewhere"}) {
            writeFile(m_home / prefix + "/conda-meta/python-3.12.1-h0_cpython.json", "{}");
            writeFile(m_home / prefix + "/conda-meta/python-dateutil-2.9.0-h0.json", "{}");
        }
        writeFile(m_home / "miniforge3/envs/only-r/conda-meta/r-base-4.4-h0.json", "{}");
        writeFile(m_home / ".conda/environments.txt",
                  QStringList{m_home / "elsewhere", m_home / "gone", m_home / "miniforge3/envs/thesis"}
                      .join("\r\n")
                      .toUtf8());
        rememberEnvironment(m_home.fakeVenv("deep/inside", "2.7.1", "12.6"));

        QStringList found;
        for (const Environment& environment : findEnvironments()) {
            if (environment.path.startsWith(m_home / ""))
                found << environment.name + ' ' + Json(environment.kind).get<QString>() + ' ' +
                             environment.python.text();
        }
        QCOMPARE(found, QStringList({"inside venv 3.11.4", "elsewhere conda 3.12.1", "thesis conda 3.12.1",
                                     "miniforge3 conda-base 3.12.1"}));
    }

    void findsWhatOtherToolsAndTheUserMade()
    {
        m_home.fakeVenv("Documents/paper/.venv", "2.7.1", "12.6");
        writeFile(m_home / "Documents/paper/uv.lock", "");
        m_home.fakeVenv("far/away/app/.venv", "2.7.1", "12.6");
        writeFile(m_home / "far/away/app/poetry.lock", "");
        const QString portable = m_home / "Downloads/ComfyUI/python_embeded";
        for (const char* file : {"python.exe", "python312.dll", "python312._pth", "bin/python3.12"})
            writeFile(portable + '/' + file, "x");
        writeFile(platform::packagesIn(portable, Version("3.12")) + "/torch-2.7.1.dist-info/METADATA", "");
        const auto managers = [&] {
            QStringList found;
            for (const Environment& environment : findEnvironments()) {
                if (environment.path.startsWith(m_home / "") && environment.framework("torch") &&
                    !environment.manager.isEmpty())
                    found << environment.name + ' ' + environment.manager;
            }
            found.sort();
            return found.join(", ");
        };
        QCOMPARE(managers(), "ComfyUI/python_embeded embedded, paper/.venv uv");
        addSearchFolder(m_home / "far");
        QCOMPARE(managers(), "ComfyUI/python_embeded embedded, app/.venv poetry, paper/.venv uv");
        QCOMPARE(causeOf([&] { addSearchFolder(m_home / "absent"); }), "bad-input");
    }

    void findsWhatPixiAndPoetryKeepApartFromTheirLocks()
    {
        const QString ofPixi = m_home.fakeVenv("projects/robot/.pixi/envs/default", "2.7.1", "12.6");
        const QString ofPoetry = m_home.fakeVenv(".venvs/robot-Ab_3-xYz-py3.11", "2.7.1", "12.6");
        const QList<Environment> found = findEnvironments();
        const auto managerOf = [&](const QString& path) {
            const Environment* environment = findBy(found, &Environment::path, path);
            return environment ? QString(environment->name + ' ' + environment->manager) : QString();
        };
        QCOMPARE(managerOf(ofPixi) + ", " + managerOf(ofPoetry), "robot/default pixi, robot-Ab_3-xYz-py3.11 poetry");
        removeTree(m_home / "projects");
        removeTree(m_home / ".venvs");
    }

    void listsNeighboursInTheOrderOfTheirNumbers()
    {
        for (const char* name : {"py3.10", "py3.9", "py2.7"})
            m_home.fakeVenv(QString(".virtualenvs/") + name, "2.7.1", "12.6");
        QStringList found;
        for (const Environment& environment : findEnvironments()) {
            if (environment.path.startsWith(m_home / ".virtualenvs"))
                found << environment.name;
        }
        QCOMPARE(found, QStringList({"py2.7", "py3.9", "py3.10"}));
    }

    void readsRecordsWithCommas()
    {
        writeFile(m_home / "site/a-1.dist-info/RECORD", "a.py,sha256=x,1\r\n\"b,\"\"c\"\".py\",,\r\n../bin/a,,\r\n");
        QCOMPARE(filesOf({.metadataFolder = m_home / "site/a-1.dist-info"}),
                 QStringList({m_home / "site/a.py", m_home / "site/b,\"c\".py", m_home / "bin/a"}));
    }

    void trustsOnlyMajorAndMinorOfAToolkit()
    {
        writeFile(m_home / "cuda/version.json",
                  R"({"cuda_cudart": {"version": "9.9"}, "cuda": {"name": "SDK", "version": "12.2.20230823"}})");
        setVariable("CUDA_HOME", m_home / "cuda");
        const QList<Toolkit> toolkits = findToolkits();
        const auto found = std::ranges::find(toolkits, m_home / "cuda", &Toolkit::path);
        QCOMPARE_NE(found, toolkits.end());
        QCOMPARE(found->version.text(), "12.2");
    }

    void opensAFormatOneSnapshot()
    {
        const Machine machine = loadSnapshot(sourcePath("tests/fixtures/snapshot-format-1.json"));
        Json saved = parseJson(readFile(sourcePath("tests/fixtures/snapshot-format-1.json")).value_or(QByteArray()));
        saved["described"] = true;
        const Json fields = Json(machine).flatten();
        const Json savedFields = saved.flatten();
        for (const auto& field : savedFields.items())
            QCOMPARE(dumpJson(fields.at(field.key())), dumpJson(field.value()));
    }

    void keepsTheAbiFaultInAFormatOneSnapshot()
    {
        const auto missingWith = [&](const QByteArray& abi) {
            writeFile(m_home / "old.json", R"({"format": 1, "os": "linux", "gpus": [], "environments": [{"frameworks":
                [{"abi": "cxx11", "extensions": [{"abiSymbol": "_Z2opSs", "abi": ")" +
                                               abi + R"("}]}]}]})");
            return loadSnapshot(m_home / "old.json").environments[0].frameworks[0].extensions[0].missingSymbol;
        };
        QCOMPARE(missingWith("pre-cxx11"), "_Z2opSs");
        QCOMPARE(missingWith("cxx11"), "");
    }

    void refusesWhatIsNoSnapshot()
    {
        for (const QByteArray& content :
             {QByteArray(), QByteArray("[]"), QByteArray(R"({"format": 1})"), QByteArray(100'000, '['),
              QByteArray(R"({"format": 2, "os": "linux", "gpus": []})"),
              QByteArray(R"({"format": 1, "os": "beos", "gpus": []})"),
              QByteArray(R"({"format": 1, "os": "linux", "gpus": [7]})")}) {
            writeFile(m_home / "snapshot.json", content);
            QCOMPARE(causeOf([&] { loadSnapshot(m_home / "snapshot.json"); }), "bad-input");
        }
    }
};

GEARCHECK_SUITE(EnvironmentsTest)

} // namespace gearcheck::tests

#include "EnvironmentsTest.moc"
