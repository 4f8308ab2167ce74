# English is the source language, so its catalogue holds only the plural forms.
function(skinsmith_embed_translations target)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/skinsmith_en.qm)
    set(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/skinsmith_en.ts)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})
endfunction()

add_custom_target(update-translations
    COMMAND Qt6::lupdate -I . -locations none -no-obsolete -pluralonly core widgets app -ts translations/skinsmith_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
