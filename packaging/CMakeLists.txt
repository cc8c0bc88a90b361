# What is installed besides the programs. No file holds the prefix, so the tree can be moved.

# The window looks for the manual here, from its own folder. The build folder has it in the same place.
set(manual share/doc/modwright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} PATTERN *.sh EXCLUDE)
if(NOT UNIX)
    return()
endif()
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${manual})
foreach(name README.md LICENSE docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/${manual}/${name} SYMBOLIC)
endforeach()

# install_compressed(<name> FROM <command>... DEPENDS <file or target> TO <argument of install>...)
# installs what the command prints, as <name>.gz.
function(install_compressed name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "DEPENDS" "FROM;TO")
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${arg_DEPENDS} VERBATIM
        COMMAND ${arg_FROM} > ${name}
        COMMAND gzip -9nf ${name})
    target_sources(documents PRIVATE ${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${arg_TO})
endfunction()
add_custom_target(documents ALL)
add_dependencies(programs documents)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(man1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(modwright.1 DEPENDS modwright TO ${man1}
    FROM ${CMAKE_COMMAND} -E env MODWRIGHT_LANGUAGE=en $<TARGET_FILE:modwright> man)
install_compressed(modwright-import.1 FROM cat ${here}/modwright-import.1 DEPENDS modwright-import.1 TO ${man1})
install(FILES completions/modwright.bash DESTINATION ${share}/bash-completion/completions RENAME modwright)
install(FILES completions/modwright.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES completions/modwright.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _modwright)

if(MODWRIGHT_STUDIO)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME studio)
    install_compressed(modwright-studio.1 FROM cat ${here}/modwright-studio.1 DEPENDS modwright-studio.1 TO ${man1})
    install(FILES modwright-studio.desktop DESTINATION ${share}/applications)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/modwright.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME modwright.xml)
    install(FILES metainfo.xml DESTINATION ${share}/metainfo RENAME app.modwright.studio.metainfo.xml)
    include(Debian.cmake)
endif()
