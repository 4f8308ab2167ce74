#include "widgets/gallery/gallery_page.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace skinsmith {

GalleryPage::GalleryPage(Gallery& gallery, const QList<QAction*>& buttons, QWidget* parent)
    : QWidget(parent),
      model(new GalleryModel(gallery, this)),
      grid(new GalleryGrid(gallery, *model)),
      m_gallery(gallery) {
    using State = GalleryFilter::State;
    using Order = GalleryFilter::Order;
    setFocusProxy(grid);
    connect(&m_filter, &ChangeNotifier::changed, this, [this] { model->setFilter(m_filter.value()); });
    connect(grid, &QListView::activated, this, [this](const QModelIndex& index) {
        emit skinChosen(m_gallery.entries()[model->entryAt(index.row())].location.path);
    });

    QLineEdit* search = makeSearchField(tr("Filter"), tr("Filter the skins"), tr("Filter by name or path"));
    search->setMaximumWidth(220);
    connect(search, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_filter.edit([&](GalleryFilter& now) { now.text = text; }); });
    QComboBox* status =
        boundComboBox<GalleryFilter, State>({{State::Any, tr("Any status")},
                                             {State::Failing, tr("Fails")},
                                             {State::Warned, tr("Passes with warnings")},
                                             {State::Passing, tr("Passes cleanly")},
                                             {State::ToReview, displayName(Standing::Unreviewed)},
                                             {State::NeedsChanges, displayName(Standing::NeedsChanges)},
                                             {State::Approved, displayName(Standing::Approved)}},
                                            m_filter, [](auto& now) -> auto& { return now.status; });
    status->setAccessibleName(tr("Status"));
    QComboBox* order =
        boundComboBox<GalleryFilter, Order>({{Order::Name, tr("By path")},
                                             {Order::WorstFirst, tr("Worst first")},
                                             {Order::BestFirst, tr("Best first")},
                                             {Order::ToReviewFirst, tr("Unreviewed first")}},
                                            m_filter, [](auto& now) -> auto& { return now.order; });
    order->setAccessibleName(tr("Order"));

    QLabel* tally = makeLabel({}, LabelLook::Quiet);
    tally->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showTally = [=, this] {
        const auto total = m_gallery.entries().size();
        const QString shown = formatText(tr("%1 of %2 shown"), model->rowCount(), total);
        tally->setText(m_gallery.doneCount() < total
                           ? formatText(tr("%1, %2 checked so far"), shown, m_gallery.doneCount())
                           : shown);
    };
    connect(&gallery, &Gallery::judged, tally, showTally);
    connect(&gallery, &Gallery::replaced, tally, showTally);
    connect(&m_filter, &ChangeNotifier::changed, tally, showTally);

    QHBoxLayout* bar = makeRow({search, status, makeRuleBox(), order}, 8);
    bar->addWidget(tally, 1);
    for (QAction* action : buttons) {
        bar->addWidget(makeToolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    bar->setContentsMargins(10, 7, 10, 7);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(grid, 1);
}

QList<SkinLocation> GalleryPage::shownSkins() const {
    QList<SkinLocation> skins;
    for (int row = 0; row < model->rowCount(); ++row) {
        skins.append(m_gallery.entries()[model->entryAt(row)].location);
    }
    return skins;
}

QList<Gallery::Entry> GalleryPage::selectedEntries() const {
    QModelIndexList rows = grid->selectionModel()->selectedIndexes();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QList<Gallery::Entry> entries;
    for (const QModelIndex& index : std::as_const(rows)) {
        entries.append(m_gallery.entries()[model->entryAt(index.row())]);
    }
    return entries;
}

void GalleryPage::showOnly(const std::optional<QSet<QString>>& paths) {
    m_filter.edit([&](GalleryFilter& now) { now.only = paths; });
}

bool GalleryPage::openNeighbour(int step) {
    const QModelIndex next = model->index(grid->currentIndex().row() + step, 0);
    if (next.isValid()) {
        grid->selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
        emit skinChosen(m_gallery.entries()[model->entryAt(next.row())].location.path);
    }
    return next.isValid();
}

QComboBox* GalleryPage::makeRuleBox() {
    QComboBox* box = makeNarrowComboBox(tr("Finding"));
    box->setMinimumContentsLength(22);
    box->setMaxVisibleItems(24);
    const auto counts = [this] {
        QMap<Rule, int> skins;
        for (const Gallery::Entry& entry : m_gallery.entries()) {
            if (entry.summary) {
                for (const Rule rule : entry.summary->rules) {
                    ++skins[rule];
                }
            }
        }
        if (const std::optional<Rule> chosen = m_filter.value().rule) {
            skins.insert(*chosen, skins.value(*chosen));
        }
        return skins;
    };
    const auto showRules = [=, this] {
        // An open list must not change under the pointer.
        if (box->view()->isVisible()) {
            return;
        }
        const QMap<Rule, int> skins = counts();
        m_listedRules = skins.keys();
        QStringList texts{tr("Any finding")};
        for (const Rule rule : std::as_const(m_listedRules)) {
            texts.append(formatText("%1 (%2)", titleOf(rule), skins[rule]));
        }
        const std::optional<Rule> chosen = m_filter.value().rule;
        showEntries(box, texts, chosen ? static_cast<int>(m_listedRules.indexOf(*chosen)) + 1 : 0);
    };
    connect(&m_gallery, &Gallery::judged, box, showRules);
    follow(m_gallery, &Gallery::replaced, box, showRules);
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        m_filter.edit([&](GalleryFilter& now) {
            now.rule = index > 0 ? std::optional(m_listedRules[index - 1]) : std::nullopt;
        });
        showRules();
    });
    return box;
}

} // namespace skinsmith
