# The zip that build.sh makes. Qt's own deployment tool runs only on Windows, so the files are listed here.

set(icon ${CMAKE_CURRENT_BINARY_DIR}/knights-tour.ico)
set(drawing ${CMAKE_CURRENT_SOURCE_DIR}/icons/knights-tour.svg)
set(large ${CMAKE_CURRENT_SOURCE_DIR}/icons/256.png)
set(small "")
# These are the sizes that Windows shows at 100%, 125%, 150% and 200% scaling.
foreach(size 16 20 24 32 40 48 64)
    list(APPEND small icon-${size}.png)
    add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing}
        COMMAND rsvg-convert --width ${size} --height ${size} --output icon-${size}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${small} ${large}
    COMMAND icotool --create --output ${icon} ${small} --raw ${large})

# The app's tests link these resources too, and so run with the program's code page.
set(manifest ${CMAKE_CURRENT_LIST_DIR}/knights-tour.manifest)
set(script ${CMAKE_CURRENT_BINARY_DIR}/knights-tour.rc)
configure_file(${CMAKE_CURRENT_LIST_DIR}/knights-tour.rc.in ${script} @ONLY)
set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
add_library(windows_resources OBJECT ${script})
target_sources(resources INTERFACE $<TARGET_OBJECTS:windows_resources>)
target_link_libraries(knights-tour PRIVATE windows_resources)
target_link_libraries(console_twin PRIVATE windows_resources)

install(TARGETS knights-tour console_twin program RUNTIME DESTINATION . ARCHIVE EXCLUDE_FROM_ALL)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/README.txt DESTINATION .)
foreach(dll Qt6Core Qt6Gui Qt6Svg Qt6Widgets libgmp-10 libgmpxx-4 libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    install(FILES ${KT_WINDOWS_LIBRARIES}/bin/${dll}.dll DESTINATION .)
endforeach()
foreach(plugin qwindows qoffscreen)
    install(FILES ${KT_WINDOWS_LIBRARIES}/plugins/platforms/${plugin}.dll DESTINATION plugins/platforms)
endforeach()
# Qt is not translated into every language that the program is.
foreach(catalogue ${catalogues})
    string(REGEX REPLACE ".*/knights-tour_(.*)[.]ts" "qtbase_\\1.qm" name ${catalogue})
    install(FILES ${QT_HOST_PATH}/share/qt6/translations/${name} DESTINATION translations OPTIONAL)
endforeach()
install(CODE "set(work ${KT_WINDOWS_LIBRARIES}/work)")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/licenses.cmake)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME knights-tour-${PROJECT_VERSION}-windows-x64)
set(CPACK_STRIP_FILES ON)
include(CPack)
