set(everywhere Qt6::Core Qt6::Concurrent glm::glm tl::expected)
modwright_precompiled_header(mw_core_pch Precompiled.h ${everywhere})

function(core_layer folder)
    modwright_layer(${folder} PCH mw_core_pch ${ARGN})
endfunction()

# For loops over bytes, vertices or particles. g++ crashes on a header precompiled at another level.
modwright_precompiled_header(mw_hot_pch Precompiled.h ${everywhere})
target_compile_options(mw_hot_pch PRIVATE ${MODWRIGHT_HOT_OPTIONS})
function(hot_layer folder)
    modwright_layer(${folder} PCH mw_hot_pch ${ARGN})
    string(REPLACE "/" "_" target mw_${folder})
    target_compile_options(${target} PRIVATE ${MODWRIGHT_HOT_OPTIONS})
endfunction()

core_layer(base PUBLIC ${everywhere})
include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)
hot_layer(files USES base PRIVATE OpenSSL::Crypto PkgConfig::zip)
hot_layer(json USES files)
hot_layer(mesh USES base PRIVATE meshoptimizer::meshoptimizer PNG::PNG PkgConfig::turbojpeg)
hot_layer(scene USES mesh)
hot_layer(gltf USES json scene
    PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::draco)
core_layer(rig USES gltf)
core_layer(workspace USES json scene)
core_layer(contract USES rig workspace)
file(GLOB contracts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*.contract.json)
qt_add_resources(mw_contract contracts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${contracts})
core_layer(review USES gltf workspace)
qt_add_resources(mw_review report PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/report/report.css ${PROJECT_SOURCE_DIR}/resources/report/report.js)
core_layer(kits/models USES contract)
core_layer(kits/specs USES gltf workspace)
core_layer(kits/bikes USES contract)
core_layer(kits/darts USES contract)
qt_add_resources(mw_kits_darts darts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/darts/stand-ins.json)
hot_layer(kits/effects USES scene workspace)
core_layer(kits/projectiles USES rig workspace PRIVATE PkgConfig::yaml)
core_layer(kits/library USES rig workspace)

# Only modwright-import links this: assimp is slow to load, and some files crash it.
core_layer(import USES gltf PRIVATE PkgConfig::assimp)

# The list of kits, and what the programs and the tests link.
add_library(mw_core STATIC kits/AllKits.cpp)
target_precompile_headers(mw_core REUSE_FROM mw_core_pch)
get_directory_property(kits BUILDSYSTEM_TARGETS)
list(FILTER kits INCLUDE REGEX "^mw_kits_[a-z]+$")
target_link_libraries(mw_core PUBLIC mw_review ${kits})
