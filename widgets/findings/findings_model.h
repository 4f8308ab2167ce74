#pragma once

#include "core/documents/document_manager.h"

#include <QAbstractItemModel>

namespace skinsmith {

struct FindingsFilter {
    /// Each word is looked for in rule ids, titles and messages.
    QString text;
    QList<Severity> hidden;

    bool admits(const Finding& finding) const;
};

/// Problems at the top level, and their findings beneath them.
class FindingsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role {
        /// The second line of a row.
        DetailRole = Qt::UserRole,
        /// A Severity, as an int.
        SeverityRole,
        IsWaivedRole,
    };

    explicit FindingsModel(const DocumentManager& documents, QObject* parent = nullptr);

    void setFilter(const FindingsFilter& filter);
    /// For a problem, its first finding.
    const Finding& findingAt(const QModelIndex& index) const;

    /// A problem's findings, or the one.
    Findings findingsAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void regroup();
    void notePainted();

    const DocumentManager& m_documents;
    FindingsFilter m_filter;
    Findings m_grouped;
    QList<FindingGroup> m_groups;
};

} // namespace skinsmith
