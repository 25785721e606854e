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

/// What there is to export.
struct ExportOffer {
    /// Its snapshot has the scores and the mistake, which the form takes out if they are not wanted.
    ExportJob job;
    /// How many steps of a search can be animated, if there is a search.
    std::optional<StepCount> searchSteps{};
    /// The tour that an unfinished run will end with, if that is known.
    std::optional<BoardSnapshot> finishedTour{};
    bool prefersFinishedTour = false;
};

/// The choices of an export.
class ExportForm final : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(const ExportOffer& offer);

    /// The initial job with the choices made; its path is left alone.
    ExportJob job() const;
    /// Throws Failure if a step that was typed is past the end.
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
    /// The boxes whose numbers the user has chosen, which are never changed.
    std::set<const QWidget*> m_typedIn;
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
    // Doubles, because a QSpinBox stops at 2^31 and a search does not.
    QDoubleSpinBox* m_firstStep;
    QDoubleSpinBox* m_lastStep;
    QDoubleSpinBox* m_stepsPerFrame;
    QSpinBox* m_framesPerSecond;
    QWidget* m_animation;
};

} // namespace kt
