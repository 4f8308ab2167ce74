#pragma once

#include <QWidget>

#include <optional>

namespace skinsmith {

/// Colours in rows that fill its width.
class SwatchGrid : public QWidget {
    Q_OBJECT

public:
    explicit SwatchGrid(const QString& accessibleName, QWidget* parent = nullptr);

    const QList<QRgb>& colours() const { return m_colours; }
    void setColours(const QList<QRgb>& colours);
    /// That one is marked, if it is there.
    void setCurrent(QRgb colour);
    QRect boxOf(int index) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void picked(QRgb colour, Qt::MouseButton button);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<QRgb> colourAt(QPoint point) const;

    QList<QRgb> m_colours;
    QRgb m_current = 0;
};

/// Over a checkerboard, so that its alpha shows.
void paintSwatch(QPainter& painter, const QRect& box, QRgb colour);

/// "#rrggbb", with the alpha after it unless that is 255.
QString hexOf(QRgb colour);
/// The same, or "#rgb"; the "#" may be left out.
std::optional<QRgb> colourFromHex(const QString& text);

} // namespace skinsmith
