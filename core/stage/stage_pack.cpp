#include "core/stage/stage_pack.h"

#include "core/data/field.h"
#include "core/data/yaml_parser.h"
#include "core/files/files.h"
#include "core/stage/stage_art.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr Names<Plane, 2> planeNames{{{Plane::Back, "back"}, {Plane::Front, "front"}}};
constexpr Names<PropEffect::Motion, 3> motionNames{{{PropEffect::Motion::Steady, "steady"},
                                                    {PropEffect::Motion::Pulse, "pulse"},
                                                    {PropEffect::Motion::Rise, "rise"}}};

class PackReader {
public:
    explicit PackReader(const QFileInfo& manifest) : m_folder(manifest.absoluteDir()) {
        m_pack.sourceFiles.append(manifest.absoluteFilePath());
    }

    StagePack read(const Field& root) {
        root.requireVersion(1);
        root.allowOnly({"version", "name", "scenes", "props", "pairings"});
        m_pack.name = root["name"].textOr(m_folder.dirName());
        for (const Field& prop : fewItems(root["props"])) {
            m_pack.props.append(readProp(prop));
        }
        for (const Field& scene : fewItems(root["scenes"])) {
            m_pack.scenes.append(readScene(scene));
        }
        if (m_pack.scenes.isEmpty()) {
            root["scenes"].refuse(Tr::tr("must list at least one scene"));
        }
        m_pack.pairings = readPairings(root["pairings"]);
        return m_pack;
    }

private:
    /// All art is held in memory, so there is a limit to how much of it a pack lists.
    static QList<Field> fewItems(const Field& list) {
        constexpr int mostItems = 64;
        QList<Field> items = list.items();
        if (items.size() > mostItems) {
            list.refuse(formatText(Tr::tr("has more than %1 entries"), mostItems));
        }
        return items;
    }

    QImage readArt(const Field& field, ArtFit fit) {
        const QString file = field.text();
        if (const std::optional<QString> why = whyPathEscapes(m_folder.path(), file)) {
            field.refuse(*why);
        }
        m_pack.sourceFiles.append(m_folder.filePath(file));
        const ReadResult<QImage> art = readStageArt(m_folder.filePath(file), fit);
        if (!art) {
            throw FieldError(errorIn(file, art.error().cause).message, field.line());
        }
        return *art;
    }

    Pairings readPairings(const Field& field) const {
        Pairings pairings;
        for (const Field& pairing : field.members()) {
            const QString id = pairing.text();
            if (id != "none" && m_pack.findProp(id) == nullptr) {
                pairing.refuse(formatText(Tr::tr("names the prop “%1”, which the pack does not have"), id));
            }
            pairings.insert(pairing.key(), id == "none" ? QString() : id);
        }
        return pairings;
    }

    Prop readProp(const Field& field) {
        field.allowOnly({"id", "name", "back", "front", "position", "effect"});
        const QString id = field["id"].text();
        if (id.isEmpty() || id == "none" || id == "paired" || m_pack.findProp(id) != nullptr) {
            field["id"].refuse(Tr::tr("is empty, reserved or taken"));
        }
        if (!field["back"] && !field["front"]) {
            field.refuse(Tr::tr("needs “back” or “front” art"));
        }
        Prop prop{.id = id,
                  .name = field["name"].textOr(id),
                  .back = field["back"] ? readArt(field["back"], ArtFit::OwnSize) : QImage(),
                  .front = field["front"] ? readArt(field["front"], ArtFit::OwnSize) : QImage(),
                  .position = field["position"].point()};
        if (const Field effect = field["effect"]) {
            effect.allowOnly({"art", "plane", "motion"});
            prop.effect = {readArt(effect["art"], ArtFit::OwnSize),
                           effect["plane"] ? effect["plane"].choice(planeNames) : Plane::Back,
                           effect["motion"] ? effect["motion"].choice(motionNames)
                                            : PropEffect::Motion::Steady};
        }
        return prop;
    }

    Scene readScene(const Field& field) {
        field.allowOnly({"id", "title", "caption", "backdrop", "ground", "scale", "pairings"});
        const QString id = field["id"].text();
        if (id.isEmpty() || m_pack.findScene(id) != nullptr) {
            field["id"].refuse(Tr::tr("is empty, reserved or taken"));
        }
        if (!QRect(QPoint(), stageSize + QSize(1, 1)).contains(field["ground"].point())) {
            field["ground"].refuse(formatText(Tr::tr("must lie on the stage, which is %1"), stageSize));
        }
        return {.id = id,
                .title = field["title"].textOr(id),
                .caption = field["caption"].textOr({}),
                .backdrop = readArt(field["backdrop"], ArtFit::CoverStage),
                .ground = field["ground"].point(),
                .scale = field["scale"] ? field["scale"].number(0.1, 8) : 1,
                .pairings = readPairings(field["pairings"])};
    }

    QDir m_folder;
    StagePack m_pack;
};

} // namespace

const Scene* StagePack::findScene(const QString& id) const {
    const auto found = std::ranges::find(scenes, id, &Scene::id);
    return found == scenes.end() ? nullptr : &*found;
}

const Prop* StagePack::findProp(const QString& id) const {
    const auto found = std::ranges::find(props, id, &Prop::id);
    return found == props.end() ? nullptr : &*found;
}

const Prop* StagePack::pairedProp(const Scene& scene, const Clip& clip) const {
    for (const Pairings& table : {scene.pairings, pairings}) {
        for (const QString& clipName : QStringList{clip.id} + clip.aliases) {
            if (table.contains(clipName)) {
                return findProp(table[clipName]);
            }
        }
    }
    return nullptr;
}

Result<StagePack> loadStagePack(const QString& path) {
    const QString given = path.isEmpty() ? ":/stage" : path;
    const QString manifest = QFileInfo(given).isDir() ? QDir(given).filePath("stage.yaml") : given;
    return readFields(manifest, readYamlFile(manifest),
                      [&](const Field& root) { return PackReader(QFileInfo(manifest)).read(root); });
}

} // namespace skinsmith
