#include "core/report/Redaction.h"
#include "core/report/Reply.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

namespace gearcheck::tests {

// NOLINTBEGIN(modernize-raw-string-literal): moc loses its place in raw strings with quotes and backslashes
class RedactionTest : public QObject {
    Q_OBJECT

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const auto& [text, expected] : rows)
            QTest::newRow(text) << QString(text) << QString(expected);
    }

    Sandbox m_home;

private Q_SLOTS:
    void removesNamesAndSecrets_data()
    {
        addRows({{"'D:\\\\Users\\\\ines.ruiz\\\\envs\\\\a.h'", "'D:\\\\Users\\\\[user]\\\\envs\\\\a.h'"},
                 {"C:/Users/Ines de Ruiz/x.py by ines_de_ruiz", "C:/Users/[user]/x.py by [user]"},
                 {"(base) C:\\Users\\Ines Ruiz>python", "(base) C:\\Users\\[user]>python"},
                 {"C:\\Users\\O'Neil is not writable", "C:\\Users\\[user] is not writable"},
                 {"file:///C:/Users/Ines%20Ruiz/x", "file:///C:/Users/[user]/x"},
                 {"/mnt/c/Users/Иван/x", "/mnt/c/Users/[user]/x"},
                 {"\\\\wsl$\\Debian\\home\\iruiz\\x", "\\\\wsl$\\Debian\\home\\[user]\\x"},
                 {"'\\\\\\\\nas2\\\\lab'", "'\\\\\\\\[host]\\\\lab'"},
                 {"/scratch/iruiz/run and /data/iruiz", "/scratch/[user]/run and /data/[user]"},
                 {"/scratch/users/iruiz/run", "/scratch/users/[user]/run"},
                 {"/gpfs/lab/iruiz/miniconda3/lib", "/gpfs/lab/[user]/miniconda3/lib"},
                 {"(ml) iruiz@orca-12:~/src$ ping orca-12", "(ml) [user]@[host]:~/src$ ping [host]"},
                 {"[ir@o1 src]$ ls", "[[user]@[host] src]$ ls"},
                 {"iruiz@orca MINGW64 /c/x", "[user]@[host] MINGW64 /c/x"},
                 {"ssh -p 22 iruiz@orca", "ssh -p 22 [user]@[host]"},
                 {"mail ines@lab.example", "mail [user]@[host]"},
                 {"orca3:4711:4720 [1] NCCL WARN to 10.1.2.3<5000>", "[host]:4711:4720 [1] NCCL WARN to [host]<5000>"},
                 {"[orca3:04711] Signal: Aborted", "[[host]:04711] Signal: Aborted"},
                 {"diagnostic information for host: orca3", "diagnostic information for host: [host]"},
                 {"HF_TOKEN=abc123 python x.py", "HF_TOKEN=[removed] python x.py"},
                 {"{'api_key': 'two words'}", "{'api_key': '[removed]'}"},
                 {"os.environ[\"DB_PASSWORD\"] = \"a b\"", "os.environ[\"DB_PASSWORD\"] = \"[removed]\""},
                 {"login --token abc123 -v", "login --token [removed] -v"},
                 {"-H 'Authorization: Bearer abc.def' -v", "-H 'Authorization: Bearer [removed]' -v"},
                 {"sent Bearer a1b2c3d4e5", "sent Bearer [removed]"},
                 {"bad: hf_aaaaaaaaaaBBBBBBBBBB1, sk-aaaaaaaaaaBBBBBBBBBB1", "bad: [removed], [removed]"}});
    }

    void removesNamesAndSecrets()
    {
        QFETCH(const QString, text);
        QTEST(Redaction({text})(text), "expected");
    }

    void keepsWhatIdentifiesNobody()
    {
        for (const QString& text : QStringList{
                 "git@code.example:lab/x.git", "demo@https://code.example/demo.zip#egg=demo",
                 "HF_TOKEN=${HF_TOKEN} API_KEY=\"$KEY\" token=True", "Authorization: Bearer ${TOKEN}",
                 "/home/${USER}/x C:\\Users\\%USERNAME%\\x", "max_new_tokens=5 tokenizers==0.15 pad_token_id=0",
                 "memcpy@GLIBC_2.14 python@3.11 acc@1: 70", "hf_hub_download_with_a_long_name",
                 "[ProcessGroupNCCL.cpp:1828] nvidia-curand-cu12 10.3.2.106", "site-packages\\\\torch\\\\lib",
                 "/opt/miniconda3/lib /usr/local/anaconda3/lib", "HTTPSConnectionPool(host='a.example', port=443)"})
            QCOMPARE(Redaction({text})(text), text);
    }

    void aReplyLearnsNamesFromLinesThatItDoesNotQuote()
    {
        const Log log("iruiz@orca3:~$ python x.py\n" + QByteArray("loading\n").repeated(5) +
                      "ImportError: libcudnn.so.8: cannot open shared object file, in /data/iruiz/x on orca3\n");
        const QString reply = asReply(Explanation::of(log, Catalog::current()), log);
        QVERIFY2(reply.contains("in /data/[user]/x on [host]"), qPrintable(reply));
    }

    void evidenceHasNoSecretOutsideAReplyEither()
    {
        const Log log("HF_TOKEN=abc123 ImportError: libcudnn.so.8: cannot open shared object file");
        QCOMPARE(Explanation::of(log, Catalog::current()).root().evidence.value(0).section(' ', 0, 0),
                 "HF_TOKEN=[removed]");
    }
};
// NOLINTEND(modernize-raw-string-literal)

GEARCHECK_SUITE(RedactionTest)

} // namespace gearcheck::tests

#include "RedactionTest.moc"
