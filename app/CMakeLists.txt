file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(skinsmith-cli ${cli_sources})
skinsmith_configure(skinsmith-cli)
target_link_libraries(skinsmith-cli PRIVATE skinsmith_core)
skinsmith_optimise_lightly(skinsmith-cli)
target_precompile_headers(skinsmith-cli PRIVATE <QCommandLineParser> <QDir> <QImage> <QMap>)

# All of the studio but main(), so that tests can drive the real window.
file(GLOB studio_sources CONFIGURE_DEPENDS studio/*.cpp studio/*.h)
list(FILTER studio_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(skinsmith_studio STATIC ${studio_sources})
skinsmith_configure(skinsmith_studio)
target_link_libraries(skinsmith_studio PUBLIC skinsmith_widgets)
skinsmith_optimise_lightly(skinsmith_studio)
target_precompile_headers(skinsmith_studio REUSE_FROM skinsmith_widgets)

# The manual, and the files that it links to.
file(GLOB manual RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
    ../README.md ../docs/*.md ../docs/images/* ../packaging/maintainers/* ../resources/contracts/* ../resources/schemas/*
    ../resources/stage/stage.yaml ../resources/samples/ember/avatar.json ../resources/samples/*/source/skin.json)
list(TRANSFORM manual PREPEND ${PROJECT_SOURCE_DIR}/)
qt_add_resources(skinsmith_studio manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(skinsmith WIN32 MACOSX_BUNDLE studio/main.cpp)
skinsmith_configure(skinsmith)
skinsmith_optimise_lightly(skinsmith)
target_link_libraries(skinsmith PRIVATE skinsmith_studio)
