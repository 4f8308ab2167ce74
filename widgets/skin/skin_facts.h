#pragma once

#include "core/documents/document_manager.h"

#include <QWidget>

class QFormLayout;

namespace skinsmith {

/// What the skin is: its name, format, sheet and contract.
class SkinFacts : public QWidget {
    Q_OBJECT

public:
    explicit SkinFacts(const DocumentManager& documents, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showFacts();

    const DocumentManager& m_documents;
    QFormLayout* m_form;
};

} // namespace skinsmith
