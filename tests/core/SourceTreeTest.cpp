#include "core/platform/Files.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gearcheck::tests {

// Rules of the source tree itself.
class SourceTreeTest : public QObject {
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
    // CMake refuses a library that names a later one, so there can be no cycle either.
    void eachLibraryDeclaresExactlyWhatItIncludes()
    {
        static const QRegularExpression declaration("\nadd_core_library[(]([a-z]+)([^)]*)[)]");
        static const QRegularExpression inclusion("#include .(?:core/([a-z]+)|(app|tests))/");
        QStringList folders;
        for (const auto& library : declaration.globalMatch(readText(sourcePath("core/CMakeLists.txt")))) {
            folders << sourcePath("core") + '/' + library.captured(1);
            QStringList included;
            walkFiles(folders.last(), [&](const QFileInfo& file) {
                for (const auto& match : inclusion.globalMatch(readText(file.filePath())))
                    included << match.captured(1) + match.captured(2);
            });
            included.removeDuplicates();
            included.removeAll(library.captured(1));
            included.sort();
            QCOMPARE(library.captured(1) + ": " + included.join(' '),
                     library.captured(1) + ": " + library.captured(2).simplified());
        }
        folders.sort();
        QCOMPARE(folders, subfolders(sourcePath("core")));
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

GEARCHECK_SUITE(SourceTreeTest)

} // namespace gearcheck::tests

#include "SourceTreeTest.moc"
