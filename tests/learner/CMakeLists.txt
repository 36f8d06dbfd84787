add_library(sparring STATIC)
add_folder(sparring . predictors.cpp recorded_people.cpp rule_followers.cpp sparring.cpp)
target_link_libraries(sparring PUBLIC parlour_rules)

foreach(program learner_benchmark people_table rps_engine)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE sparring)
endforeach()
set_target_properties(rps_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
