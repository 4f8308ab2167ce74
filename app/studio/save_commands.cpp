#include "app/studio/save_commands.h"

#include "app/studio/file_dialogs.h"
#include "app/studio/project_commands.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/documents/disk_watcher.h"
#include "core/documents/recovery.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/draft.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/formats/saving.h"
#include "core/formats/skin_format.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/output_dialog.h"

#include <QAction>
#include <QDir>
#include <QEventLoop>
#include <QMessageBox>
#include <QPushButton>

namespace skinsmith {

namespace {

/// The window is painted meanwhile, but takes no input.
void waitWhileSaving(Document& document) {
    QEventLoop loop;
    QObject::connect(&document, &Document::stateChanged, &loop, &QEventLoop::quit);
    while (document.isSaving()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

/// The same for work on another thread.
Result<Skin> waitFor(const std::function<Result<Skin>()>& work) {
    QEventLoop loop;
    Result<Skin> result = Error{};
    runInBackground(&loop, work, [&](const Result<Skin>& done) {
        result = done;
        loop.quit();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return result;
}

QString nameOfDocument(const Document& document) {
    return printable(document.skin().identity.name.left(80));
}

QString conflictText(const Document& document, const BakedProject& disk) {
    constexpr int mostNamed = 6;
    return formatText(
        SaveCommands::tr(
            "Another program changed “%1”, in: %2\nYou have unsaved changes in: %3\n\nKeeping yours "
            "takes only the other files from the disk. Reloading takes them all, and can be undone."),
        nameOfDocument(document), printable(document.changedOnDisk(disk).mid(0, mostNamed).join(", ")),
        printable(document.unsavedFiles().mid(0, mostNamed).join(", ")));
}

} // namespace

SaveCommands::SaveCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      save(makeAction(this, "save", tr("&Save"), Glyph::Save, QKeySequence::Save)),
      saveAs(makeAction(this, "save-as", tr("Save &As…"), std::nullopt, Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      saveAsProject(makeAction(this, "make-project", tr("Save as a &Project…"), Glyph::Layers)),
      close(makeAction(this, "close", tr("&Close"), std::nullopt, Qt::CTRL | Qt::Key_W)),
      m_workspace(workspace),
      m_documents(workspace.documents),
      m_window(window) {
    connect(save, &QAction::triggered, this, [this] { saveInPlace(m_documents.current(), Wait::No); });
    connect(saveAs, &QAction::triggered, this, [this] { askToSaveAs(m_documents.current(), {}); });
    connect(saveAsProject, &QAction::triggered, this, [this] { askToSaveProject(m_documents.current()); });
    connect(close, &QAction::triggered, this, [this] { askToClose(m_documents.current()); });
    connect(&m_documents, &DocumentManager::documentAdded, this, &SaveCommands::watchFiles);
    follow(m_documents, &DocumentManager::documentsChanged, this, [this] {
        save->setEnabled(m_documents.current().isModified() || isUntitled(m_documents.skin()));
        saveAs->setEnabled(m_documents.hasSkin());
        saveAsProject->setEnabled(m_documents.hasSkin() && !m_documents.baked().hasOwnFile());
        close->setEnabled(m_documents.isOpen());
    });
}

bool SaveCommands::askToClose(Document& document) {
    const QPointer stays(&document);
    if (!promptToSave(document)) {
        return false;
    }
    if (!stays.isNull() && m_documents.all().contains(&document)) {
        m_documents.close(document);
    }
    return true;
}

bool SaveCommands::mayCloseWindow() {
    const QList<Document*> all = m_documents.all();
    return std::ranges::all_of(all, [this](Document* document) { return promptToSave(*document); });
}

bool SaveCommands::ensureSaved() {
    Document& document = m_documents.current();
    waitWhileSaving(document);
    if (!document.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Save First"),
                    formatText(tr("This works on the saved files. Save the changes to “%1” first?"),
                               nameOfDocument(document)),
                    QMessageBox::Save | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Save && saveInPlace(document, Wait::Yes) &&
           &m_documents.current() == &document;
}

void SaveCommands::watchFiles(Document& document) {
    auto* watcher = new DiskWatcher(document);
    connect(watcher, &DiskWatcher::conflicted, this,
            [this, &document](const BakedProject& disk) { askAboutConflict(document, disk); });
    connect(watcher, &DiskWatcher::reloaded, this, [this, &document] {
        emit m_workspace.succeeded(
            formatText(tr("Reloaded %1, which changed on the disk"), nameOfDocument(document)));
    });
    connect(watcher, &DiskWatcher::waiting, this, [this](const QString& cause) {
        emit m_workspace.succeeded(formatText(tr("Not reloaded yet. %1"), cause));
    });
    connect(new RecoveryKeeper(document, recoveryFolder()), &RecoveryKeeper::failed, &m_workspace,
            &Workspace::failed);
}

bool SaveCommands::saveInPlace(Document& document, Wait wait) {
    waitWhileSaving(document);
    const std::optional<Keeping> keeping = askHowToKeep(document);
    if (keeping != Keeping::Files) {
        return keeping && askToSaveProject(document);
    }
    if (const std::optional<QString> reason =
            whyNotSavableInPlace(document.stored(), document.changedFiles())) {
        return askToSaveAs(document, *reason);
    }
    startSaving(document, Overwrite::OnlyWhatWasRead);
    if (wait == Wait::Yes) {
        waitWhileSaving(document);
    }
    return !document.isModified();
}

void SaveCommands::startSaving(Document& document, Overwrite may) {
    emit m_workspace.succeeded(tr("Saving…"));
    document.save(may, [this, &document](const Outcome& outcome) {
        emit m_workspace.succeeded(outcome.didWork() ? formatText(tr("Saved %1"), nameOfDocument(document))
                                                     : QString());
        if (outcome.kind == Outcome::Kind::InTheWay) {
            QMessageBox box(QMessageBox::NoIcon, tr("Changed on the Disk"), printable(outcome.summary),
                            QMessageBox::Cancel, m_window);
            box.setTextFormat(Qt::PlainText);
            const QPushButton* replace = box.addButton(tr("&Replace It"), QMessageBox::DestructiveRole);
            box.setDefaultButton(QMessageBox::Cancel);
            box.exec();
            if (box.clickedButton() == replace) {
                startSaving(document, Overwrite::Anything);
            }
        } else if (!outcome.didWork()) {
            emit m_workspace.failed(formatText(
                tr("%1 The old files are as they were, and your changes are still here."), outcome.summary));
        }
    });
}

std::optional<SaveCommands::Keeping> SaveCommands::askHowToKeep(Document& document) {
    constexpr int mostNamed = 6;
    if (document.baked().hasOwnFile()) {
        return Keeping::Files;
    }
    const QStringList lost = lostByFlattening(document.baked());
    if (lost.isEmpty()) {
        return Keeping::Files;
    }
    QMessageBox box(
        QMessageBox::NoIcon, tr("Save a Project, or Flatten"),
        formatText(
            tr("The files of “%1” cannot hold all of this work. Flattening replaces them, and leaves out:"),
            nameOfDocument(document)) +
            "\n• " + printable(lost.mid(0, mostNamed).join('\n')).replace("\n", "\n• "),
        QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* project = nullptr;
    if (!whyNoProjectFile(document.project())) {
        box.setInformativeText(
            tr("A project keeps everything, and exports skins. These files then stay as they are."));
        project = box.addButton(tr("Save a &Project…"), QMessageBox::AcceptRole);
        box.setDefaultButton(project);
    }
    const QPushButton* flatten = box.addButton(tr("&Flatten"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == flatten &&
        m_documents.report(document.change(tr("Flatten"), projectFrom(flattened(document.baked()))))) {
        return Keeping::Files;
    }
    if (project != nullptr && box.clickedButton() == project) {
        return Keeping::Project;
    }
    return std::nullopt;
}

bool SaveCommands::askToSaveAs(Document& document, const QString& reason) {
    const std::optional<Keeping> keeping = askHowToKeep(document);
    if (!keeping) {
        return false;
    }
    if (keeping == Keeping::Project || document.baked().hasOwnFile()) {
        return askToSaveProject(document);
    }
    const SkinFormat& format = formatOf(document.stored());
    const QString& entry = document.stored().entryPath;
    const QString stem =
        format.has(Capability::Catalog) ? "sprites" : nameOnDisk(entry) + (isBundled(entry) ? "" : "-copy");
    if (format.has(Capability::OneImage)) {
        emit m_workspace.succeeded(reason);
        const QString path = askFileToSave(m_window, FileDialogPurpose::Export, tr("Save As"),
                                           tr("PNG (*.png);;Lossless WebP (*.webp)"), stem + ".png");
        return !path.isEmpty() && saveFilesAs(document, path);
    }
    const QString what = format.has(Capability::Catalog)
                             ? tr("The sheet and its cells are added to this catalog.")
                             : tr("The skin’s files go into this folder.");
    OutputDialog dialog(tr("Save As"), (reason + ' ' + what).trimmed(),
                        QDir(lastFolder(FileDialogPurpose::Export)).filePath(stem), m_window);
    return dialog.exec() == QDialog::Accepted && saveFilesAs(document, dialog.path());
}

bool SaveCommands::saveFilesAs(Document& document, const QString& path) {
    rememberFolderOf(FileDialogPurpose::Export, path);
    const BakedProject baked = document.baked();
    const Result<Skin> written = waitFor([=]() -> Result<Skin> {
        const Result<QString> entry = saveCopy(baked.skin, path);
        if (!entry) {
            return entry.error();
        }
        return inspect(locationOfEntry(*entry), baked.contract).skin;
    });
    if (!written) {
        return m_documents.report(written.error());
    }
    // Earlier undo steps know the images by their old names, so a new name is a step too.
    if (const SkinFiles renamed = *withLosslessNames(baked.skin, baked.files.images.keys());
        renamed.texts != baked.files.texts) {
        m_documents.report(
            document.change(tr("Store as PNG"), withFiles(baked, renamed, baked.project).project));
    }
    document.moveTo(*written);
    emit m_workspace.succeeded(formatText(tr("Wrote %1"), path));
    if (const QStringList leftOut = describe({.omissions = animationsLeftBehind(baked.files)});
        !leftOut.isEmpty()) {
        emit m_workspace.failed(leftOut.join(' '));
    }
    return true;
}

bool SaveCommands::askToSaveProject(Document& document) {
    const Skin before = document.stored();
    if (const std::optional<QString> reason = whyNoProjectFile(document.project())) {
        return m_documents.report(Error{*reason});
    }
    const bool isCopy = document.baked().hasOwnFile() && !isUntitled(before);
    const QString path = askFileToSave(
        m_window, FileDialogPurpose::Export, tr("Save As"), tr("Skinsmith projects (*.skinsmith)"),
        safeFileName(document.project().identity.id) + (isCopy ? "-copy" : "") + ".skinsmith");
    if (path.isEmpty()) {
        return false;
    }
    rememberFolderOf(FileDialogPurpose::Export, path);
    if (Project named = document.project();
        isUntitled(before) && named.identity.name == ProjectCommands::untitledName()) {
        named.identity.name = QFileInfo(path).completeBaseName();
        named.identity.id = safeFileName(named.identity.name).toLower();
        m_documents.report(document.change(tr("Name the project"), named));
    }
    const Result<Skin> written = waitFor([=, project = detached(document.project())]() -> Result<Skin> {
        const Result<QString> entry = saveProjectCopy(before, project, path);
        if (!entry) {
            return entry.error();
        }
        Skin place = projectFormat().read(QFileInfo(*entry).absoluteFilePath(), {}, {});
        place.review = before.review;
        return place;
    });
    if (!written) {
        return m_documents.report(written.error());
    }
    QStringList lines{formatText(tr("Wrote %1."), path)};
    if (!document.baked().hasOwnFile()) {
        lines += describe({.omissions = leftOutOfProject(before)});
    }
    document.moveTo(*written);
    emit m_workspace.succeeded(lines.join(' '));
    return true;
}

bool SaveCommands::promptToSave(Document& document) {
    waitWhileSaving(document);
    if (!document.isModified()) {
        return true;
    }
    m_documents.show(document);
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"),
                    formatText(tr("Save the changes to “%1”?"), nameOfDocument(document)),
                    QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* keep = box.addButton(tr("&Save"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.exec();
    return box.clickedButton() == discard ||
           (box.clickedButton() == keep && saveInPlace(document, Wait::Yes));
}

void SaveCommands::askAboutConflict(Document& document, const BakedProject& disk) {
    // A later change takes the place of one that is still being asked about.
    delete m_conflictPrompts.take(document.skin().entryPath);
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Changed on the Disk"), conflictText(document, disk),
                                QMessageBox::NoButton, m_window);
    m_conflictPrompts.insert(document.skin().entryPath, box);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* reload = box->addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    connect(box, &QMessageBox::finished, &document, [=, &document] {
        document.refresh(disk, box->clickedButton() == reload ? Document::Keep::Disk : Document::Keep::Mine);
    });
    box->open();
}

} // namespace skinsmith
