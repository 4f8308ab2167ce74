#pragma once

#include "app/studio/workspace.h"

#include <QObject>

namespace skinsmith {

/// Making a stage pack from what is on the stage.
class PackCommands : public QObject {
    Q_OBJECT

public:
    PackCommands(Workspace& workspace, QWidget* window);

    /// Asks whether it is a backdrop, a prop or a skin.
    void takeDropped(const QString& picture);

private:
    /// The pack in use, or else one that is started in a folder that the user picks. Empty if there is none.
    QString ownPack();
    void addArt(const QString& picture, ArtFit fit);
    void askForArt(ArtFit fit);
    void keepPlaces();

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace skinsmith
