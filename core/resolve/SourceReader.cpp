#include "core/resolve/SourceReader.h"

#include "core/util/Text.h"

namespace gearcheck {

const SourceFacts& SourceReader::factsOf(const LockedPackage& source, const QString& interpreter)
{
    if (!m_facts.contains(source.file.url)) {
        m_task.report({Step::Resolve, Text::tr("Reading the source of %1").arg(source.name)});
        const Downloader downloader = m_access.downloader();
        const RemoteFile file = downloader.fetch({source.file}, {m_task.stop, {}, m_task.onLog}).first();
        m_facts[source.file.url] = readSource(downloader.pathOf(file), source.name,
                                              compiledPackage(source.name, source.version), interpreter, m_task);
    }
    return m_facts.at(source.file.url);
}

Failure needsConsentToBuild(const std::map<QString, SourceCode>& packages, const QString& evidence)
{
    QStringList pure;
    QStringList compiled;
    for (const auto& [name, code] : packages)
        (code == SourceCode::Python ? pure : compiled) << name;
    const QStringList all = pure + compiled;
    QStringList sentences;
    if (!pure.isEmpty())
        sentences << Text::tr("Pure Python, which needs no compiler: %1.").arg(pure.join(", "));
    if (!compiled.isEmpty())
        sentences << Text::tr("With code that has to be compiled: %1.").arg(compiled.join(", "));
    sentences << Text::tr("Gearcheck can build from source, which runs the authors' code.");
    Failure failure(Cause::PackageMismatch,
                    all.size() == 1
                        ? Text::tr("%1 has no wheel for this Python and system.").arg(all.first())
                        : Text::tr("These have no wheel for this Python and system: %1.").arg(all.join(", ")),
                    sentences.join(' '), evidence);
    failure.packageWithoutWheel = all.first();
    failure.packagesWithoutWheel = all;
    return failure;
}

} // namespace gearcheck
