#include "widgets/common/frame_cards.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"
#include <QListView>
#include <QPainter>

namespace skinsmith {

namespace {

constexpr int cardTextHeight = 16;

/// "running-right 6" becomes "right 6", and "waiting 6" becomes "wait… 6".
QString shortenedPlace(const QString& place, const QFontMetrics& metrics, int width) {
    if (metrics.horizontalAdvance(place) <= width || !place.contains(' ')) {
        return place;
    }
    const QString number = ' ' + place.section(' ', -1);
    return metrics.elidedText(place.section(' ', 0, -2).section('-', -1), Qt::ElideRight,
                              width - metrics.horizontalAdvance(number)) +
           number;
}

} // namespace

FrameCards::FrameCards(QListView* view, const QString& accessibleName, LookOf lookOf, int leastWidth)
    : QStyledItemDelegate(view), m_lookOf(std::move(lookOf)), m_view(view), m_leastWidth(leastWidth) {
    setUpCardGrid(view, accessibleName, this);
    view->setSpacing(2);
}

QSize FrameCards::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    constexpr int scrollBarWidth = 24;
    const QSize room = m_view->maximumViewportSize() - QSize(scrollBarWidth, 0);
    const auto sizeAt = [](int width) { return QSize(width, width + cardTextHeight); };
    const auto countAt = [&](int width) {
        const QSize size = sizeAt(width) + (2 * QSize(m_view->spacing(), m_view->spacing()));
        return (room.width() / size.width()) * (room.height() / size.height());
    };
    int width = 200;
    while (width > m_leastWidth && countAt(width) < index.model()->rowCount()) {
        --width;
    }
    return sizeAt(width);
}

void FrameCards::paint(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const {
    const std::optional<Look> look = m_lookOf(index.row());
    if (!look) {
        return;
    }
    const ThemeColours& colours = themeColours();
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    drawCard(*painter, option.rect, isChosen ? colours.selection : colours.raised,
             isChosen ? colours.accent : QColor());
    drawThumbnail(*painter, option.rect.adjusted(2, 2, -2, -cardTextHeight), look->frame);
    const QRect line = option.rect.adjusted(3, option.rect.height() - cardTextHeight, -3, 0);
    drawElided(*painter, line,
               shortenedPlace(index.data().toString(), QFontMetrics(smaller(option.font)), line.width()),
               smaller(option.font), colours.quietText, Qt::AlignHCenter);
    if (look->mark) {
        const QRect corner(option.rect.topLeft() + QPoint(2, 2), QSize(18, 18));
        drawCard(*painter, corner, withAlpha(colours.raised, 200), {}, 4);
        drawGlyph(*painter, corner.adjusted(1, 1, -1, -1), *look->mark,
                  look->mark == Glyph::Warning ? colourOf(Severity::Warning, colours.dark) : colours.text);
    }
}

} // namespace skinsmith
