cmake_minimum_required(VERSION 3.22)
project(knights-tour VERSION 1.0.0 DESCRIPTION "Watch the real search for a knight's tour, on any board" LANGUAGES CXX)

option(KT_WERROR "Treat warnings as errors" OFF)
option(KT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KT_FUZZ "Build the reader's libFuzzer target (needs clang)" OFF)
option(KT_UNITY "Compile each layer of the app as one file" ON)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)
find_package(GIF 5.1 REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${KT_WERROR}>:/WX>)
else()
    # Containers are indexed by int throughout, so sign conversions are not reported.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wnon-virtual-dtor
        -Woverloaded-virtual -Wold-style-cast -Wimplicit-fallthrough $<$<BOOL:${KT_WERROR}>:-Werror>)
    # GCC 12 sees an uninitialised member in the clean-up of any aggregate whose initialisers may throw.
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition;-Wno-maybe-uninitialized>")
endif()
if(KT_SANITIZE OR KT_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(KT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# One static library for the sources of this folder's subfolder `name`. It links only the layers named after it, so
# using any other layer fails to link.
function(kt_layer name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    add_library(${parent}_${name} STATIC ${sources})
    target_link_libraries(${parent}_${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(solver)
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
