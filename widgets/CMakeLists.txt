file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(skinsmith_widgets STATIC ${sources})
skinsmith_configure(skinsmith_widgets)
target_link_libraries(skinsmith_widgets PUBLIC skinsmith_core Qt6::Widgets Qt6::Multimedia)
target_precompile_headers(skinsmith_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFormLayout> <QLabel> <QMouseEvent> <QPainter> <QTimer> <QToolButton>)
skinsmith_embed(skinsmith_widgets widget_resources theme/*)
