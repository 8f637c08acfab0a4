#pragma once

#include "core/check/Check.h"
#include "core/loader/SearchPaths.h"
#include "tests/support/Binaries.h"
#include "tests/support/Sandbox.h"

namespace gearcheck::tests {

// Files laid out as pip or conda would lay them out, for Python 3.11 on this system.
class Site {
public:
    enum Kind { Venv, Conda };

    explicit Site(const QString& prefix, Kind kind = Venv);

    const QString& prefix() const { return m_prefix; }
    QString operator/(const QString& name) const;

    // `files` go into its RECORD, and are not made.
    void package(const QString& name, const QString& version, const QStringList& requirements = {},
                 const QStringList& files = {}, const QString& tag = "py3-none-any") const;
    // The library as NVIDIA's CUDA 12 wheel installs it. Returns its path.
    QString nvidiaWheel(const QString& library, const QString& version) const;

    // Each is healthy, for CUDA 12, and brings NVIDIA's wheels.
    void torch(const QByteArray& targets = "sm_60 sm_75 sm_86 sm_90") const;
    void jax() const;
    void tensorFlow() const;

    Check check(const QString& card = "RTX 4090", const QStringList& extensions = {}) const;

private:
    QString m_prefix;
};

QString cuda12Name(const QString& library);   // its file name on this system
QString loadableName(const QString& library); // of the real library in doubles/loader, which no computer has
QByteArray torchLibrary();                    // the one with the exports of Site::torch()
void writeTool(const QString& folder, const QString& name, const QByteArray& version);
void putFirstOn(const char* variable, const QString& folder);
QString problemsOf(const Check& check); // the causes of all but notes

} // namespace gearcheck::tests

#define SKIP_IF_SYSTEM_HAS(library)                                                                                    \
    if (gearcheck::SearchPaths::ofThisProcess({}, {}).cache.contains(gearcheck::tests::cuda12Name(library)))           \
    QSKIP("This needs a computer whose loader has no such library of its own.")
