#include "app/core/wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <atomic>
#include <map>

namespace kt {
namespace {

std::atomic<Language> languageInUse = Language::English;

int& englishDepth()
{
    thread_local int depth = 0;
    return depth;
}

/// A translator that looks in the app's translations first, and then in Qt's. The English file holds only plurals.
class Catalogue final : public QTranslator {
public:
    Catalogue(const QString& code, QObject* parent) : QTranslator(parent)
    {
        const auto path = [](const QString& language) { return QStringLiteral(":/i18n/knights-tour_") + language; };
        // If a file is missing, its translator stays empty and the text stays in English.
        std::ignore = m_chosen.load(path(code));
        std::ignore = m_english.load(path(codeOf(Language::English)));
        std::ignore = m_qt.load(QStringLiteral("qtbase_") + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* disambiguation, int count) const override
    {
        if (InEnglish::isActive())
            return m_english.translate(context, text, disambiguation, count);
        const QString ours = m_chosen.translate(context, text, disambiguation, count);
        return ours.isNull() ? m_qt.translate(context, text, disambiguation, count) : ours;
    }

private:
    QTranslator m_chosen;
    QTranslator m_english;
    QTranslator m_qt;
};

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        for (const Language language : supportedLanguages) {
            if (QLocale(name).language() == QLocale(codeOf(language)).language())
                return language;
        }
    }
    return Language::English;
}

} // namespace

QString codeOf(Language language)
{
    switch (language) {
    case Language::System: break;
    case Language::English: return QStringLiteral("en");
    case Language::Vietnamese: return QStringLiteral("vi");
    case Language::Chinese: return QStringLiteral("zh_CN");
    }
    return {};
}

Language languageWithCode(const QString& code)
{
    for (const Language language : supportedLanguages) {
        if (codeOf(language) == code)
            return language;
    }
    return Language::System;
}

const char* ownNameOf(Language language)
{
    switch (language) {
    case Language::System: break;
    case Language::English: return "English";
    case Language::Vietnamese: return "Tiếng Việt";
    case Language::Chinese: return "简体中文";
    }
    return "";
}

void setLanguage(Language language)
{
    languageInUse = language == Language::System ? systemLanguage() : language;
    QLocale::setDefault(currentLocale());
    // The old translator is removed before it is destroyed, because removing waits for any thread that is using it.
    const std::unique_ptr<QTranslator> old(qApp->findChild<QTranslator*>(QString(), Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(new Catalogue(codeOf(languageInUse), qApp));
    QCoreApplication::removeTranslator(old.get());
}

Language currentLanguage()
{
    return languageInUse;
}

/// The default QLocale is not used here, because reading it is unsafe while another thread sets it.
QLocale currentLocale()
{
    static const std::map<Language, QLocale> locales = [] {
        std::map<Language, QLocale> all;
        for (const Language language : supportedLanguages)
            all.emplace(language, codeOf(language));
        return all;
    }();
    return locales.at(InEnglish::isActive() ? Language::English : languageInUse.load());
}

InEnglish::InEnglish()
{
    ++englishDepth();
}

InEnglish::~InEnglish()
{
    --englishDepth();
}

bool InEnglish::isActive()
{
    return englishDepth() > 0;
}

} // namespace kt
