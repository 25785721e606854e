find_package(Qt6 REQUIRED COMPONENTS Test)

add_compile_definitions(KNIGHTS_TOUR_PROGRAM="$<TARGET_FILE:knights-tour>" LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>"
    KNIGHTS_TOUR_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" CXX_COMPILER="${CMAKE_CXX_COMPILER}")

# For clang-tidy, which needs the tests' .moc files and nothing else of the build.
add_custom_target(test_mocs)

function(kt_test folder name)
    set(target tst_${name})
    add_executable(${target} ${folder}/${target}.cpp)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    qt_generate_moc(${folder}/${target}.cpp ${CMAKE_CURRENT_BINARY_DIR}/${target}.moc)
    add_custom_target(${target}_moc DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.moc)
    add_dependencies(test_mocs ${target}_moc)
    add_dependencies(${target} ${target}_moc)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    set_property(DIRECTORY APPEND PROPERTY ${folder}_tests ${folder}/${target}.cpp)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;UBSAN_OPTIONS=print_stacktrace=1;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0")
endfunction()

foreach(name board search timeline construct exact count analysis explain tree rules formats published)
    kt_test(solver ${name} solver_formats solver_count)
endforeach()
set_tests_properties(published PROPERTIES LABELS exhaustive)
kt_test(solver worker solver_worker)

kt_test(app layers)
kt_test(app jobs app_jobs)
kt_test(app saved_file app_document)
kt_test(app document app_editing)
kt_test(app player app_board)
kt_test(app export app_export)
kt_test(app listing app_listing)
kt_test(app lesson app_window resources)
kt_test(app assignment app_window resources)
kt_test(app window app_window resources)
kt_test(app own_tours app_window resources)
kt_test(app monkey app_window resources)
kt_test(app saving app_window app_cli resources)
kt_test(app released app_window resources)
kt_test(app translations app_wording resources)
kt_test(app command_line Qt6::Gui)
kt_test(app files)

find_program(DESKTOP_FILE_VALIDATE desktop-file-validate)
if(DESKTOP_FILE_VALIDATE)
    add_test(NAME desktop_entry COMMAND ${DESKTOP_FILE_VALIDATE} ${PROJECT_SOURCE_DIR}/resources/knights-tour.desktop)
endif()

set(bench_sources bench/baselines.cpp bench/count_bench.cpp bench/exact_bench.cpp bench/main.cpp bench/memory_bench.cpp bench/solver_bench.cpp
    bench/window_bench.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(bench PRIVATE app_window resources)
foreach(target tst_command_line tst_files tst_released bench)
    add_dependencies(${target} knights-tour)
endforeach()

add_executable(sweep EXCLUDE_FROM_ALL tools/sweep.cpp)
target_link_libraries(sweep PRIVATE solver_analysis)

# Without KT_FUZZ it only replays the files that it is given.
add_executable(fuzz_reader EXCLUDE_FROM_ALL tools/fuzz_reader.cpp)
target_link_libraries(fuzz_reader PRIVATE app_document)
if(KT_FUZZ)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
else()
    target_sources(fuzz_reader PRIVATE tools/fuzz_replay.cpp)
endif()

add_custom_target(tools DEPENDS bench sweep fuzz_reader)

foreach(folder solver app)
    get_property(sources DIRECTORY PROPERTY ${folder}_tests)
    kt_tidy_unit(tests_${folder} SOURCES ${sources} USES app_window Qt6::Test)
endforeach()
kt_tidy_unit(tests_tools SOURCES ${bench_sources} tools/fuzz_reader.cpp tools/sweep.cpp USES app_window)
