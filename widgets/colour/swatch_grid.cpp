#include "widgets/colour/swatch_grid.h"

#include "core/render/frame_pictures.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace skinsmith {

namespace {

constexpr int swatchPitch = 19;

int swatchColumns(int width) {
    return std::max(1, width / swatchPitch);
}

} // namespace

SwatchGrid::SwatchGrid(const QString& accessibleName, QWidget* parent) : QWidget(parent) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(swatchPitch);
}

void SwatchGrid::setColours(const QList<QRgb>& colours) {
    if (colours != m_colours) {
        const int before = heightForWidth(width());
        m_colours = colours;
        if (heightForWidth(width()) != before) {
            updateGeometry();
        }
        update();
    }
}

void SwatchGrid::setCurrent(QRgb colour) {
    if (std::exchange(m_current, colour) != colour) {
        update();
    }
}

QRect SwatchGrid::boxOf(int index) const {
    const int columns = swatchColumns(width());
    return {index % columns * swatchPitch, index / columns * swatchPitch, swatchPitch - 1, swatchPitch - 1};
}

int SwatchGrid::heightForWidth(int width) const {
    return swatchPitch * std::max(1, (static_cast<int>(m_colours.size()) + swatchColumns(width) - 1) /
                                         swatchColumns(width));
}

bool SwatchGrid::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && colourAt(help->pos())) {
        QToolTip::showText(help->globalPos(), hexOf(*colourAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

void SwatchGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_colours.isEmpty()) {
        painter.setPen(themeColours().quietText);
        painter.drawText(QRect(0, 0, width(), swatchPitch), Qt::AlignVCenter, tr("None yet"));
    }
    for (int index = 0; index < m_colours.size(); ++index) {
        paintSwatch(painter, boxOf(index), m_colours[index]);
        painter.setPen(QColor(128, 128, 128, 70));
        painter.drawRect(boxOf(index).adjusted(0, 0, -1, -1));
        if (m_colours[index] == m_current) {
            painter.setPen(hasFocus() ? themeColours().accent : Qt::white);
            painter.drawRect(boxOf(index).adjusted(0, 0, -1, -1));
            painter.setPen(Qt::black);
            painter.drawRect(boxOf(index).adjusted(1, 1, -2, -2));
        }
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<QRgb> colour = colourAt(event->position().toPoint())) {
        emit picked(*colour, event->button());
    }
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    const int columns = swatchColumns(width());
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    if (!steps.contains(event->key()) || m_colours.isEmpty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    emit picked(m_colours[std::clamp<qsizetype>(m_colours.indexOf(m_current) + steps[event->key()], 0,
                                                m_colours.size() - 1)],
                Qt::LeftButton);
}

std::optional<QRgb> SwatchGrid::colourAt(QPoint point) const {
    const int columns = swatchColumns(width());
    const int index = (point.y() / swatchPitch * columns) + (point.x() / swatchPitch);
    if (point.x() >= columns * swatchPitch || index < 0 || index >= m_colours.size()) {
        return std::nullopt;
    }
    return m_colours[index];
}

void paintSwatch(QPainter& painter, const QRect& box, QRgb colour) {
    if (qAlpha(colour) < 255) {
        painter.setBrushOrigin(box.topLeft());
        painter.fillRect(box, checkerboard(box.height() / 4, false));
    }
    painter.fillRect(box, QColor::fromRgba(colour));
}

QString hexOf(QRgb colour) {
    return QColor(colour).name() +
           (qAlpha(colour) == 255 ? QString() : QString("%1").arg(qAlpha(colour), 2, 16, QChar('0')));
}

std::optional<QRgb> colourFromHex(const QString& text) {
    const QString digits = text.trimmed().remove('#');
    const QColor colour('#' + (digits.size() == 8 ? digits.right(2) + digits.left(6) : digits));
    if (colour.isValid() && (digits.size() == 3 || digits.size() == 6 || digits.size() == 8)) {
        return colour.rgba();
    }
    return std::nullopt;
}

} // namespace skinsmith
