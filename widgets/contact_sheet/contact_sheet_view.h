#pragma once

#include "core/documents/document_manager.h"
#include "core/render/contact_sheet_layout.h"
#include "widgets/common/zoomable.h"

#include <QAbstractScrollArea>

namespace skinsmith {

/// Every clip and frame at once. A click selects a cell.
class ContactSheetView : public QAbstractScrollArea, public Zoomable {
    Q_OBJECT

public:
    explicit ContactSheetView(DocumentManager& documents, QWidget* parent = nullptr);

    /// Shows each clip playing before its frames, and starts the player.
    void setPlaysAllRows(bool plays);

    /// In the viewport's coordinates.
    QRect boxOf(FrameRef frame) const;
    QRect playingBoxOf(int clip) const;

    double zoom() const override;
    void setZoom(double zoom) override;
    void zoomBy(int steps) override;
    void zoomToFit() override;

signals:
    void viewChanged();
    /// A cell was double-clicked.
    void frameActivated();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ContactSheetLayout layoutAt(double scale) const;
    double fittedScale() const;
    void layOut();
    void renderSheet();
    void advanceRows();
    void showSelection();
    QPoint origin() const;
    std::optional<FrameRef> frameAt(QPoint point) const;

    DocumentManager& m_documents;
    ContactSheetLayout m_layout;
    /// The still sheet; null when it has to be drawn again.
    QPixmap m_sheet;
    /// Widget units to one art pixel; nothing while fitted.
    std::optional<double> m_scale;
    bool m_playsAllRows = false;
    QList<int> m_rowSteps;
    WheelSteps m_wheel;
};

} // namespace skinsmith
