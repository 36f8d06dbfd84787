cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 1.2.0 DESCRIPTION "Play, then see the odds" LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(PARLOUR_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)
option(PARLOUR_UNITY "Compile each folder as one file, which is quicker from clean" ON)
option(PARLOUR_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PARLOUR_WARNINGS_AS_ERRORS})
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # GCC 12 reports overlapping copies and unset fields in std::string that cannot happen.
    add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
endif()

set(PARLOUR_PLATFORM posix) # chooses among the files NAME_posix.cpp and NAME_windows.cpp
if(WIN32)
    set(PARLOUR_PLATFORM windows)
endif()
if(MINGW)
    # MinGW does not align AVX values on the stack, and its stack is a quarter of Linux's.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
    add_compile_options(-Wa,-mbig-obj) # a unity build has more sections than an ordinary object can hold
    add_link_options(LINKER:--stack,8388608)
    add_compile_definitions(U_STATIC_IMPLEMENTATION)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport LinguistTools)
find_package(ICU REQUIRED COMPONENTS uc i18n)
target_link_libraries(ICU::i18n INTERFACE ICU::uc) # the order matters where they are static
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(FileFormats REQUIRED IMPORTED_TARGET expat xlsxwriter minizip libmagic)

set(PARLOUR_LANGUAGES de es fr)
set(PARLOUR_LUPDATE_OPTIONS -silent -no-obsolete -locations none -tr-function-alias translate+=message -I . app core gui)

# Adds some files of one folder to a target. In a unity build they are compiled as one, since most of a file's time
# goes on the headers and templates that its neighbours use too.
function(add_folder target folder)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    target_sources(${target} PRIVATE ${ARGN})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PARLOUR_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# For code that spends its time inside Qt and core/, where optimising harder would only lengthen the build.
set(PARLOUR_OPTIMISE_LIGHTLY $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc needs nothing built first

add_subdirectory(core)
add_subdirectory(gui)
add_subdirectory(app)
foreach(target parlour_rules parlour_storage parlour_gui parlour_app)
    target_compile_definitions(${target} PRIVATE PARLOUR_DEPRECATION_WARNINGS)
endforeach()
add_subdirectory(packaging)
add_subdirectory(docs)
include(packaging/forwarders.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
