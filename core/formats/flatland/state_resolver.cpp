#include "core/formats/flatland/state_resolver.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_writer.h"

#include <algorithm>

namespace skinsmith {

namespace {

struct GameState {
    QString key;
    /// In order of preference.
    QStringList olderNames;
    QString defaultMode;
};

QList<GameState> gameStatesOf(std::optional<SpriteKind> kind) {
    static const QList<GameState> resource{
        {"available", {}, "idle"}, {"harvesting", {}, "harvest"}, {"depleted", {"cooldown"}}};
    static const QList<GameState> npc{{"idle", {"graze"}},
                                      {"walking"},
                                      {"running", {"flee"}},
                                      {"patrol"},
                                      {"pursue", {"chase", "alert"}},
                                      {"combat"},
                                      {"telegraph"},
                                      {"harvesting"},
                                      {"talking"},
                                      {"rest"},
                                      {"work"},
                                      {"sprinting"},
                                      {"crafting"},
                                      {"chatting"}};
    if (kind == SpriteKind::Npc) {
        return npc;
    }
    return kind == SpriteKind::Resource ? resource : resource + npc;
}

GameState gameStateNamed(const QString& name, std::optional<SpriteKind> kind) {
    for (const GameState& state : gameStatesOf(kind)) {
        if (state.key == name || state.olderNames.contains(name)) {
            return state;
        }
    }
    return {name};
}

/// Tries one place after another, and keeps a word on each mapping that leads nowhere.
class StateSearch {
public:
    StateSearch(const SpriteSheet& sheet, const SpriteUse* use, QString key)
        : m_sheet(sheet), m_use(use), m_key(std::move(key)), m_state(gameStateNamed(m_key, sheet.kind)) {}

    ModeChoice run() {
        const QStringList allNames = QStringList{m_state.key} + m_state.olderNames;
        // An older name is looked up as itself before it is taken for the state that replaced it.
        const bool isOlder = m_key != m_state.key;
        QStringList otherNames = allNames;
        otherNames.removeAll(m_key);
        if (const auto mapped = byMapping(isOlder ? QStringList{m_key} : allNames)) {
            return *mapped;
        }
        if (const SpriteMode* mode = m_sheet.modeFor(m_key)) {
            return found(*mode, ModeChoice::Step::SameName,
                         mode->id == m_key ? formatText(Tr::tr("The sheet has a mode named “%1”."), m_key)
                                           : formatText(Tr::tr("“%1” counts as “%2”."), mode->id, m_key));
        }
        if (const auto mapped = byMapping(isOlder ? otherNames : QStringList())) {
            return *mapped;
        }
        if (const SpriteMode* mode =
                m_state.defaultMode.isEmpty() ? nullptr : m_sheet.modeFor(m_state.defaultMode)) {
            return found(*mode, ModeChoice::Step::Default,
                         formatText(Tr::tr("“%1” is the default for “%2”."), m_state.defaultMode, m_key));
        }
        for (const QString& name : std::as_const(otherNames)) {
            if (const SpriteMode* mode = m_sheet.modeFor(name)) {
                return found(*mode, ModeChoice::Step::Default,
                             formatText(Tr::tr("“%1” is another name for “%2”."), name, m_key));
            }
        }
        return found(m_sheet.modes.first(), ModeChoice::Step::FirstMode,
                     formatText(Tr::tr("No mode matches “%1”, so the sheet’s first mode is drawn."), m_key));
    }

private:
    std::optional<ModeChoice> byMapping(const QStringList& names) {
        if (m_use != nullptr) {
            for (const QString& name : names) {
                const auto mapping = std::ranges::find(m_use->mappings, name, &StateMapping::state);
                if (mapping == m_use->mappings.end()) {
                    continue;
                }
                const QString sentence =
                    formatText(Tr::tr("%1:%2 maps “%3” to “%4”."), m_use->file.section('/', -1),
                               mapping->line, name, mapping->mode);
                if (const SpriteMode* mode = m_sheet.modeFor(mapping->mode)) {
                    return found(*mode, ModeChoice::Step::Mapped, sentence);
                }
                m_sentences << sentence << Tr::tr("That is not a mode, so it is ignored.");
            }
        }
        return std::nullopt;
    }

    ModeChoice found(const SpriteMode& mode, ModeChoice::Step step, const QString& sentence) {
        return {m_key, mode.id, step, (m_sentences << sentence).join(' ')};
    }

    const SpriteSheet& m_sheet;
    const SpriteUse* m_use;
    QString m_key;
    GameState m_state;
    QStringList m_sentences;
};

} // namespace

ModeChoice resolveState(const SpriteSheet& sheet, const SpriteUse* use, const QString& state, WindUp windUp) {
    if (windUp == WindUp::None) {
        return StateSearch(sheet, use, state).run();
    }
    ModeChoice choice = StateSearch(sheet, use, "telegraph").run();
    choice.reason.prepend(Tr::tr("A wind-up makes the key “telegraph”.") + ' ');
    return choice;
}

QStringList statesOf(const SpriteSheet& sheet, const SpriteUse* use) {
    QStringList states = use != nullptr ? use->behaviourStates.value_or(QStringList()) : QStringList();
    if (sheet.kind == SpriteKind::Resource || sheet.kind == SpriteKind::Npc) {
        std::ranges::transform(gameStatesOf(sheet.kind), std::back_inserter(states), &GameState::key);
    }
    if (use != nullptr) {
        std::ranges::transform(use->mappings, std::back_inserter(states), &StateMapping::state);
    }
    states.removeDuplicates();
    return states;
}

QStringList knownKeysOf(std::optional<SpriteKind> kind) {
    QStringList keys;
    for (const GameState& state : gameStatesOf(kind)) {
        keys << state.key << state.olderNames;
    }
    if (kind != SpriteKind::Resource && kind != SpriteKind::Npc) {
        keys << usualModesOf(SpriteKind::Container, {});
    }
    keys.removeDuplicates();
    return keys;
}

QStringList usualModesOf(SpriteKind kind, const QString& id) {
    if (kind == SpriteKind::Container || (kind == SpriteKind::Building && id.endsWith("door"))) {
        return {"closed", "open"};
    }
    return kind == SpriteKind::Resource ? QStringList{"idle", "harvest", "depleted"} : QStringList{"idle"};
}

QString contentSnippet(const SpriteSheet& sheet, const SpriteUse* use) {
    DataNode snippet = dataMap({{"tile_id", dataOf(sheet.id)}});
    DataNode modes = dataMap({});
    if (!sheet.modes.isEmpty()) {
        for (const QString& state : statesOf(sheet, use)) {
            if (const ModeChoice choice = resolveState(sheet, use, state);
                choice.step != ModeChoice::Step::FirstMode) {
                modes.set(state, dataOf(choice.mode));
            }
        }
    }
    if (!modes.children.isEmpty()) {
        snippet.set("sprite_modes", modes);
    }
    return QString::fromUtf8(toYaml(snippet));
}

} // namespace skinsmith
