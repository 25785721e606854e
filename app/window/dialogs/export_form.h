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

/// The data that the export dialog starts with: the default options, and what is available for export.
struct ExportOffer {
    /// The default export. Its picture has all optional marks, such as move scores; the form removes unwanted ones.
    ExportJob job;
    /// The number of steps that can be animated, if a search is on the board.
    std::optional<StepCount> searchSteps{};
    /// The complete tour, if the board shows only a part of it so far and the rest is known.
    std::optional<BoardSnapshot> finishedTour{};
    bool prefersFinishedTour = false;
};

/// The form with the options of an export, such as its format, size, style and range of steps.
class ExportForm final : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(const ExportOffer& offer);

    /// Returns a description of the export with the options that the user has chosen. Its file path is the default one.
    ExportJob job() const;
    /// Throws Failure if the user asks to animate more steps than the search or the path has.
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
    /// The spin boxes that the user has edited. The form no longer puts suggested values into these boxes.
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
