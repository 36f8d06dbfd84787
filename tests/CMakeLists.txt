find_package(Qt6 REQUIRED COMPONENTS Test)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-conversion>) # QtTest's own QTRY macros narrow their timeouts
endif()

find_package(ZLIB REQUIRED)
add_library(test_workbooks STATIC support/workbooks.cpp)
target_include_directories(test_workbooks PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_workbooks PRIVATE ZLIB::ZLIB)

add_library(core_support STATIC)
add_folder(core_support support designs.cpp five_dice_tables.cpp room.cpp store.cpp)
target_link_libraries(core_support PUBLIC parlour_storage test_workbooks Qt6::Test)
target_sources(core_support INTERFACE $<$<PLATFORM_ID:Windows>:${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc>)

add_library(gui_support STATIC)
add_folder(gui_support support classroom.cpp program.cpp screen.cpp test_window.cpp)
target_link_libraries(gui_support PUBLIC core_support parlour_gui)
target_compile_definitions(gui_support PRIVATE
    PARLOUR_PROGRAM="$<TARGET_FILE:parlour>" PARLOUR_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
add_dependencies(gui_support parlour remote_control)

# Qt loads this into the real program, so that a test can press its buttons without a display.
add_library(remote_control MODULE)
add_folder(remote_control support remote_control.cpp screen.cpp)
target_include_directories(remote_control PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(remote_control PRIVATE Qt6::Widgets Qt6::Test)
set_target_properties(remote_control PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic PREFIX "" AUTOMOC ON)
foreach(support test_workbooks core_support gui_support remote_control)
    target_compile_options(${support} PRIVATE ${PARLOUR_OPTIMISE_LIGHTLY})
endforeach()

add_compile_definitions(PARLOUR_SOURCE="${PROJECT_SOURCE_DIR}")

add_subdirectory(benchmarks)
add_subdirectory(learner)
if(PARLOUR_FUZZERS)
    add_subdirectory(fuzz)
endif()

set(suite_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE= RC_PARAMS=seed=1)

# Suites spend their time in the product, so their own code is not worth optimising.
function(add_test_program program support)
    add_executable(${program} ${ARGN})
    target_link_libraries(${program} PRIVATE ${support})
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD ${PARLOUR_UNITY} UNITY_BUILD_BATCH_SIZE 11)
endfunction()

function(register_suite suite label)
    add_test(NAME ${suite} COMMAND ${ARGN})
    set_tests_properties(${suite} PROPERTIES LABELS ${label} ENVIRONMENT "${suite_environment}")
endfunction()

# Each name is one suite, in FOLDER/NAME_test.cpp. They share the program FOLDER_suites, and FOLDER_NAME is both a
# target and a link that runs the one suite.
function(add_suites folder support)
    set(program ${folder}_suites)
    foreach(name IN LISTS ARGN)
        set(suite ${folder}_${name})
        list(APPEND sources ${folder}/${name}_test.cpp)
        string(APPEND declarations "namespace ${name}_suite { int main(int, char**); }\n")
        string(APPEND entries "{\"${suite}\", ${name}_suite::main}, ")
        register_suite(${suite} ${folder} ${program} ${suite})
        add_custom_target(${suite} DEPENDS ${program})
        if(NOT WIN32)
            file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/${suite} SYMBOLIC)
        endif()
    endforeach()
    configure_file(support/suites_main.cpp.in ${program}.cpp @ONLY)
    add_test_program(${program} ${support} ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${program}.cpp)
endfunction()

set(core_suites answers backups catalogue chance class_list classes exports fairness five_dice five_dice_coach five_dice_reasons
    five_dice_winning formula games hand_ins history_import lab_editing lab_events lab_files lab_odds lab_stages_files
    layers learner lessons markbook marking odds pig play players puzzles questions retention simulation standings storage
    suggestions text workbook workbook_cells)
if(CMAKE_CROSSCOMPILING) # RapidCheck is not among the libraries that are cross-built
    add_suites(core core_support ${core_suites})
else()
    find_package(rapidcheck REQUIRED)
    add_suites(core core_support ${core_suites} any_text)
    target_link_libraries(core_suites PRIVATE rapidcheck)
endif()
target_link_libraries(core_suites PRIVATE sparring nlohmann_json::nlohmann_json)
target_compile_definitions(core_suites PRIVATE
    PARLOUR_ENGINE="$<TARGET_FILE:rps_engine>" PARLOUR_ORACLE="$<TARGET_FILE:five_dice_oracle>"
    PARLOUR_WIN_ORACLE="$<TARGET_FILE:five_dice_win_oracle>")
add_dependencies(core_suites rps_engine five_dice_oracle five_dice_win_oracle)
add_suites(gui gui_support backups catalogue classes coach everyone fit five_dice games hand_ins history home
    importing keys lab lab_asking lab_building lessons mysteries odds pig players pleasure puzzles questions reports
    teaching window)
target_link_libraries(gui_suites PRIVATE Qt6::PrintSupport)
add_suites(app gui_support commands faults program questions translations)

# These bring their own lists of games, so each needs a program of its own.
add_test_program(core_new_game core_support core/new_game_test.cpp)
register_suite(core_new_game core core_new_game)
add_dependencies(core_suites core_new_game)
foreach(name released_game released_pig)
    add_test_program(gui_${name} gui_support gui/${name}_test.cpp)
    register_suite(gui_${name} gui gui_${name})
endforeach()
target_sources(gui_released_pig PRIVATE gui/released_pig/pig_tab.cpp gui/released_pig/pig_type.cpp)

# Every header of every release must compile at the path that it had.
file(STRINGS fixtures/released_headers.txt includes)
list(TRANSFORM includes REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${includes})
file(CONFIGURE OUTPUT released_headers.cpp CONTENT "${includes}")
target_sources(gui_released_game PRIVATE released_headers.cpp)

if(NOT CMAKE_CROSSCOMPILING)
    # The suites use DejaVu Sans, which is wide. Noto Sans, which many desktops prefer, has taller lines.
    add_test(NAME gui_fit_in_noto COMMAND gui_suites gui_fit)
    set_tests_properties(gui_fit_in_noto PROPERTIES LABELS gui ENVIRONMENT "${suite_environment};PARLOUR_TEST_FONT=Noto Sans")
    list(JOIN PARLOUR_LUPDATE_OPTIONS " " lupdate_options)
    target_compile_definitions(app_suites PRIVATE
        PARLOUR_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" PARLOUR_LUPDATE_OPTIONS="${lupdate_options}")
endif()
