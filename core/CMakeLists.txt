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

# What the programs and the tests link.
add_library(mw_core INTERFACE)
target_link_libraries(mw_core INTERFACE mw_gltf)
