#pragma once

#include "app/studio/workspace.h"
#include "core/render/glyphs.h"
#include "widgets/commands/action_registry.h"
#include "widgets/draw/selection_actions.h"

#include <QWidget>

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

/// The middle of the window: a tab for each view, with that view's tools beside the tabs.
class ViewArea : public QWidget {
    Q_OBJECT

public:
    ViewArea(Workspace& workspace, const ActionRegistry& actions, const SelectionActions& selection,
             QWidget* parent = nullptr);

    /// A package's profiles, over the settings of the view that is showing. The caller gives it a parent.
    QWidget* inspector() const;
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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addView(Glyph glyph, const QString& name, QWidget* view, QLayout* tools, QWidget* inspectorPage);
    /// The canvas, with the tools beside it. It makes their options too.
    QWidget* makeDrawingBoard(const SelectionActions& selection);
    /// The Rig layout has a board of its own in place of the views.
    void showRigIfChosen();
    void addReviewViews(const ActionRegistry& actions);
    /// Short of room, the tabs lose their icons; shorter still, all names but the present one.
    void nameTabs();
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
    QList<std::pair<Glyph, QString>> m_tabLooks;
    QTabBar* m_tabs;
    QStackedWidget* m_tools;
    QStackedWidget* m_views;
    QStackedWidget* m_inspectors;
    QWidget* m_inspector;
};

} // namespace skinsmith
