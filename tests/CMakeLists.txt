find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-conversion>) # QtTest's own QTRY macros narrow their timeouts
endif()

find_package(ZLIB REQUIRED)
add_library(test_workbooks STATIC support/workbooks.cpp)
target_include_directories(test_workbooks PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_workbooks PRIVATE ZLIB::ZLIB)

add_library(core_support STATIC support/room.cpp support/store.cpp)
target_link_libraries(core_support PUBLIC parlour_storage test_workbooks Qt6::Test)
target_sources(core_support INTERFACE $<$<PLATFORM_ID:Windows>:${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc>)

add_library(gui_support STATIC support/classroom.cpp support/screen.cpp support/test_window.cpp support/program.cpp)
target_link_libraries(gui_support PUBLIC core_support parlour_gui)
target_compile_definitions(gui_support PRIVATE
    PARLOUR_PROGRAM="$<TARGET_FILE:parlour>" PARLOUR_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
add_dependencies(gui_support parlour remote_control)

# Qt loads this into the real program, so that a test can press its buttons without a display.
add_library(remote_control MODULE support/remote_control.cpp support/screen.cpp)
target_include_directories(remote_control PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(remote_control PRIVATE Qt6::Widgets Qt6::Test)
set_target_properties(remote_control PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic PREFIX "")

add_compile_definitions(PARLOUR_SOURCE="${PROJECT_SOURCE_DIR}")

add_subdirectory(benchmarks)
add_subdirectory(learner)
if(PARLOUR_FUZZERS)
    add_subdirectory(fuzz)
endif()

set(suite_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE= RC_PARAMS=seed=1)

# Each name is one suite, in FOLDER/NAME_test.cpp.
function(add_suites folder support)
    add_custom_target(${folder}_suites)
    foreach(name IN LISTS ARGN)
        set(suite ${folder}_${name})
        add_executable(${suite} ${folder}/${name}_test.cpp)
        target_link_libraries(${suite} PRIVATE ${support})
        # The folder's first suite compiles QtTest's headers for the rest.
        if(name STREQUAL ARGV2)
            target_precompile_headers(${suite} PRIVATE <QTest>)
        else()
            target_precompile_headers(${suite} REUSE_FROM ${folder}_${ARGV2})
        endif()
        add_dependencies(${folder}_suites ${suite})
        add_test(NAME ${suite} COMMAND ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS ${folder} ENVIRONMENT "${suite_environment}")
    endforeach()
endfunction()

set(core_suites backups catalogue chance class_list classes exports fairness five_dice five_dice_coach formula games hand_ins history_import lab_files lab_odds layers learner lessons odds pig play players retention simulation storage text workbook workbook_cells)
if(CMAKE_CROSSCOMPILING) # RapidCheck is not among the libraries that are cross-built
    add_suites(core core_support ${core_suites})
else()
    find_package(rapidcheck REQUIRED)
    add_suites(core core_support ${core_suites} any_text)
    target_link_libraries(core_any_text PRIVATE rapidcheck)
endif()
target_link_libraries(core_learner PRIVATE sparring)
set_source_files_properties(core/learner_test.cpp PROPERTIES COMPILE_DEFINITIONS PARLOUR_ENGINE="$<TARGET_FILE:rps_engine>")
add_dependencies(core_learner rps_engine)
set_source_files_properties(core/five_dice_coach_test.cpp PROPERTIES COMPILE_DEFINITIONS PARLOUR_ORACLE="$<TARGET_FILE:five_dice_oracle>")
add_dependencies(core_five_dice_coach five_dice_oracle)
add_suites(gui gui_support backups catalogue classes everyone five_dice games hand_ins history importing keys lab lessons mysteries odds pig players pleasure released_game reports window)
target_link_libraries(gui_lessons PRIVATE Qt6::PrintSupport)

# Every header of every release must compile at the path that it had.
file(STRINGS fixtures/released_headers.txt includes)
list(TRANSFORM includes REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${includes})
file(CONFIGURE OUTPUT released_headers.cpp CONTENT "${includes}")
target_sources(gui_released_game PRIVATE released_headers.cpp)

add_suites(app gui_support commands faults program translations)
if(NOT CMAKE_CROSSCOMPILING)
    # The suites use DejaVu Sans, which is wide. Noto Sans, which many desktops prefer, has taller lines.
    add_test(NAME gui_everyone_in_noto COMMAND gui_everyone everyScreenFitsIsNamedAndKeepsTheFocus)
    set_tests_properties(gui_everyone_in_noto PROPERTIES LABELS gui ENVIRONMENT "${suite_environment};PARLOUR_TEST_FONT=Noto Sans")
    list(JOIN PARLOUR_LUPDATE_OPTIONS " " lupdate_options)
    set_source_files_properties(app/translations_test.cpp PROPERTIES COMPILE_DEFINITIONS
        "PARLOUR_LUPDATE=\"$<TARGET_FILE:Qt6::lupdate>\";PARLOUR_LUPDATE_OPTIONS=\"${lupdate_options}\"")
endif()
