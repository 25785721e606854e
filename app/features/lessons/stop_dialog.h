#pragma once

#include "app/core/io/latest_job.h"
#include "app/features/lessons/lesson_document.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace kt {

/// A dialog for the text, answer and panels of a stop (a step that a lesson explains). It deletes itself when closed.
class StopDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { AddToPart, BeginPart, Edit };

    StopDialog(Purpose purpose, LessonDocument::Entry entry, QWidget* parent);

    LessonDocument::Entry entry() const;
    /// Says whether to begin a new part of the lesson. The user may choose that even if a part has the same search.
    bool beginsPart() const;

    /// Adds a field for the step number. A changed number is accepted only if the search of `part` gets that far.
    void addStepField(LessonPart part);

    void accept() override;
    /// Closes the dialog, but asks for confirmation first if any text has been changed.
    void reject() override;

private:
    QPlainTextEdit* makeTextField(const char* name, const QString& text) const;
    void check();

    LessonDocument::Entry m_entry;
    QLineEdit* m_partTitle;
    QCheckBox* m_beginsPart;
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_answer;
    std::map<StopDisplay::Item, QCheckBox*> m_items;
    QLabel* m_problem;
    QSpinBox* m_step = nullptr;
    LessonPart m_part;
    LatestJob m_stepCheck;
    QPushButton* m_ok = nullptr;
};

} // namespace kt
