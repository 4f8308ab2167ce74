#include "core/import/source_link.h"

#include "core/base/text.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/sidecar.h"

#include <QDir>

namespace skinsmith {

SourceLink linkTo(const QString& path, const RawArt& art, const ImportOptions& options) {
    SourceLink link{QFileInfo(path).absoluteFilePath(), {}, options.enlarges};
    for (const RawClip& clip : art.clips) {
        link.targets.insert(clip.name, clip.target);
    }
    return link;
}

Result<std::optional<SourceLink>> readLink(const QString& entryPath) {
    const QFileInfo file(sidecarPathOf(entryPath));
    if (!file.exists()) {
        return std::optional<SourceLink>();
    }
    return readFields(file.filePath(), readJsonFile(file.filePath()),
                      [&](const Field& root) -> std::optional<SourceLink> {
                          const Field source = root["linkedSource"];
                          if (!source) {
                              return std::nullopt;
                          }
                          SourceLink link{QDir::cleanPath(file.dir().filePath(source["path"].text())),
                                          {},
                                          source["enlarge"].booleanOr(false)};
                          if (!isAsepriteName(link.path)) {
                              source["path"].refuse(Tr::tr("must name an Aseprite file"));
                          }
                          for (const Field& target : source["clips"].members()) {
                              link.targets.insert(target.key(), target.textOr({}));
                          }
                          return link;
                      });
}

Status rememberLink(const QString& entryPath, const std::optional<SourceLink>& link) {
    DataNode data;
    if (link) {
        DataNode targets = dataMap({});
        for (const auto& [tag, clip] : link->targets.asKeyValueRange()) {
            targets.set(tag, clip.isEmpty() ? DataNode() : dataOf(clip));
        }
        data = dataMap(
            {{"path", dataOf(QFileInfo(sidecarPathOf(entryPath)).absoluteDir().relativeFilePath(link->path))},
             {"clips", targets},
             {"enlarge", dataOf(link->enlarges)}});
    }
    return changeSidecar(entryPath, [&](DataNode& root) { root.set("linkedSource", data); });
}

Result<Repair> importLinked(const BakedProject& skin, const SourceLink& link) {
    Result<RawArt> art = readRawArt(link.path);
    if (!art) {
        return art.error();
    }
    // A new tag could take the place of a clip that was drawn elsewhere.
    QStringList unlinked;
    for (RawClip& clip : art->clips) {
        clip.target = link.targets.value(clip.name);
        if (!link.targets.contains(clip.name)) {
            unlinked.append(clip.name);
        }
    }
    art->clips.removeIf([](const RawClip& clip) { return clip.target.isEmpty(); });
    const Error leftOut =
        errorIn(link.path,
                formatText(Tr::tr("These tags are new, and were left out: %1. Import the file to link them."),
                           unlinked.join(", ")));
    if (art->clips.isEmpty()) {
        return unlinked.isEmpty() ? errorIn(link.path, Tr::tr("None of its linked tags is left.")) : leftOut;
    }
    Result<Repair> repair = importInto(skin, *art, {.enlarges = link.enlarges});
    if (repair) {
        repair->undone = unlinked.isEmpty() ? QStringList() : QStringList{leftOut.message};
    }
    return repair;
}

} // namespace skinsmith
