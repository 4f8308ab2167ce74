file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(skinsmith_widgets STATIC ${sources})
skinsmith_configure(skinsmith_widgets)
target_link_libraries(skinsmith_widgets PUBLIC skinsmith_core Qt6::Widgets)
add_dependencies(skinsmith_widgets skinsmith-media)
file(RELATIVE_PATH plugin_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/skinsmith)
set_source_files_properties(common/media_loader.cpp PROPERTIES
    COMPILE_DEFINITIONS SKINSMITH_PLUGIN_FOLDER="${plugin_folder}" SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(skinsmith_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFormLayout> <QLabel> <QMouseEvent> <QPainter> <QTimer> <QToolButton>)
skinsmith_embed(skinsmith_widgets widget_resources theme/*)
