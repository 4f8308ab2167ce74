#include "widgets/review/review_board.h"

#include "core/base/text.h"
#include "core/model/look.h"
#include "core/render/frame_pictures.h"
#include "core/review/standing.h"
#include "widgets/clips/clip_list.h"
#include "widgets/clips/clip_model.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/review/compass_view.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QVBoxLayout>

namespace skinsmith {

namespace {

QList<int> displayWidthsOf(const DocumentManager& documents) {
    constexpr int widest = 320;
    const Skin& skin = documents.skin();
    const QList<int>& widths = documents.contract().displayWidths;
    return widths.isEmpty() ? QList{std::clamp(skin.frameSize.width(), 16, widest)} : widths;
}

class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(const ReviewSession& session, const CompareSession& comparing, QListView* view)
        : QStyledItemDelegate(view), m_session(session), m_comparing(comparing), m_view(*view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        const QSize spacing = 2 * QSize(m_view.spacing(), m_view.spacing());
        const QSize room =
            m_view.maximumViewportSize() - QSize(m_view.verticalScrollBar()->sizeHint().width(), 0) - spacing;
        const QSize frame(2 * margin, option.fontMetrics.height() + (3 * margin) + 2);
        const QSize least = frame + QSize(groundCount * leastTile().width(), leastTile().height());
        const int count = std::max(1, m_session.documents.skin().clipCount());
        // The cards share all the room, in as many columns as makes the art largest.
        QSize best = least;
        double largest = 0;
        for (int columns = 1; columns <= std::max(1, room.width() / (least + spacing).width()); ++columns) {
            const QSize card =
                QSize(room.width() / columns, room.height() / ((count + columns - 1) / columns)) - spacing;
            const double side = std::min(1.0 * (card - frame).width() / (fills() ? 2 : groundCount),
                                         1.0 * (card - frame).height());
            if (columns == 1 || side > largest) {
                largest = side;
                best = card.expandedTo(least);
            }
        }
        return best;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const DocumentManager& documents = m_session.documents;
        const Skin& skin = documents.skin();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        drawCard(*painter, option.rect, isSelected ? colours.selection : colours.window,
                 isSelected ? colours.accent : QColor());

        paintGrounds(
            *painter,
            option.rect.adjusted(margin, option.fontMetrics.height() + (2 * margin) + 2, -margin, -margin),
            skin.frameAt({index.row(), index.data(ClipModel::StepRole).toInt()}));

        QRect line(option.rect.topLeft() + QPoint(margin + 1, margin),
                   QSize(option.rect.width() - (2 * margin) - 2, option.fontMetrics.height() + 2));
        const auto addMark = [&](Glyph glyph, const QColor& colour) {
            drawGlyph(*painter, QRect(line.right() - 15, line.y(), 16, line.height()), glyph, colour);
            line.adjust(0, 0, -20, 0);
        };
        if (const auto worst = static_cast<Severity>(index.data(ClipModel::SeverityRole).toInt());
            worst != Severity::Off) {
            addMark(glyphOf(worst), colourOf(worst, colours.dark));
        }
        if (std::ranges::count(skin.review.notes, skin.clips[index.row()].name(), &ReviewNote::clip) > 0) {
            addMark(Glyph::Comment, colours.accent);
        }
        if (m_comparing.hasChanged(index.row())) {
            addMark(Glyph::Compare, colours.accent);
        }
        const bool isReviewed = skin.clips[index.row()].role == Clip::Role::Animation;
        const Standing standing = standingOf(skin, index.row());
        if (isReviewed) {
            drawGlyph(*painter, QRect(line.x(), line.y(), 18, line.height()), glyphOf(standing),
                      colourOf(standing, colours.dark));
            line.adjust(23, 0, 0, 0);
        }
        const QString name = index.data().toString();
        drawElided(*painter, line, name, bolder(option.font), colours.text);
        line.adjust(QFontMetrics(bolder(option.font)).horizontalAdvance(name) + 8, 0, 0, 0);
        if (standing != Standing::Unreviewed || !isReviewed) {
            drawElided(*painter, line,
                       isReviewed ? (displayName(standing) + "  " +
                                     printable(currentVerdictOn(skin, index.row()).reason))
                                  : ReviewBoard::tr("Needs no verdict"),
                       smaller(option.font), colourOf(standing, colours.dark));
        }
    }

private:
    static constexpr int margin = 5;
    static constexpr int groundCount = 4;

    QSize displaySize() const {
        const QList<int> widths = displayWidthsOf(m_session.documents);
        const int width = widths.value(m_session.options.value().size.value_or(0), widths.first());
        return m_session.documents.skin().frameSize.expandedTo({1, 1}).scaled(width, 2 * width,
                                                                              Qt::KeepAspectRatio);
    }

    bool fills() const { return !m_session.options.value().size; }

    QSize leastTile() const { return fills() ? QSize(64, 110) : displaySize().expandedTo({72, 40}); }

    void paintGrounds(QPainter& painter, QRect room, const Frame& frame) const {
        // The blue is far from every key colour, so that a halo of any of them shows.
        const std::array<QBrush, groundCount> grounds{QColor(0xfafafa), QColor(0x0c0c0e), QColor(0x1668f2),
                                                      checkerboard(8, false)};
        if (fills()) {
            const QRect large(room.topLeft(), QSize(room.width() / 2, room.height()));
            painter.fillRect(large, QColor(0x55, 0x54, 0x60));
            drawThumbnail(painter, large, frame);
            room.setLeft(large.right() + 1);
        }
        const int columns = fills() ? 2 : groundCount;
        const QSize size(room.width() / columns, room.height() * columns / groundCount);
        for (int index = 0; index < groundCount; ++index) {
            const QRect tile(room.topLeft() +
                                 QPoint(index % columns * size.width(), index / columns * size.height()),
                             size);
            QRect box({}, displaySize().boundedTo(size));
            box.moveCenter(tile.center());
            painter.fillRect(tile, grounds.at(index));
            drawThumbnail(painter, box, frame);
        }
    }

    const ReviewSession& m_session;
    const CompareSession& m_comparing;
    const QListView& m_view;
};

QComboBox* makeSizeBox(ReviewSession& session) {
    auto* box = new QComboBox;
    box->setAccessibleName(ReviewBoard::tr("Display size"));
    box->setToolTip(ReviewBoard::tr("How wide the skin is drawn where it is used"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto show = [box, &session] {
        QStringList sizes{ReviewBoard::tr("Large and small")};
        for (const int width : displayWidthsOf(session.documents)) {
            sizes.append(formatText(ReviewBoard::tr("%1 px wide"), width));
        }
        const int chosen = session.options.value().size.value_or(-1) + 1;
        showEntries(box, sizes, chosen >= 0 && chosen < sizes.size() ? chosen : 0);
    };
    follow(session.documents, &DocumentManager::rearranged, box, show);
    QObject::connect(&session.options, &ChangeNotifier::changed, box, show);
    QObject::connect(box, &QComboBox::activated, &session, [&session](int index) {
        session.options.edit(
            [=](ReviewOptions& now) { now.size = index == 0 ? std::nullopt : std::optional(index - 1); });
    });
    return box;
}

} // namespace

ReviewBoard::ReviewBoard(ReviewSession& session, const CompareSession& comparing, QWidget* parent)
    : QWidget(parent) {
    DocumentManager& documents = session.documents;
    auto* cards = new ClipList(comparing);
    setUpCardGrid(cards, tr("Review board"), new CardDelegate(session, comparing, cards));
    connect(&comparing, &CompareSession::changed, cards->viewport(), qOverload<>(&QWidget::update));
    setFocusProxy(cards);
    connect(&session.options, &ChangeNotifier::changed, cards, [cards] {
        cards->doItemsLayout();
        cards->scrollTo(cards->currentIndex());
    });
    connect(cards, &QListView::doubleClicked, this, &ReviewBoard::clipActivated);

    QLabel* progress = makeLabel({}, LabelLook::Quiet);
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    progress->setAccessibleName(tr("Review progress"));
    follow(documents, &DocumentManager::changed, progress, [=, &documents] {
        progress->setText(progressOf(documents.skin()).text());
        progress->setToolTip(progress->text());
    });

    const auto labelled = [](QAction* action) {
        return makeToolButton(action, Qt::ToolButtonTextBesideIcon);
    };
    QComboBox* sizes = makeSizeBox(session);
    // Or the letters that give verdicts would go on to pick from its list.
    connect(sizes, &QComboBox::activated, cards, qOverload<>(&QWidget::setFocus));
    QHBoxLayout* bar = makeRow(
        {labelled(session.approve), labelled(session.needsChanges), labelled(session.pinNote), sizes}, 6);
    bar->insertWidget(3, progress, 1);
    bar->setContentsMargins(8, 4, 8, 4);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(cards, 1);
    auto* compass = new CompassView(documents);
    column->addWidget(compass, 3);
    const auto showCompass = [=, &documents] {
        const bool isShown = documents.player().frame().clip == lookClipOf(documents.skin());
        if (isShown == compass->isHidden()) {
            compass->setVisible(isShown);
            column->activate();
            cards->scrollTo(cards->currentIndex());
        }
    };
    compass->hide();
    follow(documents, &DocumentManager::changed, compass, showCompass);
    connect(&documents.player(), &Player::frameChanged, compass, showCompass);
}

} // namespace skinsmith
