#include "app/studio/panels.h"

#include "widgets/catalog/catalog_browser.h"
#include "widgets/common/controls.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QUndoView>

namespace skinsmith {

namespace {

constexpr int layoutVersion = 1;

/// Review has the key from when there was one layout.
QString settingFor(WindowLayout layout) {
    return layout == WindowLayout::Review ? "window/layout"
                                          : "window/layout-" + nameOf(layout, windowLayoutNames);
}

QWidget* makeHistoryView(DocumentManager& documents) {
    auto* view = new QUndoView(&documents.history());
    view->setAccessibleName(Panels::tr("History"));
    view->setUniformItemSizes(true);
    view->setEmptyLabel(Panels::tr("As it was opened"));
    return view;
}

} // namespace

Panels::Panels(Workspace& workspace, QMainWindow& window, const Contents& contents)
    : QObject(&window),
      m_workspace(workspace),
      m_window(window),
      m_sheets(add("sheets", tr("Sheets"), new CatalogBrowser(workspace.documents), Qt::LeftDockWidgetArea)),
      m_clips(add("clips", tr("Clips"), contents.clips, Qt::LeftDockWidgetArea)),
      m_findings(add("findings", tr("Findings"), contents.findings, Qt::RightDockWidgetArea)),
      m_inspector(add("inspector", tr("Inspector"), contents.inspector, Qt::RightDockWidgetArea)),
      m_colours(add("colour", tr("Colour"), makeScroller(contents.colours), Qt::RightDockWidgetArea)),
      m_history(add("history", tr("History"), makeHistoryView(workspace.documents), Qt::RightDockWidgetArea)),
      m_notes(add("notes", tr("Notes"), contents.notes, Qt::RightDockWidgetArea)),
      m_layers(add("layers", tr("Layers"), contents.layers, Qt::RightDockWidgetArea)),
      m_pose(add("pose", tr("Pose"), makeScroller(contents.pose), Qt::RightDockWidgetArea)),
      m_timeline(add("timeline", tr("Timeline"), contents.timeline, Qt::BottomDockWidgetArea)) {
    // Their tabs and the transport say what they are, and the height is better spent on the art.
    for (QDockWidget* dock : {m_inspector, m_colours, m_history, m_notes, m_timeline}) {
        dock->setTitleBarWidget(new QWidget);
    }
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    m_actions.append(makeAction(this, "reset-layout", tr("Reset the Layout")));
    connect(m_actions.last(), &QAction::triggered, this, [this] {
        arrange();
        showSheets();
    });
    connect(&workspace.layout, &ChangeNotifier::changed, this, &Panels::showLayout);
    connect(&workspace.documents, &DocumentManager::changed, this, [this, hadLayers = false]() mutable {
        if (const bool hasLayers = m_workspace.documents.baked().isLayered();
            std::exchange(hadLayers, hasLayers) != hasLayers) {
            fitTimeline();
        }
    });
    connect(&workspace.documents, &DocumentManager::rearranged, this, [this] {
        if (m_workspace.documents.skin().isInCatalog() != m_sheets->toggleViewAction()->isEnabled()) {
            showSheets();
        }
    });
    connect(&workspace.isDrawing, &ChangeNotifier::changed, this,
            [this] { (m_workspace.isDrawing.value() ? m_colours : m_inspector)->raise(); });
    connect(&workspace.view, &ChangeNotifier::changed, this, [this] {
        if (m_workspace.view.value() == View::Review || m_workspace.view.value() == View::Compare) {
            m_inspector->raise();
        }
    });
    connect(&workspace.showsGallery, &ChangeNotifier::changed, this, &Panels::showLayout);
    connect(workspace.review.traces, &QAction::toggled, this, &Panels::fitTimeline, Qt::QueuedConnection);
    connect(
        &workspace.view, &ChangeNotifier::changed, this,
        [this, last = workspace.view.value()]() mutable {
            if (std::exchange(last, m_workspace.view.value()) == View::Terminal) {
                fitTimeline();
            }
        },
        Qt::QueuedConnection);
}

void Panels::restore(const QSettings& settings) {
    for (const auto& [layout, name] : windowLayoutNames) {
        m_states.insert(layout, settings.value(settingFor(layout)).toByteArray());
    }
    showLayout();
    if (m_shown != WindowLayout::Review) {
        return;
    }
    // A stored layout without these panels leaves them out of their stack.
    if (settings.contains("window/layout") && !settings.value("window/hasDrawingPanels").toBool()) {
        stackInspectors();
    } else if (settings.contains("window/layout") && !settings.value("window/hasNotesPanel").toBool()) {
        m_window.tabifyDockWidget(m_inspector, m_notes);
        m_inspector->raise();
    }
    showSheets();
}

void Panels::save(QSettings& settings) const {
    for (const auto& [layout, name] : windowLayoutNames) {
        if (const QByteArray state =
                layout == m_shown ? m_window.saveState(layoutVersion) : m_states.value(layout);
            !state.isEmpty()) {
            settings.setValue(settingFor(layout), state);
        }
    }
    settings.setValue("window/hasNotesPanel", true);
    settings.setValue("window/hasDrawingPanels", true);
}

QDockWidget* Panels::add(const char* id, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    m_window.addDockWidget(area, dock);
    dock->toggleViewAction()->setObjectName(QString("panel-") + id);
    m_actions.append(dock->toggleViewAction());
    m_docks.append(dock);
    return dock;
}

void Panels::stackInspectors() {
    m_window.tabifyDockWidget(m_inspector, m_colours);
    m_window.tabifyDockWidget(m_inspector, m_history);
    m_window.tabifyDockWidget(m_inspector, m_notes);
    m_inspector->raise();
}

void Panels::arrange() {
    const WindowLayout layout = m_workspace.layout.value();
    for (QDockWidget* dock : std::as_const(m_docks)) {
        m_window.removeDockWidget(dock);
    }
    const auto put = [this](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks,
                            const QList<QDockWidget*>& shown) {
        for (QDockWidget* dock : docks) {
            m_window.addDockWidget(area, dock);
            dock->setVisible(shown.contains(dock));
        }
    };
    put(Qt::BottomDockWidgetArea, {m_timeline},
        layout == WindowLayout::Rig ? QList<QDockWidget*>() : QList{m_timeline});
    put(Qt::RightDockWidgetArea, {m_pose},
        layout == WindowLayout::Animate ? QList{m_pose} : QList<QDockWidget*>());
    if (layout == WindowLayout::Animate || layout == WindowLayout::Rig) {
        put(Qt::LeftDockWidgetArea,
            {m_sheets, m_clips, m_layers, m_colours, m_findings, m_inspector, m_history, m_notes}, {});
        m_window.resizeDocks({m_pose}, {270}, Qt::Horizontal);
    } else if (layout == WindowLayout::Draw) {
        put(Qt::LeftDockWidgetArea, {m_sheets, m_clips, m_findings, m_inspector, m_history, m_notes}, {});
        put(Qt::RightDockWidgetArea, {m_colours, m_layers}, {m_colours, m_layers});
        m_window.resizeDocks({m_layers}, {232}, Qt::Horizontal);
        m_window.resizeDocks({m_colours, m_layers}, {m_window.height() / 2, m_window.height() / 2},
                             Qt::Vertical);
    } else {
        const QList<QDockWidget*> reviewing{m_findings, m_inspector, m_colours, m_history, m_notes};
        put(Qt::LeftDockWidgetArea, {m_sheets, m_clips, m_layers}, {m_clips});
        put(Qt::RightDockWidgetArea, reviewing,
            layout == WindowLayout::Review ? reviewing : QList{m_inspector});
        if (layout == WindowLayout::Review) {
            stackInspectors();
            m_window.resizeDocks({m_findings, m_inspector}, {m_window.height() - 420, 340}, Qt::Vertical);
        }
        m_window.resizeDocks({m_clips, m_inspector}, {220, 310}, Qt::Horizontal);
    }
    fitTimeline();
}

void Panels::showLayout() {
    const bool showsGallery = m_workspace.showsGallery.value();
    for (QAction* action : std::as_const(m_actions)) {
        action->setEnabled(!showsGallery);
    }
    if (m_shown) {
        m_states.insert(*m_shown, m_window.saveState(layoutVersion));
    }
    m_shown = showsGallery ? std::nullopt : std::optional(m_workspace.layout.value());
    if (!m_shown) {
        for (QDockWidget* dock : std::as_const(m_docks)) {
            dock->hide();
        }
        return;
    }
    // A layout that was stored before there were layers says nothing of these panels.
    m_layers->hide();
    m_pose->hide();
    if (!m_window.restoreState(m_states.value(*m_shown), layoutVersion)) {
        arrange();
    }
    showSheets();
    if (m_workspace.view.value() == View::Review) {
        m_inspector->raise();
    }
}

void Panels::fitTimeline() {
    // A dock does not follow the size of what it holds.
    m_window.resizeDocks({m_timeline}, {m_timeline->widget()->sizeHint().height()}, Qt::Vertical);
}

void Panels::showSheets() {
    const bool hasCatalog = m_workspace.documents.skin().isInCatalog();
    m_sheets->toggleViewAction()->setEnabled(hasCatalog);
    m_sheets->setVisible(hasCatalog);
    if (hasCatalog && m_window.dockWidgetArea(m_sheets) == m_window.dockWidgetArea(m_clips)) {
        const int room = m_window.centralWidget()->height();
        m_window.resizeDocks({m_sheets, m_clips}, {room * 3 / 5, room * 2 / 5}, Qt::Vertical);
    }
}

} // namespace skinsmith
