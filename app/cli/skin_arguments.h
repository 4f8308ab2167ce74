#pragma once

#include "app/cli/command.h"
#include "core/bake/baked_project.h"
#include "core/rules/inspect.h"

namespace skinsmith::cli {

struct FoundSkins {
    QList<SkinLocation> skins;
    /// Trouble if any path led to no skin. That has been printed, and the other paths still count.
    Exit status = Exit::Done;
};

FoundSkins findSkinArguments(const QCommandLineParser& arguments);

QCommandLineOption petVersionOption(const QString& description);
/// 1 or 2; nothing if it is not set.
Result<std::optional<int>> chosenPetVersion(const QCommandLineParser& arguments, const SkinFormat& format);

/// The one skin of a command that needs its pixels, or the exit status once the reason is printed.
/// `usual` applies when there is no `--contract`.
Result<Inspection, Exit> openSkinArgument(const QCommandLineParser& arguments,
                                          const std::optional<Contract>& usual = std::nullopt);
/// The same for a command that changes it.
Result<BakedProject, Exit> openProjectArgument(const QCommandLineParser& arguments,
                                               const std::optional<Contract>& usual = std::nullopt);

/// The same for one that writes the result to resultOption().
Result<BakedProject, Exit> openToChange(const QCommandLineParser& arguments,
                                        const std::optional<Contract>& usual = std::nullopt);
QCommandLineOption resultOption();

} // namespace skinsmith::cli
