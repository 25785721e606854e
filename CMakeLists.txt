cmake_minimum_required(VERSION 3.22)
project(knights-tour VERSION 2.0.0 DESCRIPTION "Watch the real search for a knight's tour, on any board" LANGUAGES CXX)

option(KT_WERROR "Treat warnings as errors" OFF)
option(KT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KT_FUZZ "Build the reader's libFuzzer target (needs clang)" OFF)
# Most of a compiler's time goes on headers, so a first build is several times faster with each library as one file.
option(CMAKE_UNITY_BUILD "Compile each library as one file; turn it off to rebuild quickly after an edit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let ccache take files that use a precompiled header, and spare it a run of the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=true ${CCACHE_PROGRAM})
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg LinguistTools)
find_package(GIF 5.1 REQUIRED)
find_package(muparser 2.3 REQUIRED)

# CaDiCaL comes with no file for CMake or pkg-config.
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(CaDiCaL::CaDiCaL UNKNOWN IMPORTED)
set_target_properties(CaDiCaL::CaDiCaL PROPERTIES
    IMPORTED_LOCATION ${CADICAL_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx gmp)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400 $<$<PLATFORM_ID:Windows>:NOMINMAX>)
if(MSVC)
    # 5030 is the warning about the attributes that tune GCC and clang.
    add_compile_options(/W4 /wd5030 /utf-8 /bigobj $<$<BOOL:${KT_WERROR}>:/WX>)
else()
    # Containers are indexed by int throughout, so sign conversions are not reported.
    add_compile_options(-pipe -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wnon-virtual-dtor
        -Woverloaded-virtual -Wold-style-cast -Wimplicit-fallthrough $<$<BOOL:${KT_WERROR}>:-Werror>)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees an uninitialised member in the clean-up of any aggregate whose initialisers may throw.
        add_compile_options(-Wno-maybe-uninitialized)
        # Its vectoriser can use a value before it is computed. docs/building.md has a small program that shows this.
        add_compile_options(-fno-tree-slp-vectorize)
    endif()
    if(MINGW)
        # A library as one file has more sections than the usual object format can hold.
        add_compile_options(-Wa,-mbig-obj)
    endif()
    # For code whose own speed hardly matters. With the sanitizers, even -O1 is slow to compile.
    set(light_optimisation $<IF:$<BOOL:${KT_SANITIZE}>,-O0,$<$<CONFIG:Release>:-O1>>)
endif()
if(KT_SANITIZE OR KT_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(KT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# kt_add_mocs(target file...) adds moc's output to the target. AUTOMOC would make the build a sixth longer, because it
# parses Qt's headers for each file, and its output is left out of the unity build.
function(kt_add_mocs target)
    target_sources(${target} PRIVATE ${ARGN})
    # With a target of its own, moc does not wait for the libraries to be linked, and so neither does the compiler.
    add_custom_target(${target}_moc DEPENDS ${ARGN})
    add_dependencies(${target} ${target}_moc)
endfunction()

# kt_add_qt_sources(target folder...) adds every source file in and below the folders.
function(kt_add_qt_sources target)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources} ${headers})
        qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes)
    endforeach()
    kt_add_mocs(${target} ${mocs})
endfunction()

# Precompiled headers save time only where a target is compiled as many files.
function(kt_precompile target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

add_subdirectory(solver)
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
