#include "app/window/workspace/workspace.h"

#include "app/window/workspace/appearance.h"

namespace kt {

Workspace::Workspace(ColourScheme systemScheme, const std::optional<Request>& request)
    : settings(systemScheme), document(request.value_or(settings.choices().request()), settings.choices())
{
    followAppearance(settings, document);
    QObject::connect(&editor, &BoardEditor::started, &player, [this] {
        if (!settings.startsPaused.get())
            player.play();
    });
    QObject::connect(&advisor, &HintAdvisor::hintAsked, &editor, &BoardEditor::countHint);
    QObject::connect(&advisor, &HintAdvisor::finished, &editor, [this](const std::shared_ptr<const Tour>& tour) {
        editor.finishWith(*tour);
        player.play();
    });

    player.setSpeed(settings.speedFor(document.board().size()));
    QObject::connect(&settings, &Settings::speedChosen, &player, &RunPlayer::setSpeed);
    // A built-in example changes the playback speed, so restore the user's speed whenever the document is replaced.
    QObject::connect(&document, &TourDocument::changed, &player, [this, id = document.state().id]() mutable {
        if (std::exchange(id, document.state().id) != document.state().id)
            player.setSpeed(settings.speedFor(document.board().size()));
    });
    const auto followWarnings = [this] {
        forecast.setWanted(settings.warnsOfMistakes.get());
        advisor.setWarns(settings.warnsOfMistakes.get());
    };
    QObject::connect(&settings.warnsOfMistakes, &SettingBase::changed, &forecast, followWarnings);
    followWarnings();
    // Close the study (a comparison of strategies), because the lesson layout needs the same part of the window.
    QObject::connect(&settings.usesLessonLayout, &SettingBase::changed, &study, &StudyRunner::close);
    QObject::connect(&settings.usesLessonLayout, &SettingBase::changed, &stepper, [this] { stepper.setIndex({}); });
    const auto followCodeForm = [this] {
        stepper.setForm(settings.codeIsLoop.get() ? CodeForm::Loop : CodeForm::Recursive);
    };
    QObject::connect(&settings.codeIsLoop, &SettingBase::changed, &stepper, followCodeForm);
    followCodeForm();

    QObject::connect(&study, &StudyRunner::planEdited, &settings,
                     [this] { settings.studyPlan.set(study.plan().stored()); });
    QObject::connect(&document, &TourDocument::changed, &settings,
                     [this] { settings.remember(document.state().choices); });
}

BoardPresenter::Sources Workspace::boardSources() const
{
    const auto annotations = [this] {
        return BoardPresenter::Annotations{
            stepper.index() ? stepper.current().probes : std::vector<Probe>(),
            departures.answer().isEmpty() ? diagnoser.departure() : departures.departure(), diagnoser.firstMistake()};
    };
    return {document, player, advisor, survey, forecast, quiz, settings, annotations};
}

} // namespace kt
