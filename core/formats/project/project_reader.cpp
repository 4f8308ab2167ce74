#include "core/base/cores.h"
#include "core/base/limits.h"
#include "core/contracts/contract_reader.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/byte_reader.h"
#include "core/files/zip_reader.h"
#include "core/formats/licence.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/puppet_data.h"
#include "core/image/image_header.h"
#include "core/image/svg_part.h"

#include <QColor>

#include <ranges>

namespace skinsmith {

namespace {

constexpr int highestId = 1'000'000'000;
constexpr double longestStepMs = 60'000;

QByteArray keysOtherThan(const Field& field, const QStringList& known) {
    DataNode others = field.node();
    others.children.removeIf([&](const DataNode& member) { return known.contains(member.key); });
    return others.children.isEmpty() ? QByteArray() : toJson(others);
}

Placement placementIn(const Field& field) {
    if (!field) {
        return {};
    }
    const QList<Field> offset = field["offset"].items();
    if (offset.size() != 2) {
        field["offset"].refuse(Tr::tr("must be two numbers"));
    }
    const auto distance = [](const Field& each) {
        return each.number(-limits::placementOffset, limits::placementOffset);
    };
    return {field["scale"].number(1.0 / limits::placementScale, limits::placementScale),
            {distance(offset[0]), distance(offset[1])},
            field["flipped"].booleanOr(false)};
}

QRgb rgbIn(const Field& field) {
    const QColor colour(field.text());
    if (!colour.isValid()) {
        field.refuse(Tr::tr("must be a colour such as #ff00ff"));
    }
    return colour.rgb();
}

SkinIdentity identityIn(const Field& field) {
    return {field["id"].text(),
            field["name"].text(),
            field["description"].textOr({}),
            field["version"].textOr({}),
            field["author"].textOr({}),
            field["license"].textOr({}),
            field["sourceRevision"].textOr({}),
            field["rightsConfirmed"].booleanOr(false),
            field["badge"] ? std::optional(field["badge"].choice(badgeNames)) : std::nullopt};
}

/// An id for which `isAllowed` holds.
int idIn(const Field& field, const std::function<bool(int)>& isAllowed) {
    const int id = field.integer(1, highestId);
    if (!isAllowed(id)) {
        field.refuse(Tr::tr("is used twice, or names something that is not there"));
    }
    return id;
}

QList<Field> itemsUpTo(const Field& list, int fewest, int most) {
    QList<Field> items = list.items();
    if (items.size() < fewest || items.size() > most) {
        list.refuse(formatText(Tr::tr("must have from %1 to %2 entries"), fewest, most));
    }
    return items;
}

/// One colour, or a list with one for each pass.
QList<QRgb> fringeKeysIn(const Field& field) {
    if (!field.isList()) {
        return field ? QList{rgbIn(field)} : QList<QRgb>();
    }
    QList<QRgb> keys;
    std::ranges::transform(itemsUpTo(field, 0, limits::fringePasses), std::back_inserter(keys), rgbIn);
    return keys;
}

class ProjectReader {
public:
    ProjectReader(const FileSet& files, QHash<QString, StoredImage> decoded)
        : m_files(files), m_images(std::move(decoded)) {
        m_project.otherFiles = files;
    }

    Project read(const Field& root, const QDir& folder) {
        root.requireVersion(projectVersion);
        readSettings(root, folder);
        if (const Field puppet = root["puppet"]) {
            qint64 pixels = 0;
            m_project.puppet = puppetIn(puppet);
            m_project.puppet->drawing =
                puppet["drawing"] ? imageIn(puppet["drawing"], pixels, limits::imagePixels) : StoredImage();
        }
        if (const std::optional<QString> excess =
                whyTooManyBakedPixels(root["frames"].items().size(), m_project.cell)) {
            throw BinaryRefusal({ReadFailure::Kind::TooLarge, *excess});
        }
        readCels(itemsUpTo(root["cels"], 0, limits::projectCels));
        // From the top, so that each group is known before what it holds.
        for (const QList<Field> layers = itemsUpTo(root["layers"], 1, limits::projectLayers);
             const Field& layer : std::views::reverse(layers)) {
            readLayer(layer);
        }
        std::ranges::for_each(itemsUpTo(root["frames"], 1, limits::projectFrames),
                              [this](const Field& frame) { readFrame(frame); });
        std::ranges::for_each(itemsUpTo(root["clips"], 1, limits::projectClips),
                              [this](const Field& clip) { readClip(clip); });
        m_project.otherFiles.remove(projectManifest);
        for (const QString& name : m_project.otherFiles.keys()) {
            if (name.startsWith(projectLicenceFolder) && name.count('/') == 1 &&
                isLicenceName(name.section('/', 1))) {
                m_project.licenceFiles.insert(name.section('/', 1), m_project.otherFiles.take(name));
            }
        }
        return m_project;
    }

private:
    void readSettings(const Field& root, const QDir& folder) {
        const auto absolute = [&](const Field& path) {
            return QDir::cleanPath(folder.absoluteFilePath(path.text()));
        };
        const auto [width, height] = root["cell"].pair(1, limits::projectCellSide);
        m_project.identity = identityIn(root["identity"]);
        m_project.contract = valueNamed(root["contract"].text(), builtInContractNames)
                                 ? root["contract"].text()
                                 : absolute(root["contract"]);
        m_project.cell = {width, height};
        m_project.texture = root["texture"].choice(textureNames);
        m_project.mouth = root["mouth"] ? std::optional(root["mouth"].rect()) : std::nullopt;
        if (const Field badge = root["badge"]) {
            m_project.badgeMark = {badge["clip"].text(), badge["frame"].integer(0, limits::projectFrames),
                                   badge["area"].rect()};
        }
        m_project.isWithoutEmblem = !root["emblem"].booleanOr(true);
        m_project.isSprite = root["sprite"].booleanOr(false);
        if (const Field kind = root["spriteKind"]) {
            m_project.kind = kind.choice(spriteKindNames);
        }
        for (const Field& target : root["exports"].items()) {
            m_project.exports.append(
                {target["format"].text(), absolute(target["path"]), target["version1Copy"].booleanOr(false)});
        }
        m_project.otherKeys = keysOtherThan(root, {"version", "identity", "contract", "cell", "texture",
                                                   "mouth", "badge", "emblem", "exports", "layers", "clips",
                                                   "frames", "cels", "puppet", "sprite", "spriteKind"});
    }

    bool isGroup(int id) const {
        return m_project.layer(id) != nullptr && m_project.layer(id)->kind == Layer::Kind::Group;
    }

    void readLayer(const Field& field) {
        // A group's layers lie together, right below it.
        const auto isOpenGroup = [this](int id) {
            return isGroup(id) && m_project.layersWithin(id).contains(m_project.layers.first().id);
        };
        QMap<QString, int> drawings;
        for (const Field& drawing : field["drawings"].members()) {
            // A released build saved pasted layers with the drawings of the project that they came from.
            if (const int cel = drawing.integer(1, highestId); m_project.cels.contains(cel)) {
                drawings.insert(drawing.key(), cel);
            }
        }
        const Layer layer{.id = idIn(field["id"], [this](int id) { return m_project.layer(id) == nullptr; }),
                          .name = field["name"].text(),
                          .kind = field["kind"].choice(layerKindNames),
                          .parent = field["parent"] ? idIn(field["parent"], isOpenGroup) : 0,
                          .isVisible = field["visible"].booleanOr(true),
                          .isLocked = field["locked"].booleanOr(false),
                          .locksAlpha = field["locksAlpha"].booleanOr(false),
                          .isClipped = field["clipped"].booleanOr(false),
                          .carry = carryIn(field),
                          .opacityPercent = field["opacity"].integer(0, 100),
                          .blend = field["blend"].choice(blendModeNames),
                          .bone = field["bone"].textOr({}),
                          .drawings = drawings,
                          .otherKeys =
                              keysOtherThan(field, {"id", "name", "kind", "parent", "visible", "locked",
                                                    "locksAlpha", "clipped", "followsHead", "carry",
                                                    "opacity", "blend", "bone", "drawings"})};
        m_project.layers.prepend(layer);
    }

    /// Adds its size to `pixels`, and refuses it past `mostPixels`, before anything is decoded.
    StoredImage imageIn(const Field& field, qint64& pixels, qint64 mostPixels) {
        const QString name = field.text();
        const std::optional<ImageHeader> header = readImageHeader(m_files.value(name));
        const QSize svg = header ? QSize() : svgPartSize(m_files.value(name));
        if (!header && !svg.isValid()) {
            field.refuse(formatText(Tr::tr("names “%1”, which is missing or damaged"), name));
        }
        pixels += std::min<qint64>(header ? header->width : svg.width(), limits::imageSide) *
                  std::min<qint64>(header ? header->height : svg.height(), limits::imageSide);
        if (pixels > mostPixels) {
            field.refuse(formatText(Tr::tr("takes the project past its limit of %1 million pixels"),
                                    mostPixels / 1'000'000));
        }
        m_project.otherFiles.remove(name);
        return m_images.contains(name) ? m_images[name]
                                       : *m_images.insert(name, StoredImage(m_files.value(name)));
    }

    void readCels(const QList<Field>& fields) {
        qint64 pixels = 0;
        QList<StoredImage> images;
        for (const Field& field : fields) {
            const int id = idIn(field["id"], [this](int each) { return !m_project.cels.contains(each); });
            const auto [x, y] = field["corner"].pair(-limits::placementOffset, limits::placementOffset);
            images.append(imageIn(field["image"], pixels, limits::projectPixels));
            m_project.cels.insert(id, {images.last(), {x, y}, field["imported"].booleanOr(false)});
        }
        if (const qsizetype bad =
                mapAcrossCores(images, [](const StoredImage& image) { return image.pixels().isNull(); })
                    .indexOf(true);
            bad >= 0) {
            fields[bad]["image"].refuse(
                formatText(Tr::tr("names “%1”, which is missing or damaged"), fields[bad]["image"].text()));
        }
    }

    std::optional<Carry> carryIn(const Field& layer) {
        if (const Field carry = layer["carry"]) {
            return Carry{carry["kind"].choice(carryKindNames), carry["toSkin"].booleanOr(true)};
        }
        if (layer["followsHead"].booleanOr(false) &&
            layer["kind"].choice(layerKindNames) == Layer::Kind::Paint) {
            m_headLayers.insert(layer["id"].integer(1, std::numeric_limits<int>::max()),
                                CarryNote::State::Source);
            return Carry{Carry::Kind::Paint};
        }
        return std::nullopt;
    }

    void readCarryNotes(const Field& notes, ProjectFrame& frame) {
        for (const Field& note : notes.items()) {
            const int layer = idIn(note["layer"], [this](int id) { return m_project.layer(id) != nullptr; });
            const auto coordinate = [&](const char* key) {
                return note[key].number(-limits::placementOffset, limits::placementOffset);
            };
            frame.carried.insert(layer, {note["state"].choice(carryStateNames),
                                         {coordinate("x"), coordinate("y")},
                                         note["pinned"].booleanOr(false)});
        }
        // A layer that followed the head keeps each drawing where it was. The first becomes the source for
        // new frames.
        for (auto&& [layer, state] : m_headLayers.asKeyValueRange()) {
            if (const CelUse use = frame.cels.value(layer); use.cel != 0) {
                frame.carried.insert(layer,
                                     {std::exchange(state, CarryNote::State::Own),
                                      use.placement.map(QRectF(m_project.cels[use.cel].rect()).center())});
            } else {
                frame.carried.insert(layer, {CarryNote::State::Skipped});
            }
        }
    }

    void readFrame(const Field& field) {
        ProjectFrame frame{
            .placement = placementIn(field["placement"]),
            .fringeKeys = fringeKeysIn(field["fringeKey"]),
            .tuckedInto = field["tuckedInto"] ? std::optional(field["tuckedInto"].rect()) : std::nullopt,
            .hardensEdges = field["hardensEdges"].booleanOr(false),
            .pose = field["pose"] ? std::optional(poseIn(field["pose"])) : std::nullopt,
            .otherKeys = keysOtherThan(field, {"id", "placement", "cels", "fringeKey", "tuckedInto",
                                               "hardensEdges", "pose", "importedPose", "carried"})};
        if (const Field pose = field["importedPose"]) {
            frame.importedPose = pose.integer(0, limits::importPoses);
        }
        for (const Field& use : field["cels"].items()) {
            const int layer = idIn(use["layer"], [&](int id) {
                return m_project.layer(id) != nullptr && !isGroup(id) && !frame.cels.contains(id);
            });
            frame.cels.insert(layer,
                              {idIn(use["cel"], [this](int id) { return m_project.cels.contains(id); }),
                               placementIn(use["placement"])});
        }
        readCarryNotes(field["carried"], frame);
        m_project.frames.insert(idIn(field["id"], [this](int id) { return !m_project.frames.contains(id); }),
                                frame);
    }

    ImportSource sourceIn(const Field& field) {
        constexpr int highestTolerance = 255;
        ImportSource source{.name = field["name"].text(),
                            .isStrip = field["strip"].booleanOr(false),
                            .isReversed = field["reversed"].booleanOr(false),
                            .layer = field["layer"].integer(0, highestId),
                            .adjustment = placementIn(field["adjustment"])};
        if (const Field count = field["poseCount"]) {
            source.poseCount = count.integer(1, limits::importPoses);
        }
        if (const Field key = field["key"]) {
            source.key = key.text() == "none" ? KeyChoice{KeyChoice::Kind::None}
                                              : KeyChoice{KeyChoice::Kind::Named, rgbIn(key)};
        }
        source.key.tolerance = field["tolerance"].integer(0, highestTolerance);
        if (field["cuts"]) {
            std::ranges::transform(itemsUpTo(field["cuts"], 0, limits::importPoses),
                                   std::back_inserter(source.cuts.emplace()),
                                   [](const Field& cut) { return cut.integer(0, limits::placementOffset); });
        }
        const auto clicksIn = [](const Field& list) {
            QList<QPoint> clicks;
            for (const Field& click : itemsUpTo(list, 0, limits::strokePoints)) {
                clicks.append(pointIn(click).toPoint());
            }
            return clicks;
        };
        source.keptClutter = clicksIn(field["keep"]);
        source.gapClicks = clicksIn(field["gaps"]);
        for (const Field& stroke : itemsUpTo(field["strokes"], 0, limits::importPoses)) {
            source.strokes.append({clicksIn(stroke["points"]), stroke["keeps"].booleanOr(false)});
        }
        for (const Field& pick : itemsUpTo(field["picks"], 0, limits::importPoses)) {
            source.picks.append(pick.integer(0, limits::importPoses));
        }
        qint64 pixels = 0;
        for (const Field& picture : itemsUpTo(field["pictures"], 1, limits::importPoses)) {
            source.pictures.append(imageIn(picture["image"], pixels, limits::importPixels));
            source.durationsMs.append(picture["durationMs"].number(0, highestId));
        }
        return source;
    }

    void readClip(const Field& field) {
        const QList<Field> frames = itemsUpTo(field["frames"], 1, limits::projectFrames);
        const auto count = static_cast<int>(frames.size());
        const QList<Field> durations = itemsUpTo(field["durationsMs"], count, count);
        ProjectClip clip{
            .id = idIn(
                field["id"],
                [this](int id) { return std::ranges::count(m_project.clips, id, &ProjectClip::id) == 0; }),
            .name = field["name"].text(),
            .variant = field["variant"].textOr({}),
            .playback = field["playback"].choice(playbackNames),
            .fallback = field["fallback"].textOr({}),
            .poster = field["poster"].integer(0, count - 1),
            .source = field["source"] ? std::optional(sourceIn(field["source"])) : std::nullopt,
            .motion = field["motion"].textOr({}),
            .energy = field["energy"] ? field["energy"].number(0, 2) : 1,
            .otherKeys = keysOtherThan(field, {"id", "name", "variant", "frames", "durationsMs", "playback",
                                               "fallback", "poster", "source", "motion", "energy"})};
        for (int step = 0; step < count; ++step) {
            clip.steps.append({idIn(frames[step], [this](int id) { return m_project.frames.contains(id); }),
                               std::clamp(durations[step].number(0, highestId), 1.0, longestStepMs)});
        }
        m_project.clips.append(clip);
    }

    const FileSet& m_files;
    QHash<QString, StoredImage> m_images;
    Project m_project;
    /// What the next frame that has a drawing on each becomes.
    QMap<int, CarryNote::State> m_headLayers;
};

} // namespace

ReadResult<Project> decodeProject(const QByteArray& bytes, const QDir& folder) {
    const ReadResult<FileSet> files = readZip(bytes);
    if (!files) {
        return files.error();
    }
    return readProjectEntries(*files, folder);
}

ReadResult<Project> readProjectEntries(const FileSet& files, const QDir& folder,
                                       const QHash<QString, StoredImage>& decoded) {
    if (!files.contains(projectManifest)) {
        return ReadFailure{.cause =
                               Tr::tr("This zip has no project.json, so it is not a Skinsmith project.")};
    }
    if (files.value(projectManifest).size() > limits::projectManifestBytes) {
        return ReadFailure{ReadFailure::Kind::TooLarge,
                           formatText(Tr::tr("Its project.json is over the limit of %1 MB."),
                                      limits::projectManifestBytes / limits::megabyte)};
    }
    const JsonDocument manifest = parseJson(files.value(projectManifest));
    if (manifest.failure) {
        return ReadFailure{
            .cause = errorIn(projectManifest, manifest.failure->cause, manifest.failure->line).message};
    }
    try {
        const Project project = ProjectReader(files, decoded).read(Field(manifest.root), folder);
        const std::optional<QString> excess = whyPastLimits(project);
        return excess ? ReadResult<Project>(ReadFailure{ReadFailure::Kind::TooLarge, *excess}) : project;
    } catch (const BinaryRefusal& refusal) {
        return refusal.failure;
    } catch (const FieldError& error) {
        return ReadFailure{.cause = errorIn(projectManifest, error.cause, error.line).message};
    }
}

} // namespace skinsmith
