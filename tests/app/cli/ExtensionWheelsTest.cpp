#include "tests/app/cli/Builds.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// Where compiled packages come from, with copies of the pages' layouts on loopback.
class ExtensionWheelsTest : public QObject {
    Q_OBJECT

    Answer review(const QString& request, const QString& card = "RTX 3060", const QString& driver = "591.44") const
    {
        return installFor(card, m_home / "env", request.split(' ') << "--dry-run", driver);
    }

    static QString urlOf(const Answer& answer, const QString& name)
    {
        for (const Json& wheel : answer.json.value("/lock/wheels"_json_pointer, Json::array())) {
            if (wheel.at("name").get<QString>() == name)
                return QUrl::fromPercentEncoding(wheel.at("url").get<QString>().section("/ok/", 1).toUtf8());
        }
        return QString::fromUtf8(answer.text());
    }

    static QString forThisSystem(const QString& stem)
    {
        return stem + (onWindows() ? "-win_amd64.whl" : "-linux_x86_64.whl");
    }

    void putIntoWheels(const QByteArray& targets) const { askServer("library/ops.so/" + libraryFor(targets).toHex()); }

    Sandbox m_home;
    BuildStandIn m_build{m_home};

private Q_SLOTS:
    void init()
    {
        if (onWindows() && QByteArray(QTest::currentTestFunction()) != "takesTheRightWheel")
            QSKIP("It is the same on Windows, and slow under Wine.");
        m_home.resetVariables();
        m_build.reset();
        removeTree(m_home / "env");
        resetServer();
    }

    void takesTheRightWheel_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("url");
        const QString pyg = "data.pyg.org/whl/torch-";
        const QString llama =
            "github.com/abetlen/llama-cpp-python/releases/download/v0.3.2-%1/llama_cpp_python-0.3.2-py3-none";
        QTest::newRow("PyG, CUDA 12") << "torch-scatter torch==2.5.1+cu121" << "RTX 3060" << "550.54"
                                      << pyg + "2.5.0+cu121/torch_scatter-2.1.2+pt25cu121-cp311-cp311";
        QTest::newRow("PyG, CUDA 13") << "torch-scatter torch==2.10.0+cu130" << "RTX 5070" << "591.44"
                                      << pyg + "2.10.0+cu130/torch_scatter-2.1.2+pt210cu130-cp311-cp311";
        QTest::newRow("PyG, a patch release") << "torch-scatter torch==2.7.1+cu128" << "RTX 5070" << "591.44"
                                              << pyg + "2.7.0+cu128/torch_scatter-2.1.2+pt27cu128-cp311-cp311";
        QTest::newRow("PyG, CPU") << "torch-scatter torch==2.8.0 --cpu" << "RTX 3060" << "591.44"
                                  << pyg + "2.8.0+cpu/torch_scatter-2.1.2+pt28cpu-cp311-cp311";
        QTest::newRow("llama.cpp, an old driver") << "llama-cpp-python" << "RTX 3060" << "551.61" << llama.arg("cu124");
        QTest::newRow("llama.cpp, a new card") << "llama-cpp-python" << "RTX 5070" << "591.44" << llama.arg("cu130");
        const QString third = "detectron2 --allow-builder miropsota torch==";
        const QString release = "github.com/MiroPsota/torch_packages_builder/releases/download/detectron2-0.6+fd27788/"
                                "detectron2-0.6+fd27788pt%1-cp311-cp311";
        QTest::newRow("a third party, CUDA 12")
            << third + "2.8.0+cu126" << "RTX 3060" << "591.44" << release.arg("2.8.0cu126");
        QTest::newRow("a third party, CUDA 13")
            << third + "2.9.1+cu130" << "RTX 5070" << "591.44" << release.arg("2.9.1cu130");
    }

    void takesTheRightWheel()
    {
        QFETCH(QString, request);
        QFETCH(QString, card);
        QFETCH(QString, driver);
        QFETCH(QString, url);
        const Answer answer = review(request, card, driver);
        QCOMPARE(urlOf(answer, request.section(' ', 0, 0)), forThisSystem("mirror/" + url));
        QVERIFY(!answer.has("/lock/compiler"));
    }

    void listsWhatTheWheelNeeds()
    {
        QCOMPARE(urlOf(review("torch==2.8.0 torch-sparse"), "gadget"), "simple/gadget-2.0-py3-none-any.whl");
    }

    void aDependencyGetsItsWheelToo()
    {
        const Answer answer = review("torch==2.10.0+cu128 --with needs-scatter");
        QVERIFY2(urlOf(answer, "torch-scatter").contains("2.1.2+pt210cu128"), answer.text());
        QVERIFY(!m_build.ranCode());
    }

    void asksAThirdPartyOnlyWithConsent()
    {
        QCOMPARE(urlOf(review("flash-attn torch==2.11.0+cu126"), "flash-attn"), "simple/flash_attn-2.8.3.tar.gz");
        QVERIFY(!askServer("asked").contains("astral"));
        QCOMPARE(urlOf(review("flash-attn torch==2.11.0+cu126 --allow-builder astral"), "flash-attn"),
                 forThisSystem("mirror/wheels.astral.sh/artifacts/flash_attn-2.8.3+cu.12.6.torch.2.11-cp311-cp311"));
        QVERIFY(urlOf(review("flash-attn torch==2.12.0+cu130 --allow-builder astral"), "flash-attn")
                    .contains("cu.13.0.torch.2.12"));
        // The makers' own wheel comes first.
        QVERIFY(urlOf(review("flash-attn torch==2.5.1+cu121 --allow-builder astral"), "flash-attn")
                    .endsWith(forThisSystem("flash_attn-2.8.3+cu12torch2.5cxx11abiFALSE-cp311-cp311")));
        QVERIFY(!m_build.ranCode());
    }

    void installsAWheelWhoseNameHasMoreThanItsMetadata()
    {
        putIntoWheels("sm_80");
        const QStringList request{"flash-attn", "torch==2.8.0"};
        QCOMPARE(installFor("RTX 3060", m_home / "env", request)["/installed"], "true");
        QCOMPARE(review(request.join(' '))["/packages"], "[]");
    }

    void passesOverAPageThatIsOutOfReach()
    {
        const Answer answer = review("torch-scatter torch==2.8.0 --extension-mirror " + server("sign-in/mirror"));
        QCOMPARE(urlOf(answer, "torch-scatter"), "simple/torch_scatter-2.1.2.tar.gz");
        QVERIFY2(answer["/findings"].contains("could not look for wheels of torch-scatter"), answer.text());
    }

    void buildsInPlaceOfAWheelThatLacksCodeForTheCard()
    {
        putIntoWheels("sm_75 sm_80");
        const Answer answer = installFor("RTX 5070", m_home / "env", {"torch-scatter", "torch==2.7.1+cu128"});
        QCOMPARE(answer["/installed"], "true");
        QCOMPARE(answer["/extensions/0/origin"], "source");
        QCOMPARE(BuildStandIn::builtWith(m_home / "env", "torch_scatter", "TORCH_CUDA_ARCH_LIST"), "12.0");
    }

    void anUntrustedProjectGetsAWheelButNoBuild()
    {
        writeFile(m_home / "project/requirements.txt", "torch==2.8.0\ntorch-scatter\n");
        const auto origin = [&] {
            return installFor("RTX 3060", m_home / "env",
                              {"--project", m_home / "project", "--dry-run"})["/extensions/0/origin"];
        };
        QCOMPARE(origin(), "page");
        writeFile(m_home / "project/requirements.txt", "torch==2.9.1\ntorch-scatter\n");
        QCOMPARE(origin(), "left-out");
    }

    void asksNoPageWithOnlyTheOrdinaryIndex()
    {
        QCOMPARE(review("llama-cpp-python --ordinary-index")["/extensions/0/origin"], "source");
        QVERIFY(!askServer("asked").contains("mirror"));
    }

    void condasPyTorchGetsCondasExtension()
    {
        makeCondaEnvironment(m_home / "env", {"pytorch=2.4.0"});
        const Answer answer = review("--with torch-scatter");
        QCOMPARE(answer["/packages"].count("\"name\""), 1);
        QCOMPARE(answer["/packages/0/name"], "pytorch_scatter");
    }
};

GEARCHECK_SUITE(ExtensionWheelsTest)

} // namespace gearcheck::tests

#include "ExtensionWheelsTest.moc"
