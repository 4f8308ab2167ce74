#pragma once

#include "app/studio/workspace.h"

#include <variant>

class QDockWidget;
class QMainWindow;

namespace skinsmith {

class Timeline;

/// Each layout has its panels, and so has each view that shows all the clips itself.
using Arrangement = std::variant<WindowLayout, View>;

/// The docks around the window's middle: where they start, when they show, and keeping their layout.
class Panels : public QObject {
    Q_OBJECT

public:
    struct Contents {
        QWidget* clips = nullptr;
        QWidget* findings = nullptr;
        QWidget* inspector = nullptr;
        QWidget* colours = nullptr;
        QWidget* notes = nullptr;
        Timeline* timeline = nullptr;
        QWidget* layers = nullptr;
        QWidget* pose = nullptr;
    };

    /// The window, which has its size already, owns it and the contents.
    Panels(Workspace& workspace, QMainWindow& window, const Contents& contents);

    void restore(const QSettings& settings);
    void save(QSettings& settings) const;

private:
    QDockWidget* add(const char* id, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    std::optional<Arrangement> wanted() const;
    /// Puts the docks where they start in the present arrangement.
    void arrange();
    void showLayout();
    void fitTimeline();
    /// The sheets come and go with their catalog.
    void showSheets();

    Workspace& m_workspace;
    QMainWindow& m_window;
    /// Each panel's switch, and the action that resets the layout.
    QList<QAction*> m_actions;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_sheets;
    QDockWidget* m_clips;
    QDockWidget* m_findings;
    QDockWidget* m_inspector;
    QDockWidget* m_colours;
    QDockWidget* m_history;
    QDockWidget* m_notes;
    QDockWidget* m_layers;
    QDockWidget* m_pose;
    QDockWidget* m_timeline;
    /// Nothing while the gallery or the welcome page has the whole window.
    std::optional<Arrangement> m_shown;
    /// Where the docks were when each was left.
    QMap<Arrangement, QByteArray> m_states;
};

} // namespace skinsmith
