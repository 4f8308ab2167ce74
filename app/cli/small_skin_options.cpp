#include "app/cli/small_skin_options.h"

#include "core/base/text.h"
#include "core/formats/flatland/grid_cutter.h"

namespace skinsmith {

QList<QCommandLineOption> smallSkinOptions() {
    return {{"crop", Tr::tr("What a 24×24 avatar or a Flatland3 sprite shows: head or body."), "PART"},
            {"cell-size", Tr::tr("The side of a Flatland3 sprite’s cells; 64 unless given."), "PX"},
            {"snap-pixels", Tr::tr("First snap enlarged pixel art to its true grid.")}};
}

Result<std::optional<SmallSkinOptions>> chosenSmallSkin(const QCommandLineParser& arguments,
                                                        std::optional<SmallTarget> target) {
    const std::optional<Crop> crop = valueNamed(arguments.value("crop"), cropNames);
    if (arguments.isSet("crop") && (!crop || !target)) {
        return Error{Tr::tr("--crop takes head or body, and is for a 24×24 avatar or a Flatland3 sprite.")};
    }
    if (arguments.isSet("cell-size") && target != SmallTarget::Npc) {
        return Error{Tr::tr("--cell-size is for a Flatland3 sprite.")};
    }
    if (!target) {
        return std::optional<SmallSkinOptions>();
    }
    SmallSkinOptions options{.target = *target, .crop = crop, .snapsPixels = arguments.isSet("snap-pixels")};
    if (arguments.isSet("cell-size")) {
        options.cellSize = arguments.value("cell-size").toInt();
    }
    const Status usable = checkCellSize(options.cellSize);
    return usable ? Result<std::optional<SmallSkinOptions>>(options) : usable.error();
}

} // namespace skinsmith
