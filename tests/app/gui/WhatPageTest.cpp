#include "app/gui/pages/Page.h"
#include "core/platform/Files.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QCompleter>
#include <QMimeData>

namespace gearcheck::tests {

class WhatPageTest : public QObject {
    Q_OBJECT

    static void drop(User& user, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent entering({}, Qt::CopyAction, &data, {}, {});
        QDropEvent dropping({}, Qt::CopyAction, &data, {}, {});
        QCoreApplication::sendEvent(&user.window(), &entering);
        QCoreApplication::sendEvent(&user.window(), &dropping);
    }

    Sandbox m_home;

private Q_SLOTS:
    void init()
    {
        m_home.resetVariables();
        useDriver(gtx1060);
    }

    void choosesSeveralFrameworksAndExtras()
    {
        User user({});
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("cupy"));
        QVERIFY(user.sees("title", ", CuPy"));
        QVERIFY(user.click("more"));
        QVERIFY(user.type("extras", "rich>=13,<15, datasets[audio,vision] tqdm"));
        QVERIFY(user.sees("requirements", "rich>=13,<15, datasets[audio,vision], tqdm"));
        QVERIFY(user.click("nvcc"));
        QVERIFY(user.sees("reason", "nvcc 12.9"));

        QVERIFY(user.click("export"));
        QVERIFY(user.pick("environment.yml"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("  - \"cuda-nvcc\""));
        QVERIFY(user.click("next"));
        QVERIFY(user.find<QRadioButton>("newVenv")->isChecked()); // the compiler needs no conda environment
    }

    void searchesPackagesAndAddsTorchvision()
    {
        useDriver(rtx5090);
        User user({});
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("requirements", "torchvision"));
        QVERIFY(user.click("torchvision"));
        QVERIFY(!user.texts("requirements").join(' ').contains("torchvision"));

        user.window().activateWindow();
        auto* field = user.find<QLineEdit>("extras");
        field->setFocus();
        QTRY_VERIFY(field->hasFocus());
        QTest::keyClicks(field, "tqdm speech");
        QTRY_VERIFY(field->completer()->popup()->isVisible());
        QAbstractItemView* matches = field->completer()->popup();
        QTest::mouseClick(matches->viewport(), Qt::LeftButton, {},
                          matches->visualRect(matches->model()->index(0, 0)).center());
        QCOMPARE(field->text(), "tqdm faster-whisper");
        QVERIFY(user.sees("requirements", "ctranslate2"));
    }

    void showsTheRoutesOnWindowsSideBySide()
    {
        User user({});
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("forDescribed"));
        QVERIFY(user.type("card", "rtx 3060"));
        QVERIFY(user.choose("system", "Windows"));
        QVERIFY(user.click("tensorflow"));
        QVERIFY(user.click("torch"));
        QVERIFY(user.sees("title", "in WSL2"));
        QCOMPARE(user.texts("route").size(), 3);
        QCOMPARE(user.find<QPushButton>("next")->isEnabled(), onWindows());
        QVERIFY(user.click("takeNative"));
        QVERIFY(user.sees("title", "TensorFlow 2.10.1"));
    }

    void offersThePythonThatAnOldPinHasWheelsFor()
    {
        writeFile(m_home / "old/requirements.txt", "old-pin==1.0\n");
        User user(Settings{{server("ok/simple"), server("ok/conda")}});
        drop(user, m_home / "old");
        QVERIFY(user.sees("title", "old-pin"));
        QVERIFY(user.click("next"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("advice", "Choose Python 3.9"));
        QVERIFY(user.click("olderPython"));
        // The tests' channel has no such Python, which shows that it was asked for.
        QVERIFY(user.sees("advice", "another mirror"));
        QVERIFY(!user.find<QPushButton>("olderPython"));
    }

    void keepsTheOrdinaryIndexForTheOlderPython()
    {
        if (onWindows())
            QSKIP("The ordinary index has no CUDA build for Windows.");
        writeFile(m_home / "both/requirements.txt", "torch==2.14.1\nold-pin==1.0\n");
        User user(Settings{{server("ok/simple"), server("ok/conda"), server("forbidden/whl")}});
        drop(user, m_home / "both");
        QVERIFY(user.sees("title", "PyTorch"));
        QVERIFY(user.click("next"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("takeOffer"));
        QVERIFY(user.click("olderPython"));
        const SetupSession& chosen = user.window().state().session;
        QCOMPARE(chosen.plan().python.text(), "3.9");
        QCOMPARE(chosen.plan().indexes.size(), 0U);
    }

    void asksBeforeBuildCodeRuns()
    {
        writeFile(m_home / "dated/requirements.txt", "tensorflow==2.6.5\n");
        User user(Settings{{server("ok/simple"), server("ok/conda")}});
        drop(user, m_home / "dated");
        QVERIFY(user.sees("title", "TensorFlow 2.6.5"));
        QVERIFY(user.click("next"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Let the build code of termcolor, wrapt run?"));
        QVERIFY(!user.find<QPushButton>("next")->isEnabled());
        QVERIFY(!user.window().currentPage()->findChild<gui::Job*>()->isRunning());
        QVERIFY(user.click("allowBuild"));
        QVERIFY(user.sees("title", "could not prepare")); // the tests' channel has no Python that old
    }

    void takesADroppedProject()
    {
        writeFile(m_home / "paper/requirements.txt", "torch==2.16.0\n-e .\nscipy==1.14.1\ntqdm\n");
        User user({});
        drop(user, m_home / "paper");
        QVERIFY(user.sees("problem", "keeps the project's pins"));
        QVERIFY(user.sees("title", "PyTorch 2.14.1"));
        const auto fateOfFolder = [&] {
            return user.find<QTreeWidget>("lines")->findItems("-e .", Qt::MatchExactly, 1).value(0)->text(2);
        };
        QCOMPARE(fateOfFolder(), "needs consent");
        auto* lines = user.find<QTreeWidget>("lines");
        lines->setCurrentItem(lines->findItems("-e .", Qt::MatchExactly, 1).value(0));
        QVERIFY(user.sees("wholeLine", "-e . → needs consent. " + lines->currentItem()->text(3)));
        QVERIFY(user.click("consent"));
        QVERIFY(user.sees("title", "PyTorch"));
        QCOMPARE(fateOfFolder(), "kept");

        writeFile(m_home / "paper/requirements.txt", "tqdm\n???\n");
        drop(user, m_home / "paper");
        QVERIFY(user.sees("problem", "requirements.txt, line 2"));
    }
};

GEARCHECK_SUITE(WhatPageTest)

} // namespace gearcheck::tests

#include "WhatPageTest.moc"
