#pragma once

#include "core/base/names.h"
#include "core/base/result.h"
#include "core/model/clip.h"
#include "core/stage/stage_art.h"

#include <QImage>
#include <QMap>

namespace skinsmith {

enum class Plane { Back, Front };

constexpr Names<Plane, 2> planeNames{{{Plane::Back, "back"}, {Plane::Front, "front"}}};

struct PropEffect {
    enum class Motion { Steady, Pulse, Rise };

    StageArt art;
    Plane plane = Plane::Back;
    Motion motion = Motion::Steady;
};

struct Prop {
    QString id;
    QString name;
    /// Either may be empty.
    StageArt back;
    StageArt front;
    /// The art's top-left corner, from the scene's ground point.
    QPoint position;
    std::optional<PropEffect> effect;
    double scale = 1;
    bool isFlipped = false;
    /// It moves right until it is clear of the character.
    bool makesWay = false;
    /// The box round its solid pixels, and the same above its lowest tenth, in its art's pixels.
    QRect solid;
    QRect upper;

    QSize size() const {
        return back.size().expandedTo(front.size()).expandedTo(effect ? effect->art.size() : QSize());
    }
};

/// Prop ids by clip name. An empty id means no prop.
using Pairings = QMap<QString, QString>;

struct Scene {
    QString id;
    QString title;
    QString caption;
    StageArt backdrop;
    QPoint ground;
    double scale = 1;
    Pairings pairings;
};

/// Scenes and props, rasterised and ready to draw. It has at least one scene.
struct StagePack {
    QString name;
    QList<Scene> scenes;
    QList<Prop> props;
    Pairings pairings;
    QStringList sourceFiles;

    /// Of what is in its files and will not be drawn.
    QStringList warnings;

    const Scene* findScene(const QString& id) const;
    const Prop* findProp(const QString& id) const;
    /// By the scene's own pairing, else the pack's, under any of the clip's names.
    const Prop* pairedProp(const Scene& scene, const Clip& clip) const;
};

constexpr int stagePackVersion = 2;

/// The file that loadStagePack() reads for that path.
QString stageManifestAt(const QString& path);

/// Reads a folder that holds `stage.yaml`, or that file; the built-in pack for an empty path.
Result<StagePack> loadStagePack(const QString& path = {});

} // namespace skinsmith
