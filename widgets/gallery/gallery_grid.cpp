#include "widgets/gallery/gallery_grid.h"

#include "core/base/text.h"
#include "core/render/frame_pictures.h"
#include "core/render/glyphs.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace skinsmith {

namespace {

QRect pictureBoxOf(const QRect& card) {
    return {card.x() + 6, card.y() + 6, card.width() - 12, 150};
}

class SkinCardDelegate final : public QStyledItemDelegate {
public:
    SkinCardDelegate(const Gallery& gallery, const GalleryModel& model, const double& timeMs, QObject* parent)
        : QStyledItemDelegate(parent), m_gallery(gallery), m_model(model), m_timeMs(timeMs) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {168, 172 + (4 * option.fontMetrics.height())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const int entry = m_model.entryAt(index.row());
        const std::optional<SkinSummary>& summary = m_gallery.entries()[entry].summary;
        drawCard(*painter, option.rect, colours.window);
        drawRowGround(*painter, option.rect, option);
        const QRect box = pictureBoxOf(option.rect);
        paintPicture(*painter, box, m_gallery.thumbnailAt(entry, m_timeMs));

        QRect line(box.x() + 3, box.bottom() + 5, box.width() - 6, option.fontMetrics.height());
        drawElided(*painter, line, index.data().toString(), bolder(option.font), colours.text);
        const QFont font = smaller(option.font);
        line.translate(0, line.height());
        drawElided(*painter, line, printable(m_gallery.entries()[entry].label), font, colours.quietText);
        line.translate(0, line.height() + 2);
        if (!summary) {
            drawElided(*painter, line, GalleryGrid::tr("Checking…"), font, colours.quietText);
            return;
        }
        QRect rest = line;
        const auto addMark = [&](Glyph glyph, const QColor& colour, const QString& text) {
            drawGlyph(*painter, QRect(rest.x(), rest.y(), 15, rest.height()), glyph, colour);
            drawElided(*painter, rest.adjusted(19, 0, 0, 0), text, font, colours.quietText);
            rest.adjust(QFontMetrics(font).horizontalAdvance(text) + 30, 0, 0, 0);
        };
        const Severity first = summary->errorProblems > 0 ? Severity::Error : Severity::Off;
        addMark(glyphOf(first), colourOf(first, colours.dark),
                first == Severity::Off ? GalleryGrid::tr("Passes")
                                       : formatText(GalleryGrid::tr("Fails: %1"), summary->errorProblems));
        if (summary->warningProblems > 0) {
            addMark(Glyph::Warning, colourOf(Severity::Warning, colours.dark),
                    toText(summary->warningProblems));
        }
        rest = line.translated(0, line.height() + 2);
        const Standing standing = summary->progress.standing();
        const bool isUnderWay = standing == Standing::Unreviewed && summary->progress.clips.size() > 1;
        addMark(glyphOf(standing), colourOf(standing, colours.dark),
                isUnderWay ? summary->progress.text() : displayName(standing));
    }

private:
    static void paintPicture(QPainter& painter, const QRect& box, const QImage& picture) {
        painter.fillRect(box, themeColours().raised);
        if (!picture.isNull()) {
            const bool isPixelArt = picture.height() <= largestPixelArt;
            QRect target({}, picture.size() *
                                 (isPixelArt ? std::max(1, std::min(box.width() / picture.width(),
                                                                    (box.height() - 6) / picture.height()))
                                             : 1));
            target.moveCenter(box.center());
            painter.setRenderHint(QPainter::SmoothPixmapTransform, !isPixelArt);
            painter.drawImage(target, picture);
        }
    }

    const Gallery& m_gallery;
    const GalleryModel& m_model;
    const double& m_timeMs;
};

} // namespace

GalleryGrid::GalleryGrid(Gallery& gallery, GalleryModel& model, QWidget* parent)
    : QListView(parent), m_gallery(gallery), m_model(model) {
    setUpCardGrid(this, tr("Gallery"), new SkinCardDelegate(gallery, model, m_timeMs, this));
    QListView::setModel(&model);
    setSelectionMode(ExtendedSelection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        constexpr int twoRows = 480;
        for (const int row : rowsNear(twoRows)) {
            m_gallery.prepareThumbnail(m_model.entryAt(row));
        }
    });
    m_clock.start();
    m_timer.setInterval(20);
    connect(&m_timer, &QTimer::timeout, this, &GalleryGrid::advance);
}

void GalleryGrid::setMoving(bool isMoving) {
    m_isMoving = isMoving;
    isMoving&& isVisible() ? m_timer.start() : m_timer.stop();
}

void GalleryGrid::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    setMoving(m_isMoving);
}

void GalleryGrid::hideEvent(QHideEvent* event) {
    QListView::hideEvent(event);
    m_timer.stop();
}

void GalleryGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model.rowCount() == 0) {
        QPainter painter(viewport());
        drawElided(painter, viewport()->rect(), tr("No skin matches the filters."), font(),
                   themeColours().quietText, Qt::AlignHCenter);
    }
}

void GalleryGrid::advance() {
    const double before = std::exchange(m_timeMs, static_cast<double>(m_clock.elapsed()));
    for (const int row : rowsNear(0)) {
        const std::optional<SkinSummary>& summary = m_gallery.entries()[m_model.entryAt(row)].summary;
        if (summary && summary->stepAt(before) != summary->stepAt(m_timeMs)) {
            viewport()->update(pictureBoxOf(visualRect(m_model.index(row, 0))));
        }
    }
}

QList<int> GalleryGrid::rowsNear(int reach) const {
    const auto boxOf = [this](int row) { return visualRect(m_model.index(row, 0)); };
    QList<int> rows(m_model.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    const auto first =
        std::ranges::partition_point(rows, [&](int row) { return boxOf(row).bottom() < -reach; });
    return {first, std::partition_point(first, rows.end(), [&](int row) {
                return boxOf(row).top() < viewport()->height() + reach;
            })};
}

} // namespace skinsmith
