#include "app/studio/open_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/files.h"
#include "core/formats/project/project_format.h"
#include "core/formats/sidecar.h"
#include "widgets/common/controls.h"
#include "widgets/layers/layered_offer.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace skinsmith {
namespace {

constexpr auto recentFilesKey = "recentFiles";

} // namespace

OpenCommands::OpenCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      openFile(makeAction(this, "open", tr("&Open…"), Glyph::Open, QKeySequence::Open)),
      openFolder(makeAction(this, "open-folder", tr("Open &Folder…"), std::nullopt,
                            Qt::CTRL | Qt::SHIFT | Qt::Key_O)),
      openSample(makeAction(this, "open-sample", tr("Open the Sam&ple"))),
      openPuppetSample(makeAction(this, "open-sample-puppet", tr("Open the Sample P&uppet"))),
      openFlawedSample(makeAction(this, "open-flawed-sample", tr("Open the Fla&wed Sample"))),
      openAvatarSample(makeAction(this, "open-sample-avatar", tr("Open the Sample A&vatar"))),
      openCatalogSample(
          makeAction(this, "open-sample-sprite-catalog", tr("Open the Sample Sprite Catalo&g"))),
      reload(makeAction(this, "reload", tr("Re&load"), Glyph::Reload, Qt::Key_F5)),
      loadContractFile(makeAction(this, "load-contract", tr("Load a Co&ntract…"))),
      rememberContractChoice(
          makeAction(this, "remember-contract-for-this-skin", tr("Re&member the Contract for This Skin"))),
      recentMenu(new QMenu(tr("Open &Recent"), window)),
      m_workspace(workspace),
      m_window(window) {
    connect(openFile, &QAction::triggered, this, [this] {
        open(askFileToOpen(m_window, FileDialogPurpose::OpenSkin, tr("Open a Skin"),
                           tr("Skins (*.skinsmith *.png *.webp pet.json skin.json avatar.json *.yaml "
                              "*.zip *.aseprite *.ase *.ora *.psd);;All files (*)")));
    });
    connect(openFolder, &QAction::triggered, this, [this] {
        open(askFolder(m_window, FileDialogPurpose::OpenSkin,
                       tr("Open a Skin’s Folder, or a Folder of Many")));
    });
    connect(openSample, &QAction::triggered, this, [this] { open(":/samples/thunder-smith"); });
    connect(openPuppetSample, &QAction::triggered, this, [this] {
        runInBackground(this, sampleProject, [this](const Project& project) {
            m_workspace.documents.adoptUntitled(project, DocumentManager::Untitled::Sample);
            m_workspace.layout.set(WindowLayout::Animate);
        });
    });
    connect(openFlawedSample, &QAction::triggered, this, [this] { open(":/samples/thunder-smith-flawed"); });
    connect(openAvatarSample, &QAction::triggered, this, [this] {
        open(":/samples/ember");
        m_workspace.view.set(View::Terminal);
    });
    connect(openCatalogSample, &QAction::triggered, this, [this] {
        open(":/samples/meadow");
        m_workspace.view.set(View::Stage);
    });
    connect(reload, &QAction::triggered, this, [&workspace] {
        workspace.showsGallery.value() ? workspace.documents.open(workspace.gallery.folder())
                                       : workspace.documents.reload();
        if (const QString pack = workspace.stage.setup().packPath; !pack.isEmpty()) {
            workspace.stage.loadPack(pack);
        }
    });
    connect(loadContractFile, &QAction::triggered, this, &OpenCommands::askForContract);
    connect(rememberContractChoice, &QAction::triggered, this, &OpenCommands::writeSidecar);
    connect(recentMenu, &QMenu::aboutToShow, this, &OpenCommands::fillRecentMenu);
    connect(&workspace.documents, &DocumentManager::changed, this, [this, noted = QString()]() mutable {
        if (std::exchange(noted, m_workspace.documents.path()) != m_workspace.documents.path()) {
            noteOpened();
        }
    });
    connect(&workspace.documents, &DocumentManager::foundLosses, this,
            [this](const QString& path, const LayeredProject& read) {
                offerLayersOrMerged(m_workspace.documents, path, read, m_window);
            });
    connect(&workspace.showsGallery, &ChangeNotifier::changed, this, &OpenCommands::noteOpened);
    noteOpened();
}

QStringList OpenCommands::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void OpenCommands::open(const QString& path) {
    if (!path.isEmpty()) {
        m_workspace.documents.open(path);
    }
}

void OpenCommands::noteOpened() {
    constexpr int mostRecentFiles = 10;
    const QString& path =
        m_workspace.showsGallery.value() ? m_workspace.gallery.folder() : m_workspace.documents.path();
    const bool isOnDisk = !path.isEmpty() && !isBundled(path);
    reload->setEnabled(!path.isEmpty() && !isUntitled(m_workspace.documents.skin()));
    rememberContractChoice->setEnabled((isOnDisk && m_workspace.documents.isOpen()) ||
                                       m_workspace.documents.baked().hasOwnFile());
    if (isOnDisk) {
        QSettings settings;
        QStringList recent = QStringList{path} + recentFiles();
        recent.removeDuplicates();
        settings.setValue(recentFilesKey, recent.mid(0, mostRecentFiles));
    }
}

void OpenCommands::fillRecentMenu() {
    recentMenu->clear();
    const QStringList recent = recentFiles();
    for (const QString& path : recent) {
        recentMenu->addAction(plainMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { open(path); });
    }
    recentMenu->addSeparator();
    recentMenu->addAction(tr("Clear the List"), this, [] { QSettings().remove(recentFilesKey); })
        ->setEnabled(!recent.isEmpty());
}

void OpenCommands::askForContract() {
    const QString path = askFileToOpen(m_window, FileDialogPurpose::Setup, tr("Load a Contract"),
                                       tr("Contracts (*.yaml *.yml);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<Contract> contract = loadContract(path)) {
        m_workspace.documents.chooseContract(*contract);
    } else {
        emit m_workspace.failed(contract.error().message);
    }
}

void OpenCommands::writeSidecar() {
    DocumentManager& documents = m_workspace.documents;
    if (documents.baked().hasOwnFile()) {
        documents.edit(tr("Choose the contract"),
                       [&](Project& project) { project.contract = documents.contract().reference(); });
    } else if (const Status written = rememberContract(documents.skin().entryPath, documents.contract())) {
        emit m_workspace.succeeded(formatText(tr("Wrote %1"), sidecarPathOf(documents.skin().entryPath)));
    } else {
        emit m_workspace.failed(written.error().message);
    }
}

} // namespace skinsmith
