#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace kt {

class ComparisonBoards;
class FormulaEdit;

/// A dialog for writing a custom rule, which is a formula that ranks moves. While the user types, it previews the rule
/// by running it from many start squares. A rule can be accepted only after that preview has finished without an error.
class RuleDialog final : public QDialog {
    Q_OBJECT

public:
    /// The dialog opens with the formula of the request's method. The rest of the request is used for the preview.
    RuleDialog(const Request& request, Settings& settings, QWidget* parent);

    void accept() override;
    /// Closes the dialog, but asks first if the user has changed the formula or the name.
    void reject() override;

signals:
    /// Emitted when the user accepts a rule, after the rule has been saved in the settings.
    void ruleChosen(const kt::Rule& rule);

private:
    QWidget* makeVariableList();
    void addForgetButton(const Rule& rule);
    Rule rule() const;
    CompareRequest trial() const;
    void check();
    void showTrial(const Comparison& comparison);
    void showProblem(const QString& message);

    Request m_request;
    Settings& m_settings;
    FormulaEdit* m_formula;
    QLineEdit* m_name;
    QLabel* m_problem;
    ComparisonBoards* m_map;
    QLabel* m_figures;
    QDialogButtonBox* m_buttons;
    bool m_acceptsAfterTrial = false;
    LatestJob m_job;
};

} // namespace kt
