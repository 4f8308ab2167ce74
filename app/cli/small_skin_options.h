#pragma once

#include "app/cli/command.h"
#include "core/reduce/small_skin.h"

namespace skinsmith {

/// `--crop`, `--cell-size` and `--snap-pixels`, which `convert` and `animate` share.
QList<QCommandLineOption> smallSkinOptions();

/// Nothing when there is no small target, and then it is an error to have set what only one can use.
Result<std::optional<SmallSkinOptions>> chosenSmallSkin(const QCommandLineParser& arguments,
                                                        std::optional<SmallTarget> target);

} // namespace skinsmith
