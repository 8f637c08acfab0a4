#include "core/platform/StoredFile.h"

#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

namespace gearcheck {
void readStoredFile(const QString& path, int newestFormat, const std::function<void(const Json&)>& read,
                    qint64 largestFile)
{
    const auto bytes = readFile(path, largestFile);
    if (!bytes) {
        throw Failure::badInput(Text::tr("Gearcheck cannot read %1").arg(shownPath(path)),
                                Text::tr("Check that the file exists, that you may read it, and that it is under %1.")
                                    .arg(Units::bytes(largestFile)));
    }
    try {
        const Json content = parseJson(*bytes);
        if (content.at("format").get<int>() > newestFormat) {
            throw Failure::badInput(Text::tr("%1 was written by a newer Gearcheck.").arg(shownPath(path)),
                                    Text::tr("Update Gearcheck to open it."));
        }
        read(content);
    } catch (const Failure&) {
        throw;
    } catch (const std::exception& error) {
        throw Failure::badInput(
            Text::tr("%1 is damaged, or is not the kind of file that Gearcheck expects.").arg(shownPath(path)),
            Text::tr("Correct the file, or delete it and save it again with Gearcheck."),
            QString::fromUtf8(error.what()).section("; last read:", 0, 0)); // what it quotes may be a password
    }
}

void writeStoredFile(const QString& path, int format, Json content)
{
    content["format"] = format;
    writeFile(path, dumpJson(content, 2) + '\n');
}

} // namespace gearcheck
