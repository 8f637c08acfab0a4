#include "core/report/Report.h"
#include "core/diagnose/Rules.h"
#include "core/platform/Files.h"
#include "core/report/Redaction.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

class ReportTest : public QObject {
    Q_OBJECT

    Sandbox m_home;

private Q_SLOTS:
    void removesWhatIdentifiesOrSignsIn()
    {
        setVariable("COMPUTERNAME", "LAB-PC-7");
        const Redaction redact({R"(C:\Users\Some Body\envs)"});
        QCOMPARE(redact("D:\\Some Body\\x on lab-pc-7"), "D:\\[user]\\x on [host]");
        QCOMPARE(redact("/home/ab/x \\\\fileserver\\share"), "/home/[user]/x \\\\[host]\\share");
        QCOMPARE(redact(m_home / "envs"), "~/envs");
        QCOMPARE(redact("GPU-8932f937-d72c-4106-c12f-20bd9faed9f6,MIG-8932f937"), "GPU-[removed],MIG-[removed]");
        QCOMPARE(redact("https://me:pw@mirror.example/t/0123456789abcdef0/a?access_token=abc&b=1"),
                 "https://mirror.example/a?****");
        QCOMPARE(redact("https://me:p/w@mirror.example https://mirror.example:81/a@b"),
                 "https://mirror.example https://mirror.example:81/a@b");
        QCOMPARE(redact("libcudart.so.12 on a GPU-less computer"), "libcudart.so.12 on a GPU-less computer");
    }

    void keepsTextAsText()
    {
        Machine machine = described({"RTX 4090"}, "580.95.05");
        machine.environments = {{.path = "/home/someone/```\n<script>|[a](b)",
                                 .name = "<img src=x> *someone*",
                                 .interpreter = "python",
                                 .frameworks = {{"torch", Version("2.7.1"), {}, true}}}};
        const Findings findings = diagnose(machine, Catalog::current());
        const Check check{machine, findings, verdict(machine, findings, Catalog::current())};
        const QString html = Report::of(check, Report::Form::Html);
        QVERIFY(html.contains("&lt;img src=x&gt;"));
        QVERIFY(!html.contains("<img"));
        QVERIFY(!html.contains("<script"));
        const QString markdown = Report::of(check, Report::Form::Markdown);
        QVERIFY(markdown.startsWith(R"(## PyTorch in “\<img src=x\> \*\[user\]\*”)"));
        QVERIFY(markdown.contains(R"(\<script\>\|\[a\](b) |)"));
        QVERIFY(markdown.contains("\n````text\n"));
        QVERIFY(!html.contains("someone"));
        QVERIFY(!markdown.contains("someone"));
    }

    void reportsThisComputerWithoutItsHome()
    {
        const Site site(m_home / "env");
        site.torch();
        const Answer answer = cli({"report", "--format", "html", "--env", site.prefix(), "--gpu", "RTX 5090"});
        QCOMPARE(answer.status, 0);
        QVERIFY(answer["/report"].contains("gpu-too-new"));
        QVERIFY(answer["/report"].contains(cuda12Name("cudnn")));
        QVERIFY(!answer["/report"].contains("Жук"));
        QCOMPARE(cli({"report", "--format", "pdf"}).status, 2);
    }

    void aSnapshotIsJudgedAsItsComputerWas()
    {
        const Site site(m_home / "env");
        site.torch();
        site.package("torchvision", "0.15.2", {"torch==2.0.1"});
        const Check live = site.check("RTX 5090");
        writeFile(m_home / "saved.json", dumpJson(live.machine));
        removeTree(site.prefix());
        QCOMPARE(dumpJson(checkMachine({m_home / "saved.json"}, {}, {}, {}).findings), dumpJson(live.findings));
        QCOMPARE(live.findings.size(), 3);
    }

    void samplesShowTheirCases()
    {
        const QMap<QString, QString> expected{
            {"healthy", ""},
            {"maxim", "ptxas-too-old duplicate-runtime"},
            {"pascal-after-upgrade", "gpu-too-old windows-unsupported"},
            {"srgan", ""},
            {"stylegan2", "cxx-abi"},
            {"tapnet", "broken-build windows-unsupported package-mismatch package-mismatch"},
            {"trax", "cpu-build"}};
        QCOMPARE(sampleNames(), expected.keys());
        for (const QString& name : sampleNames()) {
            const Check check = checkMachine({"sample:" + name}, {}, {}, {});
            QCOMPARE(problemsOf(check), expected[name]);
            QVERIFY(Report::of(check, Report::Form::Markdown).contains("This is a sample"));
        }
        QCOMPARE(causeOf([] { loadSnapshot("sample:none"); }), "bad-input");
    }
};

GEARCHECK_SUITE(ReportTest)

} // namespace gearcheck::tests

#include "ReportTest.moc"
