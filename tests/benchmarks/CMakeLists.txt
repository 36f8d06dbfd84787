add_executable(odds_timer odds_timer.cpp)
target_link_libraries(odds_timer PRIVATE parlour_rules)
