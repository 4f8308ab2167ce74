#include "app/studio/save_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/document/disk_watcher.h"
#include "core/document/recovery.h"
#include "core/edit/saving.h"
#include "core/formats/sheet_reader.h"
#include "core/packaging/draft.h"
#include "core/support/background.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/output_dialog.h"

#include <QAction>
#include <QDir>
#include <QEventLoop>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace skinsmith {

namespace {

/// The window is painted meanwhile, but takes no input.
void waitWhileSaving(WorkingCopy& copy) {
    QEventLoop loop;
    QObject::connect(&copy, &WorkingCopy::stateChanged, &loop, &QEventLoop::quit);
    while (copy.isSaving()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

QString nameOfCopy(const WorkingCopy& copy) {
    return printable(copy.skin().identity.name.left(80));
}

QString conflictText(const WorkingCopy& copy, const Inspection& disk) {
    constexpr int mostNamed = 6;
    return fill(SaveCommands::tr(
                    "Another program changed “%1”, in: %2\nYou have unsaved changes in: %3\n\nKeeping yours "
                    "takes only the other files from the disk. Reloading takes them all, and can be undone."),
                nameOfCopy(copy), printable(copy.changedOnDisk(disk.skin).mid(0, mostNamed).join(", ")),
                printable(copy.unsavedFiles().names().mid(0, mostNamed).join(", ")));
}

} // namespace

SaveCommands::SaveCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      save(makeAction(this, "save", tr("&Save"), Glyph::Save, QKeySequence::Save)),
      saveAs(makeAction(this, "save-as", tr("Save &As…"), std::nullopt, Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      close(makeAction(this, "close", tr("&Close"), std::nullopt, Qt::CTRL | Qt::Key_W)),
      m_workspace(workspace),
      m_document(workspace.document),
      m_window(window) {
    connect(save, &QAction::triggered, this, [this] { saveCopyInPlace(m_document.copy(), Wait::No); });
    connect(saveAs, &QAction::triggered, this, [this] { askToSaveAs(m_document.copy(), {}); });
    connect(close, &QAction::triggered, this, [this] { askToClose(m_document.copy()); });
    connect(&m_document, &Document::copyAdded, this, &SaveCommands::look);
    follow(m_document, &Document::copiesChanged, this, [this] {
        save->setEnabled(m_document.copy().isModified());
        saveAs->setEnabled(m_document.hasSkin());
        close->setEnabled(m_document.isOpen());
    });
}

bool SaveCommands::askToClose(WorkingCopy& copy) {
    const QPointer stays(&copy);
    if (!settle(copy)) {
        return false;
    }
    if (!stays.isNull() && m_document.copies().contains(&copy)) {
        m_document.close(copy);
    }
    return true;
}

bool SaveCommands::mayCloseWindow() {
    const QList<WorkingCopy*> copies = m_document.copies();
    return std::ranges::all_of(copies, [this](WorkingCopy* copy) { return settle(*copy); });
}

bool SaveCommands::ensureSaved() {
    WorkingCopy& copy = m_document.copy();
    waitWhileSaving(copy);
    if (!copy.isModified()) {
        return true;
    }
    QMessageBox box(
        QMessageBox::NoIcon, tr("Save First"),
        fill(tr("This works on the saved files. Save the changes to “%1” first?"), nameOfCopy(copy)),
        QMessageBox::Save | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Save && saveCopyInPlace(copy, Wait::Yes) && &m_document.copy() == &copy;
}

void SaveCommands::look(WorkingCopy& copy) {
    auto* watcher = new DiskWatcher(copy);
    connect(watcher, &DiskWatcher::conflicted, this,
            [this, &copy](const Inspection& disk) { askAboutConflict(copy, disk); });
    connect(watcher, &DiskWatcher::reloaded, this, [this, &copy] {
        emit m_workspace.succeeded(fill(tr("Reloaded %1, which changed on the disk"), nameOfCopy(copy)));
    });
    connect(watcher, &DiskWatcher::waiting, this, [this](const QString& cause) {
        emit m_workspace.succeeded(fill(tr("Not reloaded yet. %1"), cause));
    });
    connect(new RecoveryKeeper(copy, recoveryFolder()), &RecoveryKeeper::failed, &m_workspace,
            &Workspace::failed);
}

bool SaveCommands::saveCopyInPlace(WorkingCopy& copy, Wait wait) {
    waitWhileSaving(copy);
    if (const std::optional<QString> reason = whyNotSavableInPlace(copy.skin(), copy.unsavedFiles())) {
        return askToSaveAs(copy, *reason);
    }
    startSaving(copy, Overwrite::OnlyWhatWasRead);
    if (wait == Wait::Yes) {
        waitWhileSaving(copy);
    }
    return !copy.isModified();
}

void SaveCommands::startSaving(WorkingCopy& copy, Overwrite may) {
    emit m_workspace.succeeded(tr("Saving…"));
    copy.save(may, [this, &copy](const Outcome& outcome) {
        emit m_workspace.succeeded(outcome.didWork() ? fill(tr("Saved %1"), nameOfCopy(copy)) : QString());
        if (outcome.kind == Outcome::Kind::InTheWay) {
            QMessageBox box(QMessageBox::NoIcon, tr("Changed on the Disk"), printable(outcome.summary),
                            QMessageBox::Cancel, m_window);
            box.setTextFormat(Qt::PlainText);
            const QPushButton* replace = box.addButton(tr("&Replace It"), QMessageBox::DestructiveRole);
            box.setDefaultButton(QMessageBox::Cancel);
            box.exec();
            if (box.clickedButton() == replace) {
                startSaving(copy, Overwrite::Anything);
            }
        } else if (!outcome.didWork()) {
            emit m_workspace.failed(fill(
                tr("%1 The old files are as they were, and your changes are still here."), outcome.summary));
        }
    });
}

bool SaveCommands::askToSaveAs(WorkingCopy& copy, const QString& reason) {
    const Skin skin = copy.skin();
    const QString stem = skin.isSpriteSheet()
                             ? "sprites"
                             : nameOnDisk(skin.entryPath) + (isBundled(skin.entryPath) ? "" : "-copy");
    QString path;
    if (savesAsOneImage(skin)) {
        emit m_workspace.succeeded(reason);
        path = askFileToSave(m_window, Errand::Export, tr("Save As"),
                             tr("PNG (*.png);;Lossless WebP (*.webp)"), stem + ".png");
    } else {
        const QString what = skin.isSpriteSheet() ? tr("The sheet and its cells are added to this catalog.")
                                                  : tr("The skin’s files go into this folder.");
        OutputDialog dialog(tr("Save As"), (reason + ' ' + what).trimmed(),
                            QDir(lastFolder(Errand::Export)).filePath(stem), m_window);
        path = dialog.exec() == QDialog::Accepted ? dialog.path() : QString();
    }
    if (path.isEmpty()) {
        return false;
    }
    rememberFolderOf(Errand::Export, path);
    QEventLoop loop;
    Result<Inspection> written = Error{};
    const auto write = [=, contract = copy.inspection().contract]() -> Result<Inspection> {
        const Result<QString> entry = saveCopy(skin, path);
        return entry ? Result<Inspection>(inspect({locationOf(skin).kind, *entry, *entry}, contract))
                     : entry.error();
    };
    runInBackground(&loop, write, [&](const Result<Inspection>& result) {
        written = result;
        loop.quit();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!written) {
        return m_document.report(written.error());
    }
    const QStringList leftOut = describe(Draft{.omissions = animationsLeftBehind(filesOf(skin))});
    // Earlier undo steps know the images by their old names, so a new name is a step too.
    copy.changeFiles(tr("Store as PNG"), *withLosslessNames(skin, filesOf(skin).images.keys()));
    copy.moveTo(written->skin.entryPath, *written);
    emit m_workspace.succeeded(fill(tr("Wrote %1"), path));
    if (!leftOut.isEmpty()) {
        emit m_workspace.failed(leftOut.join(' '));
    }
    return true;
}

bool SaveCommands::settle(WorkingCopy& copy) {
    waitWhileSaving(copy);
    if (!copy.isModified()) {
        return true;
    }
    m_document.show(copy);
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"),
                    fill(tr("Save the changes to “%1”?"), nameOfCopy(copy)), QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* keep = box.addButton(tr("&Save"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.exec();
    return box.clickedButton() == discard ||
           (box.clickedButton() == keep && saveCopyInPlace(copy, Wait::Yes));
}

void SaveCommands::askAboutConflict(WorkingCopy& copy, const Inspection& disk) {
    // A later change takes the place of one that is still being asked about.
    delete m_window->findChild<QMessageBox*>(copy.skin().entryPath);
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Changed on the Disk"), conflictText(copy, disk),
                                QMessageBox::NoButton, m_window);
    box->setObjectName(copy.skin().entryPath);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* reload = box->addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    connect(box, &QMessageBox::finished, &copy, [=, &copy] {
        copy.refresh(disk,
                     box->clickedButton() == reload ? WorkingCopy::Keep::Disk : WorkingCopy::Keep::Mine);
    });
    box->open();
}

} // namespace skinsmith
