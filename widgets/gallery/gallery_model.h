#pragma once

#include "core/documents/gallery.h"

#include <QSortFilterProxyModel>

namespace skinsmith {

struct GalleryFilter {
    enum class State { Any, Failing, Warned, Passing, ToReview, NeedsChanges, Approved };
    enum class Order { Name, WorstFirst, BestFirst, ToReviewFirst };

    /// Each word is looked for in names and paths.
    QString text;
    State status = State::Any;
    std::optional<Rule> rule;
    Order order = Order::Name;
    /// The paths of the only skins to show.
    std::optional<QSet<QString>> only;

    bool admits(const Gallery::Entry& entry) const;
    bool operator==(const GalleryFilter&) const = default;
};

/// The gallery's entries that pass a filter, in its order.
class GalleryModel : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit GalleryModel(const Gallery& gallery, QObject* parent = nullptr);

    void setFilter(const GalleryFilter& filter);
    /// The row's index among the gallery's entries.
    int entryAt(int row) const { return mapToSource(index(row, 0)).row(); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& first, const QModelIndex& second) const override;

private:
    const Gallery& m_gallery;
    GalleryFilter m_filter;
};

} // namespace skinsmith
