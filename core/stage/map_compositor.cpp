#include "core/stage/map_compositor.h"

#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/render/frame_pictures.h"
#include "core/render/labels.h"
#include "core/rules/tile_seams.h"

#include <QPainter>

namespace skinsmith {

namespace {

constexpr QPoint mapCentre(480, 300);
constexpr QColor seamLight(0xff, 0x2d, 0x6f);

/// Cells are counted from the subject's.
bool isOnPath(QPoint cell) {
    return (cell.x() == -2 && cell.y() <= 1) || (cell.y() == 1 && cell.x() <= 0) ||
           (cell.x() == -4 && cell.y() >= 1);
}

bool isInPond(QPoint cell) {
    return cell.x() >= 2 && cell.y() >= 0 && cell.x() + cell.y() >= 5;
}

constexpr int wallRow = -3;
constexpr QPoint doorCell(-2, wallRow);
constexpr auto neighbourCells =
    std::to_array<QPoint>({{-5, -1}, {4, -2}, {2, -1}, {-1, 2}, {-6, 2}, {6, -1}, {1, 3}, {-4, -2}});

class MapPainter {
public:
    MapPainter(QImage& image, const MapScenery& scenery, const StageSetup& setup,
               const Inspection& inspection, FrameRef frame, double timeMs)
        : m_painter(&image),
          m_scenery(scenery),
          m_setup(setup),
          m_inspection(inspection),
          m_subject(inspection.skin.frameAt(frame)),
          m_timeMs(timeMs),
          m_cell(setup.map.cell()),
          m_kind(spriteOf(inspection.skin)->kind.value_or(SpriteKind::Other)) {
        const auto isSubject = [&](const MapSprite& sprite) {
            return sprite.id == spriteOf(inspection.skin)->id;
        };
        m_scenery.terrain.removeIf(isSubject);
        m_scenery.neighbours.removeIf(isSubject);
        m_origin = isOffset() ? mapCentre : mapCentre - QPoint(m_cell.width() / 2, m_cell.height() / 2);
    }

    void paint(const StageWords& words) {
        if (shows(StageLayer::Stage)) {
            forEachCell([this](QPoint cell) { paintGround(cell); });
        }
        if (shows(StageLayer::Props) && m_kind != SpriteKind::Terrain) {
            paintFurniture();
        }
        if (shows(StageLayer::Character)) {
            forEachCell([this](QPoint cell) {
                if (isSubjectCell(cell)) {
                    draw(m_subject, cell);
                }
            });
        }
        if (shows(StageLayer::Ui)) {
            paintTileAids();
            paintStageUi(m_painter, words);
        }
    }

private:
    bool shows(StageLayer layer) const { return m_setup.layers.testFlag(layer); }
    bool isOffset() const { return m_kind == SpriteKind::Terrain && m_setup.map.offset; }
    QRect boxOf(QPoint cell) const {
        return {m_origin + QPoint(cell.x() * m_cell.width(), cell.y() * m_cell.height()), m_cell};
    }

    template <typename Visit>
    void forEachCell(const Visit& visit) const {
        const int columns = (mapCentre.x() / m_cell.width()) + 1;
        const int rows = (mapCentre.y() / m_cell.height()) + 1;
        for (int y = -rows; y <= rows; ++y) {
            for (int x = -columns; x <= columns; ++x) {
                visit(QPoint(x, y));
            }
        }
    }

    bool isSubjectCell(QPoint cell) const {
        if (m_kind == SpriteKind::Terrain) {
            return m_scenery.terrain.isEmpty() || QRect(-4, -2, 9, 5).contains(cell);
        }
        // A piece of a building is shown joined to its like, and a door between walls.
        const bool repeats = m_kind == SpriteKind::Building && !isDoor();
        const bool runsDown = spriteOf(m_inspection.skin)->id.endsWith("_v");
        return cell.isNull() ||
               (repeats && cell.manhattanLength() == 1 && (runsDown ? cell.x() : cell.y()) == 0);
    }

    bool isDoor() const {
        return m_kind == SpriteKind::Building &&
               (spriteOf(m_inspection.skin)->id.contains("door") || m_inspection.skin.findClip("closed"));
    }

    /// By nearest neighbour, stretched to the cell.
    void draw(const Frame& frame, QPoint cell) {
        QImage& picture = m_pictures[frame.pixels().cacheKey()];
        if (picture.isNull()) {
            picture = pictureOf(frame).scaled(m_cell);
        }
        m_painter.drawImage(boxOf(cell).topLeft(), picture);
    }

    void paintGround(QPoint cell) {
        // As the game tints a cell that has no sheet.
        m_painter.fillRect(boxOf(cell), (cell.x() + cell.y()) % 2 == 0 ? QColor(0x4f6b4a) : QColor(0x4a6546));
        const QList<MapSprite>& terrain = m_scenery.terrain;
        if (terrain.isEmpty() || (m_kind == SpriteKind::Terrain && isSubjectCell(cell))) {
            return;
        }
        const bool hasFeatures = m_kind != SpriteKind::Terrain;
        const qsizetype pond = hasFeatures && isInPond(cell) ? terrain.size() - 1 : 0;
        draw(terrain[hasFeatures && terrain.size() > 2 && isOnPath(cell) ? 1 : pond].frameAt(m_timeMs), cell);
    }

    void paintFurniture() {
        forEachCell([this](QPoint cell) {
            const bool flanksDoor = isDoor() && cell.y() == 0 && std::abs(cell.x()) == 1;
            const std::optional<MapSprite>& piece =
                cell == doorCell && m_scenery.door ? m_scenery.door : m_scenery.wall;
            if (m_scenery.wall && (cell.y() == wallRow || flanksDoor)) {
                draw(piece->frameAt(m_timeMs), cell);
            }
        });
        for (qsizetype index = 0;
             index < std::min<qsizetype>(m_scenery.neighbours.size(), std::ssize(neighbourCells)); ++index) {
            draw(m_scenery.neighbours[index].frameAt(m_timeMs), neighbourCells.at(index));
        }
    }

    /// Along the left or the top of `box`.
    void lightSeam(const Seam& seam, const QRectF& box, Qt::Orientation direction) {
        const double pitch =
            (direction == Qt::Horizontal ? box.height() : box.width()) / seam.standsOut.size();
        for (qsizetype index = 0; index < seam.standsOut.size(); ++index) {
            if (seam.standsOut[index]) {
                m_painter.fillRect(direction == Qt::Horizontal
                                       ? QRectF(box.x() - 1, box.y() + (index * pitch), 2, pitch)
                                       : QRectF(box.x() + (index * pitch), box.y() - 1, pitch, 2),
                                   seamLight);
            }
        }
    }

    Seam failingSeam(Qt::Orientation direction) const {
        const std::optional<SpriteRules>& rules = m_inspection.contract.sprites;
        const Seam seam = rules && m_setup.map.lightsSeams ? measureSeam(m_subject, direction) : Seam();
        return rules && seam.ratio >= rules->seamRatio ? seam : Seam();
    }

    void paintTileAids() {
        if (m_kind != SpriteKind::Terrain || !shows(StageLayer::Character)) {
            return;
        }
        const Seam across = failingSeam(Qt::Horizontal);
        const Seam down = failingSeam(Qt::Vertical);
        forEachCell([&](QPoint cell) {
            if (isSubjectCell(cell)) {
                lightSeam(isSubjectCell(cell - QPoint(1, 0)) ? across : Seam(), boxOf(cell), Qt::Horizontal);
                lightSeam(isSubjectCell(cell - QPoint(0, 1)) ? down : Seam(), boxOf(cell), Qt::Vertical);
            }
        });
        if (isOffset()) {
            paintOffsetInset(across, down);
        }
    }

    /// One tile, enlarged and rolled round by half. Marks outside it show where its edges now lie.
    void paintOffsetInset(const Seam& across, const Seam& down) {
        constexpr int side = 256;
        const QRect box(stageSize.width() - side - 38, 36, side, side);
        const QPoint middle = box.topLeft() + QPoint(side / 2, side / 2);
        m_painter.fillRect(box.adjusted(-14, -14, 14, 38), QColor(24, 15, 12));
        drawLabel(m_painter, QRect(box.x(), box.bottom() + 14, side, 20), Tr::tr("Offset by half a tile"),
                  {14, QFont::Normal, QColor(0xe6d3bb)}, Qt::AlignHCenter);
        m_painter.fillRect(QRect(middle.x() - 1, box.top() - 10, 2, side + 20),
                           across.standsOut.isEmpty() ? Qt::white : seamLight);
        m_painter.fillRect(QRect(box.left() - 10, middle.y() - 1, side + 20, 2),
                           down.standsOut.isEmpty() ? Qt::white : seamLight);
        m_painter.setBrushOrigin(middle);
        m_painter.fillRect(box, checkerboard(8, true));
        m_painter.fillRect(box, pictureOf(m_subject).scaled(side, side));
    }

    QPainter m_painter;
    MapScenery m_scenery;
    const StageSetup& m_setup;
    const Inspection& m_inspection;
    const Frame& m_subject;
    double m_timeMs;
    QSize m_cell;
    SpriteKind m_kind;
    QPoint m_origin;
    QHash<qint64, QImage> m_pictures;
};

} // namespace

StageWords mapWordsOf(const StageSetup& setup, const Skin& skin, int clip) {
    const QString cells =
        formatText(Tr::tr("%1 art in %2 map cells"), skin.frameAt({clip, 0}).size(), setup.map.cell());
    return {.title = setup.texts.title.value_or(catalogOf(skin) ? catalogOf(skin)->name() : QString()),
            .name = setup.texts.name.value_or(skin.identity.name),
            .state = setup.texts.state.value_or(skin.clips[clip].id),
            .status = setup.texts.status.value_or(
                skin.clips[clip].stepCount() > 1 && isSpriteSheet(skin)
                    ? formatText(Tr::tr("%1, at %2 fps"), cells, skin.clips[clip].fps())
                    : cells)};
}

QImage composeMap(const MapScenery& scenery, const StageSetup& setup, const Inspection& inspection,
                  FrameRef frame, double timeMs) {
    QImage image(stageSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    MapPainter(image, scenery, setup, inspection, frame, timeMs)
        .paint(mapWordsOf(setup, inspection.skin, frame.clip));
    return image;
}

} // namespace skinsmith
