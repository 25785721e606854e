# Only windows/toolchain.cmake sets this.
if(KT_WINDOWS_LIBRARIES)
    include(windows/packaging.cmake)
    return()
endif()

include(GNUInstallDirs)

install(TARGETS knights-tour BUNDLE DESTINATION .)
if(WIN32)
    install(TARGETS console_twin program RUNTIME ARCHIVE EXCLUDE_FROM_ALL)
endif()
if(WIN32 OR APPLE)
    # Qt's deployment step puts its libraries and plug-ins beside the program. Qt 6.5 renamed the keyword.
    set(keyword OUTPUT_SCRIPT)
    if(Qt6_VERSION VERSION_LESS 6.5)
        set(keyword FILENAME_VARIABLE)
    endif()
    qt_generate_deploy_app_script(TARGET knights-tour ${keyword} deploy_script)
    install(SCRIPT ${deploy_script})
    return()
endif()

install(FILES knights-tour.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES knights-tour.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES knights-tour.mime.xml RENAME knights-tour.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES icons/knights-tour.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(size 48 256)
    install(FILES icons/${size}.png RENAME knights-tour.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps)
endforeach()

# Debian wants these compressed as far as can be, and with no time stamp, which CMake's own archives would have.
function(kt_install_compressed file name folder)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${compressed})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()
kt_install_compressed(knights-tour.1 knights-tour.1 ${CMAKE_INSTALL_MANDIR}/man1)
kt_install_compressed(debian-changelog changelog ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})
# Debian's CaDiCaL is linked statically, so no package that this one depends on brings its notice.
install(FILES /usr/share/doc/libcadical-dev/copyright RENAME copyright.cadical DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
# A Qt from outside the system's library path must still be found once installed.
set_target_properties(knights-tour PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Knight's Tour maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Animates the backtracking search for a knight's tour and explains each step.
It solves any board up to 10000 squares a side, compares heuristics, checks
written tours, and exports pictures and animations.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the linker cannot see: the platform plug-ins, a font for the numbers, and the icon folders.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
