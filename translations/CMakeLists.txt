# English is the source language, so its catalogue holds only the plural forms.
function(skinsmith_embed_translations target)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/skinsmith_en.qm)
    set(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/skinsmith_en.ts)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})
endfunction()

set(english ${CMAKE_CURRENT_SOURCE_DIR}/skinsmith_en.ts)
set(fresh ${CMAKE_CURRENT_BINARY_DIR}/skinsmith_en.ts)
set(scan Qt6::lupdate -silent -I . -locations none -no-obsolete -pluralonly core widgets app -ts)

add_custom_target(update-translations COMMAND ${scan} ${english} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_custom_target(check-translations
    COMMAND ${CMAKE_COMMAND} -E copy ${english} ${fresh}
    COMMAND ${scan} ${fresh}
    COMMAND ${CMAKE_COMMAND} -DCATALOGUE=${fresh} -P ${CMAKE_CURRENT_SOURCE_DIR}/require_finished.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
