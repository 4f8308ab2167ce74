#include "widgets/findings/findings_tree.h"

#include "core/base/text.h"
#include "core/render/glyphs.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace skinsmith {
namespace {

/// A heading over a wrapped detail. Problems also have a severity mark and a fold arrow.
class FindingDelegate final : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QTreeView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = m_view->viewport()->width();
        const QRect room = textBox(QRect(0, 0, width, 1000), index);
        const QRect detail =
            QFontMetrics(smaller(option.font))
                .boundingRect(room, Qt::TextWordWrap, index.data(FindingsModel::DetailRole).toString());
        return {width, option.fontMetrics.height() + detail.height() + (2 * padding) + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const QRect& row = option.rect;
        painter->fillRect(row, colours.panel);
        drawRowGround(*painter, row.adjusted(4, 1, -4, -1), option);
        const QRect text = textBox(row, index);
        const int lineHeight = option.fontMetrics.height();
        const bool isProblem = !index.parent().isValid();
        drawElided(*painter, QRect(text.x(), text.y(), text.width(), lineHeight), index.data().toString(),
                   isProblem ? bolder(option.font) : option.font, colours.text);
        painter->setFont(smaller(option.font));
        painter->setPen(colours.quietText);
        painter->drawText(text.adjusted(0, lineHeight + 1, 0, padding), Qt::TextWordWrap,
                          index.data(FindingsModel::DetailRole).toString());
        if (isProblem) {
            const auto severity = static_cast<Severity>(index.data(FindingsModel::SeverityRole).toInt());
            const bool isWaived = index.data(FindingsModel::IsWaivedRole).toBool();
            drawGlyph(*painter, QRect(row.x() + 11, text.y(), 16, lineHeight),
                      isWaived ? Glyph::Waived : glyphOf(severity),
                      isWaived ? colours.quietText : colourOf(severity, colours.dark));
            drawGlyph(*painter, QRect(row.right() - 25, text.y(), 16, lineHeight),
                      m_view->isExpanded(index) ? Glyph::ChevronDown : Glyph::ChevronRight,
                      colours.quietText);
        }
    }

private:
    static constexpr int padding = 6;

    static QRect textBox(const QRect& row, const QModelIndex& index) {
        return row.adjusted(34, padding, index.parent().isValid() ? -10 : -26, -padding);
    }

    QTreeView* m_view;
};

} // namespace

FindingsTree::FindingsTree(DocumentManager& documents, FindingsModel& model, QWidget* parent)
    : QTreeView(parent), m_documents(documents), m_model(model) {
    setUpRowList(this, tr("Findings"), new FindingDelegate(this));
    setHeaderHidden(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    QTreeView::setModel(&model);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { reveal(selected.indexes().value(0)); });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        setExpanded(index, !isExpanded(index));
        reveal(index);
    });
    connect(&documents, &DocumentManager::spotlightChanged, this, [this] {
        if (!m_documents.spotlight()) {
            clearSelection();
        }
    });
    // A lone finding has nothing to hide, and may be the only word on why the skin looks as it does.
    const auto unfoldLoneFinding = [this] {
        const QModelIndex first = m_model.index(0, 0);
        if (m_model.rowCount() == 1 && m_model.rowCount(first) == 1) {
            expand(first);
        }
    };
    connect(&model, &FindingsModel::modelAboutToBeReset, this, &FindingsTree::notePlace);
    connect(&model, &FindingsModel::modelReset, this, &FindingsTree::returnToPlace);
    connect(&model, &FindingsModel::modelReset, this, unfoldLoneFinding);
    unfoldLoneFinding();
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &FindingsTree::choiceChanged);
    connect(&model, &FindingsModel::modelReset, this, &FindingsTree::choiceChanged);
}

Findings FindingsTree::chosenFindings() const {
    const QModelIndex chosen = selectedIndexes().value(0);
    return chosen.isValid() ? m_model.findingsAt(chosen) : Findings();
}

QModelIndexList FindingsTree::findingRows() const {
    QModelIndexList findings;
    for (int group = 0; group < m_model.rowCount(); ++group) {
        const QModelIndex problem = m_model.index(group, 0);
        for (int row = 0; row < m_model.rowCount(problem); ++row) {
            findings.append(m_model.index(row, 0, problem));
        }
    }
    return findings;
}

void FindingsTree::stepFinding(int step) {
    const QModelIndexList findings = findingRows();
    if (findings.isEmpty()) {
        return;
    }
    const QModelIndex selected = selectedIndexes().value(0);
    const qsizetype position =
        findings.indexOf(selected.parent().isValid() ? selected : m_model.index(0, 0, selected));
    const qsizetype from = position < 0 && step < 0 ? 0 : position;
    const auto resumed = std::ranges::find_if(findings, [&](const QModelIndex& row) {
        const Finding finding = m_model.findingAt(row);
        return m_following && finding.rule == m_following->rule && finding.place == m_following->place;
    });
    const QModelIndex next = !selected.isValid() && step > 0 && resumed != findings.end()
                                 ? *resumed
                                 : findings[(from + step + findings.size()) % findings.size()];
    expand(next.parent());
    setCurrentIndex(next);
}

void FindingsTree::notePlace() {
    m_unfolded.clear();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const QModelIndex problem = m_model.index(row, 0); isExpanded(problem)) {
            m_unfolded.append(m_model.findingAt(problem).rule);
        }
    }
    m_scrolledTo = verticalScrollBar()->value();
}

void FindingsTree::returnToPlace() {
    if (std::exchange(m_shownPath, m_documents.skin().entryPath) != m_documents.skin().entryPath) {
        m_following.reset();
        return;
    }
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const QModelIndex problem = m_model.index(row, 0);
        setExpanded(problem, m_unfolded.contains(m_model.findingAt(problem).rule));
    }
    if (m_scrolledTo > 0) {
        doItemsLayout();
        verticalScrollBar()->setValue(m_scrolledTo);
    }
}

void FindingsTree::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
    }
    QTreeView::resizeEvent(event);
}

void FindingsTree::paintEvent(QPaintEvent* event) {
    if (m_model.rowCount() > 0 || !m_documents.isOpen()) {
        QTreeView::paintEvent(event);
        return;
    }
    const ThemeColours& colours = themeColours();
    const bool passed = m_documents.findings().isEmpty();
    const QPoint centre = viewport()->rect().center();
    QPainter painter(viewport());
    if (passed) {
        drawSeverityMark(painter, QRect(centre - QPoint(16, 34), QSize(32, 32)), Severity::Off, colours.dark);
    }
    painter.setPen(colours.quietText);
    painter.drawText(QRect(12, centre.y() + (passed ? 4 : -8), viewport()->width() - 24, centre.y()),
                     Qt::AlignHCenter | Qt::TextWordWrap,
                     passed ? formatText(tr("No findings under %1."), m_documents.contract().title())
                            : tr("No finding matches the filter."));
}

void FindingsTree::reveal(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    const QModelIndexList findings = findingRows();
    const QModelIndex last =
        index.parent().isValid() ? index : m_model.index(m_model.rowCount(index) - 1, 0, index);
    const QModelIndex following = findings.value(findings.indexOf(last) + 1);
    m_following = following.isValid() ? std::optional(m_model.findingAt(following)) : std::nullopt;
    const Finding finding = m_model.findingAt(index);
    m_documents.reveal(finding);
    if (finding.clip) {
        emit frameRevealed();
    }
}

} // namespace skinsmith
