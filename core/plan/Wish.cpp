#include "core/plan/Wish.h"

#include "core/base/Lists.h"
#include "core/base/Task.h"
#include "core/plan/DerivedRelease.h"

#include <QCoreApplication>

namespace gearcheck {
namespace {

struct WishText {
    Q_DECLARE_TR_FUNCTIONS(WishText)
};

void addFramework(Wishes& wishes, const Requirement& wanted, const Framework& framework)
{
    const auto earlier = std::ranges::find(wishes.members, wanted.name, &Wish::name);
    if (earlier == wishes.members.end()) {
        wishes.members << Wish{wanted, std::make_shared<Framework>(framework)};
    } else if (!wanted.clauses.isEmpty()) {
        earlier->wanted.clauses += wanted.clauses;
        earlier->wanted.text += ", " + wanted.text;
    }
}

void addExtra(Wishes& wishes, const Requirement& wanted, const Catalog& catalog)
{
    const Extra* extra = firstWith(catalog.extras, &Extra::name, wanted.name);
    const ExtraRelease* known =
        extra ? firstWhere(extra->releases, [&](const ExtraRelease& one) { return wanted.admits(one.version); })
              : nullptr;
    if (firstWith(wishes.members, &Wish::name, wanted.name))
        return;
    // Left to the installer, its framework would come in whatever build the index has.
    if (const auto base = catalog.packages.standOn.find(wanted.name);
        base != catalog.packages.standOn.end() && catalog.framework(base->second))
        addFramework(wishes, {base->second, base->second}, *catalog.framework(base->second));
    if (!known || !wanted.marker.isEmpty()) {
        wishes.others << wanted;
        return;
    }
    wishes.members << Wish{.wanted = wanted, .extra = extra};
    if (!known->torch.isEmpty())
        addFramework(wishes, {"torch", "torch"}, *catalog.framework("torch"));
}

// Adds what the extras bring, and the releases that the catalog lacks.
void complete(Wishes& wishes, const Request& request, const Catalog& catalog)
{
    for (const Wish& wish : QList(wishes.members)) {
        for (const QString& name : wish.extra ? wish.extra->brings : QStringList()) {
            if (!firstWith(wishes.others, &Requirement::name, name))
                addExtra(wishes, {name, name}, catalog);
        }
    }
    std::ranges::stable_partition(wishes.members, [](const Wish& wish) { return wish.framework != nullptr; });
    for (Wish& wish : wishes.members) {
        if (!wish.framework)
            continue;
        deriveRelease(wish, request, catalog);
        admitNewerCompanions(wish, wishes.others);
    }
    // Which release of an extra goes with a PyTorch newer than the catalog is for the installer to find.
    const Wish* torch = firstWith(wishes.members, &Wish::name, QString("torch"));
    const Version newest = torch ? torch->framework->releases.first().version : Version();
    const auto isUnknown = [&](const Wish& wish) {
        return wish.extra && !inRange(newest, wish.extra->releases.first().torch) &&
               !wish.extra->releases.first().fromSource;
    };
    if (torch && !catalog.release("torch", newest)) {
        wishes.others += mapped(keptWhere(wishes.members, isUnknown), &Wish::wanted);
        wishes.members.removeIf(isUnknown);
    }
}

} // namespace

Wishes wishesOf(const Request& request, const Catalog& catalog)
{
    const QString choices = WishText::tr("Name one of: %1. A version may follow, as in torch==2.7.1.")
                                .arg(mapped(catalog.frameworks, &Framework::name).join(", "));
    Wishes wishes;
    for (const QString& spec : request.specs + request.onProcessor) {
        const auto wanted = Requirement::parse(spec);
        if (!wanted || !wanted->marker.isEmpty())
            throw Failure::badInput(WishText::tr("“%1” is not a framework with a version.").arg(spec), choices);
        const Framework* framework = catalog.framework(wanted->name);
        if (!framework)
            throw Failure::badInput(
                WishText::tr("“%1” is not a framework that Gearcheck can set up.").arg(wanted->name), choices);
        addFramework(wishes, *wanted, *framework);
    }
    for (const QString& text : request.extras) {
        const auto wanted = Requirement::parse(text);
        if (!wanted)
            throw Failure::badInput(WishText::tr("“%1” is not a package requirement.").arg(text),
                                    WishText::tr("Give a name and perhaps a version, as in pillow>=10."));
        if (const Framework* framework = catalog.framework(frameworkOf(wanted->name)))
            addFramework(wishes, {wanted->text, framework->name, wanted->clauses}, *framework);
        else
            addExtra(wishes, *wanted, catalog);
    }
    complete(wishes, request, catalog);
    return wishes;
}

} // namespace gearcheck
