#include "app/window/dialogs/export_form.h"

#include "app/core/io/failure.h"
#include "app/core/render/legend.h"
#include "app/core/wording/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace kt {
namespace {

void addField(QFormLayout& form, const char* name, const QString& label, QWidget* field)
{
    field->setObjectName(name);
    field->setAccessibleName(label);
    form.addRow(label, field);
}

} // namespace

ExportForm::ExportForm(const ExportOffer& offer)
    : m_initial(offer.job), m_searchSteps(offer.searchSteps), m_finishedTour(offer.finishedTour),
      m_moment(new QComboBox), m_format(new QComboBox), m_side(new QSpinBox), m_paper(new QComboBox),
      m_style(new QComboBox), m_theme(new QComboBox), m_numbers(new QCheckBox(tr("Numbers"))),
      m_path(new QCheckBox(tr("Path"))), m_coordinates(new QCheckBox(tr("Coordinates"))),
      m_transparent(new QCheckBox(tr("Transparent background"))), m_scores(new QCheckBox(tr("Scores"))),
      m_mistake(new QCheckBox(tr("Mistake"))), m_counter(new QCheckBox(tr("Step counter"))), m_caption(new QLineEdit),
      m_subject(new QComboBox), m_firstStep(new QDoubleSpinBox), m_lastStep(new QDoubleSpinBox),
      m_stepsPerFrame(new QDoubleSpinBox), m_framesPerSecond(new QSpinBox), m_animation(makeAnimationForm())
{
    const ExportJob& initial = m_initial;
    m_moment->addItems({tr("The board as it is now"), tr("The finished tour")});
    m_moment->setCurrentIndex(offer.prefersFinishedTour ? 1 : 0);
    for (const PictureFormatEntry& entry : pictureFormats)
        m_format->addItem(QCoreApplication::translate("PictureFormat", entry.label));
    setFormat(initial.format);
    static_assert(ColourScheme{0} == ColourScheme::Light && ColourScheme{1} == ColourScheme::Dark);
    m_theme->addItems({tr("Light"), tr("Dark")});
    m_theme->setCurrentIndex(static_cast<int>(initial.picture.look.scheme));
    for (const QPageSize::PageSizeId paper :
         {QPageSize::A4, QPageSize::A5, QPageSize::A3, QPageSize::A2, QPageSize::A1, QPageSize::A0, QPageSize::Letter})
        m_paper->addItem(QPageSize::key(paper), static_cast<int>(paper));
    m_style->addItems({tr("Board and path"), tr("Plain line")});
    m_paper->setCurrentIndex(m_paper->findData(static_cast<int>(initial.picture.paper.value_or(QPageSize::A4))));
    m_style->setCurrentIndex(initial.picture.isPlain ? 1 : 0);
    m_transparent->setChecked(initial.picture.transparent);
    m_caption->setText(initial.picture.caption);
    // The spin boxes accept values beyond the export limits, so that the user gets an error and not a silent change.
    m_side->setRange(0, INT32_MAX);
    m_side->setSingleStep(100);
    m_side->setSuffix(tr(" px"));
    m_side->setValue(initial.picture.longerSide);
    m_numbers->setChecked(initial.picture.look.numbers);
    m_path->setChecked(initial.picture.look.path);
    m_coordinates->setChecked(initial.picture.look.coordinates);
    m_scores->setChecked(initial.animation.showsScores);
    m_mistake->setChecked(true);
    m_counter->setObjectName("counter");

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addField(*form, "moment", tr("Show"), m_moment);
    addField(*form, "format", tr("Format"), m_format);
    addField(*form, "longerSide", tr("Longer side"), m_side);
    addField(*form, "paper", tr("Paper"), m_paper);
    addField(*form, "style", tr("Style"), m_style);
    addField(*form, "theme", tr("Theme"), m_theme);
    addField(*form, "caption", tr("Caption"), m_caption);
    auto* boxes = new QGridLayout;
    const auto addColumn = [&](int column, std::initializer_list<QCheckBox*> members) {
        int row = 0;
        for (QCheckBox* box : members) {
            boxes->addWidget(box, row++, column);
            connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
        }
    };
    addColumn(0, {m_numbers, m_path, m_coordinates});
    addColumn(1, {m_counter, m_scores, m_mistake});
    form->addRow(boxes);
    form->addRow(m_transparent);
    connect(m_transparent, &QCheckBox::toggled, this, &ExportForm::changed);
    connect(m_caption, &QLineEdit::textChanged, this, &ExportForm::changed);
    form->addRow(m_animation);

    connect(m_moment, &QComboBox::currentIndexChanged, this, &ExportForm::adaptToStyle);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportForm::adaptToFormat);
    connect(m_theme, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    connect(m_style, &QComboBox::currentIndexChanged, this, &ExportForm::adaptToStyle);
    const auto watch = [this]<class Box>(Box* box) {
        connect(box, &Box::valueChanged, this, [this, box] {
            m_editedBoxes.insert(box);
            emit changed();
        });
    };
    watch(m_side);
    watch(m_framesPerSecond);
    std::ranges::for_each(std::array{m_firstStep, m_lastStep, m_stepsPerFrame}, watch);
    resetRange();
    adaptToFormat();
}

QWidget* ExportForm::makeAnimationForm()
{
    if (!m_initial.snapshot.race)
        m_subject->addItem(tr("The tour only"), false);
    if (m_searchSteps)
        m_subject->addItem(tr("The search, with backtracks"), true);
    m_subject->setCurrentIndex(m_subject->count() - 1);
    m_framesPerSecond->setRange(0, INT32_MAX);
    m_framesPerSecond->setValue(AnimationOptions().framesPerSecond);
    for (QDoubleSpinBox* steps : {m_firstStep, m_lastStep, m_stepsPerFrame}) {
        steps->setDecimals(0);
        steps->setRange(0, 1e15);
    }
    connect(m_subject, &QComboBox::currentIndexChanged, this, &ExportForm::resetRange);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 6, 0, 0);
    addField(*form, "subject", tr("Animate"), m_subject);
    addField(*form, "firstStep", tr("From step"), m_firstStep);
    addField(*form, "lastStep", tr("To step"), m_lastStep);
    addField(*form, "stepsPerFrame", tr("Steps per frame"), m_stepsPerFrame);
    addField(*form, "framesPerSecond", tr("Frames per second"), m_framesPerSecond);
    return widget;
}

template <class Box>
void ExportForm::suggest(Box* box, double value)
{
    const QSignalBlocker blocker(box);
    if (!m_editedBoxes.contains(box))
        box->setValue(static_cast<decltype(box->value())>(value));
}

StepCount ExportForm::stepsAvailable() const
{
    const StepCount pathLength = m_initial.snapshot.tour ? m_initial.snapshot.tour->length() : 0;
    return std::max<StepCount>(1, m_subject->currentData().toBool() ? m_searchSteps.value() : pathLength);
}

void ExportForm::checkSteps() const
{
    if (isAnimated(format()) && qRound64(m_lastStep->value()) > stepsAvailable())
        throw Failure(tr("The last step that can be animated is %1.").arg(Words::number(stepsAvailable())));
}

void ExportForm::resetRange()
{
    constexpr double suggestedFrames = 400;
    const auto steps = static_cast<double>(stepsAvailable());
    suggest(m_firstStep, 1);
    suggest(m_lastStep, steps);
    suggest(m_stepsPerFrame, std::ceil(steps / suggestedFrames));
    emit changed();
}

void ExportForm::adaptToStyle()
{
    const bool hasBoard = m_style->currentIndex() == 0;
    qobject_cast<QFormLayout*>(layout())->setRowVisible(m_theme, hasBoard);
    for (QCheckBox* box : {m_numbers, m_path, m_coordinates, m_counter})
        box->setVisible(hasBoard);
    m_scores->setVisible(hasBoard && m_searchSteps && !showsFinishedTour());
    m_mistake->setVisible(hasBoard && m_initial.animation.forecast && !showsFinishedTour());
    emit changed();
}

void ExportForm::adaptToFormat()
{
    const bool animated = isAnimated(format());
    suggest(m_side, animated ? AnimationOptions::defaultSide : m_initial.picture.longerSide);
    auto* form = qobject_cast<QFormLayout*>(layout());
    form->setRowVisible(m_moment, m_finishedTour && !animated);
    form->setRowVisible(m_side, format() != PictureFormat::Pdf);
    form->setRowVisible(m_paper, format() == PictureFormat::Pdf);
    m_animation->setVisible(animated);
    m_transparent->setEnabled(format() != PictureFormat::Gif);
    m_framesPerSecond->setEnabled(format() == PictureFormat::Gif);
    adaptToStyle();
}

bool ExportForm::showsFinishedTour() const
{
    return m_finishedTour && m_moment->currentIndex() == 1 && !isAnimated(format());
}

PictureFormat ExportForm::format() const
{
    return static_cast<PictureFormat>(m_format->currentIndex());
}

void ExportForm::setFormat(PictureFormat format)
{
    m_format->setCurrentIndex(static_cast<int>(format));
}

ExportJob ExportForm::job() const
{
    ExportJob job = m_initial;
    job.format = format();
    if (showsFinishedTour())
        job.snapshot = *m_finishedTour;
    job.picture = {m_side->value(),
                   {static_cast<ColourScheme>(m_theme->currentIndex()), m_numbers->isChecked(), m_path->isChecked(),
                    m_coordinates->isChecked()},
                   m_transparent->isEnabled() && m_transparent->isChecked()};
    job.animation = {m_subject->currentData().toBool(), qRound64(m_firstStep->value()),
                     job.snapshot.tour ? qRound64(m_lastStep->value()) : 0, qRound64(m_stepsPerFrame->value()),
                     m_framesPerSecond->value()};
    applyOverlays(job);
    if (job.format == PictureFormat::Pdf) {
        job.picture.longerSide = PictureOptions().longerSide;
        job.picture.paper = static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt());
    }
    if (m_style->currentIndex() != 0) {
        job.picture.isPlain = true;
        job.picture.look = {.scheme = ColourScheme::Print, .numbers = false, .coordinates = false};
        job.picture.countsSteps = job.picture.hasLegend = false;
    }
    return job;
}

void ExportForm::applyOverlays(ExportJob& job) const
{
    AnimationOptions& animation = job.animation;
    animation.showsScores = animation.showsSearch && m_scores->isChecked();
    animation.showsHeat = animation.showsSearch && m_initial.animation.showsHeat;
    if (animation.showsSearch && m_mistake->isChecked())
        animation.forecast = m_initial.animation.forecast;
    if (!m_scores->isChecked() && m_searchSteps)
        job.snapshot.badges.clear();
    if (!m_scores->isChecked() && job.snapshot.race) {
        const auto race = std::make_shared<RaceSnapshot>(*job.snapshot.race);
        race->rival.badges.clear();
        job.snapshot.race = race;
    }
    job.picture.showsRace = job.snapshot.race != nullptr;
    if (!m_mistake->isChecked())
        job.snapshot.mistake.reset();

    job.picture.caption = Words::plain(m_caption->text());
    job.picture.countsSteps = m_counter->isChecked();
    job.picture.hasLegend =
        isAnimated(job.format) ? animation.showsScores || animation.showsHeat || animation.forecast || job.snapshot.race
                               : !Legend(job.snapshot).isEmpty();
}

} // namespace kt
