find_package(Qt6 REQUIRED COMPONENTS Test)

set(program knights-tour)
if(WIN32)
    set(program console_twin)
endif()
if(CMAKE_CROSSCOMPILING)
    add_compile_definitions(UNDER_WINE)
endif()
add_compile_definitions(KNIGHTS_TOUR_PROGRAM="$<TARGET_FILE:${program}>" LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>"
    PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")

# kt_tests(folder library...) builds every tst_NAME.cpp under the folder into the program FOLDER_tests. Each file is
# one test, which runs in a process of its own.
function(kt_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    if(WIN32)
        # That file tests signals, FIFOs, terminals, links, ulimit, and names that are not UTF-8.
        list(FILTER sources EXCLUDE REGEX tst_posix)
    endif()
    set(target ${folder}_tests)
    add_executable(${target} support/test_program.cpp ${sources})
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    kt_precompile(${target} <QTest>)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
        # The QTRY macros of that Qt narrow their own time limit.
        target_compile_options(${target} PRIVATE -Wno-conversion)
    endif()
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        qt_generate_moc(${source} ${name}.moc)
        list(APPEND mocs ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment}")
        file(STRINGS ${source} opens_windows REGEX "window_driver.h")
        if(CMAKE_CROSSCOMPILING AND opens_windows)
            # Real windows would take the keyboard focus from each other.
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
    kt_add_mocs(${target} ${mocs})
endfunction()

set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en UBSAN_OPTIONS=print_stacktrace=1
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0)
if(CMAKE_CROSSCOMPILING)
    # Wine passes on Qt's variables only with this prefix. So the tests there run in real windows, and not offscreen.
    list(APPEND test_environment WINEQT_FORCE_STDERR_LOGGING=1)
endif()

kt_tests(solver solver_worker)
set_tests_properties(tst_published PROPERTIES LABELS exhaustive)
kt_tests(app app_ui resources)
add_dependencies(app_tests knights-tour)
if(NOT MSVC)
    # The tests spend their time in the program, and their own code compiles faster with less optimisation.
    target_compile_options(solver_tests PRIVATE -O1)
    target_compile_options(app_tests PRIVATE -O0)
endif()

find_program(DESKTOP_FILE_VALIDATE desktop-file-validate)
if(DESKTOP_FILE_VALIDATE AND NOT WIN32)
    add_test(NAME desktop_entry COMMAND ${DESKTOP_FILE_VALIDATE} ${PROJECT_SOURCE_DIR}/resources/knights-tour.desktop)
endif()

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(bench PRIVATE app_ui resources)
add_dependencies(bench knights-tour)

add_executable(sweep EXCLUDE_FROM_ALL tools/sweep.cpp)
target_link_libraries(sweep PRIVATE solver)

# Without KT_FUZZ it only replays the files that it is given.
add_executable(fuzz_reader EXCLUDE_FROM_ALL tools/fuzz_reader.cpp)
target_link_libraries(fuzz_reader PRIVATE app_ui)
if(KT_FUZZ)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
else()
    target_sources(fuzz_reader PRIVATE tools/fuzz_replay.cpp)
endif()

add_custom_target(tools DEPENDS bench sweep fuzz_reader)
