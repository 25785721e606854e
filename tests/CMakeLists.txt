find_package(Qt6 REQUIRED COMPONENTS Test)

set(program knights-tour)
if(WIN32)
    set(program console_twin)
endif()
if(CMAKE_CROSSCOMPILING)
    add_compile_definitions(UNDER_WINE)
endif()
add_compile_definitions(KNIGHTS_TOUR_PROGRAM="$<TARGET_FILE:${program}>" LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>"
    KNIGHTS_TOUR_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" CXX_COMPILER="${CMAKE_CXX_COMPILER}")

# For clang-tidy, which needs the tests' .moc files and nothing else of the build.
add_custom_target(test_mocs)

# kt_tests(folder USES library... PRECOMPILE header...) makes a test of each tst_NAME.cpp in the folder. They are all
# compiled alike, so that they can share the precompiled headers of the first.
function(kt_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "USES;PRECOMPILE;OPTIONS")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    if(WIN32)
        # It is all about POSIX: signals, FIFOs, terminals, links, ulimit, and names that are not UTF-8.
        list(FILTER sources EXCLUDE REGEX tst_posix)
    endif()
    foreach(source ${sources})
        cmake_path(GET source STEM target)
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE Qt6::Test ${tests_USES})
        target_compile_options(${target} PRIVATE ${tests_OPTIONS})
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        if(first)
            target_precompile_headers(${target} REUSE_FROM ${first})
        else()
            target_precompile_headers(${target} PRIVATE <QTest> ${tests_PRECOMPILE})
            set(first ${target})
        endif()

        qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/${target}.moc)
        add_custom_target(${target}_moc DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.moc)
        add_dependencies(test_mocs ${target}_moc)
        add_dependencies(${target} ${target}_moc)

        string(REPLACE tst_ "" name ${target})
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment}")
        file(STRINGS ${source} opens_windows REGEX "window_driver.h")
        if(CMAKE_CROSSCOMPILING AND opens_windows)
            # Real windows would take the keyboard focus from each other.
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
    kt_tidy_unit(tests_${folder} SOURCES ${sources} USES Qt6::Test ${tests_USES})
endfunction()

set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en UBSAN_OPTIONS=print_stacktrace=1
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0)
if(CMAKE_CROSSCOMPILING)
    # Wine passes on Qt's variables only with this prefix. So the tests there run in real windows, and not offscreen.
    list(APPEND test_environment WINEQT_FORCE_STDERR_LOGGING=1)
endif()

kt_tests(solver USES solver_worker OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O1> PRECOMPILE <QJsonObject> <QSignalSpy>)
set_tests_properties(published PROPERTIES LABELS exhaustive)
# These tests spend their time in the program, and not in their own code, which compiles fastest unoptimised.
kt_tests(app USES app_ui resources OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>
    PRECOMPILE <QApplication> <QComboBox> <QFileDialog> <QFuture> <QGraphicsView> <QJsonObject> <QLabel> <QMainWindow>
        <QMessageBox> <QProcess> <QSettings> <QSpinBox> <QThreadPool> <QToolButton> <QUndoStack>)

find_program(DESKTOP_FILE_VALIDATE desktop-file-validate)
if(DESKTOP_FILE_VALIDATE AND NOT WIN32)
    add_test(NAME desktop_entry COMMAND ${DESKTOP_FILE_VALIDATE} ${PROJECT_SOURCE_DIR}/resources/knights-tour.desktop)
endif()

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(bench PRIVATE app_ui resources)
foreach(target tst_command_line tst_debugging tst_lesson_file tst_opening tst_own_programs tst_posix tst_released bench)
    if(TARGET ${target})
        add_dependencies(${target} knights-tour)
    endif()
endforeach()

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

kt_tidy_unit(tests_tools SOURCES ${bench_sources} tools/fuzz_reader.cpp tools/sweep.cpp USES app_ui)
