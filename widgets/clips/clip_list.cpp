#include "widgets/clips/clip_list.h"

#include "core/render/glyphs.h"
#include "core/review/standing.h"
#include "widgets/clips/clip_model.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace skinsmith {
namespace {

class ClipDelegate final : public QStyledItemDelegate {
public:
    ClipDelegate(const CompareSession& comparing, QObject* parent)
        : QStyledItemDelegate(parent), m_documents(comparing.documents), m_comparing(comparing) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {120, std::max(50, (2 * option.fontMetrics.height()) + 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const QRect row = option.rect.adjusted(5, 1, -5, -1);
        drawRowGround(*painter, row, option);
        const QRect picture(row.x() + 3, row.y(), row.height(), row.height());
        drawThumbnail(*painter, picture,
                      m_documents.skin().frameAt({index.row(), index.data(ClipModel::StepRole).toInt()}));

        const int lineHeight = option.fontMetrics.height();
        const QRect name(picture.right() + 7, row.center().y() - lineHeight,
                         row.right() - picture.right() - 33, lineHeight);
        drawElided(*painter, name, index.data().toString(), bolder(option.font), colours.text);
        const bool hasChanged = m_comparing.hasChanged(index.row());
        drawElided(*painter, name.translated(0, lineHeight + 1),
                   hasChanged ? ClipList::tr("Changed") : index.data(ClipModel::DetailRole).toString(),
                   smaller(option.font), hasChanged ? colours.accent : colours.quietText);
        if (const Standing standing = standingOf(m_documents.skin(), index.row());
            standing != Standing::Unreviewed) {
            drawGlyph(*painter, QRect(row.right() - 23, name.bottom() + 2, 16, lineHeight), glyphOf(standing),
                      colourOf(standing, colours.dark));
        }
        if (m_documents.inspection().judges(index.row())) {
            drawSeverityMark(*painter, QRect(row.right() - 23, name.y(), 16, lineHeight),
                             static_cast<Severity>(index.data(ClipModel::SeverityRole).toInt()),
                             colours.dark);
        }
    }

private:
    const DocumentManager& m_documents;
    const CompareSession& m_comparing;
};

} // namespace

ClipList::ClipList(const CompareSession& comparing, QWidget* parent) : QListView(parent) {
    DocumentManager& documents = comparing.documents;
    setUpRowList(this, tr("Clips"), new ClipDelegate(comparing, this));
    connect(&comparing, &CompareSession::changed, viewport(), qOverload<>(&QWidget::update));
    setUniformItemSizes(true);
    auto* clips = new ClipModel(documents, this);
    QListView::setModel(clips);

    Player& player = documents.player();
    const auto showSelection = [this, clips, &player] {
        if (currentIndex().row() != player.frame().clip) {
            setCurrentIndex(clips->index(player.frame().clip));
        }
    };
    follow(player, &Player::frameChanged, this, showSelection);
    connect(clips, &ClipModel::modelReset, this, showSelection);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, &player,
            [&player](const QModelIndex& current) {
                if (current.isValid() && current.row() != player.frame().clip) {
                    player.selectClip(current.row());
                }
            });
}

} // namespace skinsmith
