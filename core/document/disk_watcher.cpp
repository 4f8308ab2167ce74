#include "core/document/disk_watcher.h"

#include "core/document/catalog_inspection.h"
#include "core/support/background.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QDateTime>
#include <QDir>

namespace skinsmith {

namespace {

QStringList watchedFilesOf(const Skin& skin) {
    QStringList files{skin.entryPath};
    for (const FramePlace& place : skin.places) {
        files.append(QDir::cleanPath(QDir(skin.folder()).filePath(place.file)));
    }
    if (skin.catalog) {
        files.append(skin.catalog->manifestPath());
    }
    files.removeDuplicates();
    return files;
}

QString stampsOf(const QStringList& files) {
    QString stamps;
    for (const QString& path : files) {
        const QFileInfo file(path);
        stamps += fill("%1 %2 %3;", file.size(), file.lastModified().toMSecsSinceEpoch(),
                       file.metadataChangeTime().toMSecsSinceEpoch());
    }
    return stamps;
}

Findings unreadPartsOf(const Inspection& inspection) {
    Findings findings = inspection.findings;
    findings.removeIf([](const Finding& finding) { return !isMandatory(finding.rule); });
    return findings;
}

} // namespace

DiskWatcher::DiskWatcher(WorkingCopy& copy)
    : QObject(&copy), m_copy(copy), m_stamps(stampsOf(watchedFilesOf(copy.skin()))) {
    // Long enough for a program to finish a save of several files.
    constexpr int quietMs = 250;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMs);
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatcher::check);
    // A file's watch dies with a rename over it, and a folder's misses a write in place.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    // What was read before a save began says nothing about the disk after it.
    connect(&copy, &WorkingCopy::stateChanged, this,
            [this, watched = copy.skin().entryPath, wasSaving = false]() mutable {
                const bool hasMoved =
                    std::exchange(watched, m_copy.skin().entryPath) != m_copy.skin().entryPath;
                if (std::exchange(wasSaving, m_copy.isSaving()) != m_copy.isSaving() || hasMoved) {
                    ++m_latestCheck;
                    m_stamps.clear();
                    m_quiet.start();
                }
            });
    watchFiles();
}

void DiskWatcher::watchFiles() {
    QStringList paths = isBundled(m_copy.skin().entryPath) ? QStringList() : watchedFilesOf(m_copy.skin());
    for (const QString& file : QStringList(paths)) {
        paths.append(QFileInfo(file).path());
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
}

void DiskWatcher::check() {
    if (m_copy.isSaving()) {
        m_quiet.start();
        return;
    }
    watchFiles();
    if (const QString stamps = stampsOf(watchedFilesOf(m_copy.skin()));
        std::exchange(m_stamps, stamps) == stamps) {
        return;
    }
    runInBackground(
        this,
        [skin = m_copy.skin(), contract = m_copy.inspection().contract, hints = m_copy.hints] {
            return inspectAgain(skin, contract, hints);
        },
        [this, request = ++m_latestCheck](const Inspection& disk) {
            if (request == m_latestCheck) {
                take(disk);
            }
        });
}

void DiskWatcher::take(const Inspection& disk) {
    const bool differs = !m_copy.changedOnDisk(disk.skin).isEmpty();
    if (const Findings unread = unreadPartsOf(disk);
        differs && unread.size() > unreadPartsOf(m_copy.inspection()).size()) {
        if (!missingFilesOf(m_copy.skin()).isEmpty()) {
            m_copy.noteLostFiles();
        }
        emit waiting(unread.first().message());
    } else if (differs && !m_copy.unsavedFiles().isEmpty()) {
        emit conflicted(disk);
    } else {
        m_copy.refresh(disk, WorkingCopy::Keep::Mine);
        watchFiles();
        if (differs) {
            emit reloaded();
        }
    }
}

SkinLocation locationOf(const Skin& skin) {
    using enum SkinLocation::Kind;
    const SkinLocation::Kind ofCatalog = skin.isSpriteSheet()           ? SpriteSheet
                                         : skin.catalog && !skin.sprite ? Catalog
                                                                        : Image;
    return {skin.manifest ? Pet : skin.package ? Package : ofCatalog, skin.entryPath, skin.entryPath};
}

Inspection inspectAgain(const Skin& skin, const Contract& contract, const SpriteHints& hints) {
    const SkinLocation location = locationOf(skin);
    if (skin.catalog && skin.catalog->hasManifest && location.kind != SkinLocation::Kind::Image) {
        const SharedCatalog catalog =
            catalogAt({SkinLocation::Kind::Catalog, {}, skin.catalog->manifestPath()}, hints);
        if (Inspection part = inspectPart(catalog, skin.entryPath, contract);
            part.skin.entryPath == skin.entryPath) {
            return part;
        }
    }
    return location.kind == SkinLocation::Kind::Catalog
               ? inspectManifest(catalogAt(location, hints), contract)
               : inspect(location, contract, hints);
}

} // namespace skinsmith
