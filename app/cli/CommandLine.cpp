#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "app/options/Options.h"
#include "core/catalog/Catalog.h"
#include "core/transaction/Undo.h"
#include "core/util/Lists.h"

namespace gearcheck::cli {
namespace {

QList<QCommandLineOption> optionsOf(const CommandSpec& command)
{
    return command.options +
           QList<QCommandLineOption>{
               {"json", Text::tr("Print one JSON object, and progress as JSON lines on standard error.")},
               {"verbose", Text::tr("Show what the programs that Gearcheck starts print.")},
               options::forTimeLimit()};
}

QString overview(const QList<CommandSpec>& commands)
{
    QString text = Text::tr("Usage: gearcheck-cli COMMAND [OPTIONS]") + '\n';
    for (const CommandSpec& command : commands)
        text += "\n  " + (command.name + ' ' + command.operands).leftJustified(15) + command.summary;
    //: %1: a list of frameworks. Keep SPEC; COMMAND is as in the usage line
    return text + "\n\n" +
           Text::tr("SPEC is one of %1, with an optional version.\nCOMMAND --help lists the options. For example:")
               .arg(transformed(Catalog::current().frameworks, &Framework::name).join(", ")) +
           "\n  gearcheck-cli install torch --env ~/envs/torch\n  gearcheck-cli plan \"torch<2.8\" --gpu \"GTX 1060\" "
           "--driver 581.57 --os windows";
}

QString helpFor(const CommandSpec& command)
{
    QString text =
        Text::tr("Usage: gearcheck-cli %1 [OPTIONS]").arg((command.name + ' ' + command.operands).trimmed()) + '\n' +
        command.summary + '\n';
    for (const QCommandLineOption& option : optionsOf(command))
        text += "\n  --" + (option.names().first() + ' ' + option.valueName()).leftJustified(22) + option.description();
    return text + "\n\n" + (QStringList{Text::tr("For example:")} + command.examples).join("\n  gearcheck-cli ");
}

ExitStatus dispatch(const QStringList& arguments, Console& console, const std::stop_token& stop)
{
    const auto print = [&](const char* field, const QString& text) {
        console.add({{field, text}});
        console.say(text);
        return Fine;
    };
    if (arguments.contains("--version"))
        return print("version", "Gearcheck " + QCoreApplication::applicationVersion());

    const QList<CommandSpec> all = allCommands();
    const QString name = arguments.value(arguments.value(1) == "--json" ? 2 : 1);
    const auto command = std::ranges::find(all, name, &CommandSpec::name);
    if (arguments.contains("--help") || arguments.contains("-h") || name == "help")
        return print("help", command == all.end() ? overview(all) : helpFor(*command));
    if (command == all.end())
        throw Failure::badInput(name.isEmpty() ? Text::tr("No command was given.")
                                               : Text::tr("“%1” is not a command.").arg(name),
                                Text::tr("Begin with one of the commands below."), overview(all));

    QCommandLineParser parser;
    parser.addOptions(optionsOf(*command));
    const QString seeHelp = Text::tr("See gearcheck-cli %1 --help.").arg(name);
    if (!parser.parse(arguments))
        throw Failure::badInput(parser.errorText(), seeHelp);
    if (command->operands.isEmpty() && parser.positionalArguments().size() > 1)
        //: %1: a command; %2: an argument
        throw Failure::badInput(Text::tr("%1 does not take “%2”.").arg(name, parser.positionalArguments()[1]), seeHelp);
    for (const QCommandLineOption& option : optionsOf(*command)) {
        // An unset shell variable must not turn --env "$DIR" into some other folder.
        if (!option.valueName().isEmpty() && parser.values(option).contains(QString()))
            throw Failure::badInput(Text::tr("The value of --%1 is empty.").arg(option.names().first()), seeHelp);
    }
    console.noteRecovery(recoverEnvironments());
    Context context{parser,
                    parser.positionalArguments().mid(1),
                    console,
                    options::settings(parser),
                    options::machineOverride(parser),
                    {stop, [&console](const Progress& progress) { console.progress(progress); }}};
    if (parser.isSet("verbose"))
        context.task.onLog = [&console](const QString& line) { console.log(line); };
    if (!command->offline)
        context.settings.requireLoaded();
    console.warn(context.settings.findings());
    return command->run(context);
}

} // namespace

ExitStatus run(const QStringList& arguments, std::ostream& output, std::ostream& errors, const std::stop_token& stop)
{
    Console console(arguments.contains("--json"), output, errors);
    const auto outcome = attempt([&] { return dispatch(arguments, console, stop); });
    ExitStatus status = outcome.valueOr(Interrupted);
    if (const Failure* failure = outcome.failure()) {
        status = console.fail(*failure);
    } else if (!outcome.value()) {
        console.add({{"cancelled", true}});
        console.say(Text::tr("Cancelled."));
    }
    console.finish();
    return status;
}

} // namespace gearcheck::cli
