set(CMAKE_AUTOMOC ON)
modwright_precompiled_header(mw_ui_pch Precompiled.h Qt6::Widgets Qt6::Concurrent glm::glm tl::expected)

modwright_layer(viewport PCH mw_ui_pch USES scene
    PUBLIC Qt6::Widgets
    PRIVATE Qt6::OpenGL Qt6::OpenGLWidgets Qt6::3DCore Qt6::3DRender)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(mw_viewport shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})

include(${CMAKE_CURRENT_SOURCE_DIR}/Shell.cmake OPTIONAL)
