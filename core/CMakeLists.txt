add_library(parlour_rules STATIC)
add_folder(parlour_rules text input.cpp message.cpp paths.cpp unicode.cpp utc_time.cpp)
add_folder(parlour_rules chance dice.cpp dice_expression.cpp formula.cpp formula_parser.cpp notation.cpp random.cpp
    rollable.cpp)
add_folder(parlour_rules odds big_number.cpp chance_model.cpp chance_text.cpp combining.cpp comparison.cpp
    distribution.cpp fairness.cpp formula_odds.cpp polynomial.cpp roller.cpp simulation.cpp tally.cpp wording.cpp)
add_folder(parlour_rules lab batch_drawer.cpp branching.cpp condition.cpp condition_json.cpp counting.cpp design.cpp
    design_check.cpp design_draft.cpp design_json.cpp event_pair.cpp events.cpp lab_model.cpp plan.cpp ready_designs.cpp
    runs.cpp set_question.cpp set_question_json.cpp shares.cpp starters.cpp step_sheet.cpp stepping.cpp tree.cpp trial.cpp)
add_folder(parlour_rules players computer.cpp name.cpp near_names.cpp player.cpp player_app.cpp)
add_folder(parlour_rules catalogue game.cpp manager.cpp)
add_folder(parlour_rules games all_games.cpp all_lessons.cpp chances.cpp design_trial.cpp experiment.cpp game_type.cpp
    ladder.cpp match.cpp move_codec.cpp outside_match.cpp play.cpp position.cpp rules.cpp unknown_game.cpp)
add_folder(parlour_rules coach advice.cpp match_coach.cpp review.cpp)
add_folder(parlour_rules questions chance_blank.cpp diagrams.cpp fresh_numbers.cpp merged_cases.cpp moves.cpp numbers.cpp record.cpp
    running_order.cpp scenario.cpp slips.cpp suggestions.cpp task.cpp task_solver.cpp working.cpp)
add_folder(parlour_rules lessons course.cpp lesson.cpp lesson_json.cpp lesson_key.cpp pupil_work.cpp sealed_questions.cpp)
add_folder(parlour_rules games/card_drop card_drop.cpp card_drop_type.cpp)
add_folder(parlour_rules games/dice dice_game.cpp)
add_folder(parlour_rules games/five_dice card.cpp computers.cpp dice_set.cpp duel.cpp five_dice.cpp
    five_dice_coach.cpp five_dice_type.cpp forecast.cpp kernels.cpp last_round.cpp need.cpp patterns.cpp reasons.cpp
    solver.cpp steps.cpp table_chances.cpp turn_plan.cpp)
add_folder(parlour_rules games/fruit_dice fruit_dice.cpp fruit_dice_type.cpp)
add_folder(parlour_rules games/lab lab_type.cpp)
add_folder(parlour_rules games/pig pig.cpp pig_coach.cpp pig_solver.cpp pig_type.cpp strategies.cpp)
add_folder(parlour_rules games/rock_paper_scissors habits.cpp hand.cpp losing_run.cpp rock_paper_scissors.cpp
    standing.cpp learner/judges.cpp learner/learner.cpp learner/mimic.cpp learner/people_table.cpp
    learner/predictors.cpp learner/tracker.cpp)
add_folder(parlour_rules compat released_fields.cpp)
# Without inlining the kernels are not vector code, and fused multiply-adds would make their last digits differ.
set_source_files_properties(games/five_dice/kernels.cpp PROPERTIES COMPILE_OPTIONS "-O2;-ffp-contract=off"
    SKIP_PRECOMPILE_HEADERS ON)
# A program may bring its own list of games, which the linker takes only in place of a whole object.
set_source_files_properties(games/all_games.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(parlour_rules PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(parlour_rules PUBLIC PkgConfig::GMP PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json Threads::Threads)

add_library(parlour_storage STATIC)
add_folder(parlour_storage formats csv_reader.cpp csv_writer.cpp file_kind.cpp table_reader.cpp text_decoder.cpp
    workbook.cpp workbook_writer.cpp)
add_folder(parlour_storage formats/workbook archive.cpp cell_values.cpp ods_reader.cpp packed_workbook.cpp
    xlsx_escapes.cpp xlsx_reader.cpp xml_walk.cpp)
add_folder(parlour_storage storage attempt.cpp backups.cpp catalogue_store.cpp class_removal.cpp class_store.cpp
    database.cpp draft.cpp experiment_library.cpp history_row.cpp history_store.cpp lesson_store.cpp mark_store.cpp
    match_store.cpp player_store.cpp pupil_account.cpp puzzle_store.cpp query.cpp retention.cpp schema.cpp
    staged_rows.cpp storage_error.cpp table_contents.cpp)
add_folder(parlour_storage exchange class_column.cpp class_heading.cpp class_list.cpp class_words.cpp exports.cpp
    heading_roles.cpp history_file.cpp history_import.cpp name_columns.cpp odds_csv.cpp player_import.cpp
    pupil_matching.cpp pupil_rows.cpp)
add_folder(parlour_storage inbox hand_in_files.cpp inbox.cpp parlour_file.cpp)
add_folder(parlour_storage puzzles daily_five.cpp difficulty.cpp made_choices.cpp own_choices.cpp puzzle_record.cpp
    question_puzzle.cpp)
add_folder(parlour_storage statistics answer_sheet.cpp class_view.cpp history_listing.cpp history_outline.cpp
    lesson_results.cpp markbook.cpp month_table.cpp player_summary.cpp series.cpp sittings.cpp thinkers.cpp)
add_folder(parlour_storage games/rock_paper_scissors rival.cpp)
target_link_libraries(parlour_storage PUBLIC parlour_rules PRIVATE SQLiteCpp SQLite::SQLite3 ICU::uc PkgConfig::FileFormats)

# Not where it optimises: GCC 12 forgets the library's own pragmas in a precompiled header, and then warns wrongly.
if(CMAKE_BUILD_TYPE STREQUAL Debug)
    foreach(target parlour_rules parlour_storage)
        target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <functional> <gmpxx.h> <map> <memory>
            <mutex> <optional> <set> <span> <stop_token> <vector>)
    endforeach()
endif()
