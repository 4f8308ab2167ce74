#pragma once

#include <QObject>

class QMainWindow;

namespace skinsmith {

class FindingsTree;
class Workspace;

/// Undo, views, themes, languages, stepping through findings, About and Quit. The object that it returns is
/// the parent of their actions, and a child of the window.
QObject* makeWindowCommands(Workspace& workspace, FindingsTree& findings, QMainWindow& window);

} // namespace skinsmith
