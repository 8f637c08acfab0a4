#include "app/gui/widgets/PasteBox.h"
#include "core/platform/Files.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QMimeData>

namespace gearcheck::tests {

class ExplainPageTest : public QObject {
    Q_OBJECT

    static bool paste(User& user, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        auto* box = user.find<gui::PasteBox>("pasteBox");
        if (!box)
            return false;
        box->selectAll();
        box->paste();
        return true;
    }

    Sandbox m_home;

private Q_SLOTS:
    void explainsWhatIsPastedAsText()
    {
        User user({});
        QVERIFY(user.click("explain"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("problem", "no text"));
        QVERIFY(paste(user, "E cuda_blas.cc] Unable to register cuBLAS factory: Attempting to register factory for "
                            "plugin cuBLAS when one has already been registered\n"
                            "<b>import torch</b>\nImportError: libcublas.so.11: cannot open shared object file: No "
                            "such file or directory"));
        QVERIFY(user.sees("subtitle", "belongs to CUDA 11"));
        const auto* lines = user.find<QTreeWidget>("markedLines");
        QCOMPARE(lines->topLevelItem(0)->text(1) + ", " + lines->topLevelItem(2)->text(1), "harmless, shows it");
        QCOMPARE(lines->topLevelItem(1)->text(2), "<b>import torch</b>");
        QVERIFY(user.click("copyReply"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("## "));

        QVERIFY(paste(user, QString("epoch 1\n").repeated(50'000)));
        QVERIFY(user.sees("title", "does not recognise"));
        QVERIFY(user.find<gui::PasteBox>("pasteBox")->toPlainText().isEmpty());
    }

    void setsUpAfreshForTheProjectInTheTraceback()
    {
        useDriver(gtx1060);
        writeFile(m_home / "my paper/requirements.txt", "tensorflow-gpu==1.14.0\n");
        writeFile(m_home / "my paper/ops/build.py", "");
        User user({});
        QVERIFY(user.click("explain"));
        QVERIFY(user.click("here"));
        QVERIFY(paste(user, "File \"" + shownPath(m_home / "my paper/ops/build.py") +
                                "\", line 3\ntensorflow.python.framework.errors_impl.NotFoundError: op.so: undefined "
                                "symbol: _ZN10tensorflow12OpDefBuilder4AttrESs"));
        QVERIFY(user.click("afresh"));
        QVERIFY(user.sees("title", "TensorFlow 1.14"));
    }

    void keepsTensorFlow1ForATensorFlow1Program()
    {
        useDriver(gtx1060);
        User user({});
        QVERIFY(user.click("explain"));
        QVERIFY(user.click("here"));
        QVERIFY(paste(user,
                      "ImportError: libcublas.so.10.0: cannot open shared object file: No such file or directory\n"
                      "$ pip freeze\ntensorflow-gpu==1.15.0"));
        QVERIFY(user.click("afresh"));
        QVERIFY(user.sees("title", "TensorFlow 1.15"));
    }

    void joinsADroppedLogWithThisComputerAndOffersTheFix()
    {
        useDriver(gtx1060);
        m_home.fakeVenv("state/envs/other", onWindows() ? "2.14.1+cu130" : "2.14.1", "13.0");
        const QString path = m_home.fakeVenv("state/envs/paper", onWindows() ? "2.14.1+cu130" : "2.14.1", "13.0");
        writeFile(
            m_home / "error.txt",
            "File \"" + shownPath(platform::packagesIn(path, Version("3.11"))).toUtf8() +
                "/torch/nn.py\"\nRuntimeError: CUDA error: no kernel image is available for execution on the device\n");
        User user({});
        QVERIFY(user.click("explain"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_home / "error.txt")});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        QVERIFY(user.waitFor([&] { return user.find<QWidget>("markedLines") != nullptr; }));
        QVERIFY(!user.find<QPushButton>("fix"));
        QVERIFY(user.click("here"));
        QVERIFY(user.sees("title", "newer GPUs"));
        QVERIFY(user.click("fix"));
        QVERIFY(user.sees("title", "CUDA 12.6"));
        QVERIFY(user.click("next"));
        QCOMPARE(user.find<QComboBox>("environment")->currentText(), shownPath(path));
    }
};

GEARCHECK_SUITE(ExplainPageTest)

} // namespace gearcheck::tests

#include "ExplainPageTest.moc"
