#include "app/studio/main_window.h"

#include "app/studio/empty_page.h"
#include "app/studio/file_dialogs.h"
#include "app/studio/menus.h"
#include "core/support/text.h"
#include "widgets/clips/clip_list.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/sound/sound_track.h"
#include "widgets/timeline/timeline.h"

#include "widgets/catalog/catalog_browser.h"
#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace skinsmith {
namespace {

constexpr int layoutVersion = 1;

QString droppedPath(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, QWidget* parent)
    : QMainWindow(parent), m_workspace(workspace), m_banner(new Banner) {
    Document& document = workspace.document;
    setAcceptDrops(true);
    auto* opening = new OpenCommands(workspace, this);
    auto* exports = new ExportCommands(workspace, this);
    auto* packages = new PackageCommands(workspace, this);
    auto* sprites = new SpriteCommands(workspace, this);
    auto* views = new ViewArea(workspace, *exports, *sprites);
    auto* findings = new FindingsPanel(document);
    setUpCentre(makeEmptyPage(*opening), views);
    setUpStatusBar(views);

    QDockWidget* sheetsDock =
        addPanel("sheets", tr("Sheets"), new CatalogBrowser(document), Qt::LeftDockWidgetArea);
    QDockWidget* clipsDock = addPanel("clips", tr("Clips"), new ClipList(document), Qt::LeftDockWidgetArea);
    QDockWidget* findingsDock = addPanel("findings", tr("Findings"), findings, Qt::RightDockWidgetArea);
    QDockWidget* inspectorDock =
        addPanel("inspector", tr("Inspector"), views->inspector(), Qt::RightDockWidgetArea);
    QDockWidget* timelineDock =
        addPanel("timeline", tr("Timeline"), makeTimeline(), Qt::BottomDockWidgetArea);
    // The transport says what it is, and the height is better spent on the art.
    timelineDock->setTitleBarWidget(new QWidget);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    constexpr QSize windowFrame(8, 40);
    resize(QSize(1440, 920).boundedTo(screen()->availableSize() - windowFrame));
    resizeDocks({clipsDock, findingsDock}, {220, 310}, Qt::Horizontal);
    resizeDocks({findingsDock, inspectorDock}, {height() - 420, 340}, Qt::Vertical);

    QAction* resetLayout = makeAction(this, tr("Reset the Layout"));
    connect(resetLayout, &QAction::triggered, this, [=, this, state = saveState()] {
        restoreState(state);
        sheetsDock->setVisible(m_workspace.document.skin().catalog != nullptr);
    });
    buildMenus(*this, {workspace, *opening, *exports, *packages, *sprites, *views, findings->tree(),
                       m_panelActions << resetLayout});

    connect(&document, &Document::changed, this, &MainWindow::showDocument);
    connect(&findings->tree(), &FindingsTree::frameRevealed, this,
            [&workspace] { workspace.view.set(View::Frame); });

    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray(), layoutVersion);
    showWithCatalog(sheetsDock, clipsDock);
}

void MainWindow::showWithCatalog(QDockWidget* sheets, QDockWidget* clips) {
    QAction* toggle = sheets->toggleViewAction();
    const auto show = [=, this](bool hasCatalog) {
        toggle->setEnabled(hasCatalog);
        sheets->setVisible(hasCatalog);
        if (hasCatalog && dockWidgetArea(sheets) == dockWidgetArea(clips)) {
            const int room = centralWidget()->height();
            resizeDocks({sheets, clips}, {room * 3 / 5, room * 2 / 5}, Qt::Vertical);
        }
    };
    show(false);
    follow(m_workspace.document, &Document::changed, sheets, [=, this] {
        if (const bool hasCatalog = m_workspace.document.skin().catalog != nullptr;
            hasCatalog != toggle->isEnabled()) {
            show(hasCatalog);
        }
    });
}

bool MainWindow::event(QEvent* event) {
    // Enter plays, except in a field, where it ends the typing.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const bool isTyping = qobject_cast<QLineEdit*>(focusWidget()) != nullptr ||
                          qobject_cast<QAbstractSpinBox*>(focusWidget()) != nullptr;
    if (key != nullptr && isTyping && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        focusWidget()->clearFocus();
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings settings;
    m_workspace.save(settings);
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState(layoutVersion));
    m_workspace.agent.sound.setPlaying(false);
    m_workspace.document.player().setPlaying(false);
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event->mimeData()).isEmpty()) {
        // Never the proposed action, which may be a move: the source would then delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_workspace.document.open(droppedPath(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::setUpCentre(QWidget* emptyPage, ViewArea* views) {
    auto* pages = new QStackedWidget;
    pages->addWidget(emptyPage);
    pages->addWidget(views);
    const Document& document = m_workspace.document;
    QWidget* framelessPage = makeFramelessPage(document);
    pages->addWidget(framelessPage);
    follow(document, &Document::changed, pages, [=, &document] {
        QWidget* withoutFrames = document.isOpen() ? framelessPage : emptyPage;
        pages->setCurrentWidget(document.hasSkin() ? views : withoutFrames);
    });
    connect(&m_workspace, &Workspace::failed, m_banner, &Banner::showMessage);

    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    column->addWidget(m_banner);
    column->addWidget(pages, 1);
    setCentralWidget(centre);
}

QWidget* MainWindow::makeTimeline() {
    auto* timeline = new Timeline(m_workspace.document, m_workspace.playback);
    auto* sound = new SoundTrack(m_workspace.agent.sound, timeline);
    timeline->layout()->addWidget(sound);
    follow(m_workspace.view, &ChangeNotifier::changed, sound,
           [=, this] { sound->setVisible(m_workspace.view.value() == View::Terminal); });
    connect(sound, &SoundTrack::fileRequested, this, [this] {
        const QString path = askFileToOpen(this, Errand::Setup, tr("Load a Sound"),
                                           tr("Sounds (*.wav *.ogg *.mp3);;All files (*)"));
        if (!path.isEmpty()) {
            m_workspace.agent.sound.load(path);
        }
    });
    return timeline;
}

void MainWindow::setUpStatusBar(const ViewArea* views) {
    QLabel* readout = makeLabel({}, LabelLook::Quiet);
    readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout->setFixedWidth(420);
    readout->setContentsMargins(0, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(readout);
    connect(views, &ViewArea::readoutChanged, readout, [=] { readout->setText(views->readout()); });
    connect(&m_workspace, &Workspace::succeeded, this, [this](const QString& message) {
        constexpr int shownMs = 8000;
        statusBar()->showMessage(printable(message), shownMs);
    });
    connect(&m_workspace.document, &Document::busyChanged, this,
            [this] { statusBar()->showMessage(m_workspace.document.isBusy() ? tr("Opening…") : QString()); });
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* content,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
    m_panelActions.append(dock->toggleViewAction());
    return dock;
}

void MainWindow::showDocument(Document::Change change) {
    Document& document = m_workspace.document;
    m_banner->hide();
    // "[*]" is Qt's mark for unsaved changes, and doubling it makes it plain text.
    setWindowTitle(printable(document.skin().identity.name.left(200)).replace("[*]", "[*][*]"));
    // Only the first skin starts by itself: after that, a pose that the user chose is kept.
    if (change == Document::Change::Opened && !std::exchange(m_hasPlayed, document.player().canPlay())) {
        document.player().setPlaying(true);
    }
}

} // namespace skinsmith
