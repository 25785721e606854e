set(CMAKE_AUTOMOC ON)
# Most of the time goes on parsing Qt's headers, so doing that once a layer makes the build several times faster.
set(CMAKE_UNITY_BUILD ${KT_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

kt_layer(wording USES solver_formats solver_count solver_worker
    SOURCES comparison_text.cpp comparison_text.h condition_text.cpp condition_text.h cost_text.cpp cost_text.h
        count_text.cpp count_text.h explanations.cpp explanations.h language.cpp language.h notation.cpp notation.h
        outcomes.cpp outcomes.h qt_strings.h race_text.cpp race_text.h rule_text.cpp rule_text.h strategy_text.cpp
        strategy_text.h study_csv.cpp study_csv.h verdicts.cpp verdicts.h words.cpp words.h)
kt_layer(support USES app_wording
    SOURCES failure.cpp failure.h file_names.cpp file_names.h input_file.cpp input_file.h output_file.cpp output_file.h)
kt_layer(jobs USES app_support Qt6::Concurrent
    SOURCES job.cpp job.h latest_job.cpp latest_job.h write_queue.cpp write_queue.h)
kt_layer(document USES app_support app_wording Qt6::Gui
    SOURCES checked_tour.cpp checked_tour.h commands.cpp commands.h condition_commands.cpp condition_commands.h
        document_change.cpp document_change.h document_state.cpp document_state.h opening.cpp opening.h saved_file.h
        saved_file_reader.cpp saved_file_writer.cpp seeds.h tour_document.cpp tour_document.h)
kt_layer(render USES app_document solver_worker
    SOURCES board_snapshot.h camera.h canvas.cpp canvas.h comparison_map.cpp comparison_map.h condition_marks.cpp
        condition_marks.h coordinates.cpp coordinates.h detail.cpp detail.h heat_scale.h knight.cpp knight.h legend.cpp
        legend.h marks.cpp marks.h renderer.cpp renderer.h snapshot_builder.cpp snapshot_builder.h squares_layer.cpp
        squares_layer.h stamp_canvas.cpp stamp_canvas.h study_chart.cpp study_chart.h theme.cpp theme.h tour_layer.cpp
        tour_layer.h tree_diagram.cpp tree_diagram.h tree_layout.cpp tree_layout.h tree_painter.cpp tree_painter.h)
kt_layer(export USES app_render Qt6::Svg GIF::GIF
    SOURCES animation.cpp animation.h exporter.cpp exporter.h frame_files.cpp frame_files.h gif_writer.cpp gif_writer.h
        palette.cpp palette.h picture.cpp picture.h picture_format.h study_pictures.cpp study_pictures.h)
kt_layer(cli USES app_export
    SOURCES arguments.cpp arguments.h check_command.cpp check_command.h command.h compare_command.cpp compare_command.h
        count_command.cpp count_command.h exit_code.h explain_command.cpp explain_command.h list_command.cpp
        list_command.h option_table.cpp option_table.h output.cpp output.h qt_options.cpp qt_options.h
        strategy_arguments.cpp subcommands.cpp subcommands.h terminal.cpp terminal.h)
kt_layer(listing USES app_render
    SOURCES cpp_formula.cpp cpp_formula.h cpp_listing.cpp cpp_listing.h cpp_rules.cpp cpp_rules.h line_steps.cpp
        line_steps.h listing.h pseudocode.cpp pseudocode.h)
kt_layer(playback USES app_document solver_worker
    SOURCES document_player.cpp document_player.h run_player.cpp run_player.h speed.h)
kt_layer(editing USES app_playback app_jobs
    SOURCES board_editor.cpp board_editor.h board_survey.cpp board_survey.h departure_finder.cpp departure_finder.h
        document_saver.cpp document_saver.h hint_advisor.cpp hint_advisor.h search_forecast.cpp search_forecast.h)
kt_layer(settings USES app_export app_playback
    SOURCES setting.cpp setting.h settings.cpp settings.h)
kt_layer(teaching USES app_editing app_listing app_settings
    SOURCES lesson_guide.cpp lesson_guide.h lessons.cpp lessons.h line_stepper.cpp line_stepper.h quiz.cpp quiz.h
        what_if_editor.cpp what_if_editor.h)
kt_layer(widgets USES app_jobs Qt6::Widgets
    SOURCES arrow_keys.h icons.cpp icons.h questions.cpp questions.h virtual_list.cpp virtual_list.h widgets.cpp
        widgets.h)
kt_layer(board USES app_editing app_settings app_widgets
    SOURCES board_animator.cpp board_animator.h board_presenter.cpp board_presenter.h board_view.cpp board_view.h
        items.cpp items.h legend_bar.cpp legend_bar.h zoom_view.cpp zoom_view.h)
kt_layer(strategy USES app_settings app_widgets
    SOURCES comparison_board.cpp comparison_board.h comparison_boards.cpp comparison_boards.h formula_edit.cpp
        formula_edit.h method_box.cpp method_box.h move_order_diagram.cpp move_order_diagram.h move_order_edit.cpp
        move_order_edit.h rule_dialog.cpp rule_dialog.h strategy_bar.cpp strategy_bar.h)
kt_layer(study USES app_strategy
    SOURCES chart_view.cpp chart_view.h study_exporter.cpp study_exporter.h study_form.cpp study_form.h study_panel.cpp
        study_panel.h study_plan.cpp study_plan.h study_runner.cpp study_runner.h study_table.cpp study_table.h)
kt_layer(panels USES app_teaching app_strategy
    SOURCES actions.cpp actions.h figures_panel.cpp figures_panel.h moves_panel.cpp moves_panel.h notice.h
        notice_bar.cpp notice_bar.h notices.cpp notices.h search_notices.cpp search_notices.h setup_panel.cpp
        setup_panel.h side_panel.cpp side_panel.h size_edit.cpp size_edit.h stack_panel.cpp stack_panel.h status_bar.cpp
        status_bar.h timeline_bar.cpp timeline_bar.h transport_bar.cpp transport_bar.h why_panel.cpp why_panel.h)
kt_layer(lesson USES app_teaching app_widgets
    SOURCES code_panel.cpp code_panel.h code_view.cpp code_view.h live_tree.cpp live_tree.h tree_camera.h tree_view.cpp
        tree_view.h)
kt_layer(dialogs USES app_settings app_widgets
    SOURCES count_dialog.cpp count_dialog.h export_dialog.cpp export_dialog.h export_form.cpp export_form.h
        help_dialog.cpp help_dialog.h prompt.cpp prompt.h)
kt_layer(window USES app_board app_panels app_lesson app_study app_dialogs
    SOURCES appearance.cpp appearance.h control_keys.cpp control_keys.h edit_controller.cpp edit_controller.h
        examples.cpp examples.h export_controller.cpp export_controller.h file_controller.cpp file_controller.h
        main_window.cpp main_window.h menus.cpp menus.h panel_area.cpp panel_area.h race_panel.cpp race_panel.h
        run_controller.cpp run_controller.h square_menu.cpp square_menu.h strategy_controller.cpp strategy_controller.h
        style.cpp style.h teaching_controller.cpp teaching_controller.h window_host.cpp window_host.h workspace.cpp
        workspace.h)

add_executable(knights-tour main.cpp)
target_link_libraries(knights-tour PRIVATE app_cli app_window resources)
target_compile_definitions(knights-tour PRIVATE KNIGHTS_TOUR_VERSION="${PROJECT_VERSION}")
set_target_properties(knights-tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    WIN32_EXECUTABLE ON MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME "Knight's Tour" MACOSX_BUNDLE_GUI_IDENTIFIER knights-tour
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION} MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
