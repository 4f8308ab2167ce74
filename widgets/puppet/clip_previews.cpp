#include "widgets/puppet/clip_previews.h"

#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

namespace {

constexpr int previewColumns = 3;

int stepOfKey(int key) {
    return key == Qt::Key_Right ? 1 : (key == Qt::Key_Left ? -1 : 0);
}

} // namespace

ClipPreviews::ClipPreviews(const Player& player, const QString& accessibleName, QWidget* parent)
    : QWidget(parent), m_player(player) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(180, 50);
    connect(&player, &Player::timeChanged, this, qOverload<>(&QWidget::update));
}

void ClipPreviews::showClips(const Skin& skin, const QStringList& titles) {
    m_skin = skin;
    m_titles = titles.mid(0, skin.clipCount());
    update();
}

void ClipPreviews::setChosen(int clip) {
    m_chosen = clip;
    update();
}

QRect ClipPreviews::cardOf(int clip) const {
    const int rows = std::max(1, static_cast<int>(m_titles.size() + previewColumns - 1) / previewColumns);
    const QSize card(width() / previewColumns, height() / rows);
    return {QPoint(clip % previewColumns * card.width(), clip / previewColumns * card.height()), card};
}

std::optional<int> ClipPreviews::clipAt(QPoint point) const {
    for (int clip = 0; clip < m_titles.size(); ++clip) {
        if (cardOf(clip).contains(point)) {
            return clip;
        }
    }
    return std::nullopt;
}

void ClipPreviews::paintEvent(QPaintEvent* /*event*/) {
    constexpr int titleHeight = 16;
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().ground);
    for (int index = 0; index < m_titles.size(); ++index) {
        const Clip& clip = m_skin.clips[index];
        const QRect card = cardOf(index).adjusted(2, 2, -2, -2);
        const int step =
            m_player.reducedMotion()
                ? clip.stepCount() / 2
                : clip.stepAt(std::fmod(m_player.sideBySideMs(), std::max(1.0, clip.durationMs())));
        drawCard(painter, card, QColor(0x55, 0x54, 0x60),
                 index == m_chosen ? themeColours().accent : QColor());
        drawThumbnail(painter, card.adjusted(2, titleHeight - 4, -2, -2), m_skin.frameAt({index, step}));
        drawElided(painter, QRect(card.x() + 6, card.y(), card.width() - 8, titleHeight), m_titles[index],
                   smaller(font()), Qt::white);
    }
}

void ClipPreviews::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> clip = clipAt(event->pos())) {
        emit clipChosen(*clip);
    }
}

bool ClipPreviews::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && stepOfKey(key->key()) != 0) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ClipPreviews::keyPressEvent(QKeyEvent* event) {
    const int next = m_chosen + stepOfKey(event->key());
    if (next != m_chosen && next >= 0 && next < m_titles.size()) {
        emit clipChosen(next);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ClipPreviews::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().size() == 1 &&
                       event->mimeData()->urls().constFirst().isLocalFile());
}

void ClipPreviews::dropEvent(QDropEvent* event) {
    if (const std::optional<int> clip = clipAt(event->position().toPoint())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        emit pictureDropped(*clip, event->mimeData()->urls().value(0).toLocalFile());
    }
}

} // namespace skinsmith
