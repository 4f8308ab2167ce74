#pragma once

#include "core/documents/document_manager.h"

#include <QAbstractListModel>

namespace skinsmith {

class ClipModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        /// The step that the row's thumbnail shows now.
        StepRole = Qt::UserRole,
        /// The clip's gravest Severity, as an int.
        SeverityRole,
        DetailRole,
    };

    explicit ClipModel(DocumentManager& documents, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    int stepShownBy(int clip) const;
    void reset();
    /// For each row, its newest pixels and its status: a stroke repaints only the rows where they change.
    QList<std::pair<qint64, Severity>> looks() const;
    void notePainted();
    void advance();

    DocumentManager& m_documents;
    QList<int> m_steps;
    QList<std::pair<qint64, Severity>> m_looks;
};

} // namespace skinsmith
