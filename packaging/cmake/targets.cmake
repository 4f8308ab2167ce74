# For code that spends its time inside Qt. It runs as fast at -O1, and compiles in two thirds of the time.
function(skinsmith_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endfunction()

# The language level, warnings and output folder that every Skinsmith target shares.
function(skinsmith_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE
        QT_DISABLE_DEPRECATED_BEFORE=0x060400
        SKINSMITH_VERSION="${PROJECT_VERSION}")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        AUTOGEN_ORIGIN_DEPENDS OFF
        CXX_EXTENSIONS OFF
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${SKINSMITH_WERROR}>:/WX>)
        return()
    endif()
    # Designated initialisers leave members to their defaults on purpose.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor
        -Wno-missing-field-initializers $<$<BOOL:${SKINSMITH_WERROR}>:-Werror>)
    if(SKINSMITH_SANITIZE)
        target_compile_options(${target} PRIVATE
            -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PRIVATE -fsanitize=address,undefined)
    endif()
    if(SKINSMITH_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# Embeds the files that match the patterns after `name`, under their paths within resources/.
function(skinsmith_embed target name)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${name} PREFIX / BASE ${base} FILES ${files})
endfunction()
