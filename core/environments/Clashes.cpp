#include "core/environments/Clashes.h"

#include "core/catalog/Catalog.h"
#include "core/frameworks/Frameworks.h"
#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gearcheck {
namespace {

QString nameAndVersion(const Package& package)
{
    return package.name + ' ' + package.version.text();
}

void findOverwritten(const Environment& environment, QList<Clash>& clashes)
{
    std::map<QString, QList<Package>> groups;
    for (const Package& package : environment.packages) {
        if (const QString group = conflictGroup(package.name); !group.isEmpty())
            groups[group] << package;
    }
    for (const auto& [group, packages] : groups) {
        // tensorflow and tensorflow-gpu of one release have been the same files since 2.1.
        if (packages.size() < 2 || (group == "tensorflow" && packages[0].version == packages[1].version &&
                                    packages[1].name == "tensorflow-gpu" && packages[0].version >= Version("2.1")))
            continue;
        const QStringList first = librariesOf(packages[0]);
        const QStringList shared =
            filtered(librariesOf(packages[1]), [&](const QString& file) { return first.contains(file); });
        if (!shared.isEmpty())
            clashes << Clash{Clash::Kind::Overwritten, transformed(packages, nameAndVersion), shared.mid(0, 3)};
    }
}

} // namespace

QList<Clash> findClashes(const Environment& environment)
{
    QList<Clash> clashes;
    findOverwritten(environment, clashes);
    // On Windows NumPy before 1.26 loads every OpenBLAS in this folder, where a failed upgrade leaves the old one.
    if (const Package* numpy = environment.importable("numpy")) {
        const QStringList copies = filesIn(folderOf(*numpy) + "/numpy/.libs", {"*openblas*.dll"});
        if (copies.size() > 1)
            clashes << Clash{Clash::Kind::OpenBlas, {nameAndVersion(*numpy)}, copies};
    }
    // PyTorch's wheel loads its own OpenMP by path, and a NumPy that conda built on MKL loads conda's.
    const InstalledFramework* torch = environment.framework("torch");
    const Package* numpy = environment.package("numpy");
    if (torch && !torch->fromConda && numpy && numpy->fromConda) {
        const QStringList copies{packageFolderOf(*torch, environment) + "/lib/libiomp5md.dll",
                                 environment.path + "/Library/bin/libiomp5md.dll"};
        if (QFileInfo::exists(copies[0]) && QFileInfo::exists(copies[1]))
            clashes << Clash{Clash::Kind::OpenMp, {"torch " + torch->version.text(), nameAndVersion(*numpy)}, copies};
    }
    return clashes;
}

} // namespace gearcheck
