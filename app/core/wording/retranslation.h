#pragma once

#include <QObject>

namespace kt {

/// A singleton whose signal tells the views to set their texts again.
class Retranslation final : public QObject {
    Q_OBJECT

public:
    static Retranslation& instance()
    {
        static Retranslation retranslation;
        return retranslation;
    }

signals:
    /// Emitted when the language or the notation of squares has changed.
    void needed();
};

/// Calls `setTexts` at once, and again whenever the language or the notation changes, for as long as `context` exists.
/// `setTexts` is a function, or a member function of `context`. A view is thus translated in place and keeps its state.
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
