#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace skinsmith {

/// Whether the skin passes its contract, in a word and a mark.
class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBadge(const Document& document, QWidget* parent = nullptr);

    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& m_document;
};

} // namespace skinsmith
