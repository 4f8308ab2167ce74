# Fails if an include points upward or sideways. Usage: cmake -DROOT=FOLDER -P check_layers.cmake

# The folders of core/, lowest first. Each may include only those in the layers before its own.
set(layers
    "base"
    "files"
    "data image"
    "contracts"
    "model"
    "animation bake playback"
    "formats"
    "review"
    "rules"
    "render edit"
    "compare packaging stage"
    "repair"
    "import puppet report"
    "brief documents reduce")

set(level 0)
foreach(layer IN LISTS layers)
    separate_arguments(layer)
    foreach(folder IN LISTS layer)
        set(level_core/${folder} ${level})
    endforeach()
    math(EXPR level "${level} + 1")
endforeach()
set(level_widgets 100)
set(level_app 101)
set(level_tests 102)

set(part "(core/[a-z_]+|widgets|app|tests)/")
set(problems)
file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/core/*.h ${ROOT}/core/*.cpp ${ROOT}/widgets/*.h ${ROOT}/widgets/*.cpp
    ${ROOT}/app/*.h ${ROOT}/app/*.cpp)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^${part}" ignored ${source})
    set(own ${CMAKE_MATCH_1})
    if(NOT DEFINED level_${own})
        list(APPEND problems "${source} is in no layer")
        continue()
    endif()
    file(STRINGS ${ROOT}/${source} includes REGEX "^#include \"${part}")
    foreach(include IN LISTS includes)
        string(REGEX MATCH "\"${part}" ignored "${include}")
        if(NOT "${CMAKE_MATCH_1}" STREQUAL "${own}" AND NOT ${level_${CMAKE_MATCH_1}} LESS ${level_${own}})
            list(APPEND problems "${source}: ${include}")
        endif()
    endforeach()
endforeach()

if(problems)
    list(JOIN problems "\n  " lines)
    message(FATAL_ERROR "These includes do not point to a lower layer:\n  ${lines}")
endif()
