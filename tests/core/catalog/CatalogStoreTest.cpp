#include "core/catalog/CatalogFiles.h"
#include "core/catalog/Validation.h"
#include "core/platform/Files.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class CatalogStoreTest : public QObject {
    Q_OBJECT

    Answer load(const char* pointer, const Json& value) const
    {
        Json bundle = builtInCatalogFiles();
        bundle["files"]["torch"]["date"] = Catalog::current().date.addDays(1);
        bundle["files"][Json::json_pointer(pointer)] = value;
        writeFile(m_home / "newer.json", dumpJson(bundle));
        return cliProcess({"catalog", "load", m_home / "newer.json"});
    }

    static QString newestTorch() { return cliProcess({"plan", "torch", "--gpu", "RTX 4090"})["/frameworks/0/version"]; }

    Sandbox m_home;

private Q_SLOTS:
    void theBuiltInCatalogIsValid()
    {
        QCOMPARE(validationErrors(Catalog::current(), Catalog::current()), QStringList());
    }

    void acceptsANewerCatalogAndKeepsTheLastValidOne()
    {
        QCOMPARE(load("/torch/releases/0/version", "9.0.0").status, 0);
        QCOMPARE(newestTorch(), "9.0.0");
        const QList<std::pair<const char*, Json>> faults{
            {"/torch/index", "https://wheels.example"},
            {"/jax/index", "https://wheels.example"},
            {"/torch/releases/0/builds/0/flavour", "../../elsewhere"},
            {"/jax/releases/0/builds/0/linux/requirements/0", "jax @ https://wheels.example/jax.whl"},
            {"/jax/releases/0/caps", Json::array({"--extra-index-url https://wheels.example"})},
            {"/jax/releases/0/builds/0/linux/conda", Json::array({"stranger::cudnn"})},
            {"/cuda/toolkits/0/driver", Json::object()},
            {"/torch/releases", 7},
            {"/torch/date", "2999-01-01"}};
        for (const auto& [pointer, value] : faults)
            QVERIFY2(load(pointer, value).status == 2, pointer);
        QCOMPARE(cliProcess({"catalog", "load", server("missing/catalog.json")})["/error/cause"], "network");
        QCOMPARE(cliProcess({"catalog", "load", server("ok/blob/100")})["/error/cause"], "bad-input");
        QCOMPARE(newestTorch(), "9.0.0");

        writeFile(m_home / "state/catalog.json", "{damaged");
        QCOMPARE(newestTorch(), Catalog::current().frameworks.first().releases.first().version.text());
    }

    void verifiesAnEntryAgainstTheFiles()
    {
        const Site site(m_home / "env");
        site.torch("sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90");
        QCOMPARE(cliProcess({"catalog", "verify", site.prefix()})["/entries/0/differences"], "[]");
        site.torch("sm_75 sm_80 sm_90");
        const Answer answer = cliProcess({"catalog", "verify", site / ""});
        QCOMPARE(answer.status, 1);
        QVERIFY(answer["/entries/0/differences/0"].endsWith("the wheel has [75, 80, 90]"));
    }

    void verifiesEveryGroupOfKernels()
    {
        const Site site(m_home / "env");
        site.tensorFlow();
        const auto differencesWith = [&](const QByteArray& generated) {
            writeLibrary(
                site / "tensorflow/libtensorflow_cc.so.2",
                {.gpuCode = {"sm_60 sm_70 sm_80 sm_89 sm_90 compute_90"}, .constants = fatBinary({generated})});
            return cliProcess({"catalog", "verify", site.prefix()})["/entries/0/differences"];
        };
        QCOMPARE(differencesWith("sm_60 sm_70 sm_80 sm_89 compute_90a/8.5"), "[]");
        QCOMPARE(differencesWith("sm_60 sm_70 sm_80 sm_89 compute_90/8.7"),
                 R"(["moreKernels[0].ptx: the catalog has [90a], and the wheel has [90]",)"
                 R"("moreKernels[0].ptxIsa: the catalog has 8.5, and the wheel has 8.7"])");
    }
};

GEARCHECK_SUITE(CatalogStoreTest)

} // namespace gearcheck::tests

#include "CatalogStoreTest.moc"
