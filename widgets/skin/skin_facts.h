#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace skinsmith {

/// What the skin is: its name, format, sheet and contract.
class SkinFacts : public QWidget {
    Q_OBJECT

public:
    explicit SkinFacts(const Document& document, QWidget* parent = nullptr);
};

} // namespace skinsmith
