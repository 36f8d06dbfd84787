set(sources
    coach_commands.cpp
    commands.cpp
    data_folder.cpp
    import_commands.cpp
    logging.cpp
    options.cpp
    process_${PARLOUR_PLATFORM}.cpp
    run.cpp
    store.cpp
    window.cpp
)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(parlour WIN32 MACOSX_BUNDLE main.cpp)
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/program.cmake)
else()
    add_library(parlour_app STATIC ${sources})
endif()
target_compile_definitions(parlour_app PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
target_include_directories(parlour_app PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(parlour_app PRIVATE parlour_gui spdlog::spdlog)
target_link_libraries(parlour PRIVATE parlour_app)
