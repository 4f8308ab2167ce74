#include "widgets/draw/draw_input.h"

#include "widgets/canvas/canvas.h"

#include <QKeyEvent>
#include <QTabletEvent>

namespace skinsmith {

DrawInput::DrawInput(DrawSession& session, Canvas& canvas)
    : QObject(&canvas), m_session(session), m_canvas(canvas) {
    canvas.installEventFilter(this);
    canvas.setTabletTracking(true);
    connect(&session.documents, &DocumentManager::changed, this, &DrawInput::dropGestureIfOutdated);
    connect(&session.documents.player(), &Player::frameChanged, this, &DrawInput::dropGestureIfOutdated);
    // An undo or a reload may take away the layer that is being drawn on.
    connect(&session.documents.history(), &QUndoGroup::indexChanged, this, [this] {
        if (m_gesture) {
            endGesture();
        }
    });
    follow(session.options, &ChangeNotifier::changed, this, [this] {
        // A polygon leaves the pointer free to choose another tool.
        if (m_gesture && m_session.options.value().tool != m_tool) {
            endGesture();
        }
        showCursor();
    });
}

bool DrawInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* point = dynamic_cast<QSinglePointEvent*>(event);
    const Device device = dynamic_cast<QTabletEvent*>(event) != nullptr ? Device::Pen : Device::Mouse;
    bool taken = false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TabletPress: taken = press(*point, device); break;
    case QEvent::MouseMove:
    case QEvent::TabletMove: taken = move(*point, device); break;
    case QEvent::MouseButtonRelease:
    case QEvent::TabletRelease: taken = release(*point, device); break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: taken = takeKey(*dynamic_cast<QKeyEvent*>(event)); break;
    case QEvent::FocusOut:
        m_holdsSpace = false;
        showCursor();
        break;
    default: break;
    }
    if (taken) {
        event->accept();
    }
    // The canvas follows the mouse too, for its readout.
    return taken && event->type() != QEvent::MouseMove;
}

Pointer DrawInput::pointerOf(const QSinglePointEvent& event) const {
    const auto* pen = dynamic_cast<const QTabletEvent*>(&event);
    const Placement toCell = m_session.area().toCell;
    return {
        toCell.inverted().map(m_canvas.viewport().toArt(m_canvas.viewport().fromWidget(event.position()))),
        pen != nullptr ? pen->pressure() : 1,
        event.button() == Qt::RightButton,
        event.pointerType() == QPointingDevice::PointerType::Eraser,
        event.modifiers(),
        1 / (m_canvas.viewport().scale() * toCell.scale)};
}

bool DrawInput::press(const QSinglePointEvent& event, Device device) {
    const ToolOptions& options = m_session.options.value();
    DocumentManager& documents = m_session.documents;
    if (m_gesture) {
        return true;
    }
    if (!documents.hasSkin() || options.tool == Tool::Hand || m_holdsSpace ||
        (event.button() != Qt::LeftButton && event.button() != Qt::RightButton)) {
        return false;
    }
    m_canvas.setFocus(Qt::MouseFocusReason);
    documents.player().setPlaying(false);
    m_press = pointerOf(event);
    const bool arranges = (options.tool == Tool::Move || options.tool == Tool::Warp || options.selects()) &&
                          !m_press.isEraserEnd;
    // Selecting and picking change no layer, and a move finds out for itself.
    const bool sparesActiveLayer = arranges || options.tool == Tool::Picker ||
                                   m_press.holds(Qt::AltModifier) ||
                                   (options.hasScope() && !m_session.cels().isEmpty());
    if (const std::optional<QString> reason = m_session.whyUnpaintable(); reason && !sparesActiveLayer) {
        m_session.setNotice(*reason);
        return true;
    }
    m_session.setNotice({});
    m_device = device;
    m_tool = options.tool;
    m_button = event.button();
    m_frame = documents.player().frame();
    m_original = m_session.frame().pixels();

    m_gesture = arranges ? startArranging(m_session, m_press) : startPainting(m_session, m_press, m_lastEnd);
    m_gesture->move(m_press);
    return true;
}

bool DrawInput::move(const QSinglePointEvent& event, Device device) {
    if (m_gesture && device == m_device) {
        Pointer pointer = pointerOf(event);
        pointer.isSecondary = m_press.isSecondary;
        m_gesture->move(pointer);
        emit m_session.captionChanged(m_gesture->caption());
    }
    // A nib and its stroke repaint only their own places.
    if (m_gesture && !m_session.options.value().hasNib()) {
        m_canvas.update();
    }
    return m_gesture != nullptr;
}

bool DrawInput::release(const QSinglePointEvent& event, Device device) {
    if (!m_gesture || device != m_device || event.button() != m_button) {
        return m_gesture != nullptr;
    }
    if (!m_gesture->endsAt(pointerOf(event))) {
        return true;
    }
    m_lastEnd = pointerOf(event).pixel();
    std::exchange(m_gesture, nullptr)->finish();
    endGesture();
    return true;
}

bool DrawInput::takeKey(QKeyEvent& event) {
    static const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool isPress = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat()) {
            m_holdsSpace = event.type() != QEvent::KeyRelease;
        }
        showCursor();
        return true;
    }
    if (m_gesture) {
        // No shortcut runs in mid-stroke.
        if (isPress && event.key() == Qt::Key_Escape) {
            m_session.setNotice({});
            endGesture();
        } else if (isPress && m_session.options.value().tool == Tool::Polygon &&
                   (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
            std::exchange(m_gesture, nullptr)->finish();
            endGesture();
        }
        return true;
    }
    if (event.key() == Qt::Key_Escape && m_session.selection()) {
        m_session.select(isPress ? std::nullopt : m_session.selection());
        return true;
    }
    const ToolOptions& options = m_session.options.value();
    const bool nudges =
        m_session.documents.hasSkin() && (options.tool == Tool::Move || m_session.selection());
    if (!arrows.contains(event.key()) || event.modifiers().testFlag(Qt::AltModifier) ||
        !m_session.documents.hasSkin()) {
        return false;
    }
    constexpr int stride = 8;
    const QPoint step = arrows[event.key()] * (event.modifiers().testFlag(Qt::ShiftModifier) ? stride : 1);
    if (isPress && nudges) {
        m_session.transform(tr("Nudge"), QTransform::fromTranslate(step.x(), step.y()));
    } else if (isPress && step.x() != 0) {
        m_session.documents.player().stepBy(step.x() < 0 ? -1 : 1);
    }
    return true;
}

void DrawInput::endGesture() {
    m_gesture.reset();
    m_original = {};
    m_session.endLive();
    emit m_session.captionChanged({});
}

void DrawInput::dropGestureIfOutdated() {
    const DocumentManager& documents = m_session.documents;
    if (m_gesture && (!documents.hasSkin() || documents.player().frame() != m_frame ||
                      m_session.frame().pixels() != m_original)) {
        endGesture();
    }
}

void DrawInput::showCursor() {
    const Tool tool = m_session.options.value().tool;
    const Qt::CursorShape ofTool = tool == Tool::Move ? Qt::SizeAllCursor : Qt::CrossCursor;
    m_canvas.setCursor(m_holdsSpace || tool == Tool::Hand ? Qt::OpenHandCursor : ofTool);
}

} // namespace skinsmith
