#pragma once

#include "app/studio/workspace.h"
#include "core/render/glyphs.h"
#include "widgets/commands/action_registry.h"
#include "widgets/draw/selection_actions.h"

#include <QWidget>
#include <functional>

class QStackedWidget;
class QTabBar;

namespace skinsmith {

class Canvas;
class ComparePage;
class ContactSheetView;
class RigBoard;
class StateBar;
class Zoomable;

QKeySequence shortcutOf(View view);

/// The middle of the window, which shows one view at a time.
class ViewArea : public QWidget {
    Q_OBJECT

public:
    ViewArea(Workspace& workspace, const ActionRegistry& actions, const SelectionActions& selection,
             QWidget* parent = nullptr);

    /// A package's profiles, over the settings of the view that is showing. The caller gives it a parent.
    QWidget* inspector() const;
    /// The views' tabs and tools, or the tool's options. They go over the panels too, so that they stay put
    /// when those change.
    QWidget* header() const { return m_header; }
    /// The pointer's pixel and the zoom, for the status bar.
    QString readout() const;

    /// What the frame view is showing, for the status bar.
    QString caption() const;

    QAction* const zoomIn;
    QAction* const zoomOut;
    QAction* const zoomToFit;
    QAction* const playAllRows;

signals:
    void readoutChanged();

private:
    void addView(Glyph glyph, const QString& name, QWidget* view, QLayout* tools,
                 const std::function<QWidget*()>& makeInspector);
    /// The canvas, with the tools beside it. It makes their options too.
    QWidget* makeDrawingBoard(const SelectionActions& selection);
    /// What goes under the tools.
    QWidget* makeSwitches() const;
    /// The Rig layout has a board of its own in place of the views.
    void showRigIfChosen();
    void addReviewViews(const ActionRegistry& actions);
    void focusCanvas();
    void showHeader();
    void addZoomShortcuts();
    void showView();
    /// Null for a view that only ever fits.
    Zoomable* zoomable() const;

    Workspace& m_workspace;
    StateBar* m_states;
    Canvas* m_canvas;
    QWidget* m_options = nullptr;
    RigBoard* m_rig = nullptr;
    ContactSheetView* m_contactSheet;
    ComparePage* m_comparePage;
    QTabBar* m_tabs;
    QStackedWidget* m_tools;
    QStackedWidget* m_views;
    QStackedWidget* m_inspectors;
    QWidget* m_inspector;
    QWidget* m_header;
};

} // namespace skinsmith
