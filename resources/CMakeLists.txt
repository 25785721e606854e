# Everything that is built into the program. An object library, so that the linker keeps it although nothing calls it.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${CMAKE_CURRENT_BINARY_DIR})
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)

set(entries "")
foreach(file ${manual} ${compiled_catalogues})
    cmake_path(GET file FILENAME name)
    set(folder i18n)
    if(name MATCHES "[.]md$")
        set(folder docs)
    endif()
    string(APPEND entries "<file alias=\"${folder}/${name}\">${file}</file>\n")
endforeach()
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/images/*.png)
foreach(name ${pictures})
    string(APPEND entries "<file alias=\"${name}\">${PROJECT_SOURCE_DIR}/${name}</file>\n")
endforeach()
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*)
foreach(name style.qss icons/256.png ${lessons})
    string(APPEND entries "<file alias=\"${name}\">${CMAKE_CURRENT_SOURCE_DIR}/${name}</file>\n")
endforeach()
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
qt_add_resources(resource_code ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc)
add_library(resources OBJECT ${resource_code})
target_link_libraries(resources PUBLIC Qt6::Core)

# `cmake --build build --target update-translations` brings the .ts files up to date with the code.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/translations/knights-tour_en.ts)
list(REMOVE_ITEM catalogues ${english})
add_custom_target(update-translations
    COMMAND Qt6::lupdate ${PROJECT_SOURCE_DIR}/app -I ${PROJECT_SOURCE_DIR} -locations none -no-obsolete -ts ${catalogues}
    COMMAND Qt6::lupdate ${PROJECT_SOURCE_DIR}/app -I ${PROJECT_SOURCE_DIR} -locations none -no-obsolete -pluralonly -ts ${english})

include(packaging.cmake)
