#include "app/studio/recovery_offer.h"

#include "core/base/text.h"
#include "core/documents/recovery.h"
#include "core/formats/project/project_format.h"

#include <QFile>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace skinsmith {

namespace {

/// It opens as an undo step over what is on the disk. The old file goes only once a new one holds the work.
void recover(DocumentManager& documents, const RecoveredWork& work) {
    const BakedProject disk = openProject(work.location, documents.chosenContract());
    if (work.project && !(disk.hasOwnFile() && disk.skin.hasFrames())) {
        // It was never saved, or its file has gone.
        documents.adoptUntitled(*work.project);
        documents.current().noteLostFiles();
    } else {
        documents.adopt(disk);
        documents.change(Tr::tr("Recover"), work.over(disk));
    }
    if (work.review) {
        documents.report(documents.current().changeReview(Tr::tr("Recover"), *work.review));
    }
    documents.player().setPlaying(false);
    if (documents.report(RecoveryKeeper::of(documents.current())->keepNow())) {
        QFile::remove(work.file);
    }
}

} // namespace

void offerRecovery(Workspace& workspace, QWidget* window) {
    QList<RecoveredWork> found;
    QStringList lines;
    for (const QString& file : abandonedRecoveryFiles(recoveryFolder())) {
        if (const Result<RecoveredWork> work = readRecoveryFile(file)) {
            // Oldest first, so that the newest work on a skin is what shows.
            found.prepend(*work);
            lines.append(formatText("%1, %2\n%3", printable(work->name.left(80)),
                                    QLocale().toString(work->time, QLocale::ShortFormat),
                                    work->location.entry == untitledPath()
                                        ? Tr::tr("Never saved")
                                        : printable(work->location.entry)));
            if (work->isOlderThanDisk()) {
                lines.last() +=
                    '\n' +
                    Tr::tr(
                        "The same files have been saved since. Saving this would replace that newer work.");
            }
        } else {
            emit workspace.failed(work.error().message);
        }
    }
    if (found.isEmpty()) {
        return;
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Recover Unsaved Work"),
                                Tr::tr("Skinsmith did not close properly, and these had unsaved changes. "
                                       "Recovering writes nothing until you save.") +
                                    "\n\n" + lines.mid(0, 8).join("\n\n"),
                                QMessageBox::NoButton, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* take = box->addButton(Tr::tr("&Recover"), QMessageBox::AcceptRole);
    const QPushButton* discard = box->addButton(Tr::tr("&Discard"), QMessageBox::DestructiveRole);
    box->addButton(Tr::tr("&Later"), QMessageBox::RejectRole);
    box->setDefaultButton(take);
    QObject::connect(box, &QMessageBox::finished, window, [=, &workspace] {
        for (const RecoveredWork& work : found) {
            if (box->clickedButton() == take) {
                recover(workspace.documents, work);
            } else if (box->clickedButton() == discard) {
                QFile::remove(work.file);
            }
        }
    });
    box->open();
}

} // namespace skinsmith
