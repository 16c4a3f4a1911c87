find_package(meshoptimizer REQUIRED)

# The only target that includes Qt3D. It knows no document and no widget.
add_library(diorama_render STATIC)
diorama_sources(diorama_render core render)
target_link_libraries(diorama_render PUBLIC diorama_serialization Qt6::Gui PRIVATE Qt6::3DCore Qt6::3DRender
    meshoptimizer::meshoptimizer)
target_precompile_headers(diorama_render PRIVATE ${DIORAMA_STANDARD_HEADERS} <QImage>)

add_library(diorama_editor STATIC)
diorama_sources(diorama_editor document workspace operations commands session tools widgets panels viewport features)
set_target_properties(diorama_editor PROPERTIES AUTOMOC ON)
target_link_libraries(diorama_editor PUBLIC diorama_render Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(diorama_editor PRIVATE ${DIORAMA_STANDARD_HEADERS} ${DIORAMA_QT_HEADERS})

file(GLOB resources CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/shaders/* ../resources/style.qss)
qt_add_resources(diorama_editor editor_resources PREFIX / BASE ../resources FILES ${resources})
