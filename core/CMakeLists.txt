file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
# The files that loop over pixels are fully optimised.
foreach(source ${sources})
    file(STRINGS ${source} loops LIMIT_COUNT 1 REGEX "([^a-z]r|R)owOf\\(|for \\(int [xy] ")
    if(source MATCHES "\\.cpp$" AND (loops OR source MATCHES "/core/image/[^/]+$"))
        list(APPEND pixel_sources ${source})
    endif()
endforeach()
list(REMOVE_ITEM sources ${pixel_sources})
add_library(skinsmith_core_pixels STATIC ${pixel_sources})
add_library(skinsmith_core_archive STATIC ${sources})
foreach(target skinsmith_core_pixels skinsmith_core_archive)
    skinsmith_configure(${target})
    target_link_libraries(${target}
        PUBLIC Qt6::Core Qt6::Gui Qt6::Concurrent tl::expected
        PRIVATE Qt6::Svg Eigen3::Eigen GIF::GIF PNG::PNG ZLIB::ZLIB PkgConfig::Zip PkgConfig::WebP
            PkgConfig::YamlCpp nlohmann_json::nlohmann_json)
    skinsmith_precompile(${target} PRIVATE <QCoreApplication> <QDir> <QMap> <QPainter> <QSet> <algorithm>)
endforeach()
# Setting errno would keep a loop with a square root from being vectorised.
target_compile_options(skinsmith_core_pixels PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
skinsmith_compile_in_units(skinsmith_core_pixels 1)
set_target_properties(skinsmith_core_pixels PROPERTIES AUTOMOC OFF)
skinsmith_compile_in_units(skinsmith_core_archive 2)
skinsmith_optimise_lightly(skinsmith_core_archive)
skinsmith_embed(skinsmith_core_archive core_resources contracts/*.yaml motions/*.yaml stage/* icons/*.svg report/*)
skinsmith_embed(skinsmith_core_archive sample_resources
    samples/*.skinsmith samples/spritesheet.webp samples/pet*.json samples/ember/* samples/meadow/*)
skinsmith_embed_translations(skinsmith_core_archive)

# A rule registers itself and nothing else may name it, so the linker must not leave any object out.
add_library(skinsmith_core INTERFACE)
target_link_libraries(skinsmith_core INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,skinsmith_core_pixels,skinsmith_core_archive>)
