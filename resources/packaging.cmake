include(GNUInstallDirs)

install(TARGETS knights-tour)
install(FILES knights-tour.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES icons/knights-tour.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(size 48 256)
    install(FILES icons/${size}.png RENAME knights-tour.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps)
endforeach()
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/knights-tour.1.gz PATHS ${CMAKE_CURRENT_SOURCE_DIR}/knights-tour.1
    FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS knights-tour.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/knights-tour.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})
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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-wqy-microhei | fonts-noto-cjk, qt6-wayland")
include(CPack)
