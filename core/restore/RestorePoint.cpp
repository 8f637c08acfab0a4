#include "core/restore/RestorePoint.h"

#include "core/environments/CreationTime.h"
#include "core/environments/EnvironmentReader.h"
#include "core/install/Removal.h"
#include "core/packages/DistInfo.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/SharedFiles.h"
#include "core/platform/StoredFile.h"
#include "core/platform/Workers.h"
#include "core/transaction/Journal.h"
#include "core/transaction/Ownership.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDataStream>
#include <QDir>
#include <QTimeZone>

#include <filesystem>

namespace gearcheck {

using SavedForm = SavedFile::Form;

GEARCHECK_DEFINE_JSON_ENUM(SavedForm, {SavedForm::Packed, "packed"}, {SavedForm::Shared, "shared"},
                           {SavedForm::Symlink, "symlink"})
GEARCHECK_DEFINE_JSON(SavedFile, path, stamp, form, permissions)
GEARCHECK_DEFINE_JSON(RestorePoint, environment, created, time, links, packages)

namespace {

constexpr int pointFormat = 1;
constexpr qint64 largestPacked = 64 << 20;
constexpr QLatin1StringView symlinkStamp("link:");

QString shortDigest(const QByteArray& bytes)
{
    platform::Sha256 hash;
    hash.add(bytes);
    return hash.hex().left(20);
}

QString fileOfPoint(const QString& folder, int number)
{
    return folder + "/point-" + QString::number(number) + ".json";
}

QString linkOf(const RestorePoint& point, const QString& key, qsizetype file)
{
    return point.links + '/' + key + '.' + QString::number(file);
}

QStringList pointFilesIn(const QString& folder)
{
    return filesIn(folder, {"point-*.json"});
}

int numberOfPoint(const QString& file)
{
    return QFileInfo(file).baseName().section('-', 1).toInt();
}

// Without those that cannot be read, which must not take the others with them.
QList<RestorePoint> pointsIn(const QString& folder)
{
    QList<RestorePoint> points;
    for (const QString& file : pointFilesIn(folder)) {
        const auto read = [&](const Json& content) {
            auto point = content.get<RestorePoint>();
            // That folder is eventually deleted.
            if (!point.links.endsWith("/links-" + QFileInfo(folder).fileName()))
                throw std::invalid_argument("it names no folder of links");
            point.number = numberOfPoint(file);
            points << point;
        };
        attempt([&] { readStoredFile(file, pointFormat, read); });
    }
    std::ranges::sort(points, {}, &RestorePoint::number);
    return points;
}

// Python writes byte code again by itself.
QList<SavedFile> presentAmong(QStringList paths, const QString& environment)
{
    paths.removeDuplicates();
    paths.sort();
    QList<SavedFile> files;
    for (const QString& path : filtered(paths, std::not_fn(isByteCode))) {
        if (const QString stamp = stampOf(environment + '/' + path); !stamp.isEmpty() && stamp != symlinkStamp)
            files << SavedFile{path, stamp};
    }
    return files;
}

Failure savedFilesLost(const QString& folder, const QString& path)
{
    return {Cause::BrokenBuild, Text::tr("Gearcheck cannot go back to that state, and has changed nothing."),
            Text::tr("Files that it saved in %1 are gone or changed. Choose another state, or install the versions "
                     "that you want.")
                .arg(shownPath(folder)),
            path};
}

// With its old time, the file matches its package's record and the journals of earlier changes again.
void writeAsSaved(const QString& path, const SavedFile& saved, const QByteArray& bytes)
{
    QFile file(path);
    const auto time = QDateTime::fromMSecsSinceEpoch(saved.stamp.section('@', 1).toLongLong(), QTimeZone::utc());
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size() ||
        !file.setFileTime(time, QFile::FileModificationTime))
        throw writeFailure(path, file.errorString());
    if (platform::hostOs() != Os::Windows)
        file.setPermissions(QFile::Permissions::fromInt(static_cast<unsigned>(saved.permissions)));
}

} // namespace

RestorePoints::RestorePoints(const QString& environment)
    : m_environment(absolutePath(environment)),
      m_folder(
          locations::restorePoints() + '/' +
          shortDigest(
              (platform::hostOs() == Os::Windows ? realPath(environment).toLower() : realPath(environment)).toUtf8()))
{}

QStringList RestorePoints::folders() const
{
    QStringList found = transformed(pointsIn(m_folder), &RestorePoint::links) << m_folder;
    found.removeDuplicates();
    return filtered(found, [&](const QString& one) { return one == m_folder || !liesIn(one, m_folder); });
}

QList<RestorePoint> RestorePoints::all() const
{
    return filtered(pointsIn(m_folder), [created = creationTimeOf(m_environment)](const RestorePoint& point) {
        return point.created == created;
    });
}

void RestorePoints::savePackage(const RestorePoint& point, const QString& key, QList<SavedFile> files,
                                const Task& task) const
{
    QFile pack(m_folder + '/' + key + ".pack");
    if (!pack.open(QIODevice::WriteOnly))
        throw writeFailure(pack.fileName(), pack.errorString());
    QDataStream stream(&pack);
    stream.setVersion(QDataStream::Qt_6_0);
    for (qsizetype at = 0; at < files.size(); ++at) {
        task.throwIfStopped();
        SavedFile& file = files[at];
        const QFileInfo info(m_environment + '/' + file.path);
        file.permissions = static_cast<int>(info.permissions().toInt());
        if (file.stamp.startsWith(symlinkStamp)) {
            file.form = SavedForm::Symlink;
        } else if (info.size() > largestPacked || isLargeBinary(info)) {
            file.form = SavedForm::Shared;
            removeFile(linkOf(point, key, at));
            if (!shareFile(info.filePath(), linkOf(point, key, at)))
                throw writeFailure(point.links, "no hard link to " + info.filePath());
            // A clone has a time of its own.
            if (QFile clone(linkOf(point, key, at));
                stampOf(clone.fileName()) != file.stamp && clone.open(QIODevice::ReadWrite))
                clone.setFileTime(info.lastModified(), QFile::FileModificationTime);
        } else if (const auto bytes = readFile(info.filePath(), largestPacked)) {
            stream << qCompress(*bytes, 1);
        } else {
            throw lockFailure(info.filePath(), {});
        }
    }
    if (!pack.flush() || stream.status() != QDataStream::Ok)
        throw writeFailure(pack.fileName(), pack.errorString());
    writeScratchFile(m_folder + '/' + key + ".json", dumpJson({{"format", pointFormat}, {"files", files}}));
}

void RestorePoints::save(const Environment& environment, const Task& task) const
{
    constexpr qsizetype mostFiles = 300'000;
    const platform::NamedLock alone(m_folder);
    if (!alone.isHeld())
        return;
    const QList<RestorePoint> earlier = all();
    const QStringList records = distinfo::listInstalled(m_environment);
    const int lastNumber = std::ranges::max(transformed(pointFilesIn(m_folder), numberOfPoint) + QList{0});
    RestorePoint point{lastNumber + 1, m_environment, creationTimeOf(m_environment),
                       QDateTime::currentDateTimeUtc().toString(Qt::ISODate)};
    QMap<QString, QList<SavedFile>> unsaved; // by key
    qsizetype count = 0;
    for (const QString& record : records + QStringList{QString()}) {
        const QList<SavedFile> files = presentAmong(
            record.isEmpty() ? gearchecksFilesIn(environment)
                             : transformed(distinfo::filesOf(m_environment, record), &distinfo::File::path),
            m_environment);
        const QString key = point.packages[record] = shortDigest(dumpJson(files));
        const auto hasIt = [&](const RestorePoint& one) {
            return one.packages.contains(record) && one.packages.at(record) == key &&
                   attempt([&] { requireSaved(one, key, {}); }).value();
        };
        if (!findIf(earlier, hasIt))
            unsaved[key] = files;
        count += files.size();
        if (count > mostFiles)
            throw Failure::unexpected(QString("no restore point for more than %1 files").arg(mostFiles));
    }
    if (!earlier.isEmpty() && earlier.last().packages == point.packages)
        point.number = earlier.last().number;

    makeFolder(m_folder);
    keepOutOfGit(locations::restorePoints());
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    point.links = earlier.isEmpty()
                      ? storeParentFolder(m_folder, m_environment) + "/links-" + QFileInfo(m_folder).fileName()
                      : earlier.last().links;
    try {
        makeFolder(point.links);
        keepOutOfGit(QFileInfo(point.links).path());
        const QStringList keys = unsaved.keys();
        if (!keys.isEmpty())
            task.report({Step::Test, Text::tr("Saving a restore point")});
        inParallel(keys.size(), 4, task, [&](qsizetype at, const Task& shared) {
            savePackage(point, keys[at], unsaved.value(keys[at]), shared);
        });
        if (distinfo::listInstalled(m_environment) != records)
            throw Failure::unexpected("the packages changed while their restore point was saved");
        if (!keys.isEmpty())
            platform::flushFiles(m_folder, filesIn(m_folder, {}));
        writeStoredFile(fileOfPoint(m_folder, point.number), pointFormat, point);
    } catch (...) {
        deleteUnused(point.links);
        throw;
    }
    for (const RestorePoint& one : earlier) {
        if (one.number != point.number && one.packages == point.packages)
            forget(one);
    }
}

void RestorePoints::deleteUnused(const QString& links) const
{
    QSet<QString> used;
    const QList<RestorePoint> points = pointsIn(m_folder);
    if (points.size() < pointFilesIn(m_folder).size()) // an unreadable point may only be locked, and need any of them
        return;
    for (const RestorePoint& point : points) {
        for (const auto& [record, key] : point.packages)
            used << key;
    }
    for (const QString& file : filesIn(m_folder, {}) + filesIn(links, {})) {
        if (const QString name = QFileInfo(file).baseName(); !name.startsWith("point-") && !used.contains(name))
            platform::deleteFile(file);
    }
    if (points.isEmpty()) {
        removeTree(links);
        removeEmptyStoreParent({.store = links});
        removeTree(m_folder);
    }
}

void RestorePoints::forget(const RestorePoint& point) const
{
    removeFile(fileOfPoint(m_folder, point.number));
    const QList<RestorePoint> readable = pointsIn(m_folder);
    for (const QString& file : pointFilesIn(m_folder)) {
        if (const int number = numberOfPoint(file);
            number < point.number && !findBy(readable, &RestorePoint::number, number))
            removeFile(file);
    }
    deleteUnused(point.links);
}

QList<SavedFile> RestorePoints::filesOf(const QString& key) const
{
    constexpr qint64 largest = 256'000'000;
    const QString list = m_folder + '/' + key + ".json";
    if (!QFileInfo::exists(list))
        throw savedFilesLost(m_folder, list);
    QList<SavedFile> files;
    const auto read = [&](const Json& content) {
        content.at("files").get_to(files);
        for (const SavedFile& file : std::as_const(files)) {
            if (QDir::cleanPath(file.path) != file.path || file.path.section('/', 0, 0) == "..")
                throw std::invalid_argument("a path leads out of the environment");
        }
    };
    readStoredFile(list, pointFormat, read, largest);
    return files;
}

void RestorePoints::requireSaved(const RestorePoint& point, const QString& key, const QSet<QString>& paths) const
{
    const QList<SavedFile> files = filesOf(key);
    for (qsizetype at = 0; at < files.size(); ++at) {
        const SavedFile& file = files[at];
        if (file.form == SavedForm::Shared && (paths.isEmpty() || paths.contains(file.path)) &&
            stampOf(linkOf(point, key, at)) != file.stamp)
            throw savedFilesLost(m_folder, file.path);
    }
    if (!QFileInfo::exists(m_folder + '/' + key + ".pack"))
        throw savedFilesLost(m_folder, key + ".pack");
}

void RestorePoints::extract(const RestorePoint& point, const QString& key, const QSet<QString>& paths,
                            const QString& stage) const
{
    const QList<SavedFile> files = filesOf(key);
    QFile pack(m_folder + '/' + key + ".pack");
    if (!pack.open(QIODevice::ReadOnly))
        throw savedFilesLost(m_folder, pack.fileName());
    QDataStream stream(&pack);
    stream.setVersion(QDataStream::Qt_6_0);
    for (qsizetype at = 0; at < files.size(); ++at) {
        const SavedFile& file = files[at];
        QByteArray packed;
        if (file.form == SavedForm::Packed)
            stream >> packed;
        if (!paths.contains(file.path))
            continue;
        const QString target = stage + '/' + file.path;
        makeFolder(QFileInfo(target).path());
        std::error_code error;
        if (file.form == SavedForm::Packed)
            writeAsSaved(target, file, qUncompress(packed));
        else if (file.form == SavedForm::Shared)
            platform::hardLink(linkOf(point, key, at), target);
        else
            std::filesystem::create_symlink(file.stamp.mid(symlinkStamp.size()).toStdU16String(),
                                            QFileInfo(target).filesystemFilePath(), error);
        if (stampOf(target) != file.stamp)
            throw savedFilesLost(m_folder, file.path);
    }
}

void RestorePoints::sweep()
{
    for (const QString& folder : subfolders(locations::restorePoints())) {
        const platform::NamedLock alone(folder);
        const QList<RestorePoint> points = pointsIn(folder);
        for (const RestorePoint& point : alone.isHeld() ? points : QList<RestorePoint>()) {
            // An unplugged drive takes the links with it, and says nothing about the environment.
            const auto isGone = [point] {
                return QFileInfo::exists(point.links) &&
                       (!isPythonPrefix(point.environment) || creationTimeOf(point.environment) != point.created);
            };
            if (!withinTime(point.environment, std::chrono::seconds(2), {}, isGone).value_or(false))
                continue;
            RestorePoints owner(point.environment);
            owner.m_folder = folder;
            owner.forget(point);
        }
    }
}

} // namespace gearcheck
