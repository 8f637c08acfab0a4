#include "core/plan/Exports.h"

#include "core/catalog/CompiledCatalog.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// A JSON string is also a valid TOML and YAML string.
QString quotedText(const QString& text)
{
    return QString::fromUtf8(dumpJson(text));
}

// As pixi and Poetry write requirements. `indexField` gives the field that names a package's own index.
QStringList asTomlTables(const Plan& plan, const std::function<QString(const QString& url)>& indexField)
{
    QStringList lines;
    std::map<QString, Requirement> merged; // TOML allows each key once
    for (const Requirement& wanted : transformed(plan.requirements, Requirement::of)) {
        if (const auto [entry, isNew] = merged.try_emplace(wanted.name, wanted); !isNew)
            entry->second.specifier.clauses += wanted.specifier.clauses;
    }
    for (const auto& [name, wanted] : merged) {
        QStringList fields{"version = " +
                           quotedText(wanted.specifier.clauses.isEmpty() ? "*" : wanted.specifier.text())};
        if (const QString extras = wanted.text.section('[', 1).section(']', 0, 0); !extras.isEmpty())
            fields << "extras = " + dumpJson(extras.split(','));
        if (plan.indexes.contains(name))
            fields << indexField(withoutCredentials(plan.indexes.at(name)));
        lines << name + " = { " + fields.join(", ") + " }";
    }
    return lines;
}

// pixi takes a conda package in place of PyPI's of the same software, so that has to go.
QString asPixiLines(const Plan& plan)
{
    const QStringList head{
        "# " + Text::tr("First take the same packages out of [dependencies], where torch is called pytorch."),
        "[pypi-dependencies]"};
    return (head + asTomlTables(plan, [](const QString& url) -> QString { return "index = " + quotedText(url); }))
        .join('\n');
}

bool hasPageForPip(const PlannedExtension& extension)
{
    return extension.expectsWheel && !extension.pages.isEmpty() && extension.pages.first().exclusive;
}

// The compiled packages that pip would have to build.
QList<const CompiledPackage*> builtByPip(const Plan& plan)
{
    return transformed(filtered(plan.extensions, std::not_fn(hasPageForPip)),
                       [](const PlannedExtension& one) { return compiledPackage(Requirement::of(one.requirement)); });
}

// Without Gearcheck's hook, the compiler has to be in the environment, and to bring its activation scripts.
QStringList condaSpecsOf(const Plan& plan)
{
    const bool compiles = plan.toolchain.wanted || findBy(builtByPip(plan), &CompiledPackage::code, SourceCode::Cuda);
    if (!compiles || plan.toolchain.cudas.isEmpty())
        return plan.conda;
    return plan.conda + QStringList{"cuda-version=" + plan.toolchain.cudas.first().text(), "cuda-nvcc",
                                    "cuda-libraries-dev", "ninja"};
}

// A build without isolation finds only what is installed.
QStringList buildRequirementsOf(const Plan& plan)
{
    QStringList requirements;
    for (const CompiledPackage* package : builtByPip(plan)) {
        if (!package->torch.isEmpty())
            requirements += CompiledCatalog::builtIn().buildTools.requirements + package->buildRequirements;
    }
    requirements.removeDuplicates();
    return requirements;
}

// Where the makers publish elsewhere, a package of that name on PyPI is not theirs.
QStringList withOwnSources(QStringList requirements, const Plan& plan)
{
    for (const CompiledPackage* package : builtByPip(plan)) {
        if (!package->source.isEmpty())
            std::ranges::replace(requirements, plan.extension(package->name)->requirement,
                                 QString(package->name + " @ " + package->source));
    }
    return requirements;
}

// A find-links page for one package cannot shadow other packages, as an extra index would.
QList<QStringList> sourceOptions(const Plan& plan, const Mirrors& mirrors)
{
    // Without the project's own indexes, pip would look for its private packages on PyPI.
    if (!plan.untrustedSources.isEmpty())
        return {QStringList{"--no-index"}};
    QList<QStringList> options;
    const QString defaultIndex = plan.consents.defaultIndex.isEmpty() ? mirrors.index : plan.consents.defaultIndex;
    if (plan.consents.noIndex)
        options << QStringList{"--no-index"};
    else if (!defaultIndex.isEmpty())
        options << QStringList{"--index-url", withoutCredentials(defaultIndex)};
    for (const auto& [package, index] : plan.indexes)
        options << QStringList{"--find-links", withoutCredentials(index) + '/' + package + '/'};
    for (const PlannedExtension& extension : filtered(plan.extensions, hasPageForPip))
        options << QStringList{"--find-links", extension.pages.first().url}
                << QStringList{"--only-binary", extension.name};
    for (const QString& index : plan.consents.indexes)
        options << QStringList{"--extra-index-url", withoutCredentials(index)};
    for (const QString& page : plan.consents.links)
        options << QStringList{"--find-links", withoutCredentials(page)};
    return options;
}

QString channelOf(const Mirrors& mirrors)
{
    return mirrors.channel.isEmpty() ? "conda-forge" : withoutCredentials(mirrors.channel);
}

bool hasHashes(const Plan& plan)
{
    return !plan.hashes.empty() || !plan.consents.direct.filter(" --hash=").isEmpty();
}

// With hashes pip needs one exact version, so a package's pin replaces its looser lines.
QStringList requirementsWithHashes(const Plan& plan)
{
    const auto parsed = transformed(
        plan.requirements, [](const QString& text) { return Requirement::parse(text).value_or(Requirement{text}); });
    const auto isPin = [](const Requirement& one) {
        return one.specifier.clauses.value(0).comparison == "==" && !one.specifier.clauses.value(0).wildcard;
    };
    const QList<Requirement> pins = filtered(parsed, isPin);
    QStringList lines;
    for (const Requirement& one : parsed) {
        const auto hashes = plan.hashes.find(one.name);
        if (hashes == plan.hashes.end())
            lines << one.text;
        else if (isPin(one) || one.text.contains('[') || !findBy(pins, &Requirement::name, one.name))
            lines << one.text + " --hash=sha256:" + hashes->second.join(" --hash=sha256:");
    }
    return lines;
}

QStringList pipLines(const Plan& plan, const Mirrors& mirrors)
{
    const QStringList lines =
        transformed(sourceOptions(plan, mirrors), [](const QStringList& option) { return option.join(' '); });
    return lines + requirementsWithHashes(plan) + buildRequirementsOf(plan) +
           transformed(plan.consents.direct, withoutCredentials);
}

QStringList sourceArguments(const Plan& plan, const Mirrors& mirrors)
{
    QStringList words;
    for (const QStringList& option : sourceOptions(plan, mirrors))
        words += option;
    return words;
}

// pip's command line takes no hashes.
QStringList pipArguments(const Plan& plan, const Mirrors& mirrors)
{
    QStringList words = sourceArguments(plan, mirrors) + plan.requirements + buildRequirementsOf(plan);
    for (const QString& line : plan.consents.direct) {
        const QString wanted = withoutCredentials(line.section(" --hash=", 0, 0));
        words += wanted.startsWith("-e ") ? QStringList{"-e", wanted.mid(3)} : QStringList{wanted};
    }
    return words;
}

// pip expands ${NAME} only in files, so in a command the shell must.
QString quotedWithVariables(Shell shell, QString word)
{
    static const QRegularExpression variable(R"(\$\{([A-Z0-9_]+)\})");
    static const QRegularExpression specialInPowerShell(R"(([`\x{201c}-\x{201e}]|\$(?!\{[A-Z0-9_]+\})))");
    if (!word.contains(variable))
        return quotedFor(shell, word);
    if (shell == Shell::PowerShell)
        return '"' + word.replace('"', '\'').replace(specialInPowerShell, R"(`\1)").replace(variable, R"(${env:\1})") +
               '"';
    return quotedFor(shell, word).replace(variable, shell == Shell::Sh ? R"('"${\1}"')" : R"(%\1%)");
}

// The summary can hold text from the catalog, which must not break out of the comment line.
QStringList notesOn(const Plan& plan, const QString& commentMark, bool keepsHashes = true)
{
    static const QRegularExpression unsafe(R"([^\w .,:/;+-])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList notes{Text::tr("%1, on Python %2").arg(plan.summary(), plan.python.text()).remove(unsafe)};
    if (plan.route == Route::Wsl2)
        notes << Text::tr("This is for the Linux inside WSL2.");
    if (plan.wired)
        notes << Text::tr("Installed by hand, it may need the folders under site-packages/nvidia on the library path.");
    const QStringList cards = transformed(plan.toolchain.capabilities, [](int one) { return QString::number(one); });
    for (const CompiledPackage* package : cards.isEmpty() ? QList<const CompiledPackage*>() : builtByPip(plan)) {
        for (const auto& [name, value] : package->variables)
            //: %1: a package; %2: an environment variable
            notes << Text::tr("To build %1 for the GPU, set %2 to: %3")
                         .arg(package->name, name, QString(value).replace("{architectures}", cards.join(';')));
    }
    if (plan.asOf.isValid())
        notes << Text::tr("pip takes today's packages. For those of the date, use uv with --exclude-newer %1.")
                     .arg(plan.asOf.toString(Qt::ISODate));
    if (!plan.constraints.isEmpty())
        notes << Text::tr("The project's constraints are not included.");
    if (hasHashes(plan))
        notes << (keepsHashes
                      ? Text::tr("Once one package has a hash, pip wants one for every package. uv checks those "
                                 "that are given.")
                      : Text::tr("A command cannot hold the project's hashes. The requirements format does."));
    for (const QString& source : plan.untrustedSources)
        notes << Text::tr("No index is searched until you agree to this source: %1")
                     .arg(withoutCredentials(source))
                     .remove(unsafe);
    for (const LineDecision& decision :
         filtered(plan.lines, [](const LineDecision& one) { return one.kind == LineDecision::Kind::NeedsConsent; }))
        //: %1: a file; %2: a line number
        notes << Text::tr("Left out until you agree: %1, line %2")
                     .arg(decision.file, QString::number(decision.line))
                     .remove(unsafe);
    return transformed(notes, [&](const QString& note) -> QString { return commentMark + ' ' + note; });
}

QStringList compiledNotes(const Plan& plan)
{
    return transformed(withOwnSources(plan.compiledAgainstTorch, plan), [](const QString& requirement) -> QString {
        return "# " + Text::tr("Afterwards:") + " pip install --no-build-isolation " + QString(requirement).remove(' ');
    });
}

} // namespace

QString quotedFor(Shell shell, QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./-]+\z)");
    static const QRegularExpression powerShellQuotes("(['\u2018\u2019\u201a\u201b])");
    static const QRegularExpression trailingBackslashes(R"((\\+)\z)");
    if (word.contains(plain))
        return word;
    if (shell == Shell::Sh)
        return '\'' + word.replace('\'', R"('\'')") + '\'';
    // Neither Windows shell passes a double quote on reliably, and markers may use either kind.
    word.replace('"', '\'');
    if (shell == Shell::PowerShell)
        return '\'' + word.replace(powerShellQuotes, R"(\1\1)") + '\'';
    // cmd expands %NAME% even between quotes.
    return '"' + word.replace(trailingBackslashes, R"(\1\1)").replace('%', R"("^%")") + '"';
}

QString asCommands(const Plan& plan, Shell shell, const Mirrors& mirrors)
{
    if (plan.route == Route::Wsl2)
        shell = Shell::Sh;
    const auto command = [&](const QStringList& words) {
        return transformed(words, [&](const QString& word) { return quotedWithVariables(shell, word); }).join(' ');
    };
    const bool windows = plan.os == Os::Windows;
    QStringList lines = notesOn(plan, shell == Shell::Cmd ? "rem" : "#", false);
    if (!condaSpecsOf(plan).isEmpty())
        lines << command(QStringList{"conda", "create", "--yes", "--prefix", "./env", "--override-channels",
                                     "--channel", channelOf(mirrors), "python=" + plan.python.text(), "pip"} +
                         condaSpecsOf(plan));
    else if (windows)
        lines << "py " + quotedFor(shell, '-' + plan.python.text()) + " -m venv env";
    else
        lines << "python" + plan.python.text() + " -m venv env";
    QString python = "./env/bin/python";
    if (windows)
        python = QString(condaSpecsOf(plan).isEmpty() ? "./env/Scripts/python.exe" : "./env/python.exe")
                     .replace('/', shell == Shell::Sh ? '/' : '\\');
    lines << python + " -m pip install " + command(pipArguments(plan, mirrors));
    if (!plan.compiledAgainstTorch.isEmpty())
        lines << python + " -m pip install --no-build-isolation " +
                     command(sourceArguments(plan, mirrors) + withOwnSources(plan.compiledAgainstTorch, plan));
    return lines.join('\n');
}

QString asRequirementsFile(const Plan& plan, const Mirrors& mirrors)
{
    QStringList lines = notesOn(plan, "#");
    if (!condaSpecsOf(plan).isEmpty())
        lines << "# " + Text::tr("It also needs these from conda-forge: %1").arg(condaSpecsOf(plan).join(", "));
    return (lines + pipLines(plan, mirrors) + compiledNotes(plan)).join('\n');
}

QString asEnvironmentFile(const Plan& plan, const Mirrors& mirrors)
{
    QStringList lines = notesOn(plan, "#");
    lines << "name: " + plan.frameworks.value(0, {"project"}).name
          << "channels:" << "  - " + (mirrors.channel.isEmpty() ? channelOf(mirrors) : quotedText(channelOf(mirrors)))
          << "  - nodefaults" << "dependencies:";
    for (const QString& spec : QStringList{"python=" + plan.python.text(), "pip"} + condaSpecsOf(plan))
        lines << "  - " + quotedText(spec);
    lines << "  - pip:";
    for (const QString& line : pipLines(plan, mirrors))
        lines << "      - " + quotedText(line);
    return (lines + compiledNotes(plan)).join('\n');
}

QString asProjectLines(const Plan& plan, const QString& manager)
{
    if (manager == "pixi")
        return asPixiLines(plan);
    QStringList lines{"[project]", "dependencies = ["};
    for (const QString& requirement : plan.requirements)
        lines << "    " + quotedText(requirement) + ',';
    lines << "]";
    const bool uv = manager == "uv";
    // Poetry takes [tool.poetry.dependencies] as the whole list, or beside [project] as details of that list.
    if (!uv) {
        lines.prepend("# " + Text::tr("Leave out this table if the file has no [project]."));
        lines << "" << "[tool.poetry.dependencies]"
              << asTomlTables(plan, [](const QString&) { return QString(R"(source = "pytorch")"); });
    } else if (!plan.indexes.empty()) {
        lines << "" << "[tool.uv.sources]";
        for (const auto& [package, index] : plan.indexes)
            lines << package + R"( = { index = "pytorch" })";
    }
    if (!plan.indexes.empty())
        lines << "" << (uv ? "[[tool.uv.index]]" : "[[tool.poetry.source]]") << R"(name = "pytorch")"
              << "url = " + quotedText(withoutCredentials(plan.indexes.begin()->second))
              << (uv ? "explicit = true" : R"(priority = "explicit")");
    return lines.join('\n');
}

QStringList exportFormats()
{
    return {"sh", "cmd", "powershell", "requirements", "environment"};
}

QString exported(const Plan& plan, const QString& format, const Mirrors& mirrors)
{
    const qsizetype at = exportFormats().indexOf(format);
    if (at < 0)
        throw Failure::badInput(Text::tr("“%1” is not a format to export.").arg(format),
                                Text::tr("Name one of: %1.").arg(exportFormats().join(", ")));
    if (format == "requirements")
        return asRequirementsFile(plan, mirrors);
    return format == "environment" ? asEnvironmentFile(plan, mirrors)
                                   : asCommands(plan, static_cast<Shell>(at), mirrors);
}

} // namespace gearcheck
