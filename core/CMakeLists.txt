file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(skinsmith_core STATIC ${sources})
skinsmith_configure(skinsmith_core)
target_link_libraries(skinsmith_core
    PUBLIC Qt6::Core Qt6::Gui Qt6::Concurrent
    PRIVATE Qt6::Svg GIF::GIF PNG::PNG ZLIB::ZLIB PkgConfig::Zip PkgConfig::WebP
        PkgConfig::YamlCpp nlohmann_json::nlohmann_json)
target_precompile_headers(skinsmith_core PRIVATE <QCoreApplication> <QDir> <QMap> <QPainter> <QSet> <algorithm>)
skinsmith_embed(skinsmith_core core_resources contracts/*.yaml stage/* icons/*.svg report/*)
skinsmith_embed(skinsmith_core sample_resources samples/spritesheet.webp samples/pet*.json samples/ember/* samples/meadow/*)
skinsmith_embed_translations(skinsmith_core)
