add_library(skinsmith-media MODULE qt_media.cpp)
skinsmith_configure(skinsmith-media)
target_link_libraries(skinsmith-media PRIVATE Qt6::Multimedia)
set_target_properties(skinsmith-media PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
