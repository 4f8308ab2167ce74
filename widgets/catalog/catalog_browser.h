#pragma once

#include "core/documents/document_manager.h"

#include <QWidget>

namespace skinsmith {

/// Every sheet of the open catalog by kind, with its thumbnail and status. Choosing one opens it.
class CatalogBrowser : public QWidget {
    Q_OBJECT

public:
    explicit CatalogBrowser(DocumentManager& documents, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 400}; }
};

} // namespace skinsmith
