#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/flatland/state_resolver.h"
#include "core/model/rule_checks.h"

#include <QSet>

namespace skinsmith {

namespace rule {
extern const Rule sheetModes;
} // namespace rule

namespace {

/// Those that content gives it, or else none: the sheet then stands on its defaults.
QList<const SpriteUse*> usesOrNone(const Sprite& sprite) {
    QList<const SpriteUse*> uses;
    for (const SpriteUse& use : sprite.uses) {
        uses.append(&use);
    }
    return uses.isEmpty() ? QList<const SpriteUse*>{nullptr} : uses;
}

bool hasModeForState(const Sprite& sprite, const SpriteUse* use, const QString& state) {
    return resolveState(sprite, use, state).step != ModeChoice::Step::FirstMode;
}

QStringList lackingModes(const Sprite& sprite) {
    const QStringList doorModes = usualModesOf(SpriteKind::Container, {});
    const auto has = [&](const QString& mode) { return sprite.modeFor(mode) != nullptr; };
    QStringList lacking = usualModesOf(*sprite.kind, sprite.id);
    if (sprite.kind == SpriteKind::Building) {
        // A door is one sheet with both modes, or a sheet for each.
        lacking = std::ranges::any_of(doorModes, has) ? doorModes : has("idle") ? QStringList() : lacking;
    }
    static const QHash<QString, QString> resourceStates{{"idle", "available"}, {"harvest", "harvesting"}};
    lacking.removeIf([&](const QString& mode) {
        const QString state = sprite.kind == SpriteKind::Resource ? resourceStates.value(mode) : mode;
        return state.isEmpty() || has(mode) ||
               std::ranges::any_of(usesOrNone(sprite),
                                   [&](const SpriteUse* use) { return hasModeForState(sprite, use, state); });
    });
    return lacking;
}

QStringList unreachedModes(const Sprite& sprite) {
    const bool hasStates = sprite.kind == SpriteKind::Resource || sprite.kind == SpriteKind::Npc;
    QStringList keys = hasStates || !sprite.uses.isEmpty() ? knownKeysOf(sprite.kind) : QStringList{"idle"};
    if (!hasStates) {
        keys += usualModesOf(SpriteKind::Container, {});
    }
    QSet<QString> reached{sprite.modes.first().id};
    for (const SpriteUse* use : usesOrNone(sprite)) {
        for (const QString& state : keys + statesOf(sprite, use)) {
            const QString mode = resolveState(sprite, use, state).mode;
            // Where `walk_north` stands for `walk`, so do its siblings.
            reached << mode << (mode == state ? mode : mode.section('_', 0, -2));
        }
    }
    QStringList unreached = sprite.modeIds();
    unreached.removeIf([&](const QString& mode) {
        return reached.contains(mode) || (mode.contains('_') && reached.contains(mode.section('_', 0, -2)));
    });
    return unreached;
}

QStringList behaviourNotes(const Sprite& sprite) {
    QStringList notes;
    bool lacksTelegraph = false;
    for (const SpriteUse* use : usesOrNone(sprite)) {
        QStringList states = use != nullptr ? use->behaviourStates.value_or(QStringList()) : QStringList();
        const bool fights =
            states.contains("combat") || states.contains("attack") || hasModeForState(sprite, use, "combat");
        lacksTelegraph = lacksTelegraph || (fights && !hasModeForState(sprite, use, "telegraph"));
        states.removeIf([&](const QString& state) { return hasModeForState(sprite, use, state); });
        if (!states.isEmpty()) {
            notes.append(
                formatText(Tr::tr("These states of the behaviour “%1” have no mode, and draw “%2”: %3."),
                           use->behaviourRef, sprite.modes.first().id, states.join(", ")));
        }
        if (use != nullptr && !use->behaviourRef.isEmpty() && !use->behaviourStates) {
            notes.append(
                formatText(Tr::tr("The content has no behaviour “%1” with states, so they were not checked."),
                           use->behaviourRef));
        }
    }
    if (lacksTelegraph) {
        notes.append(Tr::tr("It fights, but has no “telegraph” mode, so nothing warns of its wind-up."));
    }
    notes.removeDuplicates();
    return notes;
}

Faults checkSpriteModes(const Sprite& sprite) {
    if (!sprite.kind || sprite.kind == SpriteKind::Other || sprite.modes.isEmpty()) {
        return {};
    }
    Faults faults;
    const auto note = [&](int line, const QString& detail) {
        faults.append({.rule = rule::sheetModes, .detail = detail, .file = sprite.file, .line = line});
    };
    if (const QStringList lacking = lackingModes(sprite); !lacking.isEmpty()) {
        note(sprite.modesLine,
             formatText(Tr::tr("It lacks what is usual for its kind: %1."), lacking.join(", ")));
    }
    if (sprite.kind == SpriteKind::Npc) {
        for (const QString& detail : behaviourNotes(sprite)) {
            note(sprite.modesLine, detail);
        }
    }
    if (const QStringList unreached = unreachedModes(sprite); !unreached.isEmpty()) {
        note(
            sprite.modeWithId(unreached.first())->line,
            formatText(
                Tr::tr("No known state draws: %1. Name a mode after its state, or map it in “sprite_modes”."),
                unreached.join(", ")));
    }
    return faults;
}

} // namespace

const Rule rule::sheetModes = registerRule(
    {.order = 350,
     .id = "sheet.modes",
     .title = QT_TRANSLATE_NOOP("Rule", "Modes are missing or unused"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The sheet lacks a usual mode for its kind, or has one that no state reaches.")},
    {.skin = [](const Skin& skin, const Contract& contract) {
        return isSpriteSheet(skin) && contract.sprites ? checkSpriteModes(*spriteOf(skin)) : Faults();
    }});

} // namespace skinsmith
