# A header is listed only where it has no source file beside it.
add_library(parlour_gui STATIC
    game_list.cpp
    game_tab.cpp
    help.cpp
    launcher.cpp
    main_window.cpp
    open_requests.cpp
    split_page.cpp
    view_menu.cpp
    common/changes.h
    common/classes.cpp
    common/dealer.cpp
    common/face.cpp
    common/job.cpp
    common/log_text.cpp
    common/painted_icon.cpp
    common/roster.cpp
    common/roster_view.cpp
    common/rows_model.cpp
    common/save_file.cpp
    common/sounds.cpp
    common/speaker_${PARLOUR_PLATFORM}.cpp
    common/translation.cpp
    widgets/accessibility.cpp
    widgets/art.cpp
    widgets/bar_list.cpp
    widgets/chart.cpp
    widgets/class_box.cpp
    widgets/confetti.cpp
    widgets/date_field.cpp
    widgets/dialogs.cpp
    widgets/dice_tray.cpp
    widgets/emblems.cpp
    widgets/focus_ring.cpp
    widgets/form_dialog.cpp
    widgets/job_bar.cpp
    widgets/job_dialog.cpp
    widgets/key_guard.cpp
    widgets/label.cpp
    widgets/layouts.cpp
    widgets/list_table.cpp
    widgets/look.cpp
    widgets/motion.cpp
    widgets/notice.cpp
    widgets/painting.cpp
    widgets/piece.cpp
    widgets/player_picker.cpp
    widgets/plot.cpp
    widgets/scaling_panel.cpp
    widgets/tab_strip.cpp
    widgets/table.cpp
    widgets/table_button.cpp
    widgets/text_view.h
    files/exporter.cpp
    files/keeper.cpp
    files/pdf_report.cpp
    files/restore_dialog.cpp
    odds/chances_bar.cpp
    odds/mystery_word.cpp
    odds/odds_charts.cpp
    odds/odds_figures.cpp
    odds/odds_model.cpp
    odds/odds_pages.h
    odds/odds_panel.cpp
    odds/odds_view.cpp
    odds/total_box.cpp
    coach/coach_panel.cpp
    coach/coached_tab.cpp
    coach/ranking_list.cpp
    coach/retry_dialog.cpp
    coach/review_dialog.cpp
    coach/review_view.cpp
    coach/value_chart.cpp
    card_drop/card_drop_tab.cpp
    card_drop/cards.cpp
    dice/dice_tab.cpp
    dice/recent_rolls.cpp
    five_dice/dice_row.cpp
    five_dice/five_dice_tab.cpp
    five_dice/perfect_games_page.cpp
    five_dice/score_card.cpp
    fruit_dice/fruit_dice_tab.cpp
    fruit_dice/fruit_row.cpp
    fruit_dice/prize_board.cpp
    lab/design_editor.cpp
    lab/device_view.cpp
    lab/event_figures.cpp
    lab/lab_pages.cpp
    lab/lab_tab.cpp
    lab/prediction.cpp
    lab/profit_chart.cpp
    lab/step_editor.cpp
    lab/tokens.cpp
    pig/hold_map.cpp
    pig/pig_pieces.cpp
    pig/pig_tab.cpp
    pig/strategies_page.cpp
    rock_paper_scissors/hands.cpp
    rock_paper_scissors/recent_rounds.cpp
    rock_paper_scissors/rock_paper_scissors_tab.cpp
    rock_paper_scissors/running_score.cpp
    catalogue/catalogue_tab.cpp
    catalogue/managers_dialog.cpp
    history/class_dialog.cpp
    history/filter_bar.cpp
    history/history_model.cpp
    history/history_tab.cpp
    history/moves_picture.cpp
    history/thinkers_view.cpp
    importing/class_list_dialog.cpp
    importing/history_preview.cpp
    importing/identity_box.cpp
    importing/importer.cpp
    importing/read_choices_bar.cpp
    lessons/choice_grid.cpp
    lessons/inbox_watcher.cpp
    lessons/lesson_board.cpp
    lessons/lesson_figure.cpp
    lessons/lesson_form.cpp
    lessons/lessons_tab.cpp
    lessons/print_dialog.cpp
    lessons/pupil_desk.cpp
    lessons/sheets.cpp
    lessons/watch_mark.cpp
    lessons/welcome.cpp
    lessons/work_forms.cpp
    players/player_page.cpp
    players/players_tab.cpp
    players/roster_edits.cpp
    players/tag_finder.cpp
)
set_target_properties(parlour_gui PROPERTIES AUTOMOC ON)
target_include_directories(parlour_gui INTERFACE compat)
target_link_libraries(parlour_gui PUBLIC parlour_storage Qt6::Widgets PRIVATE Qt6::PrintSupport $<$<PLATFORM_ID:Windows>:winmm>)
target_precompile_headers(parlour_gui PRIVATE <QApplication> <QBoxLayout> <QDialog> <QLabel> <QPainter> <QPushButton>)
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
