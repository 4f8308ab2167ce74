#include "widgets/desktop/desktop_pet.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "widgets/common/controls.h"

#include <QBitmap>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QWindow>

namespace skinsmith {
namespace {

/// X may have no compositor, and then shows a soft pixel as a dark one.
QRegion shapeOf(const QImage& picture, QSize size) {
    const int faintest = QGuiApplication::platformName() == "xcb" ? solidAlpha : 1;
    const QImage shape = mapPixels(picture.scaled(size).convertToFormat(QImage::Format_ARGB32),
                                   [=](QRgb pixel) { return qAlpha(pixel) >= faintest ? qRgb(0, 0, 0) : 0; });
    const QRegion region(QBitmap::fromImage(shape.createAlphaMask()));
    // An empty mask is no mask, and a blank frame would show as a box.
    return region.isEmpty() ? QRegion(0, 0, 1, 1) : region;
}

} // namespace

DesktopPet::DesktopPet(const Document& document)
    : QWidget(nullptr,
              Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::NoDropShadowWindowHint),
      m_document(document) {
    constexpr int tickMs = 16;
    constexpr int marginPx = 48;
    setAttribute(Qt::WA_TranslucentBackground);
    setAttribute(Qt::WA_MacAlwaysShowToolWindow);
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Desktop pet"));
    setCursor(Qt::OpenHandCursor);
    m_clock.start();
    const QList<int> widths = document.inspection().contract.displayWidths;
    m_width = widths.value((widths.size() - 1) / 2, document.inspection().skin.frameSize.width());
    takeSkin();
    move(screen()->availableGeometry().bottomRight() - QPoint(width() + marginPx, height() + marginPx));

    m_following = connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        const QList<Frame> before = m_life.skin().frames;
        takeSkin();
        // A sheet that is painted on may give all its frames new pictures of the same pixels.
        const auto edited = std::ranges::find_if(change.frames, [&](int frame) {
            return !looksIdentical(before[frame].pixels(), m_life.skin().frames[frame].pixels());
        });
        if (edited != change.frames.end()) {
            m_life.showEdited(*edited, nowMs());
        }
    });
    connect(&document, &QObject::destroyed, this, &QWidget::close);
    connect(&m_ticker, &QTimer::timeout, this, &DesktopPet::tick);
    m_ticker.start(tickMs);
}

bool DesktopPet::canBePlaced() {
    return !QGuiApplication::platformName().startsWith("wayland");
}

void DesktopPet::takeSkin() {
    const Inspection& inspection = m_document.inspection();
    if (!inspection.skin.hasFrames()) {
        close();
        return;
    }
    m_life.setSkin(inspection.skin, inspection.contract);
    addMenuActions();
    setShownWidth(m_width);
}

void DesktopPet::addMenuActions() {
    constexpr int lastDigit = 9;
    // One of them may be in the menu that is open.
    for (QAction* action : actions()) {
        removeAction(action);
        action->deleteLater();
    }
    const auto add = [this](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        QAction* action = addAction(text, key, this, run);
        action->setShortcutVisibleInContextMenu(true);
        return action;
    };
    const auto separate = [this] { addAction(QString())->setSeparator(true); };
    const Skin& skin = m_life.skin();
    for (int clip = 0; clip < skin.clips.size(); ++clip) {
        if (skin.clips[clip].role == Clip::Role::Animation) {
            add(plainMenuText(skin.clips[clip].name()),
                clip < lastDigit ? QKeySequence(Qt::Key_1 + clip) : QKeySequence(),
                [=, this] { m_life.play(clip, nowMs()); });
        }
    }
    separate();
    add(tr("A Day of Work"), Qt::Key_D, [this] { m_life.playDay(nowMs()); });
    separate();
    for (const int width : m_document.inspection().contract.displayWidths) {
        add(formatText(tr("%1 px Wide"), width), {}, [=, this] { setShownWidth(width); });
    }
    separate();
    add(tr("Close"), Qt::Key_Escape, [this] { close(); });
}

void DesktopPet::setShownWidth(int width) {
    const QSize cell = m_life.skin().frameSize;
    m_width = width;
    setFixedSize(width, std::max(1, width * cell.height() / cell.width()));
    showFrame(m_life.frameAt(nowMs()));
}

void DesktopPet::tick() {
    const QPointF offset = mapFromGlobal(QCursor::pos()) - rect().center();
    m_life.seePointer(offset * m_life.skin().frameSize.width() / width(), nowMs());
    if (const FrameRef frame = m_life.frameAt(nowMs()); frame != m_frame) {
        showFrame(frame);
    }
}

void DesktopPet::showFrame(FrameRef frame) {
    m_frame = frame;
    const QImage& pixels = m_life.skin().frameAt(frame).pixels();
    const QSize shown = size() * devicePixelRatioF();
    const bool isEnlarged = shown.width() >= 2 * pixels.width();
    m_picture = pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                    .scaled(shown, Qt::IgnoreAspectRatio,
                            isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
    setMask(shapeOf(m_picture, size()));
    update();
}

void DesktopPet::closeEvent(QCloseEvent* /*event*/) {
    m_ticker.stop();
    disconnect(m_following);
}

void DesktopPet::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawImage(rect(), m_picture);
}

void DesktopPet::moveBy(QPoint step) {
    move(pos() + step);
    m_life.move(step.x(), nowMs());
}

void DesktopPet::mousePressEvent(QMouseEvent* event) {
    m_grip = event->globalPosition().toPoint() - pos();
    if (event->button() == Qt::LeftButton && !canBePlaced()) {
        windowHandle()->startSystemMove();
    }
}

void DesktopPet::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        moveBy(event->globalPosition().toPoint() - m_grip - pos());
    }
}

void DesktopPet::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void DesktopPet::keyPressEvent(QKeyEvent* event) {
    constexpr int stride = 8;
    static const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (arrows.contains(event->key())) {
        moveBy(stride * arrows[event->key()]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace skinsmith
