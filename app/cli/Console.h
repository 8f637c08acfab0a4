#pragma once

#include <iosfwd>

#include "core/findings/Finding.h"
#include "core/util/Task.h"

#include <QCoreApplication>

namespace gearcheck::cli {

enum ExitStatus { Fine = 0, FoundProblem = 1, BadUsage = 2, CouldNotFinish = 3, Interrupted = 130 };

// All output of the command line. Results go to standard output, as text or as one JSON object; progress goes to
// standard error.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
public:
    Console(bool json, std::ostream& output, std::ostream& errors);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    void say(const QString& text); // only without --json
    void add(const Json& fields);  // only with --json
    // Streams a JSON list too long to keep in memory. finish() calls `produce`, which writes one item at a time.
    using ItemWriter = std::function<void(const Json&)>;
    void addLongList(const char* field, std::function<void(const ItemWriter&)> produce);
    void progress(const Progress& progress);
    void log(const QString& line);
    bool confirm(const QString& question, const std::stop_token& stop);

    void warn(const Findings& findings); // in addition to the command's own findings
    void noteRecovery(const Findings& findings);
    bool hasRecovered(const QString& environment) const;

    ExitStatus fail(const Failure& failure);
    void finish();

private:
    void clearProgressLine();
    void printToStandardError(const Findings& findings) const;
    void printAnswer() const;

    bool m_json;
    std::ostream& m_output;
    std::ostream& m_errors;
    std::unique_ptr<Json> m_answer;
    std::string m_longField;
    std::function<void(const ItemWriter&)> m_produceItems;
    Findings m_warnings;
    Findings m_recovery;
    QString m_lastLabel;
    qsizetype m_progressWidth = 0;
};

} // namespace gearcheck::cli
