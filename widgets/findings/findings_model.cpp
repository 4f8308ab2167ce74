#include "widgets/findings/findings_model.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

namespace skinsmith {
namespace {

/// A finding's index holds its group's row plus one; a group's holds this.
constexpr quintptr topLevel = 0;

} // namespace

bool FindingsFilter::admits(const Finding& finding) const {
    const QString searched =
        formatText("%1 %2 %3", idOf(finding.rule), titleOf(finding.rule), finding.message());
    return !hidden.contains(finding.severity) &&
           std::ranges::all_of(text.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
               // A number alone means a frame, since nearly every message has every digit somewhere.
               bool isNumber = false;
               const int number = word.toInt(&isNumber);
               return isNumber ? finding.frame == number : searched.contains(word, Qt::CaseInsensitive);
           });
}

FindingsModel::FindingsModel(const DocumentManager& documents, QObject* parent)
    : QAbstractItemModel(parent), m_documents(documents) {
    connect(&documents, &DocumentManager::settled, this, [this](DocumentManager::Change change) {
        using enum DocumentManager::Change;
        change == Painted || change == Checked ? notePainted() : regroup();
    });
    regroup();
}

void FindingsModel::setFilter(const FindingsFilter& filter) {
    m_filter = filter;
    regroup();
}

const Finding& FindingsModel::findingAt(const QModelIndex& index) const {
    const bool isGroup = index.internalId() == topLevel;
    return m_groups.at(isGroup ? index.row() : index.parent().row()).findings.at(isGroup ? 0 : index.row());
}

Findings FindingsModel::findingsAt(const QModelIndex& index) const {
    return index.internalId() == topLevel ? m_groups.at(index.row()).findings : Findings{findingAt(index)};
}

QModelIndex FindingsModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : topLevel);
}

QModelIndex FindingsModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == topLevel) {
        return {};
    }
    return createIndex(static_cast<int>(child.internalId()) - 1, 0, topLevel);
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(m_groups.size());
    }
    return parent.internalId() == topLevel ? static_cast<int>(m_groups[parent.row()].findings.size()) : 0;
}

int FindingsModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Finding& finding = findingAt(index);
    const bool isGroup = index.internalId() == topLevel;
    switch (role) {
    case Qt::DisplayRole:
        return isGroup ? formatText(finding.waiver ? tr("%1 (waived)") : "%1", titleOf(finding.rule))
                       : finding.place;
    case Qt::AccessibleDescriptionRole:
    case DetailRole: return isGroup ? m_groups[index.row()].extent() : printable(finding.fullDetail());
    case Qt::ToolTipRole:
        return plainToolTip(formatText("%1 (%2)\n%3", idOf(finding.rule), displayName(finding.severity),
                                       summaryOf(finding.rule)));
    case SeverityRole: return static_cast<int>(finding.severity);
    case IsWaivedRole: return finding.waiver.has_value();
    default: return {};
    }
}

void FindingsModel::regroup() {
    m_grouped = m_documents.findings();
    Findings admitted = m_grouped;
    admitted.removeIf([this](const Finding& finding) { return !m_filter.admits(finding); });
    beginResetModel();
    m_groups = groupFindings(admitted);
    endResetModel();
}

void FindingsModel::notePainted() {
    // Just after a stroke they are still those of before, and laying them out again would delay it.
    if (!m_grouped.isSharedWith(m_documents.findings())) {
        regroup();
    }
}

} // namespace skinsmith
