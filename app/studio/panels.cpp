#include "app/studio/panels.h"

#include "widgets/catalog/catalog_browser.h"
#include "widgets/common/controls.h"
#include "widgets/timeline/timeline.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QUndoView>

namespace skinsmith {

namespace {

constexpr int layoutVersion = 1;

constexpr auto arrangements =
    std::to_array<Arrangement>({WindowLayout::Draw, WindowLayout::Animate, WindowLayout::Review,
                                WindowLayout::Stage, WindowLayout::Rig, View::ContactSheet, View::Review});

QString settingFor(Arrangement arrangement) {
    if (const View* view = std::get_if<View>(&arrangement)) {
        return "window/panels-" + nameOf(*view, viewNames);
    }
    const WindowLayout layout = std::get<WindowLayout>(arrangement);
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
      m_pose(add("pose", tr("Pose"), contents.pose, Qt::RightDockWidgetArea)),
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
    connect(&workspace.view, &ChangeNotifier::changed, this, &Panels::showLayout);
    connect(&workspace.documents, &DocumentManager::rearranged, this, &Panels::showLayout);
    connect(workspace.review.traces, &QAction::triggered, this, [this](bool areShown) {
        if (areShown && m_shown) {
            m_timeline->show();
        }
    });
    connect(contents.timeline, &Timeline::heightChanged, this, &Panels::fitTimeline, Qt::QueuedConnection);
    connect(&workspace.documents, &DocumentManager::rearranged, this, [this] {
        if (m_workspace.documents.skin().isInCatalog() != m_sheets->toggleViewAction()->isEnabled()) {
            showSheets();
        }
    });
    connect(&workspace.view, &ChangeNotifier::changed, this, [this] {
        if (m_workspace.view.value() == View::Review || m_workspace.view.value() == View::Compare) {
            m_inspector->raise();
        }
    });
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
    for (const Arrangement& arrangement : arrangements) {
        m_states.insert(arrangement, settings.value(settingFor(arrangement)).toByteArray());
    }
    showLayout();
}

void Panels::save(QSettings& settings) const {
    for (const Arrangement& arrangement : arrangements) {
        const QByteArray state =
            arrangement == m_shown ? m_window.saveState(layoutVersion) : m_states.value(arrangement);
        if (!state.isEmpty()) {
            settings.setValue(settingFor(arrangement), state);
        }
    }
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

std::optional<Arrangement> Panels::wanted() const {
    if (!m_workspace.documents.isOpen()) {
        return std::nullopt;
    }
    const View view = m_workspace.view.value();
    if (view == View::ContactSheet || view == View::Review) {
        return view;
    }
    return m_workspace.layout.value();
}

void Panels::arrange() {
    const QList<QDockWidget*> reviewing{m_findings, m_inspector, m_notes, m_history};
    const QMap<Arrangement, QList<QDockWidget*>> usual{
        {WindowLayout::Draw, {m_colours, m_layers, m_timeline}},
        {WindowLayout::Animate, {m_pose, m_timeline}},
        {WindowLayout::Review, reviewing + QList{m_clips, m_timeline}},
        {WindowLayout::Stage, {m_clips, m_inspector, m_timeline}},
        {View::Review, reviewing}};
    const QList<QDockWidget*> shown = usual.value(*m_shown);
    for (QDockWidget* dock : std::as_const(m_docks)) {
        m_window.removeDockWidget(dock);
    }
    const auto put = [&](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
        for (QDockWidget* dock : docks) {
            m_window.addDockWidget(area, dock);
            dock->setVisible(shown.contains(dock));
        }
    };
    put(Qt::BottomDockWidgetArea, {m_timeline});
    put(Qt::LeftDockWidgetArea, {m_sheets, m_clips});
    put(Qt::RightDockWidgetArea, {m_pose, m_colours, m_layers});
    put(m_workspace.givesCanvasAllRoom() ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, reviewing);
    if (shown.contains(m_notes)) {
        m_window.tabifyDockWidget(m_inspector, m_notes);
        m_window.tabifyDockWidget(m_inspector, m_history);
        m_inspector->raise();
        m_window.resizeDocks({m_findings, m_inspector}, {m_window.height() - 420, 340}, Qt::Vertical);
    }
    m_window.resizeDocks({m_colours, m_layers}, {m_window.height() / 2, m_window.height() / 2}, Qt::Vertical);
    for (const auto& [dock, width] :
         {std::pair(m_pose, 270), {m_layers, 232}, {m_clips, 220}, {m_inspector, 310}}) {
        if (shown.contains(dock)) {
            m_window.resizeDocks({dock}, {width}, Qt::Horizontal);
        }
    }
    fitTimeline();
}

void Panels::showLayout() {
    const std::optional<Arrangement> left = std::exchange(m_shown, wanted());
    if (left && left == m_shown) {
        return;
    }
    if (left) {
        m_states.insert(*left, m_window.saveState(layoutVersion));
    }
    for (QAction* action : std::as_const(m_actions)) {
        action->setEnabled(m_shown.has_value());
    }
    if (!m_shown) {
        for (QDockWidget* dock : std::as_const(m_docks)) {
            dock->hide();
        }
        return;
    }
    if (!m_window.restoreState(m_states.value(*m_shown), layoutVersion)) {
        arrange();
    }
    // These would do nothing in any other layout.
    for (const auto& [dock, home] :
         {std::pair(m_colours, WindowLayout::Draw), {m_pose, WindowLayout::Animate}}) {
        if (m_shown != Arrangement(home)) {
            dock->hide();
            dock->toggleViewAction()->setEnabled(false);
        }
    }
    showSheets();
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
