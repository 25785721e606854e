#pragma once

#include "solver/problem/rule.h"

#include <QPlainTextEdit>

namespace kt {

/// A text field for the user's own formula for ranking moves. It is not a QLineEdit, which cannot underline an error.
class FormulaEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit FormulaEdit(const QString& formula);

    /// Returns the text as typed, so that error positions match it. Each white-space character becomes a space.
    std::string formula() const;
    void markError(const std::optional<RuleError>& error);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace kt
