#include "core/project/Project.h"

#include "core/platform/Files.h"
#include "core/project/CudaSources.h"
#include "core/project/ProjectReader.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

void readAnyKind(ProjectReader& reader, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "toml")
        readPyproject(reader, path);
    else if (suffix == "yml" || suffix == "yaml")
        readEnvironmentFile(reader, path);
    else
        readRequirementsFile(reader, path, ProjectLine::Kind::Package);
}

// A list of packages that is named by itself may lie anywhere, so its folder says nothing.
QString cudaSourceOf(const Project& project)
{
    QStringList folders = QFileInfo(project.source).isDir() ? QStringList{project.folder} : QStringList();
    for (const ProjectLine& line : project.lines) {
        // Opening a network share would send the user's credentials to a host that the project chose.
        if (const QUrl url(line.address);
            line.kind == ProjectLine::Kind::Direct && url.isLocalFile() && liesIn(url.toLocalFile(), project.folder))
            folders << url.toLocalFile();
    }
    for (const QString& folder : folders) {
        if (const QString file = cudaSourceIn(folder); !file.isEmpty())
            return QDir(project.folder).relativeFilePath(file);
    }
    return {};
}

} // namespace

QStringList projectFilesIn(const QString& folder)
{
    QStringList files;
    for (const char* pattern :
         {"requirements.txt", "requirements*.txt", "pyproject.toml", "environment.yml", "environment.yaml"})
        files += filesIn(folder, {pattern});
    files.removeDuplicates();
    return files;
}

Project readProject(const QString& path)
{
    // These files are for developing the project, or for other hardware.
    static const QRegularExpression forOthers(
        R"(requirements.*(dev|test|doc|lint|cpu|mac|rocm|amd|xpu|tpu|dml|directml|ipex|openvino)[^/]*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QFileInfo given(absolutePath(path));
    ProjectReader reader(given.isDir() ? given.filePath() : given.path());
    const QStringList files = given.isDir() ? projectFilesIn(given.filePath()) : QStringList{given.filePath()};
    if (files.isEmpty()) {
        throw Failure::badInput(ProjectReader::tr("%1 has no requirements.txt, pyproject.toml or environment.yml.")
                                    .arg(shownPath(given.filePath())),
                                ProjectReader::tr("Choose the project's top folder, or name its list of packages."));
    }
    for (const QString& file : files) {
        if (files.size() > 1 && QFileInfo(file).fileName().contains(forOthers))
            reader.project.passedOver << QFileInfo(file).fileName();
        else
            readAnyKind(reader, file);
    }
    if (reader.project.lines.isEmpty()) {
        throw Failure::badInput(
            ProjectReader::tr("%1 lists no packages that Gearcheck can read.").arg(shownPath(given.filePath())),
            ProjectReader::tr("If its setup.py has the list, put that in a requirements.txt of your own."),
            reader.project.passedOver.join(", "));
    }
    reader.project.source = given.filePath();
    reader.project.cudaSource = cudaSourceOf(reader.project);
    return reader.project;
}

} // namespace gearcheck
