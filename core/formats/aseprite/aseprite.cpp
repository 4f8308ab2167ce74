#include "core/formats/aseprite/aseprite.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/formats/aseprite/aseprite_file.h"
#include "core/image/colour_space.h"
#include "core/image/pixels.h"

#include <QFileInfo>
#include <QHash>

namespace skinsmith {

namespace {

/// Draws one frame as Aseprite does.
class AsepritePainter {
public:
    AsepritePainter(const AsepriteSprite& sprite, const AsepriteSprite::Frame& frame) : m_sprite(sprite) {
        for (const AsepriteSprite::Cel& cel : frame.cels) {
            if (sprite.layers[cel.layer].isShown) {
                add(cel);
            }
        }
    }

    QImage pictureOf(int group) const {
        QList<AsepriteSprite::Cel> cels = m_celsByGroup.value(group);
        std::ranges::stable_sort(cels, {}, [](const AsepriteSprite::Cel& cel) {
            return std::pair(cel.layer + cel.zIndex, cel.zIndex);
        });
        QImage picture = blankImage(m_sprite.size);
        for (const AsepriteSprite::Cel& cel : std::as_const(cels)) {
            const AsepriteSprite::Layer& layer = m_sprite.layers[cel.layer];
            blendOnto(picture,
                      layer.kind == AsepriteSprite::Layer::Kind::Group
                          ? pictureOf(cel.layer)
                          : cel.pixels.convertToFormat(QImage::Format_ARGB32),
                      cel.area.topLeft(), timesLevel(cel.opacity, layer.opacity), layer.blendMode);
        }
        return picture;
    }

private:
    /// An isolated group stands among its neighbours as one cel.
    void add(const AsepriteSprite::Cel& cel) {
        const int group = m_sprite.isolatesGroups ? m_sprite.layers[cel.layer].parent : -1;
        if (group >= 0 && !m_celsByGroup.contains(group)) {
            add({.layer = group});
        }
        m_celsByGroup[group].append(cel);
    }

    const AsepriteSprite& m_sprite;
    QHash<int, QList<AsepriteSprite::Cel>> m_celsByGroup;
};

ReadResult<TaggedFrames> taggedFramesOf(const AsepriteSprite& sprite) {
    TaggedFrames tagged{QList<Animation::Picture>(sprite.frames.size())};
    for (const TaggedFrames::Tag& tag : sprite.tags) {
        tagged.addTag(tag);
    }
    if (const std::optional<QString> cause = whyTooManyTaggedFrames(tagged.tags)) {
        return ReadFailure{ReadFailure::Kind::TooLarge, *cause};
    }
    std::ranges::transform(sprite.frames, tagged.frames.begin(), [&](const AsepriteSprite::Frame& frame) {
        return Animation::Picture{inSrgb(AsepritePainter(sprite, frame).pictureOf(-1), sprite.colourSpace),
                                  frame.durationMs};
    });
    return tagged;
}

/// A layer's id is its index and one.
void addAsepriteLayers(LayeredArt& art, const AsepriteSprite& sprite, int group) {
    using enum AsepriteSprite::Layer::Kind;
    for (int index = group + 1; index < sprite.layers.size(); ++index) {
        const AsepriteSprite::Layer& own = sprite.layers[index];
        if (own.parent != group) {
            continue;
        }
        addAsepriteLayers(art, sprite, index);
        const QString mode =
            blendModeName(own.blendMode).replace('_', '-').replace("addition", "add").remove("hsl-");
        const Layer::Kind drawn = own.isReference ? Layer::Kind::Reference : Layer::Kind::Paint;
        art.project.layers.append({.id = index + 1,
                                   .name = own.name,
                                   .kind = own.kind == Group ? Layer::Kind::Group : drawn,
                                   .parent = group + 1,
                                   .isVisible = own.isVisible,
                                   .opacityPercent = qRound(own.opacity / 2.55),
                                   .blend = art.blendModeFor(own.name, mode)});
        if (own.kind == Tilemap) {
            art.losses.append(formatText(Tr::tr("The tiles of “%1” became plain pixels."), own.name));
        }
    }
}

void addAsepriteFrames(LayeredArt& art, const AsepriteSprite& sprite) {
    QHash<qint64, int> ids;
    for (const AsepriteSprite::Frame& own : sprite.frames) {
        ProjectFrame frame;
        for (const AsepriteSprite::Cel& cel : own.cels) {
            if (!ids.contains(cel.pixels.cacheKey())) {
                // A project's cel has no opacity of its own.
                const auto faded = [&](QRgb pixel) { return blended(0, pixel, cel.opacity, 0); };
                const Cel drawn = Cel::cropped(
                    mapPixels(cel.pixels.convertToFormat(QImage::Format_ARGB32), faded), cel.area.topLeft());
                ids.insert(cel.pixels.cacheKey(), drawn.rect().isEmpty() ? 0 : art.project.addCel(drawn));
            }
            if (const int id = ids.value(cel.pixels.cacheKey()); id != 0) {
                frame.cels.insert(cel.layer + 1, {id});
            }
            if (cel.zIndex != 0) {
                art.losses.append(formatText(
                    Tr::tr("“%1” changes its place among the layers in some frames. It now keeps one place."),
                    sprite.layers[cel.layer].name));
            }
        }
        art.project.addFrame(frame);
    }
}

} // namespace

ReadResult<TaggedFrames> decodeAseprite(const QByteArray& bytes) {
    const ReadResult<AsepriteSprite> sprite = parseAseprite(bytes, AsepriteCels::Shown);
    return sprite ? taggedFramesOf(*sprite) : sprite.error();
}

ReadResult<LayeredArt> decodeAsepriteLayers(const QByteArray& bytes) {
    const ReadResult<AsepriteSprite> sprite = parseAseprite(bytes, AsepriteCels::All);
    // What is hidden may be all that takes it past a limit.
    const ReadResult<TaggedFrames> merged = sprite ? taggedFramesOf(*sprite) : decodeAseprite(bytes);
    if (!merged) {
        return merged.error();
    }
    LayeredArt art{.project = {.cell = merged->frames.first().pixels.size()}, .merged = *merged};
    if (!sprite || sprite->layers.size() > limits::projectLayers) {
        art.losses.append(sprite ? tooManyLayersText() : sprite.error().cause);
        return art;
    }
    addAsepriteLayers(art, *sprite, -1);
    addAsepriteFrames(art, *sprite);
    art.convertLayersToSrgb(sprite->colourSpace);
    for (int id = static_cast<int>(sprite->layers.size()); id > 0 && !sprite->isolatesGroups; --id) {
        art.passThrough(id);
    }
    return art;
}

bool isAsepriteName(const QString& path) {
    return QStringList{"aseprite", "ase", "json"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace skinsmith
