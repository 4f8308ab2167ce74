find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(skinsmith_test_support STATIC ${support_sources})
skinsmith_configure(skinsmith_test_support)
target_link_libraries(skinsmith_test_support PUBLIC skinsmith_core Qt6::Test Qt6::Widgets ZLIB::ZLIB)
target_compile_definitions(skinsmith_test_support PUBLIC SKINSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising the tests themselves would take longer than running them.
target_compile_options(skinsmith_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_precompile_headers(skinsmith_test_support PUBLIC <QApplication> <QPainter> <QSignalSpy> <QTemporaryDir> <QTest>)

# Each of these links one row without those above it, so a call upward fails the build.
foreach(row base model formats analysis tasks)
    add_executable(${row}-stands-alone rows/main.cpp)
    skinsmith_configure(${row}-stands-alone)
    target_link_libraries(${row}-stands-alone PRIVATE skinsmith_${row})
endforeach()

# One program for each folder, and one CTest entry for each suite in it.
function(skinsmith_add_suites folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}-tests ${sources})
    skinsmith_configure(${folder}-tests)
    target_link_libraries(${folder}-tests PRIVATE skinsmith_test_support ${library})
    foreach(source ${sources})
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 1200
            ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=1200000;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")
    endforeach()
endfunction()

skinsmith_add_suites(core skinsmith_core)
target_sources(core-tests PRIVATE fuzz/targets.cpp)
target_link_libraries(core-tests PRIVATE PkgConfig::WebP)
skinsmith_add_suites(widgets skinsmith_widgets)
skinsmith_add_suites(app skinsmith_studio)
add_dependencies(app-tests skinsmith-cli)

# The benchmarks are built by `dev.sh bench`. The lint still compiles them, so that they cannot rot.
foreach(subject rules import project repair carry)
    add_executable(${subject}-benchmark EXCLUDE_FROM_ALL benchmarks/${subject}_benchmark.cpp support/spoilers.cpp)
    skinsmith_configure(${subject}-benchmark)
    target_link_libraries(${subject}-benchmark PRIVATE skinsmith_core)
endforeach()
target_sources(rules-benchmark PRIVATE benchmarks/injections.cpp)

add_executable(startup-benchmark EXCLUDE_FROM_ALL benchmarks/startup_benchmark.cpp)
skinsmith_configure(startup-benchmark)
target_link_libraries(startup-benchmark PRIVATE skinsmith_core Qt6::Widgets)
add_executable(empty-window EXCLUDE_FROM_ALL benchmarks/empty_window.cpp)
skinsmith_configure(empty-window)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
add_dependencies(startup-benchmark empty-window)

foreach(subject window build catalog drawing gallery)
    add_executable(${subject}-benchmark EXCLUDE_FROM_ALL benchmarks/${subject}_benchmark.cpp)
    skinsmith_configure(${subject}-benchmark)
    target_link_libraries(${subject}-benchmark PRIVATE $<IF:$<STREQUAL:${subject},build>,skinsmith_core,skinsmith_studio>)
endforeach()

# Every build compiles its entry point, so that it cannot rot.
add_library(skinsmith_fuzz_main OBJECT fuzz/main.cpp)
skinsmith_configure(skinsmith_fuzz_main)
target_link_libraries(skinsmith_fuzz_main PUBLIC skinsmith_core)
if(SKINSMITH_FUZZ)
    add_executable(fuzzer fuzz/targets.cpp support/fixtures.cpp support/source_files.cpp support/zips.cpp)
    skinsmith_configure(fuzzer)
    target_compile_definitions(fuzzer PRIVATE SKINSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzzer PRIVATE skinsmith_fuzz_main ZLIB::ZLIB)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
