#pragma once

#include <QLocale>

#include <array>

namespace kt {

/// The languages of the user interface. System stands for the language of the operating system.
enum class Language : std::uint8_t { System, English, Vietnamese, Chinese };

inline constexpr std::array supportedLanguages{Language::English, Language::Vietnamese, Language::Chinese};

/// Returns the locale code, such as "zh_CN", or an empty string for Language::System.
QString codeOf(Language language);
Language languageWithCode(const QString& code);
/// Returns the language's name in that language, in UTF-8.
const char* ownNameOf(Language language);

/// Sets the language and number format of all text made after this call. It is safe while other threads make text.
void setLanguage(Language language);
/// Returns the language in use, which is never Language::System.
Language currentLanguage();
/// Returns the locale for formatting numbers. It is safe to call on any thread.
QLocale currentLocale();

/// While an object of this class exists, its thread makes all text in English. It is for output that programs read.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool isActive();
};

} // namespace kt
