#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/zip_writer.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/puppet_data.h"
#include "core/image/image_header.h"

#include <QColor>

namespace skinsmith {

namespace {

DataNode withOtherKeys(DataNode node, const QByteArray& otherKeys) {
    node.children.removeIf([](const DataNode& member) { return member.kind == DataNode::Kind::Null; });
    if (!otherKeys.isEmpty()) {
        node.children += parseJson(otherKeys).root.children;
    }
    return node;
}

/// Null leaves a key out.
template <typename Value>
DataNode dataUnless(bool isUsual, const Value& value) {
    return isUsual ? DataNode() : dataOf(value);
}

DataNode placementData(const Placement& placement) {
    if (placement == Placement()) {
        return DataNode();
    }
    return withOtherKeys(dataMap({{"scale", dataOf(placement.scale)},
                                  {"offset", dataOf(QList{placement.offset.x(), placement.offset.y()})},
                                  {"flipped", dataUnless(!placement.isFlipped, true)}}),
                         {});
}

DataNode identityData(const SkinIdentity& identity) {
    DataNode data = dataMap({{"id", dataOf(identity.id)}, {"name", dataOf(identity.name)}});
    for (const auto& [key, text] :
         {std::pair("description", identity.description),
          {"version", identity.version},
          {"author", identity.author},
          {"license", identity.licence},
          {"sourceRevision", identity.sourceRevision},
          {"badge", identity.badge ? nameOf(*identity.badge, badgeNames) : QString()}}) {
        data.set(key, dataUnless(text.isEmpty(), text));
    }
    data.set("rightsConfirmed", dataUnless(!identity.rightsConfirmed, true));
    return withOtherKeys(data, {});
}

DataNode layerData(const Layer& layer) {
    DataNode drawings = dataMap({});
    for (const auto& [name, cel] : layer.drawings.asKeyValueRange()) {
        drawings.set(name, dataOf(cel));
    }
    return withOtherKeys(
        dataMap({{"id", dataOf(layer.id)},
                 {"name", dataOf(layer.name)},
                 {"kind", dataOf(nameOf(layer.kind, layerKindNames))},
                 {"parent", dataUnless(layer.parent == 0, layer.parent)},
                 {"visible", dataUnless(layer.isVisible, false)},
                 {"locked", dataUnless(!layer.isLocked, true)},
                 {"locksAlpha", dataUnless(!layer.locksAlpha, true)},
                 {"clipped", dataUnless(!layer.isClipped, true)},
                 {"carry", layer.carry ? dataMap({{"kind", dataOf(nameOf(layer.carry->kind, carryKindNames))},
                                                  {"toSkin", dataOf(layer.carry->isToSkin)}})
                                       : DataNode()},
                 {"bone", dataUnless(layer.bone.isEmpty(), layer.bone)},
                 {"drawings", layer.drawings.isEmpty() ? DataNode() : drawings},
                 {"opacity", dataOf(layer.opacityPercent)},
                 {"blend", dataOf(nameOf(layer.blend, blendModeNames))}}),
        layer.otherKeys);
}

DataNode fringeKeysData(const QList<QRgb>& keys) {
    QList<DataNode> colours;
    for (const QRgb key : keys) {
        colours.append(dataOf(QColor(key).name()));
    }
    return colours.size() > 1 ? dataList(colours) : colours.value(0);
}

DataNode frameData(int id, const ProjectFrame& frame) {
    QList<DataNode> cels;
    for (const auto& [layer, use] : frame.cels.asKeyValueRange()) {
        cels.append(withOtherKeys(dataMap({{"layer", dataOf(layer)},
                                           {"cel", dataOf(use.cel)},
                                           {"placement", placementData(use.placement)}}),
                                  {}));
    }
    QList<DataNode> notes;
    for (const auto& [layer, note] : frame.carried.asKeyValueRange()) {
        notes.append(withOtherKeys(dataMap({{"layer", dataOf(layer)},
                                            {"state", dataOf(nameOf(note.state, carryStateNames))},
                                            {"x", dataOf(note.place.x())},
                                            {"y", dataOf(note.place.y())},
                                            {"pinned", dataUnless(!note.isPinned, true)}}),
                                   {}));
    }
    return withOtherKeys(
        dataMap({{"id", dataOf(id)},
                 {"placement", placementData(frame.placement)},
                 {"cels", dataList(cels)},
                 {"carried", notes.isEmpty() ? DataNode() : dataList(notes)},
                 {"fringeKey", fringeKeysData(frame.fringeKeys)},
                 {"tuckedInto", dataUnless(!frame.tuckedInto, frame.tuckedInto.value_or(QRect()))},
                 {"importedPose", dataUnless(!frame.importedPose, frame.importedPose.value_or(0))},
                 {"pose", frame.pose ? poseData(*frame.pose) : DataNode()},
                 {"hardensEdges", dataUnless(!frame.hardensEdges, true)}}),
        frame.otherKeys);
}

class ProjectWriter {
public:
    explicit ProjectWriter(const Project& project) : m_project(project) {}

    Result<QByteArray> write(const QDir& folder) {
        QList<StoredImage> images;
        std::ranges::transform(m_project.cels, std::back_inserter(images), &Cel::image);
        for (const ProjectClip& clip : m_project.clips) {
            if (clip.source) {
                images += clip.source->pictures;
            }
        }
        if (mapAcrossCores(images, [](const StoredImage& image) {
                return image.encoded().isEmpty();
            }).contains(true)) {
            return Error{Tr::tr("Not written: the picture could not be encoded.")};
        }
        QList<std::pair<QString, QByteArray>> entries{{projectManifest, toJson(manifestData(folder))}};
        for (const auto& [name, bytes] : m_project.licenceFiles.asKeyValueRange()) {
            m_files.insert(projectLicenceFolder + name, bytes);
        }
        FileSet files = m_project.otherFiles;
        files.insert(m_files);
        std::copy(files.constKeyValueBegin(), files.constKeyValueEnd(), std::back_inserter(entries));
        files.insert(projectManifest, entries.first().second);
        if (const ReadResult<Project> read = readProjectEntries(files, folder, m_images); !read) {
            return Error{formatText(
                Tr::tr("Not written, because the project would not open again. Undo the last change. %1"),
                read.error().cause)};
        }
        return zipBytesOf(entries);
    }

private:
    /// Named by its content, so that equal images are stored once.
    DataNode imageData(const QString& folder, const StoredImage& image) {
        const std::optional<ImageHeader> header = readImageHeader(image.encoded());
        const QString name = formatText("%1/%2.%3", folder, image.fingerprint(),
                                        header ? nameOf(header->format, imageFormatNames) : "svg");
        m_files.insert(name, image.encoded());
        m_images.insert(name, image);
        return dataOf(name);
    }

    DataNode sourceData(const ImportSource& source) {
        QList<DataNode> pictures;
        for (const StoredImage& picture : source.pictures) {
            pictures.append(dataMap({{"image", imageData("sources", picture)},
                                     {"durationMs", dataOf(source.durationsMs.value(pictures.size()))}}));
        }
        const QString key =
            source.key.kind == KeyChoice::Kind::None ? "none" : QColor(source.key.colour).name();
        const auto clicksData = [](const QList<QPoint>& clicks) {
            QList<DataNode> points;
            std::ranges::transform(clicks, std::back_inserter(points), pointData);
            return clicks.isEmpty() ? DataNode() : dataList(points);
        };
        QList<DataNode> strokes;
        for (const CutStroke& stroke : source.strokes) {
            strokes.append(dataMap({{"keeps", dataOf(stroke.keeps)}, {"points", clicksData(stroke.points)}}));
        }
        return withOtherKeys(dataMap({{"name", dataOf(source.name)},
                                      {"layer", dataOf(source.layer)},
                                      {"poseCount", dataUnless(source.poseCount == 0, source.poseCount)},
                                      {"strip", dataOf(source.isStrip)},
                                      {"reversed", dataUnless(!source.isReversed, true)},
                                      {"key", dataUnless(source.key.kind == KeyChoice::Kind::Found, key)},
                                      {"tolerance", dataOf(source.key.tolerance)},
                                      {"cuts", dataUnless(!source.cuts, source.cuts.value_or(QList<int>()))},
                                      {"keep", clicksData(source.keptClutter)},
                                      {"gaps", clicksData(source.gapClicks)},
                                      {"strokes", strokes.isEmpty() ? DataNode() : dataList(strokes)},
                                      {"picks", dataUnless(source.picks.isEmpty(), source.picks)},
                                      {"adjustment", placementData(source.adjustment)},
                                      {"pictures", dataList(pictures)}}),
                             {});
    }

    DataNode clipData(const ProjectClip& clip) {
        QList<int> frames;
        QList<double> durations;
        for (const Step& step : clip.steps) {
            frames.append(step.frame);
            durations.append(step.durationMs);
        }
        return withOtherKeys(dataMap({{"id", dataOf(clip.id)},
                                      {"name", dataOf(clip.name)},
                                      {"variant", dataUnless(clip.variant.isEmpty(), clip.variant)},
                                      {"frames", dataOf(frames)},
                                      {"durationsMs", dataOf(durations)},
                                      {"playback", dataOf(nameOf(clip.playback, playbackNames))},
                                      {"fallback", dataUnless(clip.fallback.isEmpty(), clip.fallback)},
                                      {"poster", dataOf(clip.poster)},
                                      {"motion", dataUnless(clip.motion.isEmpty(), clip.motion)},
                                      {"energy", dataUnless(clip.energy == 1, clip.energy)},
                                      {"source", clip.source ? sourceData(*clip.source) : DataNode()}}),
                             clip.otherKeys);
    }

    DataNode manifestData(const QDir& folder) {
        const Project& project = m_project;
        const bool isBuiltIn = valueNamed(project.contract, builtInContractNames).has_value();
        const std::optional<BadgeMark>& badge = project.badgeMark;
        DataNode root = dataMap(
            {{"version", dataOf(projectVersion)},
             {"identity", identityData(project.identity)},
             {"contract", dataOf(isBuiltIn ? project.contract : folder.relativeFilePath(project.contract))},
             {"cell", dataOf(QList{project.cell.width(), project.cell.height()})},
             {"texture", dataOf(nameOf(project.texture, textureNames))},
             {"mouth", project.mouth ? dataOf(*project.mouth) : DataNode()},
             {"badge", badge ? dataMap({{"clip", dataOf(badge->clip)},
                                        {"frame", dataOf(badge->frame)},
                                        {"area", dataOf(badge->area)}})
                             : DataNode()},
             {"emblem", dataUnless(!project.isWithoutEmblem, false)},
             {"sprite", dataUnless(!project.isSprite, true)},
             {"spriteKind", project.kind ? dataOf(nameOf(*project.kind, spriteKindNames)) : DataNode()}});
        if (project.puppet) {
            root.set("puppet", puppetData(*project.puppet));
            if (project.puppet->canBeCutAgain()) {
                root.writableMember("puppet")->set("drawing", imageData("sources", project.puppet->drawing));
            }
        }
        for (const ExportTarget& target : project.exports) {
            DataNode data = dataMap(
                {{"format", dataOf(target.format)}, {"path", dataOf(folder.relativeFilePath(target.path))}});
            if (target.isVersion1Copy) {
                data.set("version1Copy", dataOf(true));
            }
            root.append("exports", data);
        }
        for (const Layer& layer : project.layers) {
            root.append("layers", layerData(layer));
        }
        for (const ProjectClip& clip : project.clips) {
            root.append("clips", clipData(clip));
        }
        for (const auto& [id, frame] : project.frames.asKeyValueRange()) {
            root.append("frames", frameData(id, frame));
        }
        for (const auto& [id, cel] : project.cels.asKeyValueRange()) {
            root.append("cels",
                        withOtherKeys(dataMap({{"id", dataOf(id)},
                                               {"image", imageData("cels", cel.image)},
                                               {"corner", dataOf(QList{cel.corner.x(), cel.corner.y()})},
                                               {"imported", dataUnless(!cel.isImported, true)}}),
                                      {}));
        }
        return withOtherKeys(root, project.otherKeys);
    }

    const Project& m_project;
    FileSet m_files;
    QHash<QString, StoredImage> m_images;
};

} // namespace

Result<QByteArray> encodeProject(const Project& project, const QDir& folder) {
    return ProjectWriter(project).write(folder);
}

} // namespace skinsmith
