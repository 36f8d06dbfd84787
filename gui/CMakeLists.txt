# A header is listed only where it has no source file beside it.
add_library(parlour_gui STATIC)
add_folder(parlour_gui common changes.h classes.cpp dealer.cpp face.cpp face_art.cpp job.cpp log_text.cpp
    painted_icon.cpp painting.cpp roster.cpp roster_view.cpp rows_model.cpp save_file.cpp sounds.cpp
    speaker_${PARLOUR_PLATFORM}.cpp translation.cpp)
add_folder(parlour_gui controls accessibility.cpp class_box.cpp date_field.cpp dialogs.cpp focus_ring.cpp
    form_dialog.cpp job_bar.cpp job_dialog.cpp key_guard.cpp label.cpp layouts.cpp list_table.cpp look.cpp motion.cpp
    notice.cpp scaling_panel.cpp table_button.cpp text_view.h)
add_folder(parlour_gui charts bar_list.cpp chart.cpp plot.cpp)
add_folder(parlour_gui felt confetti.cpp dice_tray.cpp piece.cpp table.cpp)
add_folder(parlour_gui files exporter.cpp keeper.cpp pdf_report.cpp restore_dialog.cpp)
add_folder(parlour_gui experiments device_scene.cpp device_view.cpp event_figures.cpp event_words.cpp figure_look.cpp
    playing_card.cpp tokens.cpp tree_figure.cpp)
add_folder(parlour_gui odds chances_bar.cpp mystery_word.cpp odds_charts.cpp odds_chooser.cpp odds_figures.cpp
    odds_model.cpp odds_pages.h odds_panel.cpp odds_view.cpp simulator_bar.cpp tally_field.cpp total_box.cpp)
add_folder(parlour_gui table celebration.cpp computer_turns.cpp emblems.cpp game_list.cpp game_tab.cpp game_ui.cpp
    player_picker.cpp portrait_dialog.cpp seating.cpp turn_tab.cpp)
add_folder(parlour_gui coach advice_card.cpp choice_page.cpp coach_panel.cpp coached_tab.cpp posed_table.cpp
    puzzle_page.cpp ranking_list.cpp retry_dialog.cpp review_dialog.cpp review_view.cpp seats_table.cpp tutor_switch.cpp
    value_chart.cpp)
add_folder(parlour_gui questions answer_input.cpp badges.cpp choice_input.cpp diagram.cpp experiment_card.cpp
    feedback_plaque.cpp number_input.cpp question_form.cpp question_list.cpp question_page.cpp trial_check.cpp)
add_folder(parlour_gui games all_uis.cpp)
add_folder(parlour_gui games/card_drop card_drop_tab.cpp card_drop_ui.cpp cards.cpp)
add_folder(parlour_gui games/dice dice_tab.cpp dice_ui.cpp recent_rolls.cpp)
add_folder(parlour_gui games/five_dice dice_row.cpp five_dice_tab.cpp five_dice_ui.cpp perfect_games_page.cpp
    score_card.cpp score_sheet.cpp)
add_folder(parlour_gui games/fruit_dice fruit_dice_tab.cpp fruit_dice_ui.cpp fruit_row.cpp prize_board.cpp)
add_folder(parlour_gui games/lab design_editor.cpp design_shelf.cpp event_form.cpp event_picker.cpp guess_form.cpp
    lab_pages.cpp lab_tab.cpp lab_ui.cpp prediction.cpp prediction_line.cpp prize_form.cpp profit_chart.cpp
    row_dialog.cpp step_editor.cpp)
add_folder(parlour_gui games/pig hold_map.cpp pig_pieces.cpp pig_tab.cpp pig_ui.cpp strategies_page.cpp)
add_folder(parlour_gui games/rock_paper_scissors challenge_track.cpp hands.cpp recent_rounds.cpp
    rock_paper_scissors_tab.cpp rock_paper_scissors_ui.cpp running_score.cpp)
add_folder(parlour_gui pages/catalogue catalogue_tab.cpp managers_dialog.cpp)
add_folder(parlour_gui pages/history class_dialog.cpp filter_bar.cpp history_model.cpp history_tab.cpp
    match_table.cpp moves_picture.cpp sitting_text.cpp thinkers_view.cpp)
add_folder(parlour_gui pages/home daily_puzzles.cpp face_chip.cpp game_card.cpp home_tab.cpp ladder_row.cpp
    month_figure.cpp puzzle_card.cpp puzzle_desk.cpp puzzle_progress.cpp shelf.cpp who_is_playing.cpp)
add_folder(parlour_gui pages/importing class_list_dialog.cpp history_preview.cpp identity_box.cpp importer.cpp
    read_choices_bar.cpp)
add_folder(parlour_gui pages/lessons answer_figures.cpp answers_page.cpp choice_grid.cpp hands_form.cpp
    inbox_watcher.cpp lesson_board.cpp lesson_figure.cpp lesson_form.cpp lessons_tab.cpp mark_table.cpp
    markbook_page.cpp own_counts.cpp print_dialog.cpp pupil_desk.cpp question_sheets.cpp results_page.cpp
    sheet_parts.cpp sheets.cpp step_dots.cpp ticking_dialog.cpp trials_page.cpp unit_dialog.cpp watch_mark.cpp
    welcome.cpp work_forms.cpp)
add_folder(parlour_gui pages/players player_page.cpp players_tab.cpp roster_edits.cpp tag_finder.cpp)
add_folder(parlour_gui window game_page.cpp help.cpp launcher.cpp main_window.cpp menus.cpp open_requests.cpp
    pages.cpp split_page.cpp status_line.cpp tab_strip.cpp view_menu.cpp)
set_target_properties(parlour_gui PROPERTIES AUTOMOC ON)
# Alone, because of the macros in <windows.h>.
set_source_files_properties(common/speaker_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A released program brings its own makeGameTab(), which the linker takes only in place of a whole object.
set_source_files_properties(table/game_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(parlour_gui INTERFACE compat)
target_link_libraries(parlour_gui PUBLIC parlour_storage Qt6::Widgets PRIVATE Qt6::PrintSupport $<$<PLATFORM_ID:Windows>:winmm>)
target_compile_options(parlour_gui PRIVATE ${PARLOUR_OPTIMISE_LIGHTLY})
target_precompile_headers(parlour_gui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QHeaderView>
    <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QSettings> <gmpxx.h> <set> <span> <stop_token>)
set(art parlour-48.png parlour-128.png sounds/bank.wav sounds/bust.wav sounds/flip.wav sounds/record.wav sounds/roll.wav sounds/win.wav)
list(TRANSFORM art PREPEND ${PROJECT_SOURCE_DIR}/resources/)
qt_add_resources(parlour_gui art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})

# Ours and Qt's own are both compiled in, so that an installed program needs no files beside it.
set(qt_translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
if(CMAKE_CROSSCOMPILING)
    set(qt_translations ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
endif()
foreach(code IN LISTS PARLOUR_LANGUAGES)
    list(APPEND ts_files ${PROJECT_SOURCE_DIR}/translations/parlour_${code}.ts)
    list(APPEND qt_qm_files ${qt_translations}/qtbase_${code}.qm)
endforeach()
qt_add_lrelease(parlour_gui TS_FILES ${ts_files} QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
qt_add_resources(parlour_gui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
qt_add_resources(parlour_gui qt_translations PREFIX /i18n BASE ${qt_translations} FILES ${qt_qm_files})
add_custom_target(update_translations COMMAND Qt6::lupdate ${PARLOUR_LUPDATE_OPTIONS} -ts ${ts_files} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
