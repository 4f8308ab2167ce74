#include "widgets/terminal/terminal_view.h"

#include "core/base/text.h"
#include "core/render/half_blocks.h"
#include "core/rules/named_rules.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {
namespace {

constexpr int avatarSide = halfBlockSize.width();
/// A common character cell is 8×16, so a half block is 8×8.
constexpr int halfBlock = 8;
constexpr int terminalInset = 18;

} // namespace

TerminalView::TerminalView(DocumentManager& documents, AgentSession& session, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_session(session) {
    setAccessibleName(tr("Terminal"));
    setMinimumSize(380, 300);
    connect(&session, &AgentSession::changed, this, qOverload<>(&QWidget::update));
}

QRect TerminalView::trueSizeBox() const {
    const int side = avatarSide * halfBlock;
    return {width() - terminalInset - side, height() - terminalInset - side, side, side};
}

QRect TerminalView::enlargedBox() const {
    const int side =
        std::max(1, (std::min(width(), height()) - (2 * terminalInset)) / avatarSide) * avatarSide;
    return {(width() - side) / 2, (height() - side) / 2, side, side};
}

void TerminalView::paintEvent(QPaintEvent* /*event*/) {
    const bool light = m_session.options.value().light;
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().ground);
    drawCard(painter, rect().adjusted(8, 8, -8, -8), QColor(light ? 0xfbfaf7 : 0x0c0c0e),
             themeColours().border, 8);
    if (!m_documents.hasSkin()) {
        return;
    }
    const QImage pixels = terminalPixelsOf(m_documents.skin().frameAt(m_documents.player().frame()));
    if (checksMouth()) {
        paintMouthCheck(painter);
    } else if (m_session.options.value().enlarged) {
        painter.drawImage(enlargedBox(), pixels);
    } else {
        painter.drawImage(trueSizeBox(), pixels);
        paintPrompt(painter, QColor(light ? 0x2a2826 : 0xd8d5d0));
    }
}

void TerminalView::mousePressEvent(QMouseEvent* event) {
    if (checksMouth() && event->button() == Qt::LeftButton && enlargedBox().contains(event->pos())) {
        m_dragStart = pixelAt(event->pos());
        m_draggedMouth = QRect(m_dragStart, m_dragStart);
        update();
    }
}

void TerminalView::mouseMoveEvent(QMouseEvent* event) {
    if (m_draggedMouth) {
        m_draggedMouth = QRect::span(m_dragStart, pixelAt(event->pos()));
        update();
    }
}

void TerminalView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    // A mere click would mark a one-pixel mouth.
    if (const std::optional<QRect> mouth = std::exchange(m_draggedMouth, std::nullopt);
        mouth && mouth->size() != QSize(1, 1)) {
        m_session.markMouth(mouth);
    }
    update();
}

bool TerminalView::checksMouth() const {
    return m_session.options.value().mouthCheck && m_documents.skin().isHalfBlock() &&
           m_documents.skin().frameSize == QSize(avatarSide, avatarSide);
}

QPoint TerminalView::pixelAt(QPoint point) const {
    const QRect box = enlargedBox();
    const auto cell = [&](int offset) {
        return std::clamp(offset * avatarSide / box.width(), 0, avatarSide - 1);
    };
    return {cell(point.x() - box.x()), cell(point.y() - box.y())};
}

void TerminalView::paintPrompt(QPainter& painter, const QColor& ink) const {
    QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    mono.setPixelSize(13);
    QRect line(terminalInset + 4, height() - terminalInset - 16, trueSizeBox().left() - terminalInset - 8,
               16);
    const QString status =
        formatText(tr("%1 · %2% used"), m_documents.skin().clips[m_documents.player().frame().clip].id,
                   m_session.options.value().contextPercent);
    drawElided(painter, line, status, mono, withAlpha(ink, 150));
    drawElided(painter, line.translated(0, -24), tr("> ship it_"), mono, ink);
    const QString transcript = tr("> fix the failing test\n\n• Read src/forge.cpp\n• Edited src/forge.cpp "
                                  "(+4 −1)\n• Ran the tests: 41 passed");
    painter.setPen(withAlpha(ink, 190));
    painter.drawText(
        QRect(line.x(), terminalInset, width() - (2 * line.x()), trueSizeBox().top() - terminalInset - 8),
        Qt::AlignBottom, transcript);
}

void TerminalView::paintMouthCheck(QPainter& painter) const {
    const Skin& skin = m_documents.skin();
    const Frame& base = skin.frameAt(talkingBaseOf(skin));
    const std::optional<QRect> mouth = m_draggedMouth ? m_draggedMouth : skin.mouth;
    const QRect box = enlargedBox();
    painter.setOpacity(0.55);
    painter.drawImage(box, terminalPixelsOf(base));
    painter.setOpacity(1);

    const bool isTooMuch = std::ranges::count(m_documents.findings(), rule::avatarMouth, &Finding::rule) > 0;
    const std::optional<int> talking = runtimeClip(skin, "talking");
    if (talking) {
        for (const Step& step : skin.clips[*talking].steps) {
            PixelQuery changed{.kind = PixelQuery::Kind::Changed, .base = base.pixels()};
            painter.drawImage(box, maskOf(skin.frames[step.frame], changed, 0xff3aa7ff));
            if (mouth || isTooMuch) {
                changed.allowed = mouth.value_or(QRect());
                painter.drawImage(box, maskOf(skin.frames[step.frame], changed, 0xffff2d6f));
            }
        }
    }
    if (mouth) {
        const int zoom = box.width() / avatarSide;
        painter.setPen(QPen(themeColours().accent, 2));
        painter.drawRect(QRect(box.topLeft() + (mouth->topLeft() * zoom), mouth->size() * zoom));
    }
}

} // namespace skinsmith
