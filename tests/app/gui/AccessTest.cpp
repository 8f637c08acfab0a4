#include "app/gui/Theme.h"
#include "app/gui/Window.h"
#include "app/gui/widgets/Banner.h"
#include "core/platform/Files.h"
#include "core/settings/Language.h"
#include "tests/app/gui/User.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

#include <cmath>

namespace gearcheck::tests {

class AccessTest : public QObject {
    Q_OBJECT

    // As WCAG 2 defines it.
    static double contrast(const QColor& one, const QColor& other)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        const auto light = [&](const QColor& colour) {
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        return std::max(light(one), light(other)) / std::min(light(one), light(other));
    }

    static Settings loopback() { return {{server("ok/simple"), server("ok/conda"), server("ok/whl")}}; }

    Sandbox m_home;

private Q_SLOTS:
    void cleanup()
    {
        language::use("en");
        QLocale::setDefault(QLocale::c());
    }

    void textAndBoxesHaveContrastInLightAndDark()
    {
        using namespace gui::theme;
        const bool usual = qEnvironmentVariableIsSet("SCREENSHOTS_IN_DARK");
        for (const bool dark : {!usual, usual}) {
            apply(dark);
            for (const QColor& ink : {text, muted, accent}) {
                for (const QColor& paper : {page, rail, card, accentTint, warningTint, badTint})
                    QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
            }
            QCheckBox box;
            QRadioButton radio;
            for (QWidget* unticked : QWidgetList{&box, &radio}) {
                const QImage image = unticked->grab().toImage();
                double strongest = 0;
                for (int x = 0; x < image.width(); ++x)
                    strongest = std::max(strongest, contrast(image.pixelColor(x, image.height() / 2), page));
                QCOMPARE_GE(strongest, 3.0);
            }
        }
    }

    // 960 by 500 is what a screen of 1920 by 1080 leaves at 200%; 1366 by 768 leaves more.
    void nothingIsClippedOrNamelessInGermanOnASmallScreen()
    {
        language::use("de");
        useDriver(gtx1060);
        m_home.fakeVenv("state/envs/alt", onWindows() ? "2.14.1+cu130" : "2.14.1", "13.0");
        User user(loopback(), std::chrono::minutes(3));
        user.window().resize(960, 500);
        QStringList faults;
        const auto audit = [&](const char* shown) {
            const bool there = user.waitFor([&] {
                return user.find<QWidget>(shown) && user.find<QWidget>(shown)->isEnabled();
            }) && user.sees("title", "");
            QWidget* dialog = QApplication::activeModalWidget();
            QWidget* window = dialog ? dialog : &user.window();
            if (window->width() > 960 || window->height() > 500)
                faults << QString("too large: %1, %2 by %3").arg(shown).arg(window->width()).arg(window->height());
            return there;
        };
        QVERIFY(audit("setUp"));
        QVERIFY(user.click("settings"));
        QVERIFY(audit("clearCache"));
        QVERIFY(user.click("cancel"));
        QGuiApplication::clipboard()->setText("ImportError: libcudnn.so.8: cannot open shared object file");
        QVERIFY(user.click("explain"));
        QVERIFY(audit("pasteBox"));
        user.find<QPlainTextEdit>("pasteBox")->paste();
        QVERIFY(audit("markedLines"));
        QVERIFY(user.click("back"));
        QVERIFY(user.click("check"));
        QVERIFY(audit("fix"));
        QVERIFY(user.click("showGlossary"));
        QVERIFY(audit("glossary"));
        QVERIFY(user.click("setUp"));
        QVERIFY(user.click("more"));
        QVERIFY(audit("extras"));
        QVERIFY(user.click("next"));
        QVERIFY(audit("folder"));
        QVERIFY(user.choose("python", "Python 3.11"));
        QVERIFY(user.click("next"));
        QVERIFY(audit("packages"));
        QVERIFY(user.click("next"));
        QVERIFY(audit("terminal"));
        QVERIFY(user.click("history"));
        QVERIFY(audit("records"));
        QVERIFY(user.click("close"));
        QVERIFY(user.click("made"));
        QVERIFY(user.click("remove"));
        QVERIFY(audit("confirmRemove"));
        QVERIFY(user.click("confirmRemove"));
        QVERIFY(audit("removed"));
        QVERIFY(user.click("close"));
        QVERIFY(user.click("back"));
        QVERIFY(user.click("back"));
        QVERIFY(user.click("recheck"));
        QVERIFY(audit("outcome"));
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void anOpenWindowTurnsDarkWithTheSystem()
    {
        const auto turn = [](bool dark) {
#ifdef _WIN32
            QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                      QSettings::NativeFormat)
                .setValue("AppsUseLightTheme", dark ? 0 : 1);
#else
            setVariable("GTK_THEME", dark ? "Adwaita:dark" : "Adwaita");
#endif
        };
        if (onWindows() && !qEnvironmentVariableIsSet("WINECONFIGDIR"))
            QSKIP("This would change the desktop's own setting.");
        removeTree(m_home / "state/envs");
        turn(false);
        gui::theme::apply(false);
        useDriver(gtx1060);
        User user(loopback());
        QVERIFY(user.click("check"));
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("title", "computes correctly"));
        const auto shows = [&](bool dark) {
            QEvent comeBack(QEvent::WindowActivate);
            turn(dark);
            QCoreApplication::sendEvent(&user.window(), &comeBack);
            const auto suits = [&](QWidget* one) {
                return one && (one->grab().toImage().pixelColor(one->width() - 2, 2).lightness() < 128) == dark;
            };
            return user.waitFor([&] { return suits(&user.window()) && suits(user.find<QWidget>("chart")); }) &&
                   user.sees("title", "computes correctly");
        };
        QVERIFY(shows(true));
        QVERIFY(shows(false));
    }

    void theKeyboardAloneLeadsToAReview()
    {
        useDriver(gtx1060);
        User user(loopback());
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        const auto press = [&](const char* name) {
            user.waitFor([&] { return user.find<QWidget>(name) && user.find<QWidget>(name)->isEnabled(); });
            for (int tabs = 0; tabs < 40 && QApplication::focusWidget() != user.find<QWidget>(name); ++tabs)
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            return user.window().currentId();
        };
        QCOMPARE_EQ(press("setUp"), gui::PageId::Computer);
        QCOMPARE_EQ(press("next"), gui::PageId::What);
        QCOMPARE_EQ(press("next"), gui::PageId::Where);
        press("next");
        QVERIFY(user.waitFor([&] { return user.window().currentId() == gui::PageId::Review; }));
    }

    void tabAndPageDownFollowThePage()
    {
        User user({});
        user.window().resize(960, 500);
        QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
        QCOMPARE(user.window().focusWidget()->objectName(), "setUp");
        QVERIFY(user.click("explain"));
        user.find<QPlainTextEdit>("pasteBox")
            ->setPlainText(QString("a line\n").repeated(9) +
                           "ImportError: libcudnn.so.8: cannot open shared object file");
        QVERIFY(user.click("next"));
        QVERIFY(user.sees("problem", "cuDNN"));
        user.find<QWidget>("markedLines")->setFocus();
        QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
        QCOMPARE(user.window().focusWidget()->objectName(), "copyReply");
        QScrollBar* bar = user.find<QScrollArea>({})->verticalScrollBar();
        bar->setValue(0);
        QTest::keyClick(user.window().focusWidget(), Qt::Key_PageDown);
        QCOMPARE_GT(bar->value(), 0);
    }

    void programOutputOpensScrolledToTheEnd()
    {
        const auto opensAtItsEnd = [](const QStringList& evidence) {
            gui::Banner banner(makeFinding("kernel-crashed", {"GTX 1060", "start"}, {}, evidence));
            banner.show();
            banner.findChild<QPushButton*>("showEvidence")->click();
            QCoreApplication::processEvents();
            const QScrollBar* bar = banner.findChild<QPlainTextEdit*>("evidence")->verticalScrollBar();
            return bar->value() > bar->maximum() - 2;
        };
        const QString output = QString("a warning\n").repeated(50) + "Segmentation fault";
        QVERIFY(opensAtItsEnd({output}));
        QVERIFY(!opensAtItsEnd({"the error in one line", output}));
    }

    void theLanguageIsSwitchedAtOnceAndKept()
    {
        const gui::Window window({}, {});
        auto* languages = window.wizard().findChild<QComboBox*>("language");
        languages->setCurrentText("日本語");
        Q_EMIT languages->activated(languages->currentIndex());
        QTRY_VERIFY_WITH_TIMEOUT(window.wizard().findChild<QPushButton*>("setUp")->text() != "Set up", 60'000);
        QCOMPARE(Settings::load().language, "ja");
        QCOMPARE_NE(QCoreApplication::translate("QLineEdit", "&Paste"), "&Paste");
    }
};

GEARCHECK_SUITE(AccessTest)

} // namespace gearcheck::tests

#include "AccessTest.moc"
