#include "core/explain/Suspects.h"

#include "core/diagnose/Rules.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QSet>

namespace gearcheck {
namespace {

// A signature match, with its finding.
struct SignatureFinding : Hit {
    Finding finding;
};

SignatureFinding witnessOf(const Hit& hit)
{
    const auto filled = [&](const QString& name) {
        return name.startsWith('=') ? name.mid(1) : hit.match.captured(name);
    };
    const Finding finding = makeFinding(hit.signature->message, transformed(hit.signature->arguments, filled));
    return {hit, hit.signature->guess ? finding.asGuess() : finding};
}

QList<Hit> thoseThatHold(const QList<Hit>& hits, std::optional<Os> os)
{
    QSet<QString> seen{os ? "os-" + Json(*os).get<QString>() : QString()};
    for (const Hit& hit : hits)
        seen << hit.signature->id;
    const auto holds = [&](const QString& condition) {
        return std::ranges::any_of(condition.split('|'), [&](const QString& id) { return seen.contains(id); });
    };
    return filtered(hits, [&](const Hit& hit) {
        return !hit.signature->message.isEmpty() && std::ranges::all_of(hit.signature->needs, holds) &&
               std::ranges::none_of(hit.signature->unless, holds);
    });
}

QList<SignatureFinding> withoutConsequences(QList<SignatureFinding> all)
{
    const auto isCertain = [](const SignatureFinding& one) {
        return !one.signature->symptom && one.finding.severity == Severity::Error;
    };
    if (std::ranges::any_of(all, isCertain))
        all.removeIf([](const SignatureFinding& one) { return one.signature->symptom; });
    QList<Cause> explained;
    for (const SignatureFinding& one : all)
        explained += one.signature->explains;
    all.removeIf([&](const SignatureFinding& one) { return explained.contains(one.finding.cause); });
    const auto isOwn = [](const SignatureFinding& one) { return one.finding.cause == Cause::NotSetup; };
    const auto isWarning = [&](const SignatureFinding& one) {
        return one.finding.severity == Severity::Warning && !isOwn(one);
    };
    // Mismatched packages raise the same errors as a program's own bugs.
    const auto couldRaiseIt = [](const SignatureFinding& one) {
        return one.signature->guess ||
               QList{Cause::PackageMismatch, Cause::NumpyIncompatible}.contains(one.finding.cause);
    };
    const bool surelyOwn =
        std::ranges::any_of(all, [&](const SignatureFinding& one) { return isOwn(one) && isCertain(one); });
    if (std::ranges::any_of(all, [&](const SignatureFinding& one) { return isOwn(one) && !one.signature->guess; }))
        all.removeIf([&](const SignatureFinding& one) { return isWarning(one) && (surelyOwn || !couldRaiseIt(one)); });
    const bool otherSigns = std::ranges::any_of(all, isWarning);
    for (SignatureFinding& one : all) {
        if (otherSigns && isOwn(one))
            one.finding = one.finding.asGuess();
    }
    std::ranges::stable_sort(all, std::greater(), [](const SignatureFinding& one) {
        return std::tuple(one.finding.severity, one.signature->rank, -one.place);
    });
    return all;
}

// An unused GPU on Windows suggests a TensorFlow without CUDA support. If the tables show a release that has it,
// the likelier cause is missing NVIDIA libraries, which TensorFlow does not bundle.
void correctByTables(QList<SignatureFinding>& all, const Tables& tables)
{
    const QList<InstalledFramework> frameworks = tables.machine.environments.value(0).frameworks;
    if (frameworks.size() != 1 || frameworks.first().name != "tensorflow" || frameworks.first().cpuOnly ||
        tables.machine.os != Os::Windows || tables.contradictory)
        return;
    for (SignatureFinding& one : all) {
        if (one.signature->symptom && one.finding.cause == Cause::WindowsUnsupported)
            one.finding = makeFinding("log-cuda-libraries");
    }
}

QList<Suspect> byCause(const QList<SignatureFinding>& witnesses)
{
    QList<Suspect> suspects;
    for (const SignatureFinding& witness : witnesses) {
        const Finding& finding = witness.finding;
        const auto known = std::ranges::find_if(suspects, [&](const Suspect& one) {
            return one.finding.cause == finding.cause &&
                   (finding.cause != Cause::Harmless || one.finding.message == finding.message);
        });
        Suspect& suspect = known == suspects.end() ? suspects.emplace_back(Suspect{finding}) : *known;
        suspect.places << witness.place;
        suspect.hits << witness;
    }
    return suspects;
}

// Whether the GPU is too old or too new: from the message's architectures, the toolkit's range, or the generation.
std::optional<Finding> tooOldOrTooNew(const QList<Hit>& hits, const Machine& machine, const Catalog& catalog)
{
    static const QRegularExpression number(R"(_(\d+))");
    int card = machine.gpus.size() == 1 ? machine.gpus.first().capability : 0;
    QList<int> built;
    for (const Hit& hit : hits) {
        if (QString named = hit.match.captured("capability"); !named.isEmpty())
            card = named.remove('.').toInt();
        for (const auto& match : number.globalMatch(hit.match.captured("archs")))
            built << match.captured(1).toInt();
    }
    const Environment environment = machine.environments.value(0);
    const Version cuda = machine.nvccs.isEmpty() ? environment.frameworks.value(0).cuda : machine.nvccs.first().version;
    if (const CudaToolkit* toolkit = catalog.toolkit(cuda); toolkit && built.isEmpty())
        built = {toolkit->lowestCapability, toolkit->highestCapability};
    if (card == 0)
        return std::nullopt;
    if (!built.isEmpty() && (card < std::ranges::min(built) || card > std::ranges::max(built)))
        return makeFinding(card < std::ranges::min(built) ? "log-too-old" : "log-too-new");
    // A GPU of the newest generation cannot be too old for a build, and one that CUDA has dropped cannot be too new.
    const CudaToolkit& newest = catalog.toolkits.last();
    if (card / 10 >= newest.highestCapability / 10)
        return makeFinding("log-too-new");
    if (card < newest.lowestCapability)
        return makeFinding("log-too-old");
    // In between, frameworks have dropped no GPU, but an extension may have been built for only a few.
    return makeFinding(card == newest.lowestCapability && !built.isEmpty() ? "log-too-old" : "log-too-new").asGuess();
}

QList<Suspect> shownByTables(const Tables& tables, const Catalog& catalog)
{
    QList<Suspect> suspects;
    for (const Environment& environment : tables.machine.environments) {
        for (Finding finding : diagnoseEnvironment(environment, tables.machine, catalog)) {
            if (finding.severity == Severity::Info || finding.cause == Cause::Unknown)
                continue;
            const QString words = (finding.message.arguments + finding.evidence).join(' ').toLower();
            const InstalledFramework* framework = environment.framework(finding.subject.framework);
            Suspect suspect;
            for (const auto& [name, place] : tables.places) {
                if ((framework && name == framework->distribution) || words.contains(name + ' ') ||
                    (name == "card" && !finding.subject.card.isEmpty()) ||
                    (name == "driver" && finding.cause == Cause::DriverTooOld))
                    suspect.places << place;
            }
            finding.subject.env.clear();
            if (tables.contradictory)
                finding = finding.asGuess();
            suspect.finding = finding;
            suspects << suspect;
        }
    }
    std::ranges::stable_sort(suspects, std::greater(), [](const Suspect& one) { return one.finding.severity; });
    return suspects;
}

bool sharpens(Cause cause, Cause vague)
{
    return cause == vague ||
           (vague == Cause::ArchUnsupported && (cause == Cause::GpuTooOld || cause == Cause::GpuTooNew)) ||
           (vague == Cause::CpuBuild && (cause == Cause::WindowsUnsupported || cause == Cause::DuplicateRuntime));
}

void addTables(QList<Suspect>& suspects, const QList<Suspect>& shown)
{
    constexpr int mostBeside = 2;
    const auto isVague = [](const Suspect& one) {
        return std::ranges::all_of(one.hits, [](const Hit& hit) { return hit.signature->symptom; }) &&
               one.finding.cause != Cause::NotSetup;
    };
    if (!shown.isEmpty() && shown.first().finding.severity == Severity::Error)
        suspects.removeIf(isVague);
    const bool stated = !suspects.isEmpty() && suspects.first().finding.severity == Severity::Error;
    int beside = 0;
    for (Suspect one : shown) {
        const auto same = std::ranges::find_if(
            suspects, [&](const Suspect& other) { return sharpens(one.finding.cause, other.finding.cause); });
        if (same != suspects.end()) {
            if (same->finding.cause != one.finding.cause || same->finding.severity < one.finding.severity) {
                one.finding.severity = std::max(one.finding.severity, same->finding.severity);
                same->finding = one.finding;
            }
            same->places += one.places;
        } else if (++beside <= mostBeside) {
            // This finding may be true, but it is not what caused the failure in the log.
            one.finding.severity = stated ? Severity::Warning : one.finding.severity;
            suspects.insert(stated ? suspects.size() : beside - 1, one);
        }
    }
    std::ranges::stable_sort(suspects, std::greater(), [](const Suspect& one) { return one.finding.severity; });
}

} // namespace

std::optional<Os> systemShownBy(const QList<Hit>& hits)
{
    // A Windows prompt may stand before a container's log, and a thread may quote both.
    const auto count = [&](Os os) {
        return std::ranges::count_if(hits, [&](const Hit& hit) { return hit.signature->os == os; });
    };
    if (count(Os::Wsl2) > 0)
        return Os::Wsl2;
    if (count(Os::Windows) == count(Os::Linux))
        return std::nullopt;
    return count(Os::Windows) > count(Os::Linux) ? Os::Windows : Os::Linux;
}

QList<Suspect> suspectsIn(const QList<Hit>& hits, std::optional<Os> os, const Tables& tables, const Catalog& catalog)
{
    QList<SignatureFinding> standing = withoutConsequences(transformed(thoseThatHold(hits, os), witnessOf));
    correctByTables(standing, tables);
    QList<Suspect> suspects = byCause(standing);
    const auto isUnexplained = [&](const Suspect& shown) {
        return std::ranges::none_of(
            standing, [&](const Hit& hit) { return hit.signature->explains.contains(shown.finding.cause); });
    };
    addTables(suspects, filtered(shownByTables(tables, catalog), isUnexplained));
    const auto arch =
        std::ranges::find(suspects, Cause::ArchUnsupported, [](const Suspect& one) { return one.finding.cause; });
    if (const auto direction = arch == suspects.end() ? std::nullopt : tooOldOrTooNew(hits, tables.machine, catalog)) {
        if (!direction->guessed)
            arch->finding = arch->finding.severity == Severity::Error ? *direction : direction->asGuess();
        else if (!findIf(suspects, [&](const Suspect& one) { return one.finding.cause == direction->cause; }))
            suspects << Suspect{*direction, QList(arch->places)};
    }
    return suspects;
}

} // namespace gearcheck
