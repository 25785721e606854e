#pragma once

#include <QObject>

namespace kt {

/// Announces that any text on the screen may now be worded differently.
class Retranslation final : public QObject {
    Q_OBJECT

public:
    static Retranslation& instance()
    {
        static Retranslation retranslation;
        return retranslation;
    }

signals:
    /// The language or the names of squares have changed.
    void needed();
};

/// Calls `setTexts` now, and again whenever the language or the names of squares change, while `context` lives. It is
/// a function, or a member function of `context`. So a view is translated in place, and keeps all its state.
template <class Context, class SetTexts>
void keepTranslated(Context* context, SetTexts setTexts)
{
    QObject::connect(&Retranslation::instance(), &Retranslation::needed, context, setTexts);
    if constexpr (std::is_member_function_pointer_v<SetTexts>)
        (context->*setTexts)();
    else
        setTexts();
}

} // namespace kt
