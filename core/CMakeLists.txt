# One library for each row of the design, each resting on the row before. docs/architecture.md says what they hold.
function(skinsmith_add_row name)
    cmake_parse_arguments(PARSE_ARGV 1 row "" "ON" "FOLDERS;USES")
    set(sources)
    foreach(folder ${row_FOLDERS})
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    set(archive skinsmith_${name}_archive)
    add_library(${archive} STATIC ${sources})
    skinsmith_configure(${archive})
    # The rows share one precompiled header, which needs the same Qt modules in each.
    target_link_libraries(${archive} PUBLIC Qt6::Core Qt6::Gui Qt6::Concurrent tl::expected PRIVATE Qt6::Svg ${row_USES})
    # Setting errno would keep a loop with a square root from being vectorised.
    target_compile_options(${archive} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
    if(row_ON)
        target_link_libraries(${archive} PUBLIC skinsmith_${row_ON})
        target_precompile_headers(${archive} REUSE_FROM skinsmith_base_archive)
    endif()

    # A rule registers itself and nothing else may name it, so the linker must not leave any object out.
    add_library(skinsmith_${name} INTERFACE)
    target_link_libraries(skinsmith_${name} INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,${archive}>)
endfunction()

skinsmith_add_row(base FOLDERS base files data image
    USES Eigen3::Eigen PNG::PNG ZLIB::ZLIB PkgConfig::Zip PkgConfig::WebP PkgConfig::YamlCpp
        nlohmann_json::nlohmann_json)
# Boost's own target would bring a definition that the shared precompiled header lacks.
target_include_directories(skinsmith_base_archive SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
skinsmith_add_row(model ON base FOLDERS contracts model playback layers)
skinsmith_add_row(formats ON model FOLDERS formats animation USES GIF::GIF ZLIB::ZLIB PkgConfig::WebP)
skinsmith_add_row(analysis ON formats FOLDERS bake match review rules render USES Eigen3::Eigen)
skinsmith_add_row(tasks ON analysis FOLDERS edit carry import repair puppet packaging stage compare report reduce brief
    USES Eigen3::Eigen)
skinsmith_add_row(documents ON tasks FOLDERS documents)
add_library(skinsmith_core ALIAS skinsmith_documents)

target_precompile_headers(skinsmith_base_archive PRIVATE
    <QColor> <QCoreApplication> <QDir> <QMap> <QPainter> <QRegularExpression> <QSet> <QtConcurrentRun> <QFutureWatcher>
    <algorithm> <ranges> <span> <tl/expected.hpp>)

skinsmith_embed_translations(skinsmith_base_archive)
skinsmith_embed(skinsmith_model_archive contract_resources contracts/*.yaml)
skinsmith_embed(skinsmith_formats_archive sample_resources
    samples/*.skinsmith samples/spritesheet.webp samples/pet*.json samples/ember/* samples/meadow/*)
skinsmith_embed(skinsmith_analysis_archive icon_resources icons/*.svg)
skinsmith_embed(skinsmith_tasks_archive task_resources motions/*.yaml stage/* report/*)
