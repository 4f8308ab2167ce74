#pragma once

#include "core/documents/document_manager.h"

#include <QWidget>

namespace skinsmith {

/// Whether the skin passes its contract, in a word and a mark.
class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBadge(const DocumentManager& documents, QWidget* parent = nullptr);

    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const DocumentManager& m_documents;
};

} // namespace skinsmith
