#include "widgets/review/note_layer.h"

#include "core/base/text.h"
#include "core/review/standing.h"
#include "widgets/common/painting.h"
#include "widgets/review/review_dialogs.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace skinsmith {

namespace {

constexpr QRgb pinColour = 0xffffb020;

void paintPinNumber(QPainter& painter, QPointF middle, const QString& number) {
    const QRectF bubble(middle - QPointF(9, 9), QSizeF(18, 18));
    drawCard(painter, bubble, pinColour, Qt::black, 9);
    drawElided(painter, bubble.toRect(), number, bolder(painter.font()), Qt::black, Qt::AlignHCenter);
}

/// Around the pixels and beside them, so that they can still be seen and mended.
void paintPin(QPainter& painter, const Viewport& viewport, const QRect& area, const QString& number) {
    const double room = area.size() == QSize(1, 1) ? 6 : 2;
    const QRectF box = viewport.toView(QRectF(area)).adjusted(-room, -room, room, room);
    drawCard(painter, box.adjusted(-1, -1, 1, 1), {}, Qt::black, room + 1);
    drawCard(painter, box, {}, pinColour, room);
    if (!number.isEmpty()) {
        paintPinNumber(painter, box.topRight() + QPointF(7, -7), number);
    }
}

} // namespace

NoteLayer::NoteLayer(ReviewSession& session, Canvas& canvas)
    : QObject(&canvas), m_session(session), m_canvas(canvas) {
    canvas.addLayer(this);
    canvas.installEventFilter(this);
    connect(&session.isPinning, &ChangeNotifier::changed, this, [this] {
        m_start.reset();
        m_area = {};
        m_canvas.setCursor(m_session.isPinning.value() ? Qt::CrossCursor : m_usualCursor);
        m_canvas.update();
    });
    connect(session.pinNote, &QAction::triggered, this, [this] {
        if (m_session.isPinning.value()) {
            finish({});
            return;
        }
        m_usualCursor = m_canvas.cursor();
        m_session.documents.player().setPlaying(false);
        m_session.isPinning.set(true);
    });
}

void NoteLayer::paintOver(QPainter& painter, const CanvasScene& scene) {
    constexpr int cardWidth = 210;
    const ThemeColours& colours = themeColours();
    const QFont font = smaller(m_canvas.font());
    const Skin& skin = scene.inspection.skin;
    painter.save();
    int top = m_session.isPinning.value() ? 38 : 6;
    const QList<ReviewNote> notes = notesOn(skin, scene.current);
    for (qsizetype index = 0; index < notes.size(); ++index) {
        const QString text = printable(notes[index].text.left(160).replace('\n', ' '));
        const int height =
            QFontMetrics(font).boundingRect(0, 0, cardWidth - 38, 0, Qt::TextWordWrap, text).height() + 12;
        const QRect card(m_canvas.width() - cardWidth - 6, top, cardWidth, height);
        top = card.bottom() + 5;
        drawCard(painter, card, withAlpha(colours.window, 235), colours.border);
        painter.setFont(font);
        painter.setPen(isStale(notes[index], skin) ? colours.quietText : colours.text);
        painter.drawText(card.adjusted(32, 6, -6, -6), Qt::TextWordWrap, text);
        paintPinNumber(painter, card.topLeft() + QPoint(16, 14), toText(index + 1));
        if (!notes[index].area.isEmpty()) {
            paintPin(painter, scene.viewport, notes[index].area, toText(index + 1));
        }
    }
    if (!m_area.isEmpty()) {
        paintPin(painter, scene.viewport, m_area, {});
    } else if (m_session.isPinning.value()) {
        const QString advice = tr("Click a point or drag a region. T again: the whole frame. Esc: cancel.");
        QRect card(0, 6, std::min(m_canvas.width(), QFontMetrics(font).horizontalAdvance(advice) + 24), 26);
        card.moveLeft((m_canvas.width() - card.width()) / 2);
        drawCard(painter, card, colours.window, pinColour);
        drawElided(painter, card, advice, font, colours.text, Qt::AlignHCenter);
    }
    painter.restore();
}

bool NoteLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!m_session.isPinning.value()) {
        return false;
    }
    if (event->type() == QEvent::Hide) {
        m_session.isPinning.set(false);
    }
    if (dynamic_cast<QTabletEvent*>(event) != nullptr) {
        // It then comes again as the mouse's, and draws nothing.
        event->ignore();
        return true;
    }
    if (auto* key = dynamic_cast<QKeyEvent*>(event)) {
        return takeKey(*key);
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return mouse != nullptr && takeMouse(*mouse);
}

bool NoteLayer::takeMouse(const QMouseEvent& event) {
    const QSize size = m_session.documents.skin().frameAt(m_session.documents.player().frame()).size();
    const QPointF art = m_canvas.viewport().toArt(m_canvas.viewport().fromWidget(event.position()));
    const QPoint pixel(std::clamp(qFloor(art.x()), 0, size.width() - 1),
                       std::clamp(qFloor(art.y()), 0, size.height() - 1));
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        m_start = pixel;
    }
    if (!m_start) {
        return event.button() == Qt::RightButton;
    }
    m_area = QRect::span(*m_start, pixel);
    m_canvas.update();
    if (event.type() == QEvent::MouseButtonRelease) {
        m_start.reset();
        finish(m_area);
    }
    return true;
}

bool NoteLayer::takeKey(QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape) {
        return false;
    }
    event.accept();
    m_session.isPinning.set(event.type() != QEvent::KeyPress);
    return true;
}

void NoteLayer::finish(const QRect& area) {
    askForNewNote(m_session, QRect(area), &m_canvas);
    m_session.isPinning.set(false);
}

} // namespace skinsmith
