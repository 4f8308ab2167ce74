#pragma once

#include "core/formats/flatland/sprite_sheet.h"

namespace skinsmith {

/// Which mode a state draws, and why.
struct ModeChoice {
    enum class Step {
        /// `sprite_modes` names it.
        Mapped,
        SameName,
        /// It is the state's default, or is named like another name of the state.
        Default,
        FirstMode,
    };

    /// What was looked up: the state, or `telegraph` during a wind-up.
    QString key;
    QString mode;
    Step step = Step::FirstMode;
    QString reason;
};

enum class WindUp { None, Active };

/// The sheet must have a mode. `use` may be null.
ModeChoice resolveState(const SpriteSheet& sheet, const SpriteUse* use, const QString& state,
                        WindUp windUp = WindUp::None);

/// The states that a sheet can be asked for: those of the use's behaviour first, then its kind's, then any
/// other that the use maps. A kind without states has none but those.
QStringList statesOf(const SpriteSheet& sheet, const SpriteUse* use);

/// Every key that the game may look up for this kind, older names too. A kind without states of its own may
/// be used by either.
QStringList knownKeysOf(std::optional<SpriteKind> kind);

/// What a new sheet of that kind and id starts with.
QStringList usualModesOf(SpriteKind kind, const QString& id);

/// `tile_id` and `sprite_modes`, ready for content YAML.
QString contentSnippet(const SpriteSheet& sheet, const SpriteUse* use);

} // namespace skinsmith
