#include "widgets/review/identity_view.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/image/size_solver.h"
#include "core/reduce/face.h"
#include "widgets/carry/pin_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/frame_cards.h"
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace skinsmith {

namespace {

/// Round the face, or where that usually is.
QRectF firstSpotIn(const Frame& frame) {
    QRectF spot(0, 0, frame.size().height() / 4.0, frame.size().height() / 4.0);
    spot.moveCenter(QRectF(frame.pixels().rect()).center());
    if (frame.metrics().solid.count == 0) {
        return spot;
    }
    const Face face = Face::foundIn(frame);
    if (face.eyes.isEmpty()) {
        spot.moveCenter(faceZoneOf(frame).center());
    } else {
        spot.setSize(spot.size().expandedTo(QSizeF(2, 2) * face.spread()));
        spot.moveCenter(face.centre());
    }
    return spot;
}

} // namespace

IdentityView::IdentityView(DocumentManager& documents, QWidget* parent)
    : QWidget(parent),
      m_documents(documents),
      m_usual(new PinView(tr("Spot"))),
      m_side(new QSpinBox),
      m_list(new QListWidget) {
    // Twice the usual spot, so that it is enlarged even if that means scrolling.
    constexpr int leastCardWidth = 108;
    new FrameCards(
        m_list, tr("The spot in every frame"),
        [this](int row) -> std::optional<FrameCards::Look> {
            if (row >= m_views.size()) {
                return std::nullopt;
            }
            FrameCards::Look look{m_pictures[row]};
            if (m_views[row].isOdd()) {
                look.mark = Glyph::Warning;
            } else if (!m_views[row].isSure) {
                look.mark = Glyph::Hidden;
            }
            return look;
        },
        leastCardWidth);
    m_side->setAccessibleName(tr("Size of the spot"));
    m_side->setPrefix(tr("Size") + ' ');
    m_side->setSuffix(tr(" px"));
    m_side->setRange(4, 256);
    m_side->setKeyboardTracking(false);
    QLabel* advice = makeLabel(
        tr("Click the face, a badge or anything else that should stay the same. Odd frames come first."),
        LabelLook::Quiet);
    advice->setWordWrap(true);
    auto* side = new QWidget;
    side->setFixedWidth(220);
    m_usual->setFixedHeight(250);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 6, 0, 6);
    column->addWidget(m_usual);
    column->addWidget(m_side);
    column->addWidget(advice, 1, Qt::AlignTop);
    setLayout(makeRow({side, m_list}, 6));

    connect(m_usual, &PinView::pressed, this, [this] { m_usual->hold(0); });
    connect(m_usual, &PinView::pinDropped, this, &IdentityView::lookAgain);
    connect(m_side, &QSpinBox::valueChanged, this, &IdentityView::lookAgain);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row < m_views.size() && m_documents.skin().contains(m_views[row].frame)) {
            m_documents.player().selectFrame(m_views[row].frame);
        }
    });
    connect(m_list, &QListWidget::activated, this, &IdentityView::frameActivated);
    connect(&documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened) {
            m_usual->setPins({});
            showSpots({});
        }
        if (change != DocumentManager::Change::Checked) {
            takeSkin();
        }
    });
}

void IdentityView::showEvent(QShowEvent* /*event*/) {
    if (m_isStale) {
        takeSkin();
    }
}

void IdentityView::takeSkin() {
    m_isStale = !isVisible();
    if (m_isStale || !m_documents.hasSkin()) {
        return;
    }
    const Frame& first = m_documents.skin().frameAt({});
    m_usual->setFrame(first, printable(m_documents.skin().placeOf({})));
    if (m_usual->pins().isEmpty()) {
        const QRectF spot = firstSpotIn(first);
        m_usual->setPins({spot.center()});
        const QSignalBlocker blocker(m_side);
        m_side->setValue(qRound(spot.height()));
    }
    lookAgain();
}

void IdentityView::lookAgain() {
    if (!m_documents.hasSkin() || m_usual->pins().isEmpty()) {
        return;
    }
    runInBackground(
        this,
        [skin = m_documents.skin(), spot = m_usual->pins().first(), side = m_side->value()] {
            return viewsOfSpot(skin, spot, side);
        },
        [this, request = ++m_latestRequest](const QList<SpotView>& views) {
            if (request == m_latestRequest) {
                showSpots(views);
            }
        });
}

void IdentityView::showSpots(const QList<SpotView>& views) {
    const Skin& skin = m_documents.skin();
    ++m_latestRequest;
    m_list->clear();
    m_pictures.clear();
    m_views = views;
    m_views.removeIf([&](const SpotView& view) { return !skin.contains(view.frame); });
    for (const SpotView& view : std::as_const(m_views)) {
        m_pictures.append(Frame(view.picture));
        QString whole = printable(skin.placeOf(view.frame));
        if (!view.isSure || view.isOdd()) {
            whole = formatText(view.isOdd() ? tr("%1: it looks different") : tr("%1: its place is unsure"),
                               whole);
        }
        m_list->addItem(formatText("%1 %2", printable(skin.clips[view.frame.clip].name()), view.frame.index));
        m_list->item(m_list->count() - 1)->setToolTip(plainToolTip(whole));
        m_list->item(m_list->count() - 1)->setData(Qt::AccessibleTextRole, whole);
    }
}

} // namespace skinsmith
