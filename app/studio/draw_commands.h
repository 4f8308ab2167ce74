#pragma once

#include "app/studio/sprite_commands.h"
#include "widgets/colour/colour_panel.h"
#include "widgets/layers/layer_actions.h"

namespace skinsmith {

/// What drawing needs from outside the skin: a new one, a reference image, and palette files.
class DrawCommands : public QObject {
    Q_OBJECT

public:
    DrawCommands(Workspace& workspace, const SpriteCommands& sprites, const ColourPanel& colours,
                 LayerActions& layers, QWidget* window);

    QAction* const newSkin;
    QAction* const loadReference;
    QAction* const fadeReference;
    QAction* const removeReference;

private:
    void askForNewSkin(const SpriteCommands& sprites);
    void askForReference(LayerActions& layers);
    /// Null if there is none.
    const Layer* firstReference() const;
    void askToFade(LayerActions& layers);
    void askToImportPalette();
    void askToExportPalette(const QList<QRgb>& colours);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace skinsmith
