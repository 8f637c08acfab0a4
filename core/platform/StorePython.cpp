#include "core/platform/StorePython.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck {

std::optional<platform::SystemPython> storePythonIn(const QString& prefix, const Version& version,
                                                    const QString& localData)
{
    // NAME_version_architecture__PUBLISHER
    static const QRegularExpression package(R"(/WindowsApps/([^/_]+)_[\d.]+_[^/_]+_[^/_]*_(\w+)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto match = package.match(prefix);
    if (!match.hasMatch() || !QFileInfo::exists(prefix))
        return std::nullopt;
    const QString family = match.captured(1) + '_' + match.captured(2);
    const QString alias = localData + "/Microsoft/WindowsApps/" + family + "/python.exe";
    const QString userBase =
        qEnvironmentVariable("PYTHONUSERBASE", localData + "/Packages/" + family + "/LocalCache/local-packages");
    const QString userSite = QString("/Python%1%2/site-packages").arg(version.part(0)).arg(version.part(1));
    return platform::SystemPython{prefix,
                                  QFileInfo::exists(alias) ? alias : prefix + "/python.exe",
                                  version,
                                  {QDir::cleanPath(userBase) + userSite, prefix + "/Lib/site-packages"}};
}

} // namespace gearcheck
