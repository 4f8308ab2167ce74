#pragma once

#include "core/image/cut_out_check.h"
#include "widgets/common/form_dialog.h"

namespace skinsmith {

/// A picture with all that is not kept dimmed. A drag over it is a stroke, and the wheel zooms.
class CutOutView : public QWidget {
    Q_OBJECT

public:
    explicit CutOutView(QImage picture, QWidget* parent = nullptr);

    void setArt(const QImage& art);
    QPoint toView(QPoint inPicture) const { return transform().map(inPicture); }
    QSize sizeHint() const override { return {620, 440}; }

signals:
    /// In the picture's pixels.
    void stroked(const QPolygon& points);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QTransform transform() const;

    QImage m_picture;
    QImage m_art;
    QPolygon m_stroke;
    /// It follows the fit to the widget.
    QTransform m_zoom;
};

/// Corrects a drawing's cut-out, with strokes of Keep and Remove.
class CutOutDialog : public FormDialog {
    Q_OBJECT

public:
    /// `doubt` says what is likely wrong, or is empty. `strokes` have been drawn before, and can be undone.
    CutOutDialog(const QImage& picture, const QImage& art, const QList<CutStroke>& strokes,
                 const QString& doubt, QWidget* parent = nullptr);

    const QList<CutStroke>& strokes() const { return m_strokes; }
    /// With the strokes.
    const QImage& art() const { return m_art; }

private:
    QList<CutStroke> m_strokes;
    QImage m_art;
};

} // namespace skinsmith
