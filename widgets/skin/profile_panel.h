#pragma once

#include "core/documents/document_manager.h"

#include <QWidget>

namespace skinsmith {

/// How much of each profile a package covers, and what it lacks. Hidden for other skins.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(const DocumentManager& documents, QWidget* parent = nullptr);
};

} // namespace skinsmith
