#include "core/project/SourceFolder.h"

#include "core/platform/Files.h"
#include "core/project/Toml.h"

#include <QRegularExpression>

namespace gearcheck {

bool isSourceFolder(const QString& folder)
{
    return QFileInfo::exists(folder + "/pyproject.toml") || QFileInfo::exists(folder + "/setup.py");
}

QString packageNameIn(const QString& folder)
{
    static const QRegularExpression inSetupCfg(R"(^\[metadata\].*\n(?:(?!\[).*\n)*?name\h*[=:]\h*([\w.-]+)\s*$)",
                                               QRegularExpression::MultilineOption);
    static const QRegularExpression inSetupPy(R"re(\bsetup\((?>[^()]*?\bname\s*=\s*)["']([\w.-]+)["']\s*[,)])re");
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        return {};
    const toml::table file = peekToml(folder + "/pyproject.toml");
    for (const QString& name : {stringOf(file["project"]["name"]), stringOf(file["tool"]["poetry"]["name"]),
                                inSetupCfg.match(readText(folder + "/setup.cfg")).captured(1),
                                inSetupPy.match(readText(folder + "/setup.py")).captured(1)}) {
        if (!name.isEmpty())
            return normalizedName(name);
    }
    return {};
}

} // namespace gearcheck
