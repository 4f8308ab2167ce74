#pragma once

#include <QWidget>

namespace skinsmith {

/// Saturation and value in a square, beside bars for hue and alpha. Arrow keys move in the square.
class ColourField : public QWidget {
    Q_OBJECT

public:
    explicit ColourField(QWidget* parent = nullptr);

    /// A grey keeps the hue that was showing, and black the saturation too.
    void setColour(QRgb colour);

    enum class Part { Square, Hue, Alpha };
    QRect boxOf(Part part) const;

signals:
    void picked(QRgb colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QColor colour() const { return QColor::fromHsvF(m_hue, m_saturation, m_value, m_alpha); }
    void announce();

    float m_hue = 0;
    float m_saturation = 0;
    float m_value = 0;
    float m_alpha = 1;
    Part m_held = Part::Square;
};

} // namespace skinsmith
