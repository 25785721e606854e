#pragma once

#include "app/export/picture.h"
#include "app/playback/speed.h"
#include "app/wording/language.h"

#include <QObject>
#include <QSettings>

namespace kt {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// What is remembered from one start of the program to the next.
struct Choices {
    Language language = Language::System;
    ThemeChoice theme = ThemeChoice::System;
    bool numbers = true;
    bool path = true;
    bool coordinates = true;
    bool scores = true;
    bool heat = false;
    bool onwardCounts = false;
    bool followsKnight = false;
    bool reducedMotion = false;
    bool startsPaused = false;
    bool showsMoreOptions = false;

    /// The board's size, the ending and the strategy.
    Request request{};
    Speed speed{};
    int exportSide = PictureOptions().longerSide;
    QString folder{};
    QStringList recentFiles{};
    QByteArray windowGeometry{};
};

/// Keeps the Choices in QSettings. A stored value that makes no sense is passed over.
class Preferences final : public QObject {
    Q_OBJECT

public:
    explicit Preferences(Shade systemShade, QObject* parent = nullptr);

    const Choices* operator->() const { return &m_choices; }
    Look look() const;

    template <class Value>
    const Value& get(Value Choices::*choice) const
    {
        return m_choices.*choice;
    }

    template <class Value>
    void set(Value Choices::*choice, const std::type_identity_t<Value>& value)
    {
        if (m_choices.*choice == value)
            return;
        m_choices.*choice = value;
        store();
        emit changed();
    }

    void addRecentFile(const QString& path);

signals:
    void changed();

private:
    void store();

    QSettings m_settings;
    Choices m_choices;
    Shade m_systemShade;
};

} // namespace kt
