#include "core/plan/ParsedRequest.h"

#include "core/plan/CompiledRuns.h"
#include "core/plan/DerivedRelease.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

class RequestParser {
public:
    RequestParser(const PlanRequest& request, const Catalog& catalog) : m_request(request), m_catalog(catalog) {}

    void addFramework(const Requirement& wanted, const Framework& framework, bool named)
    {
        const auto earlier = std::ranges::find(parsed.members, wanted.name, &RequestedPackage::name);
        if (earlier == parsed.members.end()) {
            parsed.members << RequestedPackage{
                .wanted = wanted, .framework = std::make_shared<Framework>(framework), .named = named};
            return;
        }
        earlier->named |= named;
        if (!wanted.specifier.clauses.isEmpty()) {
            earlier->wanted.specifier.clauses += wanted.specifier.clauses;
            earlier->wanted.text += ", " + wanted.text;
        }
    }

    void addPackage(const Requirement& wanted, bool named)
    {
        if (const Framework* framework = m_catalog.framework(frameworkOf(wanted.name, m_catalog))) {
            addFramework({wanted.text, framework->name, wanted.specifier}, *framework, named);
            return;
        }
        // Add the framework that this package requires, or the installer would pick whatever build the index has.
        if (const auto base = m_catalog.packages.standOn.find(wanted.name); base != m_catalog.packages.standOn.end())
            addNeededFramework(base->second);
        if (!(compiledPackage(wanted) ? addCompiled(*compiledPackage(wanted), wanted, named)
                                      : addExtra(wanted, named)) &&
            named)
            parsed.others << wanted;
    }

    // False if it is left to the resolver, as a second requirement of the same package is.
    bool addCompiled(const CompiledPackage& package, const Requirement& wanted, bool named)
    {
        if (findBy(std::as_const(parsed.members), &RequestedPackage::name, wanted.name))
            return wanted.text == wanted.name;
        if (!package.torch.isEmpty())
            addNeededFramework("torch");
        Extra runs = asRuns(package, wanted, m_request);
        if (m_request.accepted.contains(wanted.name))
            runs.releases << ExtraRelease{.python = {Version("3.6"), m_catalog.pythons.last().version},
                                          .systems = {"linux", "windows"},
                                          .cudaMajors = runs.releases.last().cudaMajors,
                                          .fromSource = true};
        parsed.members << RequestedPackage{
            .wanted = wanted, .extra = std::make_shared<Extra>(runs), .named = named, .compiled = &package};
        return true;
    }

    // With no framework to choose a CUDA, the compiler stands in for a package that would.
    void addCompilerAlone()
    {
        static const CompiledPackage nvcc{.python = {Version("3.6"), Catalog::current().pythons.last().version},
                                          .systems = {"linux", "windows"}};
        addCompiled(nvcc, {"nvcc", "nvcc"}, false);
    }

    // Adds what the extras bring, the bounds, and the releases that the catalog lacks.
    void complete()
    {
        for (const RequestedPackage& requested : QList(parsed.members)) {
            for (const QString& name : requested.extra ? requested.extra->brings : QStringList()) {
                if (!findBy(parsed.others, &Requirement::name, name))
                    addPackage({name, name}, false);
            }
        }
        std::ranges::stable_partition(parsed.members,
                                      [](const RequestedPackage& one) { return one.framework != nullptr; });
        for (RequestedPackage& requested : parsed.members) {
            if (!requested.framework)
                continue;
            requested.wanted.specifier.clauses += boundsOn(requested.name());
            deriveRelease(requested, m_request, m_catalog);
            admitNewerCompanions(requested, parsed.others);
        }
        releaseExtrasOfNewerTorch();
    }

    ParsedRequest parsed;

private:
    void addNeededFramework(const QString& name)
    {
        if (const Framework* framework = m_catalog.framework(name))
            addFramework({name, name}, *framework, false);
    }

    QList<Specifier::Clause> boundsOn(const QString& member) const
    {
        QList<Specifier::Clause> clauses;
        for (const Bound& bound : m_request.bounds) {
            for (const Requirement& limit : transformed(bound.constraints, Requirement::of)) {
                if (limit.name == member || frameworkOf(limit.name, m_catalog) == member)
                    clauses += limit.specifier.clauses;
            }
        }
        return clauses;
    }

    // False if the catalog knows no release of it that the request admits.
    bool addExtra(Requirement wanted, bool named)
    {
        const Extra* entry = m_catalog.extra(wanted.name);
        if (!entry || !wanted.marker.isEmpty() || m_request.accepted.contains(wanted.name))
            return false;
        // A second requirement of the same package is left to the resolver.
        if (findIf(std::as_const(parsed.members),
                   [&](const RequestedPackage& one) { return one.extra && one.extra->name == entry->name; }))
            return wanted.text == wanted.name;
        if (!entry->releases.value(0).torch.isEmpty())
            addNeededFramework("torch");
        if (const Extra known = admittedReleases(*entry, wanted, m_request);
            known.releases.isEmpty() || (m_request.asOf.isValid() && m_request.asOf < known.releases.last().released))
            return false;
        wanted.specifier.clauses += boundsOn(wanted.name);
        const auto extra = std::make_shared<Extra>(admittedReleases(*entry, wanted, m_request));
        parsed.members << RequestedPackage{.wanted = wanted, .extra = extra, .named = named};
        return true;
    }

    // Which release of an extra goes with a PyTorch newer than the catalog is for the installer to find.
    void releaseExtrasOfNewerTorch()
    {
        const RequestedPackage* torch = findBy(parsed.members, &RequestedPackage::name, QString("torch"));
        const Version newest = torch ? torch->framework->releases.first().version : Version();
        if (!torch || m_catalog.release("torch", newest))
            return;
        const auto isUnknown = [&](const RequestedPackage& requested) {
            const ExtraRelease first = requested.extra ? requested.extra->releases.value(0) : ExtraRelease();
            return !Specifier::of(first.torch).admits(newest) && !requested.compiled;
        };
        parsed.others += transformed(filtered(parsed.members, isUnknown), &RequestedPackage::wanted);
        parsed.members.removeIf(isUnknown);
    }

    const PlanRequest& m_request;
    const Catalog& m_catalog;
};

} // namespace

ParsedRequest parseRequest(const PlanRequest& request, const Catalog& catalog)
{
    const QString choices = Text::tr("Name one of: %1. A version may follow, as in torch==2.7.1.")
                                .arg(transformed(catalog.frameworks, &Framework::name).join(", "));
    RequestParser parser(request, catalog);
    for (const QString& spec : request.specs + request.onProcessor) {
        const auto wanted = Requirement::parse(spec);
        if (!wanted || !wanted->marker.isEmpty())
            throw Failure::badInput(Text::tr("“%1” is not a framework with a version.").arg(spec), choices);
        if (const Framework* framework = catalog.framework(wanted->name))
            parser.addFramework(*wanted, *framework, true);
        else if ((catalog.extra(wanted->name) || compiledPackage(*wanted)) && !request.onProcessor.contains(spec))
            parser.addPackage(*wanted, true);
        else
            throw Failure::badInput(Text::tr("“%1” is not a framework that Gearcheck can set up.").arg(wanted->name),
                                    choices);
    }
    for (const QString& text : request.extras) {
        const auto wanted = Requirement::parse(text);
        if (!wanted)
            throw Failure::badInput(Text::tr("“%1” is not a package requirement.").arg(text),
                                    Text::tr("Give a name and perhaps a version, as in pillow>=10."));
        parser.addPackage(*wanted, true);
    }
    for (const QString& name : request.joined) {
        if (!findBy(request.bounds, &Bound::omitted, name))
            parser.addPackage({name, name}, false);
    }
    for (const QString& name : request.ownSources) {
        if (const CompiledPackage* package = newestCompiledPackage(name))
            parser.addCompiled(*package, {name, name}, false);
    }
    if (request.buildsExtensions && parser.parsed.members.isEmpty())
        parser.addCompilerAlone();
    parser.complete();
    return parser.parsed;
}

} // namespace gearcheck
