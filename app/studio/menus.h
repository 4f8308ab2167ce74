#pragma once

#include <QStringList>

class QMainWindow;

namespace skinsmith {

class ActionRegistry;
class Workspace;

/// Fills the menu bar from the registry, and puts the contract and the verdict in its corner.
void buildMenus(QMainWindow& window, ActionRegistry& actions, Workspace& workspace);

/// The commands that a menu shares with a context menu or a page.
QList<QStringList> frameMenuIds();
QList<QStringList> clipMenuIds();
QList<QStringList> layerMenuIds();
QStringList celMenuIds();
QStringList compareIds();

} // namespace skinsmith
