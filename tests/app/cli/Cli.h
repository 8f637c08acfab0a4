#pragma once

#include <sstream>

#include "app/cli/CommandLine.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/util/JsonIo.h"
#include "core/util/LogFile.h"
#include "core/util/Text.h"
#include "tests/support/Sandbox.h"

#include <QFileInfo>
#include <QTest>

namespace gearcheck::tests {

// What one run of `gearcheck-cli --json` gave.
struct Answer {
    int status = 0;
    Json json;
    QString errors;
    QStringList steps;

    bool has(const char* pointer) const { return json.contains(Json::json_pointer(pointer)); }

    // The value at a JSON pointer, as text. If there is none the test fails, so that a mistyped path cannot pass.
    QString operator[](const char* pointer) const
    {
        const Json::json_pointer place(pointer);
        if (!has(pointer)) {
            QTest::qFail("The answer has no " + QByteArray(pointer) + ": " + text(), __FILE__, __LINE__);
            return {};
        }
        return json[place].is_string() ? json[place].get<QString>() : QString::fromUtf8(dumpJson(json[place]));
    }

    QString tests() const
    {
        QStringList lines;
        for (const Json& test : json.value("tests", Json::array()))
            lines << QStringList{test.at("name").get<QString>(), test.at("device").get<QString>(),
                                 test.at("status").get<QString>()}
                         .join(' ');
        return lines.join(", ");
    }

    QByteArray text() const
    {
        return dumpJson(json.value("error", json.value("findings", Json()))) + dumpJson(json) + errors.toUtf8();
    }
};

constexpr const char* provenOnTheCard =
    "driver-kernel cuda:0 passed, torch-matmul cuda:0 passed, torch-conv cuda:0 passed, torch-kernel cuda:0 passed, "
    "torch-train cuda:0 passed, torch-bare cuda:0 passed";

inline QStringList loopbackOptions()
{
    return {"--yes",
            "--python",
            "3.11",
            "--channel",
            server("ok/conda"),
            "--index-url",
            server("ok/simple"),
            "--framework-index",
            server("ok/whl")};
}

// Fails unless standard output is one object and standard error is JSON lines.
inline Answer answerOf(int status, const QByteArray& output, const QString& errors)
{
    Answer answer{status, parseJson(output), errors};
    for (const QString& line : splitLines(errors)) {
        if (!line.startsWith('{'))
            qFatal("Not JSON: %s", qPrintable(line));
        if (const Json event = parseJson(line.toUtf8());
            event.at("event") == "progress" && event.contains("done") && event.contains("total"))
            answer.steps << event.at("step").get<QString>();
    }
    return answer;
}

// Runs a command in this process.
inline Answer cli(const QStringList& arguments)
{
    std::ostringstream output;
    std::ostringstream errors;
    logFile::open(locations::log());
    const int status =
        gearcheck::cli::run(QStringList{"gearcheck-cli"} + arguments + QStringList{"--json"}, output, errors, {});
    return answerOf(status, QByteArray::fromStdString(output.str()), QString::fromStdString(errors.str()));
}

// Starts the program, for what happens only as a process starts or ends.
inline Answer cliProcess(const QStringList& arguments, const QString& folder = QCoreApplication::applicationDirPath())
{
    const ProcessResult result =
        runProcess({folder + '/' + platform::executableName("gearcheck-cli"), arguments + QStringList{"--json"}}, {});
    return answerOf(result.exitCode, result.output, result.errors);
}

} // namespace gearcheck::tests
