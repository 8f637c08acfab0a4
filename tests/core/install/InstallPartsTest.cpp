#include "core/diagnose/Rules.h"
#include "core/install/Bundle.h"
#include "core/install/HostCautions.h"
#include "core/lockfile/DiskSpace.h"
#include "core/platform/Files.h"
#include "core/resolve/MissingBuild.h"
#include "core/resolve/Target.h"
#include "core/settings/Settings.h"
#include "core/setup/EnvironmentActions.h"
#include "core/sources/PipConfig.h"
#include "core/sources/Sources.h"
#include "core/tools/Micromamba.h"
#include "core/tools/ToolFailure.h"
#include "core/tools/Uv.h"
#include "core/tools/UvLock.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QUrl>

namespace gearcheck::tests {

class InstallPartsTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void takesTheFilesThatUvChose()
    {
        const auto packages = readUvLock(
            readText(sourcePath("tests/fixtures/uv-lock.toml")).toUtf8(),
            UvLog("Selecting: some-thing==2.0 [compatible] (some_thing-2.0-cp311-cp311-win_amd64.whl)\n"
                  "Selecting: some-thing==1.0+cu1 [compatible] "
                  "(some_thing-1.0+cu1-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.whl)\n"
                  "Adding transitive dependency for some-thing==1.0+cu1: a[x]{os_name == 'nt'}>=2.1, <2.1+\r\n"
                  "Adding transitive dependency for some-thing==1.0+cu1: b>=5.2.dev0, <6.3.dev0 | >=6.4, <7\n"
                  "Adding transitive dependency for some-thing==1.0+cu1: c*\n"
                  "Adding transitive dependency for some-thing==2.0: d>=1\n"
                  "Selecting: weakly-hashed==2 [compatible] (weakly_hashed-2-py2.py3-none-any.whl)"),
            {});
        QCOMPARE(packages.size(), 2);
        QCOMPARE(packages[0].name, "some-thing");
        QCOMPARE(packages[0].file.sha256, "c");
        QCOMPARE(packages[0].file.size, 5'000'000'000);
        QCOMPARE(packages[0].requirements.join(' '), "a==2.1 b>=5.2,<7 c");
        QCOMPARE(packages[1].file.sha256, "");
    }

    void opensAFormatOneLockWhole()
    {
        const QString path = sourcePath("tests/fixtures/lock-format-1.json");
        const QByteArray stored = readText(path).toUtf8();
        QCOMPARE(dumpJson(parseJson(Lockfile::load(path).text())), dumpJson(parseJson(stored)));
        const auto withChange = [&](const char* from, const char* to) {
            writeFile(m_home / "lock.json", QByteArray(stored).replace(from, to));
            return causeOf([&] { Lockfile::load(m_home / "lock.json"); });
        };
        QCOMPARE(withChange("\"format\": 1", "\"format\": 2"), "bad-input");
        QCOMPARE(withChange("\"pip-25", "\"../pip-25"), "bad-input");
        QCOMPARE(withChange("\"pins\": [", "\"pins\": [\"--index-url x\", "), "bad-input");
        QCOMPARE(withChange("\"condaRemoved\": [", "\"condaRemoved\": [\"thesis.ipynb\""), "bad-input");
        Machine old = described({"GTX 1060"}, "580.95");
        old.glibc = Version("2.27");
        QCOMPARE(causeOf([&] { requireCompatible(Lockfile::load(path), old, Catalog::current()); }), "system-too-old");
    }

    void followsCondasAndUvsConfiguration()
    {
        const auto channelWith = [&](const QByteArray& text) {
            writeFile(m_home / ".condarc", text);
            return ResolvedSources::to({}).channel;
        };
        setVariable("TOKEN", "abc");
        QVERIFY_THROWS_EXCEPTION(Failure, channelWith("channels: [defaults"));
        QCOMPARE(channelWith("channels: [defaults]"), "conda-forge");
        QCOMPARE(channelWith("channel_alias: https://a.example/t/${TOKEN}/"), "https://a.example/t/abc/conda-forge");
        QCOMPARE(channelWith("custom_channels:\r\n  conda-forge: https://b.example"), "https://b.example/conda-forge");
        QCOMPARE(channelWith("channels:\n- https://c.example/conda-forge/"), "https://c.example/conda-forge/");

        writeFile(m_home / "uv.toml", "[[index]]\nname = 'in-house'\nurl = 'https://d.example'\n[[index]]\nurl = "
                                      "'https://e.example'\nexplicit = true");
        setVariable("UV_CONFIG_FILE", m_home / "uv.toml");
        setVariable("UV_INDEX_IN_HOUSE_USERNAME", "ada");
        setVariable("UV_INDEX_IN_HOUSE_PASSWORD", "a@b%41");
        QCOMPARE(ResolvedSources::to({}).extraIndexes, {"https://ada:a%40b%2541@d.example"});
        m_home.resetVariables();
    }

    void passesNetworkSettingsToTheTools()
    {
        setVariable("no_proxy", ".inside.example");
        const Network network{.proxy = "gate.example:3128", .proxyUser = "CORP\\ada", .proxyPassword = "p@ss%41"};
        QProcessEnvironment variables;
        variables.insert("SSL_CERT_FILE", m_home / "gone.pem");
        network.passOn(variables, {"https://outside.example", "https://mirror.inside.example"});
        QCOMPARE(variables.value("HTTPS_PROXY"), "http://CORP%5Cada:p%40ss%2541@gate.example:3128");
        QCOMPARE(variables.value("NO_PROXY"), ".inside.example,mirror.inside.example");
        QVERIFY(!variables.contains("SSL_CERT_FILE"));
        m_home.resetVariables();
    }

    void ignoresTheCertificatesThatCondasActivationSets()
    {
        const QString condas = m_home / "miniforge3/Library/ssl/";
        writeFile(condas + "cacert.pem", "");
        writeFile(m_home / "company.pem", "");
        setVariable("SSL_CERT_FILE", shownPath(condas + "cacert.pem"));
        setVariable("SSL_CERT_DIR", shownPath(condas + "certs"));
        const auto passedOn = [&](const char* name) {
            auto variables = QProcessEnvironment::systemEnvironment();
            ResolvedSources::to({}).network.passOn(variables, {});
            return variables.value(name);
        };
        QCOMPARE(passedOn("SSL_CERT_FILE"), condas + "cacert.pem");
        QCOMPARE(passedOn("SSL_CERT_DIR"), shownPath(condas + "certs"));
        setVariable("__CONDA_OPENSSL_CERT_FILE_SET", "1");
        setVariable("__CONDA_OPENSSL_CERT_DIR_SET", "1");
        QVERIFY(!passedOn("SSL_CERT_FILE").startsWith(condas));
        QCOMPARE(passedOn("SSL_CERT_DIR"), "");
        setVariable("SSL_CERT_FILE", m_home / "company.pem");
        QCOMPARE(passedOn("SSL_CERT_FILE"), m_home / "company.pem");
        m_home.resetVariables();
    }

    void knowsSchannelsNumbersForACertificate()
    {
        for (const char* error : {"SEC_E_CERT_EXPIRED (0x80090328)", "CRYPT_E_REVOKED (0x80092010)", "(0x800B0101)"})
            QVERIFY2(isCertificateError(error) && !lacksRevocationStatus(error), error);
        for (const char* error : {"(0x80092012)", "(0x80092013)", "trust error CERT_TRUST_REVOCATION_STATUS_UNKNOWN"})
            QVERIFY2(lacksRevocationStatus(error), error);
        QVERIFY(!isCertificateError("SEC_E_ILLEGAL_MESSAGE (0x80090326)"));
    }

    void namesThePolicyThatKeptAProgramFromStarting()
    {
        const auto failureWith = [](const QString& said) {
            return explainToolFailure({ProcessResult::End::NotStarted}, "micromamba.exe: " + said, {});
        };
        QVERIFY(failureWith("Blockiert. (os error 4551)").message.startsWith("Smart App Control"));
        QVERIFY(failureWith("Blockiert. (os error 1260)").hint.startsWith("AppLocker"));
        QVERIFY(failureWith("Nicht gefunden. (os error 2)").hint.contains("Reinstall Gearcheck"));
        const Machine machine{.driver = {.state = DriverState::NotAsked, .evidence = {"Blockiert. (os error 4551)"}}};
        QCOMPARE(diagnoseCardAndDriver(machine).value_or(Finding()).message.id, "install-blocked-by-app-control");
    }

    void warnsOfWhatWindowsMayDoToASet()
    {
        const auto cautions = [](const char* torch, const QString& folder, const HostSettings& host) {
            const Plan plan{.frameworks = {{.name = "torch", .version = Version(torch)}}};
            return transformed(hostCautions(plan, folder, host), [](const Finding& one) { return one.message.id; })
                .join(' ');
        };
        QCOMPARE(cautions("2.13.0", QString(73, 'x'), {false, false}), "");
        QCOMPARE(cautions("2.13.0", QString(74, 'x'), {false, false}), "review-long-path");
        QCOMPARE(cautions("2.13.0", QString(74, 'x'), {true, false}), "");
        QCOMPARE(cautions("2.14.1", QString(110, 'x'), {false, true}), "review-smart-app-control");
        setVariable("OneDriveCommercial", shownPath(m_home / "OneDrive - Lab"));
        QCOMPARE(cautions("2.14.1", m_home / "OneDrive - Lab/Desktop/env", {true, false}), "review-in-onedrive");
        QCOMPARE(cautions("2.14.1", m_home / "OneDrive - Lab 2/env", {true, false}), "");
        m_home.resetVariables();
    }

    void tellsALackingBuildFromAnotherConflict()
    {
        const Plan plan{.frameworks = {{.name = "jax", .version = Version("0.6.2")},
                                       {.name = "torch", .version = Version("2.16.0")}},
                        .requirements = {"torchaudio==2.11.1"}};
        const auto lacking = [&](const QString& said) {
            return missingBuildIn({Cause::PackageMismatch, {}, {}, said}, plan).value_or(MissingBuild()).framework.name;
        };
        QCOMPARE(lacking("Because torch==2.16.0+cu132 has no wheels with a matching platform tag"), "torch");
        QCOMPARE(lacking("Because there is no version of torchaudio==2.11.1 and"), "torch");
        QCOMPARE(lacking("Because there is no version of jax[cuda12]==0.6.2, we can"), "jax");
        QCOMPARE(lacking("Because there is no version of torch==1.0 and old==2 depends on it"), "");
        QCOMPARE(lacking("Because there is no version of gadget==2.16.0 and"), "");
    }

    void activatesInPowerShellWhateverItsPolicy()
    {
        const Environment venv{.path = "it's $a & b", .kind = EnvironmentKind::Venv};
        QCOMPARE(activationCommand(venv, Shell::PowerShell),
                 "Set-ExecutionPolicy -Scope Process RemoteSigned -Force; & 'it''s $a & b\\Scripts\\activate.ps1'");
        QCOMPARE(activationCommand({.path = venv.path, .kind = EnvironmentKind::Conda}, Shell::PowerShell),
                 "conda activate 'it''s $a & b'");
    }

    void readsAProxysLoginAsPipDoes()
    {
        setVariable("https_proxy", "http://ada@lab.example:p@ss@gate.example:3128");
        QCOMPARE(Network().proxyFor(QUrl("https://outside.example")).toEncoded(),
                 "http://ada%40lab.example:p%40ss@gate.example:3128");
        m_home.resetVariables();
    }

    void estimatesTheDiskFromAbove_data()
    {
        // Real wheels, in megabytes: as downloaded, and on disk in the store and one environment.
        QTest::addColumn<int>("download");
        QTest::addColumn<int>("onDisk");
        QTest::newRow("torch-2.10.0-3-cp313-cp313-manylinux_2_28_x86_64.whl") << 916 << 1908;
        QTest::newRow("tensorflow-2.20.0-cp313-cp313-manylinux_2_27_x86_64.whl") << 621 << 2271;
        QTest::newRow("nvidia_cudnn_cu12-9.10.2.21-py3-none-manylinux_2_27_x86_64.whl") << 707 << 1054;
        QTest::newRow("nvidia_cuda_nvrtc_cu12-12.8.93-py3-none-manylinux2010_x86_64.whl") << 88 << 222;
        QTest::newRow("triton-3.6.0-cp313-cp313-manylinux_2_27_x86_64.whl") << 188 << 681;
        QTest::newRow("scipy-1.18.1-cp313-cp313-manylinux_2_27_x86_64.whl") << 35 << 157;
        QTest::newRow("sympy-1.14.0-py3-none-any.whl") << 6 << 61;
    }

    void estimatesTheDiskFromAbove()
    {
        QFETCH(const int, download);
        QFETCH(const int, onDisk);
        const QString file = QTest::currentDataTag();
        const LockedFiles wheel{
            .wheels = {
                {normalizedName(file.section('-', 0, 0)), {}, {.fileName = file, .size = download * 1'000'000LL}}}};
        const qint64 estimate =
            DiskEstimate::of(wheel, Downloader(m_home / "cache", {}), m_home / "env").lastingBytes();
        QCOMPARE_GE(estimate, onDisk * 1'000'000LL);
        QCOMPARE_LE(estimate, onDisk * 2'500'000LL);
    }

    void learnsTheDefaultSourcesFromTheTools()
    {
        const ResolvedSources defaults{.channel = "conda-forge"};
        for (const QString& address : {uv::indexAddress(defaults), micromamba::channelAddress(defaults)})
            QVERIFY2(address.startsWith("https://") && address.count('/') == 3, qPrintable(address));
    }

    void followsPipsConfiguration()
    {
        const auto indexInPipConfig = [](const QString& text) {
            PipConfig config;
            config.add(text, "pip.conf");
            return config.fromFiles("index-url");
        };
        QCOMPARE(causeOf([&] { indexInPipConfig("index-url = https://a.example"); }), "bad-input");
        QCOMPARE(indexInPipConfig(
                     "[global]\r\n# index-url = no\r\nextra-index-url = no\r\nindex_url: https://a.example/%41,b\r\n"),
                 "https://a.example/%41,b");
        QCOMPARE(
            indexInPipConfig(
                "[install]\nindex-url =\n    https://b.example\n[global]\nindex-url = no\n[download]\nindex-url = no"),
            "https://b.example");
        writeFile(m_home / "pip.conf", "[global]\nindex-url = 'https://file.example'\n");
        setVariable("PIP_CONFIG_FILE", m_home / "pip.conf");
        QCOMPARE(ResolvedSources::to({}).index, "https://file.example");
        setVariable("PIP_INDEX_URL", "https://variable.example");
        QCOMPARE(ResolvedSources::to({}).index, "https://variable.example");
        QCOMPARE(ResolvedSources::to({"https://option.example"}).index, "https://option.example");
    }

    void opensFormatOneSettings()
    {
        writeFile(m_home / "state/settings.json",
                  readText(sourcePath("tests/fixtures/settings-format-1.json")).toUtf8());
        Settings::load().save();
        const Settings settings = Settings::load();
        QCOMPARE(QStringList({settings.sources.indexUrl, settings.sources.channel, settings.sources.frameworkIndex}),
                 QStringList({"https://a.example", "b", "https://c.example"}));
        QCOMPARE(settings.driverSeconds, 45);
    }

    void refusesFoldersThatAreNotOursToChange()
    {
        writeFile(m_home / "documents/thesis.tex", "");
        writeFile(m_home / "base/condabin/conda", "");
        writeFile(m_home / "base/conda-meta/python-3.12.1-h0.json", "{}");
        writeFile(platform::interpreterIn(m_home / "base", true), "");
        const auto choose = [](const QString& path) { return causeOf([&] { chooseTarget(path, std::nullopt); }); };
        QCOMPARE(choose(m_home / "documents"), "bad-input");
        QCOMPARE(choose(m_home / "base"), "bad-input");
        removeTree(m_home / "base/condabin"); // as micromamba's
        QCOMPARE(choose(m_home / "base"), "none");
        setVariable("MAMBA_ROOT_PREFIX", m_home / "base");
        QCOMPARE(choose(m_home / "base"), "bad-input");
        makeFolder(m_home / "state/pythons");
        moveFile(m_home / "base", m_home / "state/pythons/3.12");
        QCOMPARE(choose(m_home / "state/pythons/3.12"), "bad-input");
        QCOMPARE(choose(m_home / "documents/thesis.tex/env"), "not-writable");
        QCOMPARE(choose(m_home / "new/env"), "none");
        QVERIFY(!QFileInfo::exists(m_home / "new"));
    }

    void checksDiskSpace()
    {
        const qint64 most = freeBytes(m_home / "env").value_or(0) / 4 * 3;
        QCOMPARE(causeOf([&] { checkDiskSpace({{m_home / "env", most}}); }), "none");
        QCOMPARE(causeOf([&] { checkDiskSpace({{m_home / "env", most}, {m_home / "cache", most}}); }), "disk-full");
        QCOMPARE(causeName(explainToolFailure({}, "Caused by: Nicht genug Platz. (os error 112)", "env").cause),
                 "disk-full");
    }
};

GEARCHECK_SUITE(InstallPartsTest)

} // namespace gearcheck::tests

#include "InstallPartsTest.moc"
