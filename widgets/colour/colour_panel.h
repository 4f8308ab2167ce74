#pragma once

#include "widgets/draw/tool_actions.h"

#include <QTimer>
#include <QWidget>

namespace skinsmith {

class SwatchGrid;

/// The two colours, a picker for the first, the recent ones and a palette.
class ColourPanel : public QWidget {
    Q_OBJECT

public:
    ColourPanel(DrawSession& session, const ToolActions& tools, QWidget* parent = nullptr);

    /// The imported one, or else the skin's own.
    QList<QRgb> shownPalette() const;

signals:
    void importRequested();
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeColourRow(const ToolActions& tools);
    QLayout* makePaletteHeading();
    SwatchGrid* makeSwatches(const QString& name);
    void showPalette();

    DrawSession& m_session;
    SwatchGrid* m_palette;
    /// Counting a skin's colours waits for a pause in the drawing.
    QTimer m_recount;
};

} // namespace skinsmith
