add_executable(odds_timer odds_timer.cpp)
target_link_libraries(odds_timer PRIVATE parlour_rules)

add_executable(window_timer window_timer.cpp)
target_link_libraries(window_timer PRIVATE gui_support)

add_executable(pig_timer pig_timer.cpp)
target_link_libraries(pig_timer PRIVATE parlour_rules)

add_executable(puzzle_benchmark puzzle_benchmark.cpp)
target_link_libraries(puzzle_benchmark PRIVATE parlour_storage)

add_executable(five_dice_timer five_dice_timer.cpp)
target_link_libraries(five_dice_timer PRIVATE parlour_rules)

add_executable(five_dice_win_timer five_dice_win_timer.cpp)
target_link_libraries(five_dice_win_timer PRIVATE parlour_rules)

foreach(oracle five_dice_oracle five_dice_win_oracle)
    add_executable(${oracle} ${oracle}.cpp)
    target_compile_options(${oracle} PRIVATE -O2)
endforeach()
