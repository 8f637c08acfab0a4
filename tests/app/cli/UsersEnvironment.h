#pragma once

#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/tools/SuppliedPython.h"
#include "tests/app/cli/Cli.h"

#include <QUrl>

namespace gearcheck::tests {

// A venv that the user makes and fills without Gearcheck, and then hands to it.
class UsersEnvironment {
public:
    explicit UsersEnvironment(QString folder) : path(std::move(folder)) {}

    static QString basePython()
    {
        const ResolvedSources access = ResolvedSources::to({.channel = server("ok/conda")});
        const Version version("3.11");
        return supplyPython(version, pythonToResolveWith(version, access, {}).packages, access, {}).interpreter;
    }

    void make(const QStringList& options = {}) const
    {
        removeTree(path);
        uv(QStringList{"venv", "--python", basePython(), path} + options);
    }

    void add(const QStringList& requirements, const QString& index = "simple") const
    {
        uv(QStringList{"pip", "install", "--python", path, "--index-url", server("ok/" + index)} + requirements);
        removeFile(path + "/.lock"); // uv leaves it, and pip would not
    }

    // As "pip install -e" leaves it.
    void addEditable(const QString& name, const QString& folder, const QByteArray& needs) const
    {
        const QString info = name + "-0.1.dist-info/";
        writeFile(folder + '/' + name + ".py", "");
        writeFile(site() + '/' + info + "METADATA",
                  "Metadata-Version: 2.1\nName: " + name.toUtf8() + "\nVersion: 0.1\nRequires-Dist: " + needs + '\n');
        writeFile(site() + '/' + info + "direct_url.json",
                  dumpJson({{"url", QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded)},
                            {"dir_info", {{"editable", true}}}}));
        writeFile(site() + '/' + info + "RECORD", (info + "METADATA,,\n").toUtf8());
    }

    Answer install(const QStringList& arguments) const
    {
        return cli(QStringList{"install", "--cpu", "--env", path} + loopbackOptions() + arguments);
    }

    Answer run(const QString& command, const QStringList& arguments = {"--yes"}) const
    {
        return cli(QStringList{command, "--env", path} + arguments);
    }

    QString site() const { return platform::packagesIn(path, Version("3.11")); }

    // "gadget 1.0, takes-old 1.0", without pip.
    QString packages() const
    {
        QStringList found;
        for (const Package& package : requireEnvironment(path).packages) {
            if (package.name != "pip")
                found << package.name + ' ' + package.version.text();
        }
        return found.join(", ");
    }

    static void uv(const QStringList& arguments)
    {
        const ProcessResult result =
            runProcess({locations::tool("uv"), arguments + QStringList{"--no-cache", "--no-config"}}, {});
        if (!result.succeeded())
            qFatal("%s", qPrintable(result.errors));
    }

    QString path;
};

} // namespace gearcheck::tests

#define REQUIRE_STATUS(answer, expected)                                                                               \
    do {                                                                                                               \
        const gearcheck::tests::Answer& given = (answer);                                                              \
        QVERIFY2(given.status == (expected), QByteArray::number(given.status) + ' ' + given.text());                   \
    } while (false)
