add_library(app_core STATIC)
kt_add_qt_sources(app_core core)
target_link_libraries(app_core PUBLIC solver_worker Qt6::Concurrent Qt6::Gui Qt6::Svg GIF::GIF)
kt_precompile(app_core <QtGui>)

add_library(app_ui STATIC)
kt_add_qt_sources(app_ui views features cli window)
target_link_libraries(app_ui PUBLIC app_core Qt6::Widgets)
kt_precompile(app_ui <QtWidgets>)
# This code only hands work to Qt and the core, so more optimisation would lengthen the build and gain nothing.
target_compile_options(app_ui PRIVATE ${light_optimisation})

add_executable(knights-tour main.cpp)
if(WIN32)
    add_library(program SHARED program.cpp)
    # A prompt waits only for a console program, and given the bare name it prefers a .com to an .exe.
    add_executable(console_twin main.cpp)
    target_link_libraries(console_twin PRIVATE program Qt6::Core)
    add_dependencies(knights-tour console_twin)
    set_target_properties(program console_twin PROPERTIES
        PREFIX "" OUTPUT_NAME knights-tour RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set_target_properties(console_twin PROPERTIES SUFFIX .com)
    set_target_properties(program PROPERTIES ARCHIVE_OUTPUT_NAME program)
    target_link_libraries(knights-tour PRIVATE program Qt6::Core)
    set(program program)
else()
    target_sources(knights-tour PRIVATE program.cpp)
    set(program knights-tour)
endif()
target_link_libraries(${program} PRIVATE app_ui resources)
target_compile_definitions(${program} PRIVATE KNIGHTS_TOUR_VERSION="${PROJECT_VERSION}")
set_target_properties(knights-tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    WIN32_EXECUTABLE ON MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME "Knight's Tour" MACOSX_BUNDLE_GUI_IDENTIFIER knights-tour
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION} MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
