#pragma once

#include "solver/problem/rule.h"

#include <QPlainTextEdit>

namespace kt {

/// A field for a rule's formula. It is no QLineEdit, because that cannot mark a part of its text.
class FormulaEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit FormulaEdit(const QString& formula);

    /// As typed, so that an error's position fits it, but with any white space as spaces.
    std::string formula() const;
    void markError(const std::optional<RuleError>& error);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace kt
