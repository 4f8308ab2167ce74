#pragma once

#include "app/cli/command.h"
#include "core/rules/inspect.h"

namespace skinsmith::cli {

struct FoundSkins {
    QList<SkinLocation> skins;
    /// Trouble if any path led to no skin. That has been printed, and the other paths still count.
    Exit status = Exit::Done;
};

FoundSkins findSkinArguments(const QCommandLineParser& arguments);

/// The one skin of a command that needs its pixels, or the exit status once the reason is printed.
/// `usual` applies when there is no `--contract`.
QCommandLineOption petVersionOption(const QString& description);
/// 1 or 2; nothing if it is not set.
Result<std::optional<int>> chosenPetVersion(const QCommandLineParser& arguments, const SkinFormat& format);

Result<Inspection, Exit> openSkinArgument(const QCommandLineParser& arguments,
                                          const std::optional<Contract>& usual = std::nullopt);

} // namespace skinsmith::cli
