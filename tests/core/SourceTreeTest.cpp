#include "core/platform/Files.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gearcheck::tests {

// Rules of the source tree itself.
class SourceTreeTest : public QObject {
    Q_OBJECT

    struct Translation {
        bool plural = false;
        bool finished = false;
        QStringList forms;
    };

    // By context and English text.
    static QMap<QString, Translation> translationsIn(const QString& name)
    {
        QMap<QString, Translation> texts;
        QString context;
        QString key;
        bool plural = false;
        const QString file = sourcePath() + "/translations/" + name + ".ts";
        for (QXmlStreamReader xml(readFile(file).value_or(QByteArray())); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"message") {
                plural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                key = context + ": " + xml.readElementText();
            } else if (xml.name() == u"translation") {
                texts[key].plural = plural;
                texts[key].finished = !xml.attributes().hasAttribute("type");
                if (!plural)
                    texts[key].forms << xml.readElementText();
            } else if (xml.name() == u"numerusform") {
                texts[key].forms << xml.readElementText();
            }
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

    // A singular may leave out the count, as in "Your environment still passes."
    static bool isComplete(const Translation& translation, const QString& english, qsizetype forms)
    {
        static const QRegularExpression fixed("%[0-9]|--[a-z][a-z-]*[a-z]");
        for (const QString& form : translation.forms) {
            if (form.isEmpty() || partsLike(form, fixed) != partsLike(english, fixed))
                return false;
        }
        return translation.finished && translation.forms.size() == forms &&
               translation.forms.last().contains("%n") == english.contains("%n");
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
        const auto sources = translationsIn("gearcheck");
        QCOMPARE_GT(sources.size(), 1000);
        QStringList faults;
        for (const QString language : {"de", "es", "ja", "zh_CN"}) {
            const auto texts = translationsIn("gearcheck_" + language);
            const int pluralForms = language == "ja" || language == "zh_CN" ? 1 : 2;
            for (auto source = sources.cbegin(); source != sources.cend(); ++source) {
                if (!isComplete(texts.value(source.key()), source.key(), source->plural ? pluralForms : 1))
                    faults << language + ", " + source.key();
            }
        }
        QCOMPARE(faults.mid(0, 10).join('\n'), "");
    }

    void englishHasEveryPluralAndNothingElse()
    {
        const auto sources = translationsIn("gearcheck");
        const auto english = translationsIn("gearcheck_en");
        QStringList plurals;
        for (auto source = sources.cbegin(); source != sources.cend(); ++source) {
            if (source->plural)
                plurals << source.key();
        }
        QCOMPARE(english.keys(), plurals);
        for (const QString& text : plurals)
            QVERIFY2(isComplete(english.value(text), text, 2), qPrintable(text));
    }
};

GEARCHECK_SUITE(SourceTreeTest)

} // namespace gearcheck::tests

#include "SourceTreeTest.moc"
