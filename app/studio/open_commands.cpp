#include "app/studio/open_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/sidecar.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace skinsmith {
namespace {

constexpr auto recentFilesKey = "recentFiles";

} // namespace

OpenCommands::OpenCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      openFile(makeAction(this, tr("&Open…"), Glyph::Open, QKeySequence::Open)),
      openFolder(makeAction(this, tr("Open &Folder…"), std::nullopt, Qt::CTRL | Qt::SHIFT | Qt::Key_O)),
      openSample(makeAction(this, tr("Open the Sam&ple"))),
      openFlawedSample(makeAction(this, tr("Open the Fla&wed Sample"))),
      openAvatarSample(makeAction(this, tr("Open the Sample A&vatar"))),
      openCatalogSample(makeAction(this, tr("Open the Sample Sprite Catalo&g"))),
      reload(makeAction(this, tr("Re&load"), Glyph::Reload, Qt::Key_F5)),
      loadContractFile(makeAction(this, tr("Load a Co&ntract…"))),
      rememberContractChoice(makeAction(this, tr("Re&member the Contract for This Skin"))),
      recentMenu(new QMenu(tr("Open &Recent"), window)),
      m_workspace(workspace),
      m_window(window) {
    connect(openFile, &QAction::triggered, this, [this] {
        open(askFileToOpen(m_window, Errand::OpenSkin, tr("Open a Skin"),
                           tr("Skins (*.png *.webp pet.json skin.json avatar.json *.yaml);;All files (*)")));
    });
    connect(openFolder, &QAction::triggered, this,
            [this] { open(askFolder(m_window, Errand::OpenSkin, tr("Open a Skin’s Folder"))); });
    connect(openSample, &QAction::triggered, this, [this] { open(":/samples/thunder-smith"); });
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
        workspace.document.reload();
        if (const QString pack = workspace.stage.setup().packPath; !pack.isEmpty()) {
            workspace.stage.loadPack(pack);
        }
    });
    connect(&workspace.document, &Document::foundMany, this, &OpenCommands::askWhichSkin);
    connect(loadContractFile, &QAction::triggered, this, &OpenCommands::askForContract);
    connect(rememberContractChoice, &QAction::triggered, this, &OpenCommands::writeSidecar);
    connect(recentMenu, &QMenu::aboutToShow, this, &OpenCommands::fillRecentMenu);
    connect(&workspace.document, &Document::changed, this, [this, noted = QString()]() mutable {
        if (std::exchange(noted, m_workspace.document.path()) != m_workspace.document.path()) {
            noteOpened();
        }
    });
    noteOpened();
}

void OpenCommands::open(const QString& path) {
    if (!path.isEmpty()) {
        m_workspace.document.open(path);
    }
}

void OpenCommands::askWhichSkin(const QString& folder, const QList<SkinLocation>& skins) {
    QStringList names;
    for (const SkinLocation& skin : skins) {
        names.append(QDir(folder).relativeFilePath(skin.path));
    }
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Open a Skin"));
    dialog->setLabelText(fill(tr("The folder holds %1 skins. Which one?"), skins.size()));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(names);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=, this](const QString& name) { open(QDir(folder).filePath(name)); });
    dialog->open();
}

void OpenCommands::noteOpened() {
    constexpr int mostRecentFiles = 10;
    const QString& path = m_workspace.document.path();
    const bool isOnDisk = !path.isEmpty() && !isBundled(path);
    reload->setEnabled(!path.isEmpty());
    rememberContractChoice->setEnabled(isOnDisk);
    if (isOnDisk) {
        QSettings settings;
        QStringList recent = QStringList{path} + settings.value(recentFilesKey).toStringList();
        recent.removeDuplicates();
        settings.setValue(recentFilesKey, recent.mid(0, mostRecentFiles));
    }
}

void OpenCommands::fillRecentMenu() {
    recentMenu->clear();
    const QStringList recent = QSettings().value(recentFilesKey).toStringList();
    for (const QString& path : recent) {
        recentMenu->addAction(plainMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { open(path); });
    }
    recentMenu->addSeparator();
    recentMenu->addAction(tr("Clear the List"), this, [] { QSettings().remove(recentFilesKey); })
        ->setEnabled(!recent.isEmpty());
}

void OpenCommands::askForContract() {
    const QString path = askFileToOpen(m_window, Errand::Setup, tr("Load a Contract"),
                                       tr("Contracts (*.yaml *.yml);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<Contract> contract = loadContract(path)) {
        m_workspace.document.chooseContract(*contract);
    } else {
        emit m_workspace.failed(contract.error().message);
    }
}

void OpenCommands::writeSidecar() {
    const Document& document = m_workspace.document;
    if (const Status written = rememberContract(document.skin().entryPath, document.contract())) {
        emit m_workspace.succeeded(fill(tr("Wrote %1"), sidecarPathOf(document.skin().entryPath)));
    } else {
        emit m_workspace.failed(written.error().message);
    }
}

} // namespace skinsmith
