set(everywhere Qt6::Core Qt6::Concurrent glm::glm tl::expected)
modwright_precompiled_header(mw_core_pch Precompiled.h ${everywhere})

function(core_layer folder)
    modwright_layer(${folder} PCH mw_core_pch ${ARGN})
endfunction()

core_layer(base PUBLIC ${everywhere})
core_layer(files USES base PRIVATE OpenSSL::Crypto PkgConfig::zip)
core_layer(json USES files)
core_layer(mesh USES base PRIVATE PNG::PNG PkgConfig::turbojpeg)
core_layer(scene USES mesh)
core_layer(gltf USES json scene
    PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::draco)
core_layer(rig USES gltf)
core_layer(workspace USES json scene)
core_layer(review USES gltf workspace)
core_layer(kits/models USES rig workspace)
core_layer(kits/bikes USES rig workspace)

# The list of kits, and what the programs and the tests link.
add_library(mw_core STATIC kits/AllKits.cpp)
target_precompile_headers(mw_core REUSE_FROM mw_core_pch)
target_link_libraries(mw_core PUBLIC mw_review mw_kits_models mw_kits_bikes)
