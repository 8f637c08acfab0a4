#include "core/resolve/Collision.h"

#include "core/pep/Requirement.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {

bool mentions(const Failure& failure, const QString& package)
{
    return failure.details.contains(
        QRegularExpression(R"((?<![\w./-]))" + QRegularExpression::escape(package) + R"((?![\w-]))"));
}

void explainCollision(Failure& failure, const Plan& plan)
{
    if (!failure.details.section('\n', 0, 0).contains("No solution found") || !failure.pythonThatFits.isEmpty())
        return;
    const auto isMentioned = [&](const QString& name) { return mentions(failure, name); };
    QStringList packages =
        filtered(transformed(transformed(plan.requested, Requirement::of), &Requirement::name), isMentioned);
    packages.removeDuplicates();
    const QStringList frameworks = filtered(transformed(plan.frameworks, &PlannedFramework::distribution), isMentioned);
    if (plan.os == Os::Windows && !packages.isEmpty() && failure.details.contains("matching platform tag") &&
        failure.details.contains("manylinux")) {
        failure.hint = Text::tr("Something that it needs is made for Linux only. Set it up in WSL2.");
        failure.packageWithoutWheel.clear(); // no build would help
        return;
    }
    const QStringList both = packages.size() > 1 ? packages : packages + frameworks;
    if (both.size() < 2 || !failure.packageWithoutWheel.isEmpty())
        return;
    //: %1: one or more packages; %2: another package
    failure.message = Text::tr("No releases of %1 and %2 that run here fit together.")
                          .arg(shortList(both.first(both.size() - 1)), both.last());
    failure.hint = Text::tr("Leave out the versions, or give each its own environment.");
    if (frameworks.size() > 1)
        failure.hint += ' ' + Text::tr("One of the frameworks could also run on the CPU.");
    if (const Message* driver = findBy(plan.reasons, &Message::id, "reason-newer-driver");
        driver && !frameworks.isEmpty())
        failure.hint += ' ' + driver->text();
}

} // namespace gearcheck
