# A Windows program either has a console or has none, so there are two small ones over one DLL: parlour.exe to
# double-click, and parlour.com, which a terminal finds first under the name "parlour".
file(CONFIGURE OUTPUT parlour.def CONTENT "EXPORTS runParlour\n")
add_library(parlour_app SHARED parlour.def)
set_target_properties(parlour_app PROPERTIES OUTPUT_NAME parlour PREFIX "")

add_executable(parlour_console main.cpp)
set_target_properties(parlour_console PROPERTIES OUTPUT_NAME parlour SUFFIX .com)
target_link_libraries(parlour_console PRIVATE parlour_app)

configure_file(${CMAKE_CURRENT_LIST_DIR}/details.rc.in details.rc @ONLY)
foreach(program parlour parlour_console)
    target_sources(${program} PRIVATE details.rc ${CMAKE_CURRENT_LIST_DIR}/manifest.rc)
endforeach()
