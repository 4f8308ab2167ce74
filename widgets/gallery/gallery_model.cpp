#include "widgets/gallery/gallery_model.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

namespace skinsmith {

namespace {

class EntryList final : public QAbstractListModel {
public:
    EntryList(const Gallery& gallery, QObject* parent) : QAbstractListModel(parent), m_gallery(gallery) {
        connect(&gallery, &Gallery::aboutToBeReplaced, this, [this] { beginResetModel(); });
        connect(&gallery, &Gallery::replaced, this, [this] { endResetModel(); });
        connect(&gallery, &Gallery::judged, this,
                [this](int entry) { emit dataChanged(index(entry), index(entry)); });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_gallery.entries().size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const Gallery::Entry& entry = m_gallery.entries()[index.row()];
        switch (role) {
        case Qt::DisplayRole: return printable(entry.summary ? entry.summary->name : entry.label);
        case Qt::AccessibleDescriptionRole: return descriptionOf(entry);
        case Qt::ToolTipRole: return plainToolTip(descriptionOf(entry));
        default: return {};
        }
    }

private:
    static QString descriptionOf(const Gallery::Entry& entry) {
        if (!entry.summary) {
            return entry.label;
        }
        QStringList lines{formatText("%1 (%2)", entry.label, entry.summary->contract),
                          entry.summary->progress.text()};
        std::ranges::transform(entry.summary->rules, std::back_inserter(lines), titleOf);
        return lines.join('\n');
    }

    const Gallery& m_gallery;
};

bool hasStatus(const SkinSummary& summary, GalleryFilter::State status) {
    using enum GalleryFilter::State;
    switch (status) {
    case Failing: return summary.worst == Severity::Error;
    case Warned: return summary.worst == Severity::Warning;
    case Passing: return summary.worst < Severity::Warning;
    case ToReview: return summary.progress.standing() <= Standing::Unreviewed;
    case NeedsChanges: return summary.progress.standing() == Standing::NeedsChanges;
    case Approved: return summary.progress.standing() == Standing::Approved;
    case Any: break;
    }
    return true;
}

} // namespace

bool GalleryFilter::admits(const Gallery::Entry& entry) const {
    if (only && !only->contains(entry.location.path)) {
        return false;
    }
    const QString searched = entry.label + ' ' + (entry.summary ? entry.summary->name : QString());
    if (!std::ranges::all_of(text.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return searched.contains(word, Qt::CaseInsensitive);
        })) {
        return false;
    }
    if (!entry.summary) {
        return status == State::Any && !rule;
    }
    return hasStatus(*entry.summary, status) && (!rule || entry.summary->rules.contains(*rule));
}

GalleryModel::GalleryModel(const Gallery& gallery, QObject* parent)
    : QSortFilterProxyModel(parent), m_gallery(gallery) {
    QSortFilterProxyModel::setSourceModel(new EntryList(gallery, this));
    QSortFilterProxyModel::sort(0);
}

void GalleryModel::setFilter(const GalleryFilter& filter) {
    m_filter = filter;
    invalidate();
}

bool GalleryModel::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return m_filter.admits(m_gallery.entries()[row]);
}

bool GalleryModel::lessThan(const QModelIndex& first, const QModelIndex& second) const {
    const auto rankOf = [this](int row) -> std::array<int, 4> {
        const std::optional<SkinSummary>& summary = m_gallery.entries()[row].summary;
        if (m_filter.order == GalleryFilter::Order::Name || !summary) {
            return {1, 0, 0, row};
        }
        const int sign = m_filter.order == GalleryFilter::Order::WorstFirst ? -1 : 1;
        if (m_filter.order == GalleryFilter::Order::ToReviewFirst) {
            return std::array{0, static_cast<int>(summary->progress.standing()), 0, row};
        }
        return std::array{0, sign * summary->errorProblems, sign * summary->warningProblems, row};
    };
    return rankOf(first.row()) < rankOf(second.row());
}

} // namespace skinsmith
