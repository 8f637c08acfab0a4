#include "core/plan/ParsedRequest.h"

#include "core/plan/DerivedRelease.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

void requestFramework(ParsedRequest& parsed, const Requirement& wanted, const Framework& framework)
{
    const auto earlier = std::ranges::find(parsed.members, wanted.name, &RequestedPackage::name);
    if (earlier == parsed.members.end()) {
        parsed.members << RequestedPackage{wanted, std::make_shared<Framework>(framework)};
    } else if (!wanted.specifier.clauses.isEmpty()) {
        earlier->wanted.specifier.clauses += wanted.specifier.clauses;
        earlier->wanted.text += ", " + wanted.text;
    }
}

void requestExtra(ParsedRequest& parsed, const Requirement& wanted, const Catalog& catalog)
{
    const Extra* extra = findBy(catalog.extras, &Extra::name, wanted.name);
    const ExtraRelease* known =
        extra ? findIf(extra->releases, [&](const ExtraRelease& one) { return wanted.admits(one.version); }) : nullptr;
    if (findBy(parsed.members, &RequestedPackage::name, wanted.name))
        return;
    // Add the framework that this package requires, or the installer would pick whatever build the index has.
    if (const auto base = catalog.packages.standOn.find(wanted.name);
        base != catalog.packages.standOn.end() && catalog.framework(base->second))
        requestFramework(parsed, {base->second, base->second}, *catalog.framework(base->second));
    if (!known || !wanted.marker.isEmpty()) {
        parsed.others << wanted;
        return;
    }
    parsed.members << RequestedPackage{.wanted = wanted, .extra = extra};
    if (!known->torch.isEmpty())
        requestFramework(parsed, {"torch", "torch"}, *catalog.framework("torch"));
}

// Adds what the extras bring, and the releases that the catalog lacks.
void complete(ParsedRequest& parsed, const PlanRequest& request, const Catalog& catalog)
{
    for (const RequestedPackage& requested : QList(parsed.members)) {
        for (const QString& name : requested.extra ? requested.extra->brings : QStringList()) {
            if (!findBy(parsed.others, &Requirement::name, name))
                requestExtra(parsed, {name, name}, catalog);
        }
    }
    std::ranges::stable_partition(parsed.members,
                                  [](const RequestedPackage& requested) { return requested.framework != nullptr; });
    for (RequestedPackage& requested : parsed.members) {
        if (!requested.framework)
            continue;
        deriveRelease(requested, request, catalog);
        admitNewerCompanions(requested, parsed.others);
    }
    // Which release of an extra goes with a PyTorch newer than the catalog is for the installer to find.
    const RequestedPackage* torch = findBy(parsed.members, &RequestedPackage::name, QString("torch"));
    const Version newest = torch ? torch->framework->releases.first().version : Version();
    const auto isUnknown = [&](const RequestedPackage& requested) {
        return requested.extra && !Specifier::of(requested.extra->releases.first().torch).admits(newest) &&
               !requested.extra->releases.first().fromSource;
    };
    if (torch && !catalog.release("torch", newest)) {
        parsed.others += transformed(filtered(parsed.members, isUnknown), &RequestedPackage::wanted);
        parsed.members.removeIf(isUnknown);
    }
}

} // namespace

ParsedRequest parseRequest(const PlanRequest& request, const Catalog& catalog)
{
    const QString choices = Text::tr("Name one of: %1. A version may follow, as in torch==2.7.1.")
                                .arg(transformed(catalog.frameworks, &Framework::name).join(", "));
    ParsedRequest parsed;
    for (const QString& spec : request.specs + request.onProcessor) {
        const auto wanted = Requirement::parse(spec);
        if (!wanted || !wanted->marker.isEmpty())
            throw Failure::badInput(Text::tr("“%1” is not a framework with a version.").arg(spec), choices);
        const Framework* framework = catalog.framework(wanted->name);
        if (!framework)
            throw Failure::badInput(Text::tr("“%1” is not a framework that Gearcheck can set up.").arg(wanted->name),
                                    choices);
        requestFramework(parsed, *wanted, *framework);
    }
    for (const QString& text : request.extras) {
        const auto wanted = Requirement::parse(text);
        if (!wanted)
            throw Failure::badInput(Text::tr("“%1” is not a package requirement.").arg(text),
                                    Text::tr("Give a name and perhaps a version, as in pillow>=10."));
        if (const Framework* framework = catalog.framework(frameworkOf(wanted->name, catalog)))
            requestFramework(parsed, {wanted->text, framework->name, wanted->specifier}, *framework);
        else
            requestExtra(parsed, *wanted, catalog);
    }
    complete(parsed, request, catalog);
    return parsed;
}

} // namespace gearcheck
