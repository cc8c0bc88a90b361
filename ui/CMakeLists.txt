set(CMAKE_AUTOMOC ON)
modwright_precompiled_header(mw_ui_pch Precompiled.h Qt6::Widgets Qt6::Concurrent glm::glm tl::expected)

modwright_layer(viewport PCH mw_ui_pch USES scene
    PUBLIC Qt6::Widgets
    PRIVATE Qt6::OpenGL Qt6::OpenGLWidgets Qt6::3DCore Qt6::3DRender PkgConfig::deflate meshoptimizer::meshoptimizer)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(mw_viewport shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})

modwright_layer(widgets PCH mw_ui_pch USES base PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*)
qt_add_resources(mw_widgets theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)

modwright_layer(forms PCH mw_ui_pch USES widgets)
modwright_layer(session PCH mw_ui_pch USES review PUBLIC Qt6::Widgets PRIVATE nlohmann_json::nlohmann_json)
modwright_layer(shell PCH mw_ui_pch USES forms session viewport)
modwright_layer(review SUFFIX _ui PCH mw_ui_pch USES shell)

# Each kit's editor, and their list. This is what the window program and its tests link.
modwright_layer(kits PCH mw_ui_pch PUBLIC mw_core mw_review_ui)
