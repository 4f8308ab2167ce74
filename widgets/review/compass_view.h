#pragma once

#include "core/documents/document_manager.h"
#include "core/render/compass.h"

#include <QWidget>

namespace skinsmith {

/// The look poses as two compasses, of the whole body and of the head. The pet in the middle follows the
/// pointer, and a click selects a pose.
class CompassView : public QWidget {
    Q_OBJECT

public:
    explicit CompassView(DocumentManager& documents, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF boxOf(Compass::Framing framing) const;
    Compass compassAt(QPointF point) const;
    std::optional<int> shownStep() const;

    DocumentManager& m_documents;
    std::optional<QPointF> m_pointer;
};

} // namespace skinsmith
