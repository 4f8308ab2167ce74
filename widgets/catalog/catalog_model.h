#pragma once

#include "core/documents/catalog_survey.h"
#include "core/documents/document_manager.h"

#include <QAbstractListModel>

namespace skinsmith {

/// The open catalog's parts under a heading for each kind, with their status as it comes in.
class CatalogModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit CatalogModel(const DocumentManager& documents, QObject* parent = nullptr);

    /// Keeps the sheets that have every word in their id, kind or modes.
    void setFilter(const QString& text);

    /// Empty for a heading.
    QString pathAt(const QModelIndex& index) const {
        return index.isValid() ? m_rows[index.row()].path : QString();
    }
    QModelIndex indexOfPath(const QString& path) const;
    const CatalogSurvey& survey() const { return m_survey; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        QString text;
        QString path;
    };

    void followDocument();
    void listRows();

    const DocumentManager& m_documents;
    SharedCatalog m_catalog;
    QString m_contractReference;
    QStringList m_words;
    QList<Row> m_rows;
    CatalogSurvey m_survey;
};

} // namespace skinsmith
