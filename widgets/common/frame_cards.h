#pragma once

#include "core/image/frame.h"
#include "core/render/glyphs.h"
#include <QStyledItemDelegate>

class QListView;

namespace skinsmith {

/// Paints a list's rows as square pictures over their text, as large as lets all of them show at once.
class FrameCards : public QStyledItemDelegate {
    Q_OBJECT

public:
    struct Look {
        Frame frame;
        /// For its corner.
        std::optional<Glyph> mark;
    };
    /// Nothing for a row that is out of date.
    using LookOf = std::function<std::optional<Look>(int row)>;

    /// It becomes the view's delegate, and its child.
    FrameCards(QListView* view, const QString& accessibleName, LookOf lookOf, int leastWidth = 52);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    LookOf m_lookOf;
    QListView* m_view;
    int m_leastWidth;
};

} // namespace skinsmith
