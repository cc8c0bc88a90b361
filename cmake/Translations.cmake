# Compiles translations/*.ts into mw_base. The target "translations" brings them up to date with the code.

# Found as programs, since Qt's LinguistTools package needs all of Designer installed.
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
find_program(MODWRIGHT_LRELEASE lrelease HINTS ${qt_programs} REQUIRED)
find_program(MODWRIGHT_LUPDATE lupdate HINTS ${qt_programs} REQUIRED)

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(compiled_catalogs)
foreach(catalog IN LISTS catalogs)
    get_filename_component(name ${catalog} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalog} VERBATIM
        COMMAND ${MODWRIGHT_LRELEASE} -silent -nounfinished ${catalog} -qm ${compiled})
    list(APPEND compiled_catalogs ${compiled})
endforeach()
# Uncompressed, they are read in place.
qt_add_resources(mw_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogs} OPTIONS --no-compress)

# To be run in the source folder, with the files to write after it.
set(find_strings ${MODWRIGHT_LUPDATE} -locations none -no-obsolete -disable-heuristic similartext
    -disable-heuristic number -extensions cpp,h -I app -I core -I ui app core ui -ts)
add_custom_target(translations COMMAND ${find_strings} ${catalogs}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
# TranslationsTest runs the same command.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/find-strings.txt CONTENT "${PROJECT_SOURCE_DIR};${find_strings}")
