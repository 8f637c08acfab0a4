#include "core/system/Files.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gearcheck::tests {

// Rules of the source tree itself.
class TreeTest : public QObject {
    Q_OBJECT

    // By context and English text. An unfinished one is empty.
    static QMap<QString, QString> translationsIn(const QString& file)
    {
        QMap<QString, QString> texts;
        QString context;
        QString source;
        for (QXmlStreamReader xml(readFile(file).value_or(QByteArray())); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.name() == u"translation")
                texts[context + ": " + source] =
                    xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
        }
        return texts;
    }

    static QStringList partsLike(const QString& text, const QRegularExpression& form)
    {
        QStringList parts;
        for (const auto& match : form.globalMatch(text))
            parts << match.captured();
        parts.sort();
        return parts;
    }

private Q_SLOTS:
    void aFolderOfCoreIncludesOnlyThoseBeforeIt()
    {
        const QStringList order = QRegularExpression(R"(foreach\(layer ([^)]+)\))")
                                      .match(readText(sourcePath("core/CMakeLists.txt")))
                                      .captured(1)
                                      .simplified()
                                      .split(' ');
        QCOMPARE(order.size(), subfolders(sourcePath("core")).size());
        QStringList faults;
        for (qsizetype at = 0; at < order.size(); ++at) {
            const QRegularExpression allowed("^#include \"core/(" + order.mid(0, at + 1).join('|') + ")/");
            walkFiles(sourcePath() + "/core/" + order[at], [&](const QFileInfo& file) {
                for (const QString& line : readText(file.filePath()).split('\n').filter("#include \"")) {
                    if (!line.contains(allowed))
                        faults << file.fileName() + ": " + line;
                }
            });
        }
        QCOMPARE(faults.join('\n'), "");
    }

    void everyTextIsTranslatedWithItsPlaceholdersAndOptions()
    {
        const QRegularExpression fixed(R"(%\d|--[a-z][a-z-]*[a-z])");
        const QStringList english = translationsIn(sourcePath("translations/gearcheck.ts")).keys();
        QCOMPARE_GT(english.size(), 1000);
        QStringList faults;
        for (const QString language : {"de", "es", "ja", "zh_CN"}) {
            const auto texts = translationsIn(sourcePath() + "/translations/gearcheck_" + language + ".ts");
            for (const QString& text : english) {
                if (texts[text].isEmpty() || partsLike(text, fixed) != partsLike(texts[text], fixed))
                    faults << language + ", " + text;
            }
        }
        QCOMPARE(faults.mid(0, 10).join('\n'), "");
    }
};

GEARCHECK_SUITE(TreeTest)

} // namespace gearcheck::tests

#include "TreeTest.moc"
