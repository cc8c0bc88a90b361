# The two Debian packages, one for each component. `./dev package` builds and checks them.

set(CPACK_PACKAGE_CONTACT "Modwright developers <modwright@example.org>")

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog.txt @ONLY)
install_compressed(changelog FROM cat changelog.txt DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog.txt
    TO ${manual} COMPONENT cli)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${manual}-studio)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright COMPONENT cli)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual}-studio RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL cli studio)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Else CPack puts one summary above both descriptions.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_CLI_PACKAGE_NAME modwright)
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "modwright-studio, blender, bash-completion")
set(CPACK_DEBIAN_CLI_DESCRIPTION "checks, explains and fixes game mods (command line)
Modwright shows what is wrong with a game mod, says why, and fixes it without
touching another byte. It knows hoverbikes, dart parts, Tribes 2 effects,
Humankind projectiles, art libraries and any glTF or GLB model.

This package has the command line and the manual. It needs no display.")

set(CPACK_DEBIAN_STUDIO_PACKAGE_NAME modwright-studio)
# dpkg-shlibdeps cannot see what is loaded at run time. Qt's xcb, offscreen, JPEG, SVG and OpenGL renderer
# plug-ins come with libraries that it does see. These do not: eglfs and Mesa's EGL, which draw with no display;
# Mesa's GLX and drivers; and a font.
string(JOIN ", " CPACK_DEBIAN_STUDIO_PACKAGE_DEPENDS "modwright (= ${PROJECT_VERSION})"
    qt6-qpa-plugins libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core)
string(JOIN ", " CPACK_DEBIAN_STUDIO_PACKAGE_RECOMMENDS qt6-translations-l10n "fonts-wqy-microhei | fonts-noto-cjk"
    qt6-wayland xdg-utils shared-mime-info hicolor-icon-theme)
set(CPACK_DEBIAN_STUDIO_PACKAGE_SUGGESTS blender)
set(CPACK_DEBIAN_STUDIO_DESCRIPTION "checks, explains and fixes game mods (window)
Modwright shows what is wrong with a game mod, says why, and fixes it without
touching another byte. It knows hoverbikes, dart parts, Tribes 2 effects,
Humankind projectiles, art libraries and any glTF or GLB model.

This package has the window, with its viewport and editors. It also draws the
pictures of \"modwright render\" and \"modwright report\", which need no display.")

include(CPack)
