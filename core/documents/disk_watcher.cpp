#include "core/documents/disk_watcher.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"

#include <QDir>

namespace skinsmith {

namespace {

QStringList watchedFilesOf(const Skin& skin) {
    QStringList files{skin.entryPath};
    for (const QString& file : filesOf(skin).names()) {
        files.append(QDir::cleanPath(QDir(skin.folder()).filePath(file)));
    }
    for (const int frame : skin.unreadFrames) {
        files.append(QDir::cleanPath(QDir(skin.folder()).filePath(skin.places[frame].file)));
    }
    if (skin.isInCatalog()) {
        files.append(skin.catalogPath);
    }
    files.removeDuplicates();
    return files;
}

Findings unreadPartsOf(const Inspection& inspection) {
    Findings findings = inspection.findings;
    findings.removeIf([](const Finding& finding) { return !isMandatory(finding.rule); });
    return findings;
}

} // namespace

DiskWatcher::DiskWatcher(Document& document)
    : QObject(&document), m_document(document), m_stamps(stampsOf(watchedFilesOf(document.stored()))) {
    connect(&m_watcher, &PathWatcher::changed, this, &DiskWatcher::check);
    // What was read before a save began says nothing about the disk after it.
    connect(&document, &Document::stateChanged, this,
            [this, watched = document.stored().entryPath, wasSaving = false]() mutable {
                const bool hasMoved =
                    std::exchange(watched, m_document.stored().entryPath) != m_document.stored().entryPath;
                if (std::exchange(wasSaving, m_document.isSaving()) != m_document.isSaving() || hasMoved) {
                    ++m_latestCheck;
                    m_stamps.clear();
                    m_watcher.poke();
                }
            });
    watchFiles();
}

void DiskWatcher::watchFiles() {
    m_watcher.watch(isBundled(m_document.stored().entryPath) ? QStringList()
                                                             : watchedFilesOf(m_document.stored()));
}

void DiskWatcher::check() {
    if (m_document.isSaving()) {
        m_watcher.poke();
        return;
    }
    watchFiles();
    if (const QString stamps = stampsOf(watchedFilesOf(m_document.stored()));
        std::exchange(m_stamps, stamps) == stamps) {
        return;
    }
    runInBackground(
        this,
        [skin = m_document.stored(), contract = m_document.inspection().contract, hints = m_document.hints,
         saved = m_document.savedProject()] {
            // Reading a project again after each of our own saves would double its memory.
            const bool isAsSaved =
                formatOf(skin).has(Capability::Layers) && holdsProject(skin.entryPath, detached(saved));
            return isAsSaved ? std::nullopt : std::optional(openAgain(skin, contract, hints));
        },
        [this, request = ++m_latestCheck](const std::optional<BakedProject>& disk) {
            if (request == m_latestCheck && disk) {
                take(*disk);
            }
        });
}

void DiskWatcher::take(const BakedProject& disk) {
    const bool differs = !m_document.changedOnDisk(disk).isEmpty();
    const Findings unread = unreadPartsOf(disk);
    const QStringList missing = missingFilesOf(m_document.stored());
    // Without its manifest, what is left on the disk may still read as a skin, but a poorer one.
    const QString entry = QDir(m_document.stored().folder()).relativeFilePath(m_document.stored().entryPath);
    if (missing.contains(entry) ||
        (differs && unread.size() > unreadPartsOf(m_document.inspection()).size())) {
        if (!missing.isEmpty()) {
            m_document.noteLostFiles();
        }
        emit waiting(missing.contains(entry) ? errorIn(entry, Tr::tr("The file is missing.")).message
                                             : unread.first().message());
    } else if (differs && !m_document.unsavedFiles().isEmpty()) {
        emit conflicted(disk);
    } else {
        m_document.refresh(disk, Document::Keep::Mine);
        watchFiles();
        if (differs) {
            emit reloaded();
        }
    }
}

} // namespace skinsmith
