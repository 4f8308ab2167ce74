#include "widgets/timeline/layer_rows.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_geometry.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <ranges>

namespace skinsmith {

namespace {

/// A linked drawing is a bead on a string.
void paintCelMark(QPainter& painter, const QRect& box, const QColor& ink, bool isLinked) {
    const QPointF centre = QRectF(box).center();
    if (isLinked) {
        painter.fillRect(QRectF(box.left() - 1, centre.y() - 0.5, box.width() + 2, 1), ink);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawEllipse(centre, 3.5, 3.5);
}

} // namespace

class LayerRows::Legend final : public QWidget {
public:
    explicit Legend(LayerRows& rows) : m_rows(rows) {
        setFixedWidth(76);
        connect(&rows, &LayerRows::scrolled, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect line(8, m_rows.y(), width() - 8, rowHeight);
        for (const Layer& layer : m_rows.shownLayers()) {
            drawElided(painter, line.adjusted(layer.parent != 0 ? 6 : 0, 0, 0, 0), printable(layer.name),
                       smaller(font()),
                       layer.id == m_rows.m_documents.activeLayer() ? themeColours().accent
                                                                    : themeColours().quietText);
            line.translate(0, rowHeight);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { m_rows.chooseLayerAt(event->pos().y() - m_rows.y()); }
    void wheelEvent(QWheelEvent* event) override { m_rows.wheelEvent(event); }

private:
    LayerRows& m_rows;
};

LayerRows::LayerRows(DocumentManager& documents, QWidget* parent) : QWidget(parent), m_documents(documents) {
    setAccessibleName(tr("Layers in each frame"));
    setMinimumHeight(2 * rowHeight);
    connect(&documents, &DocumentManager::changed, this, [this] { scrollTo(m_firstRow); });
    const auto letGo = [this] {
        m_held.reset();
        m_target.reset();
    };
    connect(&documents, &DocumentManager::rearranged, this, letGo);
    connect(&documents.player(), &Player::frameChanged, this, letGo);
    connect(&documents, &DocumentManager::activeLayerChanged, this, &LayerRows::showActiveLayer);
    connect(&documents, &DocumentManager::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&documents.player(), &Player::frameChanged, this, qOverload<>(&QWidget::update));
}

QWidget* LayerRows::makeLegend() {
    return new Legend(*this);
}

QRect LayerRows::boxOf(int layer, int step) const {
    const QList<Layer> layers = shownLayers();
    const auto row = static_cast<int>(std::ranges::find(layers, layer, &Layer::id) - layers.begin());
    const QRect column =
        StripGeometry(m_documents.skin().clips[m_documents.player().frame().clip], size()).boxOf(step);
    return row < layers.size() ? QRect(column.x(), row * rowHeight, column.width(), rowHeight) : QRect();
}

void LayerRows::paintEvent(QPaintEvent* event) {
    if (!m_documents.hasSkin()) {
        return;
    }
    const ThemeColours& colours = themeColours();
    const Steps selected = m_documents.selectedSteps();
    const Clip& clip = m_documents.skin().clips[selected.clip];
    const StripGeometry strip(clip, size());
    const QList<Layer> layers = shownLayers();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int step = 0; step < clip.stepCount(); ++step) {
        QRect box(strip.boxOf(step).x() + 1, 0, strip.boxOf(step).width() - 2, rowHeight - 1);
        if (box.right() < event->rect().left() || box.left() > event->rect().right()) {
            continue;
        }
        const ProjectFrame frame = m_documents.baked().frameAt(clip.steps[step].frame);
        for (const Layer& layer : layers) {
            const bool isActive = layer.id == m_documents.activeLayer();
            painter.fillRect(box, isActive && selected.indices.contains(step) ? colours.selection
                                  : isActive                                  ? colours.raised
                                                                              : colours.panel);
            const QColor ink =
                withAlpha(isActive ? colours.accent : colours.quietText, layer.isVisible ? 255 : 90);
            if (const int cel = frame.cels.value(layer.id).cel; cel != 0) {
                paintCelMark(painter, box, ink, m_documents.project().usesOf(cel) > 1);
            }
            box.translate(0, rowHeight);
        }
    }
    if (m_target) {
        drawCard(painter, boxOf(m_target->layer, m_target->step).adjusted(1, 0, -1, -1), {}, colours.accent,
                 2);
    }
}

void LayerRows::mousePressEvent(QMouseEvent* event) {
    if (!m_documents.hasSkin()) {
        return;
    }
    Steps steps = m_documents.selectedSteps();
    const Clip& clip = m_documents.skin().clips[steps.clip];
    const int step = clip.stepAt(StripGeometry(clip, size()).timeAt(event->position().x()));
    const int current = m_documents.player().frame().index;
    const std::optional<Slot> pressed = slotAt(event->position());
    chooseLayerAt(event->pos().y());
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        // The present frame stays so, since it is the one whose drawing would be linked into the others.
        steps.indices = everyStepOf(m_documents.skin(), steps.clip)
                            .indices.mid(std::min(step, current), std::abs(step - current) + 1);
        m_documents.selectSteps(steps, current);
    } else if (event->button() == Qt::LeftButton || !steps.indices.contains(step)) {
        m_documents.selectSteps({steps.clip, {step}});
        m_held = event->button() == Qt::LeftButton ? pressed : std::nullopt;
    }
}

void LayerRows::mouseMoveEvent(QMouseEvent* event) {
    if (!m_held) {
        return;
    }
    const CelRef held = celIn(*m_held);
    const std::optional<Slot> slot = slotAt(event->position());
    m_target = slot != m_held && m_documents.project().frames.value(held.frame).cels.contains(held.layer)
                   ? slot
                   : std::nullopt;
    update();
}

void LayerRows::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Slot> held = std::exchange(m_held, std::nullopt);
    const std::optional<Slot> target = std::exchange(m_target, std::nullopt);
    update();
    if (!held || !target) {
        return;
    }
    const bool copies = event->modifiers().testFlag(Qt::ControlModifier);
    if (m_documents.change(copies ? tr("Copy a drawing") : tr("Move a drawing"),
                           (copies ? withCelCopied : withCelsSwapped)(m_documents.project(), celIn(*held),
                                                                      celIn(*target)))) {
        m_documents.setActiveLayer(target->layer);
        m_documents.selectSteps({m_documents.player().frame().clip, {target->step}});
    }
}

std::optional<LayerRows::Slot> LayerRows::slotAt(QPointF point) const {
    const QList<Layer> layers = shownLayers();
    const int row = qFloor(point.y() / rowHeight);
    if (row < 0 || row >= layers.size()) {
        return std::nullopt;
    }
    const Clip& clip = m_documents.skin().clips[m_documents.player().frame().clip];
    return Slot{layers[row].id, clip.stepAt(StripGeometry(clip, size()).timeAt(point.x()))};
}

CelRef LayerRows::celIn(Slot slot) const {
    const int frame = m_documents.skin().poolIndexOf({m_documents.player().frame().clip, slot.step});
    return {m_documents.baked().frameIds[frame], slot.layer};
}

void LayerRows::wheelEvent(QWheelEvent* event) {
    scrollTo(m_firstRow - m_wheel.take(event->angleDelta().y()));
}

void LayerRows::resizeEvent(QResizeEvent* /*event*/) {
    showActiveLayer();
}

QList<Layer> LayerRows::shownLayers() const {
    const QList<Layer>& layers = m_documents.project().layers;
    return QList<Layer>(layers.rbegin(), layers.rend()).mid(m_firstRow, height() / rowHeight);
}

void LayerRows::chooseLayerAt(int y) {
    if (const QList<Layer> layers = shownLayers(); y >= 0 && y / rowHeight < layers.size()) {
        m_documents.setActiveLayer(layers[y / rowHeight].id);
    }
}

void LayerRows::scrollTo(int firstRow) {
    const auto count = static_cast<int>(m_documents.project().layers.size());
    m_firstRow = std::clamp(firstRow, 0, std::max(0, count - (height() / rowHeight)));
    update();
    emit scrolled();
}

void LayerRows::showActiveLayer() {
    const auto layers = std::views::reverse(m_documents.project().layers);
    const auto row =
        static_cast<int>(std::ranges::find(layers, m_documents.activeLayer(), &Layer::id) - layers.begin());
    scrollTo(std::min(row, std::max(m_firstRow, row + 1 - (height() / rowHeight))));
}

} // namespace skinsmith
