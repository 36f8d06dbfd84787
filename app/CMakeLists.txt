add_executable(parlour MACOSX_BUNDLE
    coach_commands.cpp
    commands.cpp
    data_folder.cpp
    import_commands.cpp
    logging.cpp
    main.cpp
    options.cpp
    store.cpp
    window.cpp
)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour PRIVATE parlour_gui spdlog::spdlog)
