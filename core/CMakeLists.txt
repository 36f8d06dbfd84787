add_library(parlour_rules STATIC
    text/input.cpp
    text/message.cpp
    text/unicode.cpp
    text/utc_time.cpp
    chance/dice.cpp
    chance/dice_expression.cpp
    chance/notation.cpp
    chance/random.cpp
    chance/rollable.cpp
    odds/big_number.cpp
    odds/comparison.cpp
    odds/distribution.cpp
    odds/fairness.cpp
    odds/polynomial.cpp
    odds/roller.cpp
    odds/simulation.cpp
    odds/tally.cpp
    odds/wording.cpp
    players/name.cpp
    players/player.cpp
    players/player_app.cpp
    catalogue/game.cpp
    catalogue/manager.cpp
    games/all_games.cpp
    games/chances.cpp
    games/game_type.cpp
    games/match.cpp
    games/card_drop/card_drop.cpp
    games/card_drop/card_drop_type.cpp
    games/dice/dice_game.cpp
    games/fruit_dice/fruit_dice.cpp
    games/fruit_dice/fruit_dice_type.cpp
    games/rock_paper_scissors/hand.cpp
    games/rock_paper_scissors/rock_paper_scissors.cpp
)
target_include_directories(parlour_rules PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(parlour_rules PUBLIC PkgConfig::GMP PRIVATE ICU::uc ICU::i18n Threads::Threads)

add_library(parlour_storage STATIC
    storage/backups.cpp
    storage/catalogue_store.cpp
    storage/database.cpp
    storage/history_listing.cpp
    storage/history_row.cpp
    storage/history_store.cpp
    storage/match_store.cpp
    storage/player_store.cpp
    storage/query.cpp
    storage/schema.cpp
    storage/staged_rows.cpp
    storage/storage_error.cpp
    exchange/class_list.cpp
    exchange/class_view.cpp
    exchange/class_words.cpp
    exchange/csv_reader.cpp
    exchange/csv_writer.cpp
    exchange/exports.cpp
    exchange/history_file.cpp
    exchange/history_import.cpp
    exchange/odds_csv.cpp
    exchange/player_import.cpp
    exchange/text_decoder.cpp
)
target_link_libraries(parlour_storage PUBLIC parlour_rules PRIVATE SQLiteCpp SQLite::SQLite3 ICU::uc)
