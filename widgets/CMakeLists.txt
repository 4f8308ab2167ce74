# Sound is a plug-in, so that Qt Multimedia is loaded only when it is needed.
add_library(skinsmith-media MODULE media/qt_media.cpp)
skinsmith_configure(skinsmith-media)
skinsmith_optimise_lightly(skinsmith-media)
target_link_libraries(skinsmith-media PRIVATE Qt6::Multimedia)
set_target_properties(skinsmith-media PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/qt_media\\.cpp$")
add_library(skinsmith_widgets STATIC ${sources})
skinsmith_configure(skinsmith_widgets)
target_link_libraries(skinsmith_widgets PUBLIC skinsmith_core Qt6::Widgets)
add_dependencies(skinsmith_widgets skinsmith-media)
file(RELATIVE_PATH plugin_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/skinsmith/plugins)
target_compile_definitions(skinsmith_widgets PUBLIC SKINSMITH_PLUGIN_FOLDER="${plugin_folder}")
skinsmith_optimise_lightly(skinsmith_widgets)
target_precompile_headers(skinsmith_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFormLayout> <QLabel> <QMouseEvent> <QPainter> <QTimer> <QToolButton>)
skinsmith_embed(skinsmith_widgets widget_resources theme/*)
