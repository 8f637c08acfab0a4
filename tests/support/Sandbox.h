#pragma once

#include "core/catalog/Catalog.h"
#include "core/findings/Finding.h"
#include "core/machine/Machine.h"

#include <QMap>
#include <QTemporaryDir>

namespace gearcheck::tests {

// A home folder with an awkward name, no Python on the path and nobody's settings. It puts the variables back when it
// ends.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    QString operator/(const QString& name) const { return m_home + '/' + name; }
    void resetVariables() const;

    // Files that look like a venv with this PyTorch. An empty `cuda` is a processor-only build.
    QString fakeVenv(const QString& name, const QString& torch, const QString& cuda) const;

private:
    QProcessEnvironment m_original = QProcessEnvironment::systemEnvironment();
    QTemporaryDir m_folder;
    QString m_home;
};

void writeVenvSettings(const QString& prefix); // of Python 3.11.4, which lies in ~/base-python
void setVariable(const QString& name, const QString& value);

// Scenarios for the driver double. %1 is the fault.
constexpr const char* gtx1060 = "580.95.05|13000|%1|NVIDIA GeForce GTX 1060 6GB|61";
constexpr const char* rtx5090 = "580.95.05|13000|%1|NVIDIA GeForce RTX 5090|120";
constexpr const char* twoCards = "580.95.05|13000|%1|NVIDIA GeForce GTX 1060 6GB|61|NVIDIA GeForce RTX 4090|89";
void useDriver(const char* scenario, const QString& fault = {});

bool onWindows();
bool hasRealCard();
QString server(const QString& path); // on the loopback package server
QString program(const QString& name);
// A copy of the catalog that never changes, so that new data breaks no test of a choice.
const Catalog& frozenCatalog();
Machine described(const QStringList& cards, const QString& driver, const QString& os = "linux");
QString causesOf(const Findings& findings);
QMap<QString, QByteArray> fingerprint(const QString& folder); // every file's hash, byte code aside
QString differences(const QMap<QString, QByteArray>& left, const QMap<QString, QByteArray>& right);

QList<Environment> findEnvironments();
QList<Toolkit> findToolkits();

} // namespace gearcheck::tests

#define SKIP_WITH_REAL_CARD()                                                                                          \
    if (gearcheck::tests::hasRealCard())                                                                               \
    QSKIP("This needs a computer with no NVIDIA card.")
