#pragma once

#include "core/documents/document_manager.h"

#include <QComboBox>

namespace skinsmith {

/// Chooses the contract: each skin's own, a built-in one, or any file that has been loaded.
class ContractPicker : public QComboBox {
    Q_OBJECT

public:
    explicit ContractPicker(DocumentManager& documents, QWidget* parent = nullptr);

signals:
    /// The user picked the last entry, "Load a contract…".
    void fileRequested();

private:
    void showChoices();
    void choose(int index);

    DocumentManager& m_documents;
    QList<Contract> m_contracts;
};

} // namespace skinsmith
