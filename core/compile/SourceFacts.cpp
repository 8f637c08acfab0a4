#include "core/compile/SourceFacts.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/platform/ScratchFolder.h"
#include "core/project/Addresses.h"
#include "core/project/SourceFolder.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QUrl>

namespace gearcheck {
namespace {

SourceFacts withCatalogs(SourceFacts facts, const CompiledPackage* known)
{
    facts.known = known;
    if (known) {
        facts.name = facts.name.isEmpty() ? known->name : facts.name;
        facts.code = known->code;
        facts.frameworks = known->torch.isEmpty() ? QStringList() : QStringList{"torch"};
        facts.buildRequirements += known->buildRequirements;
    }
    return facts;
}

} // namespace

// A source that cannot be read gives no facts, and uv says what is wrong with it.
SourceFacts readSource(const QString& path, const QString& name, const CompiledPackage* known,
                       const QString& interpreter, const Task& task)
{
    const ScratchFolder scratch(locations::cache());
    writeScratchFile(scratch / "read_source.py", readResource("scripts/read_source.py"));
    const QStringList frameworks = transformed(Catalog::current().frameworks, &Framework::name);
    const Json report = runProcess({.program = interpreter,
                                    .arguments = QStringList{"-I", "-S", "read_source.py", path} + frameworks,
                                    .workingFolder = scratch.path(),
                                    .logOutput = false},
                                   task)
                            .mergedReport();
    SourceFacts facts{name};
    readField(report, "code", facts.code);
    readField(report, "frameworks", facts.frameworks);
    readField(report, "requirements", facts.requirements);
    readField(report, "buildRequirements", facts.buildRequirements);
    readField(report, "digest", facts.digest);
    // Anything but a name with versions could name another package source.
    for (QStringList* list : {&facts.requirements, &facts.buildRequirements})
        list->removeIf([](const QString& text) { return text.contains('\n') || !Requirement::parse(text); });
    return withCatalogs(facts, known);
}

SourceFacts readDirectLine(const QString& line, const QString& interpreter, const Task& task)
{
    static const QRegularExpression parts(R"(^(?:-e |(?<name>[\w.-]+)(?:\[.*?\])? @ )?(?<url>[^\s\[]+))");
    const auto match = parts.match(line);
    const QUrl url(withVariablesExpanded(match.captured("url")));
    if (url.path().endsWith(".whl"))
        return {};
    const QString name = url.isLocalFile() ? packageNameIn(url.toLocalFile()) : normalizedName(match.captured("name"));
    const CompiledPackage* known = compiledPackageAt(line);
    known = known ? known : newestCompiledPackage(name.isEmpty() ? Requirement::of(line).name : name);
    return url.isLocalFile() ? readSource(url.toLocalFile(), name, known, interpreter, task)
                             : withCatalogs({name}, known);
}

} // namespace gearcheck
