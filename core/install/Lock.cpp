#include "core/install/Lock.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/base/Requirement.h"
#include "core/base/Task.h"
#include "core/base/Text.h"
#include "core/install/Records.h"
#include "core/system/Files.h"
#include "core/system/StoredFile.h"

#include <QRegularExpression>

namespace gearcheck {

void to_json(Json& json, const LockedPackage& value)
{
    json = {{"name", value.name},
            {"version", value.version},
            {"url", withoutCredentials(value.file.url)},
            {"fileName", value.file.fileName},
            {"sha256", value.file.sha256},
            {"size", value.file.size}};
    if (value.purePython)
        json["purePython"] = true;
}

void from_json(const Json& json, LockedPackage& value)
{
    static const QRegularExpression word(QRegularExpression::anchoredPattern(R"(\w[\w.+!-]*)"));
    static const QRegularExpression address(QRegularExpression::anchoredPattern(R"((https?://\S+|file:.+))"));
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, name, version, purePython)
    value.file = {json.at("url").get<QString>(), json.at("fileName").get<QString>(), json.value("sha256", QString()),
                  json.value("size", qint64(0))};
    // These become lines of the tools' input files.
    if (!value.name.contains(word) || !value.version.text().contains(word) || !value.file.fileName.contains(word) ||
        !value.file.url.contains(address) || value.file.size < 0 || value.file.size > 1LL << 40)
        throw std::invalid_argument("a package's name, version, address or size is not one");
}

GEARCHECK_DEFINE_JSON(LockedFiles, conda, wheels)

namespace {

struct LockText {
    Q_DECLARE_TR_FUNCTIONS(LockText)
};

constexpr int lockFormat = 1;

Plan planIn(const Json& json)
{
    Plan value;
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, cuda, cudnn, requirements, pins, pinLinks, compiledAgainstTorch, wired,
                        hashes, notByName)
    json.at("os").get_to(value.os);
    json.at("python").get_to(value.python);
    json.at("frameworks").get_to(value.frameworks);
    readField(json, "condaSpecs", value.conda);
    readField(json, "direct", value.consents.direct);
    value.pythons = {value.python, value.python};
    value.route = value.cuda.isValid() ? Route::Native : Route::Cpu;
    const bool plain =
        std::ranges::all_of(value.pins + value.compiledAgainstTorch + value.notByName,
                            [](const QString& text) { return !text.contains('\n') && Requirement::parse(text); });
    // A line of its own could name another index.
    const bool oneLineEach = std::ranges::none_of(value.consents.direct + value.pinLinks, [](const QString& line) {
        return line.contains('\n') || line.contains('\r') || (line.startsWith('-') && !line.startsWith("-e "));
    });
    const bool hasOptions = std::ranges::any_of(value.conda, [](const QString& spec) { return spec.startsWith('-'); });
    if (!plain || !oneLineEach || hasOptions || !value.python.isValid())
        throw std::invalid_argument("a requirement or the Python version is not one");
    return value;
}

} // namespace

QList<RemoteFile> LockedFiles::files() const
{
    return mapped(conda + wheels, &LockedPackage::file);
}

qint64 LockedFiles::size() const
{
    qint64 bytes = 0;
    for (const RemoteFile& file : files())
        bytes += file.size;
    return bytes;
}

void LockedFiles::setFiles(const QList<RemoteFile>& fetched)
{
    for (qsizetype at = 0; at < fetched.size(); ++at)
        (at < conda.size() ? conda[at] : wheels[at - conda.size()]).file = fetched[at];
}

bool Lock::bringsPython() const
{
    return firstWith(packages.conda, &LockedPackage::name, QString("python")) != nullptr;
}

Lock Lock::from(const Json& json)
{
    Lock value{planIn(json)};
    json.get_to(value.packages);
    NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, kind, glibc, condaRemoved)
    const auto isRecord = [](const QString& record) { return records::holding(record) == record; };
    if (value.kind > EnvironmentKind::Conda || !json.contains("wheels") ||
        !std::ranges::all_of(value.condaRemoved, isRecord))
        throw std::invalid_argument("its kind or its lists of packages make no sense");
    return value;
}

Lock Lock::load(const QString& path)
{
    Lock value;
    readStoredFile(path, lockFormat, [&](const Json& json) { value = from(json); });
    return value;
}

std::optional<Lock> Lock::ofEnvironment(const QString& prefix)
{
    const QString path = prefix + '/' + lockFileName;
    return QFileInfo::exists(path) ? std::optional(load(path)) : std::nullopt;
}

void Lock::saveAs(const QString& path) const
{
    if (QFileInfo(path).size() > 0 && !std::holds_alternative<Lock>(attempt([&] { return load(path); })))
        throw Failure::badInput(LockText::tr("%1 exists, and is not a lock.").arg(shownPath(path)),
                                LockText::tr("Name a new file for the lock."));
    writeFile(path, text());
}

void requirePinnedHashes(const QList<LockedPackage>& wheels, const Plan& plan)
{
    for (const LockedPackage& wheel : wheels) {
        const auto pinned = plan.hashes.find(wheel.name);
        if (pinned != plan.hashes.end() && !wheel.file.sha256.isEmpty() && !pinned->second.contains(wheel.file.sha256))
            throw Failure(
                Cause::HashMismatch,
                LockText::tr("%1 is not one of the files that the project pins by hash.").arg(wheel.file.fileName),
                LockText::tr("The package may have been tampered with. Check its source, and correct the "
                             "project's hashes only if you trust it."),
                "expected sha256 " + pinned->second.join(" or ") + "\nreceived sha256 " + wheel.file.sha256);
    }
}

QByteArray Lock::text() const
{
    Json json = packages;
    const Plan& value = plan;
    NLOHMANN_JSON_PASTE(GEARCHECK_WRITE_FIELD, os, cuda, cudnn, python, frameworks, requirements, pins,
                        compiledAgainstTorch, wired)
    if (!plan.hashes.empty())
        json["hashes"] = plan.hashes;
    if (!plan.notByName.isEmpty())
        json["notByName"] = plan.notByName;
    json.update({{"format", lockFormat},
                 {"kind", kind},
                 {"glibc", glibc},
                 {"condaSpecs", plan.conda},
                 {"condaRemoved", condaRemoved},
                 {"pinLinks", mapped(plan.pinLinks, withoutCredentials)},
                 {"direct", mapped(plan.consents.direct, withoutCredentials)}});
    return dumpJson(json, 2) + '\n';
}

} // namespace gearcheck
