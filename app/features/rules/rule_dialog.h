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

/// Writes a rule, and tries it from every start as it is typed. It gives only a rule that has passed that trial.
class RuleDialog final : public QDialog {
    Q_OBJECT

public:
    /// It begins with the formula of the request's method, and keeps the rest of the request for the trial.
    RuleDialog(const Request& request, Settings& settings, QWidget* parent);

    void accept() override;
    /// Asks first if the formula or the name has been changed.
    void reject() override;

signals:
    /// The settings remember it by then.
    void ruleChosen(const kt::Rule& rule);

private:
    QWidget* makeNames();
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
