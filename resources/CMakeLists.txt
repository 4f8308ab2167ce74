# The samples are committed, so that they can be opened without a build. This bakes them from their project.
set(samples ${CMAKE_CURRENT_SOURCE_DIR}/samples)
add_custom_target(samples
    COMMAND skinsmith-cli convert ${samples}/thunder-smith.skinsmith -o ${samples}/thunder-smith/spritesheet.webp --force
    COMMAND skinsmith-cli export ${samples}/thunder-smith -o ${samples}/thunder-smith-package --force
        --badge emblem --rights-confirmed
    COMMENT "Baking the samples")
