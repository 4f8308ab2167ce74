#pragma once

#include "core/base/result.h"
#include "core/model/clip.h"

#include <QImage>
#include <QMap>

namespace skinsmith {

constexpr QSize stageSize(960, 600);

enum class Plane { Back, Front };

struct PropEffect {
    enum class Motion { Steady, Pulse, Rise };

    QImage art;
    Plane plane = Plane::Back;
    Motion motion = Motion::Steady;
};

struct Prop {
    QString id;
    QString name;
    /// Either may be null.
    QImage back;
    QImage front;
    /// The art's top-left corner, from the scene's ground point.
    QPoint position;
    std::optional<PropEffect> effect;
};

/// Prop ids by clip name. An empty id means no prop.
using Pairings = QMap<QString, QString>;

struct Scene {
    QString id;
    QString title;
    QString caption;
    QImage backdrop;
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

    const Scene* findScene(const QString& id) const;
    const Prop* findProp(const QString& id) const;
    /// By the scene's own pairing, else the pack's, under any of the clip's names.
    const Prop* pairedProp(const Scene& scene, const Clip& clip) const;
};

/// Reads a folder that holds `stage.yaml`, or that file; the built-in pack for an empty path.
Result<StagePack> loadStagePack(const QString& path = {});

} // namespace skinsmith
