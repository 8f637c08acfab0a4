#include "core/explain/Log.h"
#include "core/explain/Phrases.h"
#include "core/explain/Tables.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

constexpr const char* versionForm =
    R"((?<version>\d{1,3}\.\d{1,3}(?:\.\d{1,3})?(?:(?:rc|a|b)\d+)?(?:\.(?:post|dev)\d+)?)"
    R"((?:\+(?:cpu|cu\d{2,3}|cuda\d{2,3}(?:\.cudnn\d{2,3})?|rocm[\d.]{1,6}|xpu|git|nv))?))";

// A version in an install command or an error message is not necessarily installed.
bool isListed(const QString& wordsBefore, const QString& separator, const QString& wordsAfter)
{
    static const QRegularExpression justInstalled(R"(Successfully installed(?: \S+-\d\S*)*$)");
    static const QRegularExpression askedFor(
        R"(\b(?:install|add|Collecting|requires|requirement)(?: (?:-\S+|\S+[=<>~]\S+|torch\w*|\\))*$)");
    static const QRegularExpression inList(
        R"((?:^|\[(?:pip3?|conda)\]|[\d=]\S*|--|``|Channel|Version|pypi|conda-forge|pytorch|nvidia|list|freeze|(?:grep|findstr)(?: \S+){1,2}|you have| \+)$)");
    static const QRegularExpression nextEntry(
        R"(^(?:pypi_0|(?!(?:and|or|with|to|on|for|but)\b)[A-Za-z][\w.-]*(?: |==)\d+\.\d))");
    if (separator == "-")
        return wordsBefore.contains(justInstalled);
    return (wordsBefore.contains(inList) || wordsAfter.contains(nextEntry)) && !wordsBefore.contains(askedFor);
}

class PackageReader {
public:
    PackageReader(const Log& log, Tables& tables) : m_log(log), m_tables(tables) {}

    void readAt(qsizetype from, qsizetype stemEnd)
    {
        constexpr int mostTried = 3000;
        static const QRegularExpression entry(
            QString(
                R"(^(?<name>(?:py)?torch(?:vision|audio)?|jax(?:lib|[-_]cuda\d\d[-_](?:plugin|pjrt))?|tensorflow(?:[-_](?:gpu|cpu|intel))?|)"
                R"(cupy(?:[-_]cuda(?:1\dx|1[01]\d|9\d))?|onnxruntime(?:[-_](?:gpu|directml))?|numpy|protobuf|keras|scipy|(?:PyTorch|CuPy|TensorFlow)(?=[vV])))"
                R"((?<separator>==|-|[vV]ersion:|(?<=TensorFlow)[vV]ersion(?:tf)?|))") +
            versionForm + R"((?<build>py\d\.\d+_(?:cpu|cuda\d\d\.\d)|cpu(?=_)|cuda1\d\d(?=_|py))?)");
        // Most mentions are paths in a traceback.
        const char next = stemEnd < m_log.size() ? m_log.at(stemEnd) : '/';
        if (!m_log.beginsWord(from) || next == '/' || next == '\\' || next == '.' || ++m_tried > mostTried)
            return;
        const auto match = entry.match(m_log.letters(from, from + 80));
        if (!match.hasMatch())
            return;
        const QString separator = match.captured("separator");
        const qsizetype end = from + match.capturedEnd();
        if (separator.size() > 2 ||
            isListed(m_log.words(from - (separator == "-" ? 1500 : 200), from), separator, m_log.words(end, end + 50)))
            add(match, from);
    }

    Environment environment{.path = "log", .name = "log", .interpreter = "python"};
    Version torchCuda; // where the version itself does not tell
    bool torchWithoutCuda = false;

private:
    void add(const QRegularExpressionMatch& match, qsizetype from)
    {
        static const QRegularExpression thirdNumber(R"(^\d+\.\d+\.\d)");
        const QString name = normalizedName(match.captured("name")).replace("pytorch", "torch");
        const QString build = match.captured("build");
        QString text = match.captured("version");
        // The next line may begin with a digit.
        for (qsizetype at = thirdNumber.match(text).capturedEnd(); at > 0 && at < text.size() && text[at].isDigit();
             ++at) {
            if (m_log.beginsWord(from + match.capturedStart("version") + at))
                text.truncate(at);
        }
        const Package package{name, Version(text), !build.isEmpty()};
        if (name == "torch" && !build.isEmpty()) {
            torchCuda = parseCudaVersion(build.section("cuda", 1));
            torchWithoutCuda = build.endsWith("cpu");
        }
        const auto known = std::ranges::find(environment.packages, name, &Package::name);
        if (known == environment.packages.end()) {
            environment.packages << package;
        } else if (known->version.withoutLocal() != package.version.withoutLocal() ||
                   (!package.version.local().isEmpty() && known->version != package.version)) {
            m_tables.contradictory |=
                known->version.withoutLocal() != package.version.withoutLocal() || !known->version.local().isEmpty();
            *known = package;
        } else {
            known->fromConda |= package.fromConda;
            return;
        }
        m_tables.places[name] = from;
    }

    const Log& m_log;
    Tables& m_tables;
    int m_tried = 0;
};

// A version with no flavour is PyPI's build, but pip list in a conda environment shows conda's build the same way.
void identifyTorch(InstalledFramework& torch, const PackageReader& reader)
{
    const QString& flavour = torch.version.local();
    torch.cpuOnly = flavour == "cpu" || reader.torchWithoutCuda;
    torch.cuda = flavour.startsWith("cu") ? parseCudaVersion(flavour.mid(2)) : reader.torchCuda;
}

// Adds the requirements that the companions' wheel metadata would have.
void addCompanionsNeeds(Environment& environment, const Catalog& catalog)
{
    const Framework* torch = catalog.framework("torch");
    for (Package& package : environment.packages) {
        QList<Version> fitting;
        for (const Release& release : torch->releases) {
            if (const auto found = release.companions.find(package.name);
                found != release.companions.end() && found->second.majorMinor() == package.version.majorMinor())
                fitting << release.version;
        }
        if (!fitting.isEmpty() && !package.version.isPreRelease()) {
            const Version& newest = fitting.first();
            const QString below = newest == torch->releases.first().version
                                      ? QString()
                                      : QString(",<%1.%2").arg(newest.part(0)).arg(newest.part(1) + 1);
            package.requirements << "torch>=" + fitting.last().majorMinor().text() + ".dev0" + below;
        }
    }
}

void addRivals(Environment& environment)
{
    for (const char* family : {"onnxruntime", "cupy"}) {
        const auto rivals =
            filtered(environment.packages, [&](const Package& one) { return conflictGroup(one.name) == family; });
        if (rivals.size() > 1)
            environment.clashes << Clash{
                Clash::Kind::Overwritten,
                transformed(rivals, [](const Package& one) -> QString { return one.name + ' ' + one.version.text(); })};
    }
}

} // namespace

void readPackages(const Log& log, std::optional<Os> os, const Catalog& catalog, Tables& tables)
{
    static const QStringList stems{"CUDA used to build PyTorch:",
                                   "torch",
                                   "pytorch",
                                   "jax",
                                   "tensorflow",
                                   "cupy",
                                   "onnxruntime",
                                   "numpy",
                                   "protobuf",
                                   "keras",
                                   "scipy"};
    static const Phrases phrases(stems);
    static const QRegularExpression builtWith(R"(^(?:(\d{1,2}\.\d)|None))");
    PackageReader reader(log, tables);
    qsizetype builtWithAt = -1;
    phrases.findIn(log, [&](qsizetype phrase, qsizetype from, qsizetype to) {
        if (phrase == 0)
            builtWithAt = to;
        else
            reader.readAt(from, to);
    });
    if (const auto match = builtWith.match(log.letters(builtWithAt, builtWithAt + 8));
        builtWithAt >= 0 && match.hasMatch()) {
        reader.torchCuda = Version(match.captured(1));
        reader.torchWithoutCuda = !match.hasCaptured(1);
    }
    Environment& environment = reader.environment;
    if (environment.packages.isEmpty())
        return;
    environment.frameworks = frameworksAmong(environment.packages);
    for (InstalledFramework& framework : environment.frameworks) {
        if (framework.name == "torch") // PyTorch's collect_env output tells more
            identifyTorch(framework, reader);
        else
            supportFor(framework.name).identifyListed(framework, environment, os, catalog);
    }
    addCompanionsNeeds(environment, catalog);
    addRivals(environment);
    tables.machine.environments = {environment};
}

} // namespace gearcheck
