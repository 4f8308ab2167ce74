#pragma once

#include "core/document/document.h"

#include <QWidget>

class QFormLayout;

namespace skinsmith {

/// What the skin is: its name, format, sheet and contract.
class SkinFacts : public QWidget {
    Q_OBJECT

public:
    explicit SkinFacts(const Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showFacts();

    const Document& m_document;
    QFormLayout* m_form;
};

} // namespace skinsmith
