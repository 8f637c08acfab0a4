#include "core/settings/Language.h"

#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace gearcheck::language {
namespace {

QString translationsFolder()
{
    return QCoreApplication::applicationDirPath() + "/translations";
}

// The first of the user's languages that is available, or else English.
QString ofSystem()
{
    const QStringList codes = available();
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        const auto suits = [locale = QLocale(wanted)](const QString& code) {
            return QLocale(code).language() == locale.language() && QLocale(code).script() == locale.script();
        };
        if (const QString* found = findIf(codes, suits))
            return *found;
    }
    return codes.first();
}

} // namespace

QStringList available()
{
    QStringList codes{"en"};
    for (const QString& file : filesIn(translationsFolder(), {"gearcheck_*.qm"}))
        codes << QFileInfo(file).baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString nativeName(const QString& code)
{
    // Qt would say "American English" and "español de España".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName().section(' ', 0, 0);
    return name.left(1).toUpper() + name.mid(1);
}

QString current()
{
    const auto* own = QCoreApplication::instance()->findChild<QTranslator*>("gearcheck");
    return own ? own->language() : "en";
}

void use(const QString& code)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString chosen = available().contains(code) ? code : ofSystem();
    // Numbers and dates stay the system's unless another language was asked for.
    QLocale::setDefault(chosen == ofSystem() ? QLocale::system() : QLocale(chosen));
    // English has a file too, which holds only its plural forms.
    for (const char* name : {"gearcheck", "qtbase"}) {
        auto translator = std::make_unique<QTranslator>(application);
        translator->setObjectName(name);
        if (translator->load(name + ('_' + chosen), translationsFolder()))
            QCoreApplication::installTranslator(translator.release());
    }
}

} // namespace gearcheck::language
