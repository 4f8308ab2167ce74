#include "core/formats/flatland/content_rules.h"

#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/flatland/state_resolver.h"
#include "core/model/rule_checks.h"

namespace skinsmith {

namespace rule {
extern const Rule contentMapping;
} // namespace rule

namespace {

enum class Game { Refuses, Ignores };

Fault mappingFault(const SpriteUse& use, int line, Game game, const QString& detail) {
    return {.rule = rule::contentMapping,
            .detail = detail,
            .file = use.file,
            .line = line,
            .isLesserCase = game == Game::Ignores,
            .sheet = use.sheetId};
}

QList<Fault> checkUse(const SpriteUse& use, const SpriteSheet& sheet) {
    if (!sheet.complete || use.mappings.isEmpty()) {
        return {};
    }
    if (sheet.modes.isEmpty()) {
        return {mappingFault(
            use, use.line, Game::Refuses,
            formatText(Tr::tr("%1 maps states to “%2”, which has no modes."), use.name, use.sheetId))};
    }
    QList<Fault> faults;
    const QStringList keys = knownKeysOf(sheet.kind) + use.behaviourStates.value_or(QStringList());
    // With its behaviour out of reach, any key may be one of its states.
    const bool knowsEveryKey = use.behaviourRef.isEmpty() || use.behaviourStates;
    for (const StateMapping& mapping : use.mappings) {
        if (sheet.modeFor(mapping.mode) == nullptr) {
            faults.append(mappingFault(
                use, mapping.line, Game::Refuses,
                formatText(Tr::tr("%1 maps “%2” to “%3”, which is not a mode of %4. Its modes are: %5."),
                           use.name, mapping.state, mapping.mode, use.sheetId, sheet.modeIds().join(", "))));
        }
        if (knowsEveryKey && !keys.contains(mapping.state)) {
            faults.append(mappingFault(
                use, mapping.line, Game::Ignores,
                formatText(
                    Tr::tr(
                        "%1 maps “%2”, which is not a state, so the line does nothing. The states are: %3."),
                    use.name, mapping.state, keys.join(", "))));
        }
    }
    return faults;
}

Faults checkUses(const Skin& skin, const Contract& contract) {
    Faults faults;
    if (isSpriteSheet(skin) && contract.sprites) {
        for (const SpriteUse& use : spriteOf(skin)->uses) {
            faults += checkUse(use, *spriteOf(skin));
        }
    }
    return faults;
}

} // namespace

QList<Fault> checkUseWithoutSheet(const SpriteUse& use) {
    if (use.tileId.isEmpty()) {
        if (use.mappings.isEmpty()) {
            return QList<Fault>();
        }
        return QList{mappingFault(
            use, use.line, Game::Refuses,
            formatText(Tr::tr("%1 has “sprite_modes” but no “tile_id”. Name its sheet."), use.name))};
    }
    return {use.mappings.isEmpty()
                ? mappingFault(
                      use, use.line, Game::Ignores,
                      formatText(Tr::tr("%1 names “%2”, which the manifest does not list, so it is drawn "
                                        "as a tinted rectangle."),
                                 use.name, use.tileId))
                : mappingFault(use, use.line, Game::Refuses,
                               formatText(Tr::tr("%1 maps states to “%2”, which the manifest does not list."),
                                          use.name, use.tileId))};
}

const Rule rule::contentMapping = registerRule(
    {.order = 390,
     .id = "content.mapping",
     .title = QT_TRANSLATE_NOOP("Rule", "Bad state mapping"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The game refuses a tile_id or sprite_modes. Less severe: a key or a name that it ignores."),
     .lesserCase = Severity::Warning},
    {.skin = checkUses});

} // namespace skinsmith
