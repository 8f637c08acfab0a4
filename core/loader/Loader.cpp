#include "core/loader/Loader.h"

#include "core/binary/Peek.h"
#include "core/catalog/Catalog.h"
#include "core/machine/Environment.h"
#include "core/util/Lists.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

bool isFollowed(const QString& name)
{
    const auto isOwn = [&](const Framework& framework) {
        return std::ranges::any_of(framework.packaging.ownLibraries,
                                   [&](const QString& part) { return name.contains(part); });
    };
    return !cudaLibraryOf(name).isEmpty() || std::ranges::any_of(Catalog::current().frameworks, isOwn);
}

} // namespace

Loader::Loader(const SearchPaths& paths, const QString& program) : m_paths(paths)
{
    // Symlinks are resolved for a program's $ORIGIN, but not for a library's.
    const QString real = QFileInfo(program).canonicalFilePath();
    m_modules << Module{real.isEmpty() ? program : real, binary::peekHeaders(real).value_or(binary::Headers())};
    for (const QString& path : paths.preloaded)
        load(path);
}

void Loader::searchAlso(const QStringList& before, const QStringList& after, bool usePath)
{
    m_before = before;
    m_after = after;
    m_usePath = usePath;
}

QStringList Loader::runPath(const Module& module, const QStringList& entries)
{
    const QString origin = QFileInfo(module.path).path();
    QStringList folders;
    for (QString entry : entries) {
        entry.replace("${ORIGIN}", "$ORIGIN").replace("$ORIGIN", origin);
        if (!m_realFolders.contains(entry))
            m_realFolders[entry] = QFileInfo(entry).canonicalFilePath();
        if (const QString& real = m_realFolders[entry]; !real.isEmpty())
            folders << real;
    }
    return folders;
}

// The orders of ld.so(8), and of Microsoft's "Dynamic-link library search order" without the current folder.
QStringList Loader::candidates(const QString& name, qsizetype requester)
{
    const auto in = [&](const QStringList& folders) {
        return transformed(folders, [&](const QString& folder) -> QString { return folder + '/' + name; });
    };
    const Module& asking = m_modules.at(requester);
    QStringList folders = m_before;
    if (m_paths.windows) {
        // For a DLL loaded by path and its dependencies, the DLL's folder replaces the program's folder.
        const Module* top = &asking;
        while (!top->byPath && top->loadedBy >= 0)
            top = &m_modules.at(top->loadedBy);
        folders << QFileInfo(top->path).path() << m_paths.system;
        return in(folders + (m_usePath ? m_paths.programs : QStringList()) + m_after);
    }
    // An RPATH serves everything loaded below its owner and beats LD_LIBRARY_PATH. A RUNPATH does neither.
    for (qsizetype at = requester; at >= 0 && asking.headers.runpath.isEmpty(); at = m_modules.at(at).loadedBy) {
        if (const Module& above = m_modules.at(at); above.headers.runpath.isEmpty())
            folders += runPath(above, above.headers.rpath);
    }
    folders << m_paths.libraries << runPath(asking, asking.headers.runpath);
    return in(folders) + m_paths.cache.value(name) + in(m_paths.system + m_after);
}

bool Loader::isLoaded(const QString& name) const
{
    return std::ranges::any_of(m_modules, [&](const Module& module) {
        return m_paths.windows ? module.path.endsWith('/' + name, Qt::CaseInsensitive) : module.headers.soname == name;
    });
}

bool Loader::resolve(const QString& name, qsizetype requester)
{
    const Choice* earlier = findBy(m_choices, &Choice::name, name);
    if (isLoaded(name) || (earlier && !earlier->path.isEmpty()))
        return true;
    m_choices.removeIf([&](const Choice& choice) { return choice.name == name; });
    Choice choice{name};
    QStringList places = candidates(name, requester);
    places.removeDuplicates();
    for (const QString& path : filtered(places, [](const QString& place) { return QFileInfo(place).isFile(); })) {
        if (!choice.path.isEmpty()) {
            choice.others << path;
            continue;
        }
        const auto headers = binary::peekHeaders(path);
        if (headers && !headers->x64)
            continue;
        choice.path = path;
        m_modules << Module{path, headers.value_or(binary::Headers()), requester};
    }
    m_choices << choice;
    return !choice.path.isEmpty();
}

// Breadth first, as the loader goes: the list grows while it is walked.
bool Loader::resolveNeedsFrom(qsizetype first)
{
    constexpr qsizetype mostModules = 256;
    bool complete = true;
    for (qsizetype at = first; at < std::min(m_modules.size(), mostModules); ++at) {
        for (const QString& name : filtered(m_modules.at(at).headers.needs, isFollowed))
            complete &= resolve(name, at);
    }
    return complete;
}

bool Loader::load(const QString& path)
{
    if (findBy(m_modules, &Module::path, path))
        return true;
    const auto headers = binary::peekHeaders(path);
    if (!headers)
        return false;
    const QString name = headers->soname.isEmpty() ? QFileInfo(path).fileName() : headers->soname;
    if (!isLoaded(name)) {
        m_choices.removeIf([&](const Choice& choice) { return choice.name == name; });
        m_choices << Choice{name, path};
    }
    m_modules << Module{path, *headers, 0, true};
    return resolveNeedsFrom(m_modules.size() - 1);
}

void Loader::open(const QString& name, const QString& caller)
{
    const Module* asking = m_paths.windows ? nullptr : findBy(m_modules, &Module::path, caller);
    const qsizetype first = m_modules.size();
    resolve(name, asking ? asking - m_modules.constData() : 0);
    resolveNeedsFrom(first);
}

} // namespace gearcheck
