#include "tests/app/cli/Portable.h"
#include "tests/app/gui/User.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QMimeData>

namespace gearcheck::tests {

class ApplicationPagesTest : public QObject {
    Q_OBJECT

    static Settings loopback()
    {
        return {.sources = {.indexUrl = server("ok/simple"),
                            .channel = server("ok/conda"),
                            .frameworkIndex = server("ok/whl")}};
    }

    static void drop(User& user, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &dropped);
    }

    Sandbox m_home;
    QString m_folder = m_home / "elsewhere/deep/ComfyUI";
    UsersEnvironment m_python{{}};

private Q_SLOTS:
    void initTestCase()
    {
        useDriver(gtx1060);
        m_python = makePortable(m_folder, {});
    }

    void aDroppedApplicationIsRepairedWhereItIs()
    {
        User user(loopback());
        drop(user, m_folder);
        QVERIFY(user.sees("title", "ComfyUI portable needs a repair"));
        QVERIFY(user.click("fix"));
        QVERIFY(user.sees("title", "CUDA 12.6"));
        QVERIFY(user.click("next"));
        QCOMPARE(user.find<QComboBox>("environment")->currentText(), shownPath(m_python.path));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Ready"));
        user.window().resize(960, 500);
        const auto* packages = user.find<QTreeWidget>("packages");
        const QString change = packages->topLevelItem(0)->text(1);
        QCOMPARE(change, "2.14.1+cu126, replaces 2.14.1+cu130");
        QCOMPARE_GT(packages->columnWidth(1), packages->fontMetrics().horizontalAdvance(change));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "works"));
        QCOMPARE(requireEnvironment(m_python.path).framework("torch")->cuda.text(), "12.6");
    }

    void theDashboardRemembersItAndAddsPackagesToIt() const
    {
        User user(loopback());
        QVERIFY(user.click("check"));
        QVERIFY(user.sees("title", "matches"));
        QVERIFY(user.click("setUp"));
        QVERIFY(user.sees("title", "added to ComfyUI portable"));
        QVERIFY(user.type("extras", "gadget"));
        QVERIFY(user.sees("title", "CUDA 12.6"));
        QVERIFY(user.click("next"));
        QCOMPARE(user.find<QComboBox>("environment")->currentText(), shownPath(m_python.path));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "Ready"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "works"));
        QVERIFY(requireEnvironment(m_python.path).package("gadget"));
    }

    void anErrorsCommandsAreCopied()
    {
        writeFile(m_home / "error.txt",
                  "Python version: 3.12.10\npytorch version: 2.6.0+cu126\n"
                  "Device: cuda:0 NVIDIA GeForce RTX 5080\n"
                  "  File \"D:\\ComfyUI_windows_portable\\python_embeded\\Lib\\site-packages\\torch\\a.py\"\n"
                  "RuntimeError: CUDA error: no kernel image is available for execution on the device");
        User user({});
        QVERIFY(user.click("explain"));
        drop(user, m_home / "error.txt");
        QVERIFY(user.sees("advice", "ComfyUI portable has its own Python"));
        QVERIFY(user.click("copyCommands"));
        QCOMPARE(QGuiApplication::clipboard()->text().section("==", 0, 0),
                 "D:\\ComfyUI_windows_portable\\python_embeded\\python.exe -s -m pip install torch");
    }
};

GEARCHECK_SUITE(ApplicationPagesTest)

} // namespace gearcheck::tests

#include "ApplicationPagesTest.moc"
