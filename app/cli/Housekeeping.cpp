#include "app/cli/Housekeeping.h"

#include "app/cli/Prose.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/install/Removal.h"
#include "core/machine/Environments.h"
#include "core/machine/Labels.h"
#include "core/system/Files.h"
#include "core/workflow/Language.h"
#include "core/workflow/Using.h"

#include <QCommandLineParser>

namespace gearcheck::cli {

ExitStatus Housekeeping::list()
{
    const QList<Environment> made = madeEnvironments();
    const auto row = [](const Environment& one) {
        return QStringList{shownPath(one.path), Labels::environmentKind(one), Labels::frameworks(one)};
    };
    console().add({{"environments", made}});
    console().say(made.isEmpty() ? tr("Gearcheck has made no environment yet.")
                                 : tr("Environments that Gearcheck made") + Prose::table(mapped(made, row)));
    return Fine;
}

ExitStatus Housekeeping::remove()
{
    const Environment environment = requireEnvironment(namedEnvironment());
    const Removal reviewed = reviewRemoval(environment);
    console().add(reviewed);
    console().say(reviewed.consequences().join('\n') + Prose::of(reviewed.findings));
    if (parser().isSet("dry-run"))
        return Fine;
    if (!parser().isSet("yes") && !canAsk())
        throw Failure::badInput(tr("There is no terminal on which to ask before removing."),
                                tr("Add --yes to remove it, or --dry-run to see what would stay."));
    if (!parser().isSet("yes") && !console().confirm(reviewed.question(), task().stop))
        throw Cancelled();
    const QStringList kept = removeEnvironment(reviewed, task());
    forgetJupyterKernel(environment);
    console().add({{"removed", true}, {"keptFiles", kept}});
    console().say(kept.isEmpty()
                      ? tr("Removed.")
                      : tr("Removed. Your own files are still there:") + "\n  " + kept.mid(0, 20).join("\n  "));
    return Fine;
}

ExitStatus Housekeeping::activate()
{
    const Environment environment = findEnvironment(namedEnvironment(), settings(), task());
    const Shell shell = usualShellOf(environment);
    const QString command = activationCommand(environment, shell);
    console().add({{"command", command}});
    console().say(command);
    if (shell == Shell::Cmd) {
        const QString other = activationCommand(environment, Shell::PowerShell);
        console().add({{"powerShellCommand", other}});
        console().log(tr("That is for the Command Prompt. In PowerShell, use: %1").arg(other));
    }
    return Fine;
}

ExitStatus Housekeeping::jupyter()
{
    const QString name = registerJupyterKernel(requireEnvironment(namedEnvironment()));
    console().add({{"kernel", name}});
    console().say(tr("Jupyter now lists the kernel “%1”.").arg(name));
    return Fine;
}

ExitStatus Housekeeping::language()
{
    const QStringList words = parser().positionalArguments().mid(1);
    const QStringList codes = language::available() << "system";
    if (words.size() > 1 || (!words.isEmpty() && !codes.contains(words.first())))
        throw Failure::badInput(tr("Gearcheck does not have that language."),
                                tr("Name one of: %1.").arg(codes.join(", ")));
    if (!words.isEmpty())
        Settings::chooseLanguage(words.first() == "system" ? QString() : words.first());
    console().add({{"language", language::current()}, {"languages", language::available()}});
    console().say(language::nativeName(language::current()));
    return Fine;
}

} // namespace gearcheck::cli
