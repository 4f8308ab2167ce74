# The samples are committed, so that they can be opened without a build. This redraws them from the rig.
set(samples ${CMAKE_CURRENT_SOURCE_DIR}/samples)
add_custom_target(samples
    COMMAND skinsmith-rig ${samples}/rig ${samples}/thunder-smith/spritesheet.webp
    COMMAND skinsmith-rig ${samples}/rig ${samples}/thunder-smith-flawed/spritesheet.webp --flawed
    COMMAND skinsmith-cli export ${samples}/thunder-smith -o ${samples}/thunder-smith-package --force
        --badge emblem --rights-confirmed
    COMMENT "Rendering the samples")
