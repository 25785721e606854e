#pragma once

#include <QLocale>

#include <array>

namespace kt {

enum class Language : std::uint8_t { System, English, Vietnamese, Chinese };

inline constexpr std::array supportedLanguages{Language::English, Language::Vietnamese, Language::Chinese};

/// As in "zh_CN"; empty for Language::System.
QString codeOf(Language language);
Language languageWithCode(const QString& code);
/// The language's name for itself, in UTF-8.
const char* ownNameOf(Language language);

/// Sets the language of all text made from now on, and the way that numbers are written. Other threads may be making
/// text meanwhile.
void setLanguage(Language language);
/// Never Language::System.
Language currentLanguage();
/// For writing numbers, on any thread.
QLocale currentLocale();

/// While one exists, this thread's text is in English, for output that programs read.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool isActive();
};

} // namespace kt
