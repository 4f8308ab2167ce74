function(skinsmith_embed_translations target)
    set(catalogues)
    foreach(language en zh_CN es)
        set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/skinsmith_${language}.qm)
        set(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/skinsmith_${language}.ts)
        add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
        list(APPEND catalogues ${catalogue})
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        OPTIONS --no-compress FILES ${catalogues})
endfunction()

set(scan Qt6::lupdate -silent -I . -locations none -no-obsolete -disable-heuristic sametext -disable-heuristic similartext
    core widgets app)
set(source ${CMAKE_CURRENT_SOURCE_DIR})
set(fresh ${CMAKE_CURRENT_BINARY_DIR})

# English is the source language, so its catalogue holds only the plural forms.
add_custom_target(update-translations
    COMMAND ${scan} -pluralonly -ts ${source}/skinsmith_en.ts
    COMMAND ${scan} -ts ${source}/skinsmith_zh_CN.ts ${source}/skinsmith_es.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_custom_target(check-translations
    COMMAND ${CMAKE_COMMAND} -E copy ${source}/skinsmith_en.ts ${source}/skinsmith_zh_CN.ts ${source}/skinsmith_es.ts ${fresh}
    COMMAND ${scan} -pluralonly -ts ${fresh}/skinsmith_en.ts
    COMMAND ${scan} -ts ${fresh}/skinsmith_zh_CN.ts ${fresh}/skinsmith_es.ts
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${fresh} -P ${source}/require_finished.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
