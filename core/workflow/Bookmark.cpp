#include "core/workflow/Bookmark.h"

#include "core/base/JsonIo.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/StoredFile.h"
#include "core/system/WslPlatform.h"
#include "core/workflow/Check.h"
#include "core/workflow/OrderJson.h"

#include <QCoreApplication>

#include <mutex>

namespace gearcheck {
namespace {

constexpr int bookmarkFormat = 1;

QString bookmarkFile()
{
    return locations::state() + "/handoff.json";
}

std::mutex& bookmarkMutex()
{
    static std::mutex mutex;
    return mutex;
}

} // namespace

bool Bookmark::exists()
{
    return QFileInfo::exists(bookmarkFile());
}

Bookmark Bookmark::load(const Settings& settings, const Task& task)
{
    Bookmark value;
    QString project;
    readStoredFile(bookmarkFile(), bookmarkFormat, [&](const Json& json) {
        json.at("request").get_to(value.order.request);
        NLOHMANN_JSON_PASTE(GEARCHECK_READ_FIELD, planned, distribution)
        readField(json, "consent", value.order.consent);
        readField(json, "project", project);
    });
    value.order.request.frameworkIndex = settings.sources.frameworkIndex;
    if (!project.isEmpty())
        value.order.project = readProject(project);
    if (!value.planned.described)
        value.planned = observeHardware({}, settings, task);
    return value;
}

// A project's lines and a mirror's address may hold passwords, so neither is stored.
void Bookmark::save(bool reopenAtLogOn, const Task& task) const
{
    const std::scoped_lock lock(bookmarkMutex());
    task.throwIfStopped();
    Request request = order.request;
    request.frameworkIndex.clear();
    const Machine cards{
        .described = planned.described, .os = planned.os, .gpus = planned.gpus, .driver = planned.driver};
    writeStoredFile(bookmarkFile(), bookmarkFormat,
                    {{"request", request},
                     {"consent", order.consent},
                     {"project", order.project.value_or(Project()).source},
                     {"planned", cards},
                     {"distribution", distribution}});
    platform::reopenAtNextLogOn(reopenAtLogOn ? locations::wizard() : QString(), QString("--") + option);
}

void Bookmark::forget()
{
    const std::scoped_lock lock(bookmarkMutex());
    platform::reopenAtNextLogOn({}, {});
    QFile::remove(bookmarkFile());
}

} // namespace gearcheck
