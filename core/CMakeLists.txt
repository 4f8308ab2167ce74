file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(skinsmith_core_archive STATIC ${sources})
skinsmith_configure(skinsmith_core_archive)
target_link_libraries(skinsmith_core_archive
    PUBLIC Qt6::Core Qt6::Gui Qt6::Concurrent tl::expected
    PRIVATE Qt6::Svg Eigen3::Eigen GIF::GIF PNG::PNG ZLIB::ZLIB PkgConfig::Zip PkgConfig::WebP
        PkgConfig::YamlCpp nlohmann_json::nlohmann_json)
target_precompile_headers(skinsmith_core_archive PRIVATE
    <QColor> <QCoreApplication> <QDir> <QMap> <QPainter> <QRegularExpression> <QSet> <QtConcurrentRun> <QFutureWatcher>
    <algorithm> <ranges> <span> <tl/expected.hpp>)
# Setting errno would keep a loop with a square root from being vectorised.
target_compile_options(skinsmith_core_archive PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
skinsmith_embed(skinsmith_core_archive core_resources contracts/*.yaml motions/*.yaml stage/* icons/*.svg report/*)
skinsmith_embed(skinsmith_core_archive sample_resources
    samples/*.skinsmith samples/spritesheet.webp samples/pet*.json samples/ember/* samples/meadow/*)
skinsmith_embed_translations(skinsmith_core_archive)

# A rule registers itself and nothing else may name it, so the linker must not leave any object out.
add_library(skinsmith_core INTERFACE)
target_link_libraries(skinsmith_core INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,skinsmith_core_archive>)
