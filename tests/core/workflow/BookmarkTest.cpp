#include "core/workflow/Bookmark.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class BookmarkTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void aStoppedSaveWritesNothing()
    {
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(causeOf([&] { Bookmark().save(false, {stop.get_token()}); }), "cancelled");
        QVERIFY(!Bookmark::exists());
    }
};

GEARCHECK_SUITE(BookmarkTest)

} // namespace gearcheck::tests

#include "BookmarkTest.moc"
