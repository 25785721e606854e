#pragma once

#include "app/core/export/exporter.h"

#include <QWidget>

#include <set>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace kt {

/// Describes what the export dialog can offer to export.
struct ExportOffer {
    /// The initial job. Its snapshot includes the scores and the mistake, which the form removes if unwanted.
    ExportJob job;
    /// The number of steps that can be animated, if a search is on the board.
    std::optional<StepCount> searchSteps{};
    /// The tour that an unfinished run will end with, if that is known.
    std::optional<BoardSnapshot> finishedTour{};
    bool prefersFinishedTour = false;
};

/// The form with the options of an export, such as its format, size, style and range of steps.
class ExportForm final : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(const ExportOffer& offer);

    /// Returns the initial job with the user's choices applied. The job's file path is not changed.
    ExportJob job() const;
    /// Throws Failure if the last step of an animation is past the end of the run.
    void checkSteps() const;
    PictureFormat format() const;
    void setFormat(PictureFormat format);

signals:
    void changed();

private:
    QWidget* makeAnimationForm();
    bool showsFinishedTour() const;
    void applyOverlays(ExportJob& job) const;
    void adaptToFormat();
    void adaptToStyle();
    StepCount stepsAvailable() const;
    void resetRange();
    template <class Box>
    void suggest(Box* box, double value);

    ExportJob m_initial;
    std::optional<StepCount> m_searchSteps;
    std::optional<BoardSnapshot> m_finishedTour;
    /// The spin boxes that the user has edited. suggest() never overwrites their values.
    std::set<const QWidget*> m_editedBoxes;
    QComboBox* m_moment;
    QComboBox* m_format;
    QSpinBox* m_side;
    QComboBox* m_paper;
    QComboBox* m_style;
    QComboBox* m_theme;
    QCheckBox* m_numbers;
    QCheckBox* m_path;
    QCheckBox* m_coordinates;
    QCheckBox* m_transparent;
    QCheckBox* m_scores;
    QCheckBox* m_mistake;
    QCheckBox* m_counter;
    QLineEdit* m_caption;
    QComboBox* m_subject;
    // The step fields hold doubles, because a QSpinBox stops at 2^31 and a search can take more steps.
    QDoubleSpinBox* m_firstStep;
    QDoubleSpinBox* m_lastStep;
    QDoubleSpinBox* m_stepsPerFrame;
    QSpinBox* m_framesPerSecond;
    QWidget* m_animation;
};

} // namespace kt
