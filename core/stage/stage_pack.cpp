#include "core/stage/stage_pack.h"

#include "core/data/field.h"
#include "core/data/yaml_parser.h"
#include "core/files/files.h"
#include "core/image/frame.h"

#include <QDir>
#include <QPainter>

namespace skinsmith {
namespace {

constexpr Names<PropEffect::Motion, 3> motionNames{{{PropEffect::Motion::Steady, "steady"},
                                                    {PropEffect::Motion::Pulse, "pulse"},
                                                    {PropEffect::Motion::Rise, "rise"}}};

void measureProp(Prop& prop) {
    QImage both(prop.size(), QImage::Format_ARGB32);
    both.fill(0);
    QPainter painter(&both);
    painter.drawImage(0, 0, prop.back.at(1));
    painter.drawImage(0, 0, prop.front.at(1));
    painter.end();
    const QRect solid = Frame(both).metrics().solid.bounds;
    prop.solid = solid.isEmpty() ? both.rect() : solid;
    prop.upper = Frame(both.copy(0, 0, both.width(), prop.solid.bottom() + 1 - (prop.solid.height() / 10)))
                     .metrics()
                     .solid.bounds;
}

/// In place of an inherited one that has its id.
template <typename Item>
void putItem(QList<Item>& items, const Item& item) {
    const auto earlier = std::ranges::find(items, item.id, &Item::id);
    (earlier != items.end() ? *earlier : items.emplaceBack()) = item;
}

class PackReader {
public:
    explicit PackReader(const QFileInfo& manifest) : m_folder(manifest.absoluteDir()) {
        m_pack.sourceFiles.append(manifest.absoluteFilePath());
    }

    StagePack read(const Field& root) {
        root.requireVersion(stagePackVersion);
        root.allowOnly({"version", "name", "extends", "scenes", "props", "pairings"});
        if (root["extends"]) {
            if (root["extends"].text() != "built-in") {
                root["extends"].refuse(Tr::tr("must be “built-in”"));
            }
            const QStringList own = m_pack.sourceFiles;
            m_pack = *loadStagePack();
            m_pack.sourceFiles = own;
        }

        m_pack.name = root["name"].textOr(m_folder.dirName());
        for (const Field& prop : fewItems(root["props"])) {
            putItem(m_pack.props, readProp(prop));
        }
        for (const Field& scene : fewItems(root["scenes"])) {
            putItem(m_pack.scenes, readScene(scene));
        }
        if (m_pack.scenes.isEmpty()) {
            root["scenes"].refuse(Tr::tr("must list at least one scene"));
        }
        m_pack.pairings.insert(readPairings(root["pairings"]));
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

    StageArt readArt(const Field& field, ArtFit fit) {
        const QString file = field.text();
        if (const std::optional<QString> why = whyPathEscapes(m_folder.path(), file)) {
            field.refuse(*why);
        }
        m_pack.sourceFiles.append(m_folder.filePath(file));
        const ReadResult<StageArt> art = StageArt::read(m_folder.filePath(file), fit);
        if (!art) {
            throw FieldError(errorIn(file, art.error().cause).message, field.line());
        }
        if (const QStringList undrawn = art->undrawnElements(); !undrawn.isEmpty()) {
            m_pack.warnings.append(
                errorIn(
                    file,
                    formatText(
                        Tr::tr(
                            "These parts of SVG are not drawn: %1. Export the picture as PNG to keep them."),
                        undrawn.join(", ")))
                    .message);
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

    QString newIdIn(const Field& field, const QString& kind, const QStringList& reserved) {
        const QString id = field["id"].text();
        if (id.isEmpty() || reserved.contains(id) || m_taken.contains({kind, id})) {
            field["id"].refuse(Tr::tr("is empty, reserved or taken"));
        }
        m_taken.append({kind, id});
        return id;
    }

    Prop readProp(const Field& field) {
        field.allowOnly(
            {"id", "name", "back", "front", "position", "effect", "scale", "flipped", "makesWay"});
        const QString id = newIdIn(field, "prop", {"none", "paired"});
        const bool hasArt = field["back"] || field["front"];
        const Prop* inherited = hasArt ? nullptr : m_pack.findProp(id);
        if (!hasArt && inherited == nullptr) {
            field.refuse(Tr::tr("needs “back” or “front” art"));
        }
        Prop prop =
            inherited != nullptr
                ? *inherited
                : Prop{.id = id,
                       .name = id,
                       .back = field["back"] ? readArt(field["back"], ArtFit::OwnSize) : StageArt(),
                       .front = field["front"] ? readArt(field["front"], ArtFit::OwnSize) : StageArt()};
        prop.name = field["name"].textOr(prop.name);
        if (hasArt || field["position"]) {
            prop.position = field["position"].point();
        }
        if (field["scale"]) {
            prop.scale = field["scale"].number(0.02, 4);
        }
        prop.isFlipped = field["flipped"].booleanOr(prop.isFlipped);
        prop.makesWay = field["makesWay"].booleanOr(prop.makesWay);
        if (const Field effect = field["effect"]) {
            effect.allowOnly({"art", "plane", "motion"});
            prop.effect = {readArt(effect["art"], ArtFit::OwnSize),
                           effect["plane"] ? effect["plane"].choice(planeNames) : Plane::Back,
                           effect["motion"] ? effect["motion"].choice(motionNames)
                                            : PropEffect::Motion::Steady};
        }
        measureProp(prop);
        return prop;
    }

    Scene readScene(const Field& field) {
        field.allowOnly({"id", "title", "caption", "backdrop", "ground", "scale", "pairings"});
        const QString id = newIdIn(field, "scene", {});
        const Scene* inherited = field["backdrop"] ? nullptr : m_pack.findScene(id);
        Scene scene = inherited != nullptr ? *inherited : Scene{.id = id, .title = id};
        if (inherited == nullptr || field["ground"]) {
            scene.ground = field["ground"].point();
        }
        if (!QRect(QPoint(), stageSize + QSize(1, 1)).contains(scene.ground)) {
            field["ground"].refuse(formatText(Tr::tr("must lie on the stage, which is %1"), stageSize));
        }
        if (inherited == nullptr) {
            scene.backdrop = readArt(field["backdrop"], ArtFit::CoverStage);
        }
        scene.title = field["title"].textOr(scene.title);
        scene.caption = field["caption"].textOr(scene.caption);
        if (field["scale"]) {
            scene.scale = field["scale"].number(0.1, 8);
        }
        scene.pairings.insert(readPairings(field["pairings"]));
        return scene;
    }

    QDir m_folder;
    StagePack m_pack;
    /// The kinds and ids that this file has listed.
    QList<std::pair<QString, QString>> m_taken;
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

QString stageManifestAt(const QString& path) {
    const QString given = path.isEmpty() ? ":/stage" : path;
    return QFileInfo(given).isDir() ? QDir(given).filePath("stage.yaml") : given;
}

Result<StagePack> loadStagePack(const QString& path) {
    const QString manifest = stageManifestAt(path);
    return readFields(manifest, readYamlFile(manifest),
                      [&](const Field& root) { return PackReader(QFileInfo(manifest)).read(root); });
}

} // namespace skinsmith
