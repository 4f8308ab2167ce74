#pragma once

#include "app/cli/skin_arguments.h"
#include "core/compare/gate.h"

namespace skinsmith::cli {

/// The gate that was asked for, and one for each gallery below it that has settings of its own.
struct Gates {
    /// With the skins that the arguments name, or else those in the repository's own folders.
    static Result<Gates> open(const QCommandLineParser& arguments, const GateRequest& asked);

    const Gate& of(const SkinLocation& skin) const {
        return *all.find(all.first().innerGalleryOf(skin).value_or(QString()));
    }

    /// By the folder of their settings. The outer one has an empty key.
    QMap<QString, Gate> all;
    FoundSkins found;
};

QCommandLineOption sinceOption();
/// What the judgement left out, or why it left nothing out.
QString remarkOn(const Gate::Judgement& judgement, const QString& revision);

} // namespace skinsmith::cli
