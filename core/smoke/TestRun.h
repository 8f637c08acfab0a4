#pragma once

#include "core/base/Finding.h"

namespace gearcheck {

enum class TestStatus { Passed, Failed, Skipped };

// The measured speed of one product of two square matrices.
struct RateSample {
    int size = 0;
    double gflops = 0;
};

// 0: not known.
struct Speed {
    double card = 0;
    double limit = 0;
    double processor = 0;
};

struct Speeds {
    Speed arithmetic; // GFLOP/s; the others are in GB/s
    Speed memory;
    Speed toCard;
    Speed fromCard;
};

struct TestResult {
    QString name;      // "driver-kernel", or a framework and a check: "torch-matmul"
    QString framework; // its title; empty for the driver's test
    QString device;    // "cuda:0", "cpu" or "none"
    QString card;
    TestStatus status = TestStatus::Skipped;
    bool couldNotTell = false;        // why it counts as skipped
    bool steady = true;               // false on battery or on a busy card, where speeds prove nothing
    Speeds speeds;                    // the driver's test
    QList<RateSample> rates;          // a framework's, on that device
    QList<RateSample> processorRates; // the same work on the processor, beside a card's
    QString cudnn;
    QStringList libraries; // NVIDIA's files that were really loaded
    bool busy = false;     // another program was computing on the card; not stored

    bool ranOnCard() const { return device.startsWith("cuda"); }
    bool passed() const { return status == TestStatus::Passed; }
    double gflops() const;              // its best; 0 if it was not timed
    void endWith(const Finding& fault); // only an error fails it
    QString outcome() const;
};

struct TestRun {
    // One line to show. A framework's later checks share one where they all passed.
    struct Row {
        QString title;
        TestResult test;
    };

    QList<TestResult> tests;
    Findings findings;

    bool failed() const;
    bool couldNotTell() const;
    bool passed() const; // something did, and nothing speaks against it
    bool usedCard() const;
    QString verdict() const;
    QList<Row> rows() const;
    QStringList libraries() const;
};

TestRun operator+(const TestRun& left, const TestRun& right);

// The name of a step in a child's report, as a finding's argument.
QString stepArgument(const QString& step);

GEARCHECK_DECLARE_JSON(RateSample)
GEARCHECK_DECLARE_JSON(TestRun)

} // namespace gearcheck
