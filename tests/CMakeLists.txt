find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(skinsmith_test_support STATIC ${support_sources})
skinsmith_configure(skinsmith_test_support)
target_link_libraries(skinsmith_test_support PUBLIC skinsmith_core Qt6::Test Qt6::Widgets)
target_compile_definitions(skinsmith_test_support PUBLIC SKINSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising the tests themselves would take longer than running them.
target_compile_options(skinsmith_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_precompile_headers(skinsmith_test_support PUBLIC <QApplication> <QPainter> <QSignalSpy> <QTemporaryDir> <QTest>)

# One program for each folder, and one CTest entry for each suite in it.
function(skinsmith_add_suites folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}-tests ${sources})
    skinsmith_configure(${folder}-tests)
    target_link_libraries(${folder}-tests PRIVATE skinsmith_test_support ${library})
    foreach(source ${sources})
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 600
            ENVIRONMENT "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")
    endforeach()
endfunction()

skinsmith_add_suites(core skinsmith_core)
target_link_libraries(core-tests PRIVATE PkgConfig::WebP)
skinsmith_add_suites(widgets skinsmith_widgets)
skinsmith_add_suites(app skinsmith_studio)
add_dependencies(app-tests skinsmith-cli skinsmith-rig)

foreach(subject rules import)
    add_executable(${subject}-benchmark benchmarks/${subject}_benchmark.cpp support/spoilers.cpp)
    skinsmith_configure(${subject}-benchmark)
    target_link_libraries(${subject}-benchmark PRIVATE skinsmith_core)
endforeach()

foreach(subject window build catalog drawing gallery)
    add_executable(${subject}-benchmark benchmarks/${subject}_benchmark.cpp)
    skinsmith_configure(${subject}-benchmark)
    target_link_libraries(${subject}-benchmark PRIVATE $<IF:$<STREQUAL:${subject},build>,skinsmith_core,skinsmith_studio>)
endforeach()
