#include "core/packaging/typescript.h"

#include "core/data/json_writer.h"
#include "core/formats/draft.h"
#include "core/formats/package/package_format.h"

namespace skinsmith {
namespace {

constexpr const char* typeScriptTypes = R"(
export type Playback = "loop" | "once" | "hold";

export interface Variant {
  readonly variant: string;
  /** A strip of frames side by side, beside this file. */
  readonly file: string;
  readonly frames: number;
  readonly durationsMs: readonly number[];
  readonly playback: Playback;
  /** The frame to show under reduced motion. */
  readonly poster: number;
}

export interface Skin {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly author: string | null;
  /** As declared, which is no proof. */
  readonly license: string | null;
  readonly profiles: readonly string[];
  readonly frame: {
    readonly width: number;
    readonly height: number;
    readonly anchor: readonly [number, number];
  };
  readonly actions: Readonly<Record<ActionName, readonly Variant[]>>;
}

)";

DataNode textOrNull(const QString& text) {
    return text.isEmpty() ? DataNode() : dataOf(text);
}

} // namespace

QByteArray typeScriptOf(const Inspection& source, const QStringList& files) {
    const Skin& skin = source.skin;
    DataNode actions = dataMap({});
    for (int index = 0; index < skin.clipCount(); ++index) {
        const Clip& clip = skin.clips[index];
        actions.append(clip.id, dataMap({{"variant", dataOf(clip.variant)},
                                         {"file", dataOf(files[index])},
                                         {"frames", dataOf(clip.stepCount())},
                                         {"durationsMs", dataOf(clip.durationsMs())},
                                         {"playback", dataOf(nameOf(clip.playback, playbackNames))},
                                         {"poster", dataOf(clip.poster)}}));
    }
    QByteArray names;
    for (const DataNode& action : std::as_const(actions.children)) {
        names += "\n  | " + toJsonFragment(dataOf(action.key), 0);
    }
    const DataNode value = dataMap({{"id", dataOf(skin.identity.id)},
                                    {"name", dataOf(skin.identity.name)},
                                    {"version", dataOf(skin.identity.version)},
                                    {"author", textOrNull(skin.identity.author)},
                                    {"license", textOrNull(skin.identity.licence)},
                                    {"profiles", dataOf(packageOf(skin)->profiles)},
                                    {"frame", frameBlockOf(source.contract)},
                                    {"actions", actions}});
    // In an object literal, this one key would set the prototype unless it is computed.
    const QByteArray literal =
        toJsonFragment(value, 0).replace("\n    \"__proto__\": ", "\n    [\"__proto__\"]: ");
    return "// Built by Skinsmith from source/skin.json. Edit that, and build again.\n\nexport type "
           "ActionName =" +
           names + ";\n" + typeScriptTypes + "export const skin: Skin = " + literal +
           ";\n\nexport default skin;\n";
}

} // namespace skinsmith
