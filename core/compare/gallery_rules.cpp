#include "core/compare/gallery_rules.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/compare/git.h"
#include "core/formats/skin_format.h"
#include "core/rules/inspect.h"

#include <QDirIterator>

#include <numeric>

namespace skinsmith {
namespace {

const Rule gallerySize = registerRule(
    {.order = 900,
     .id = "gallery.size",
     .title = QT_TRANSLATE_NOOP("Rule", "Over the size budget"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A skin’s files are larger than its gallery allows.")});
const Rule galleryFiles = registerRule(
    {.order = 910,
     .id = "gallery.files",
     .title = QT_TRANSLATE_NOOP("Rule", "Wrong files"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule",
         "A skin’s folder lacks a file that its gallery requires, or has one that it does not allow.")});
const Rule galleryId = registerRule(
    {.order = 920,
     .id = "gallery.id",
     .title = QT_TRANSLATE_NOOP("Rule", "Id differs from the folder"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The gallery wants a skin’s id to be its folder’s name.")});
const Rule galleryDuplicate = registerRule(
    {.order = 930,
     .id = "gallery.duplicate",
     .title = QT_TRANSLATE_NOOP("Rule", "Copy of another skin"),
     .summary = QT_TRANSLATE_NOOP("Rule", "Another skin in the gallery has the same art, or nearly.")});

} // namespace

/// The file itself, for a skin that is only that.
QString placeOfSkin(const QString& entry) {
    const QFileInfo file(packageRootOf(entry).value_or(entry));
    return QDir::cleanPath(file.isDir() || formatOfFile(entry).has(Capability::OneFile) ||
                                   entry.endsWith(".zip", Qt::CaseInsensitive)
                               ? file.absoluteFilePath()
                               : file.absolutePath());
}

GalleryRules::GalleryRules(Repository repository) : m_repository(std::move(repository)) {
    if (m_repository.mostBytes || !m_repository.allowedFiles.isEmpty() ||
        !m_repository.requiredFiles.isEmpty()) {
        m_ignoredFiles = ignoredByGit(m_repository.root.path(), m_repository.skinFolders);
    }
}

void GalleryRules::learnGallery() {
    if (!m_repository.refusesDuplicates) {
        return;
    }
    for (const QString& folder : std::as_const(m_repository.skinFolders)) {
        QList<SkinLocation> skins =
            findSkins(m_repository.root.filePath(folder)).value_or(QList<SkinLocation>());
        skins.removeIf(
            [this](const SkinLocation& skin) { return skin.isCatalog() || m_repository.ignores(skin.path); });
        m_gallery += mapAll(skins, [this](const SkinLocation& skin) {
            return likenessOf(inspect(skin, m_repository.contract).skin);
        });
    }
}

QList<SkinLocation> GalleryRules::foldersWithoutASkin() const {
    QList<SkinLocation> empty;
    for (const QString& gallery : m_repository.skinFolders) {
        // The top of a repository has other folders too.
        if (gallery == "." || m_repository.requiredFiles.isEmpty()) {
            continue;
        }
        const QDir folder(QDir::current().relativeFilePath(m_repository.root.filePath(gallery)));
        for (const QFileInfo& inner : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!QDir(inner.filePath()).isEmpty() && !findSkins(inner.filePath())) {
                empty.append({inner.filePath(), inner.filePath() + "/pet.json"});
            }
        }
    }
    return empty;
}

FileSizes GalleryRules::filesOnDisk(const QString& entry) const {
    const QFileInfo place(placeOfSkin(entry));
    if (!place.isDir()) {
        return {{place.fileName(), place.size()}};
    }
    const QDir folder(place.filePath());
    // Where git ignores the manifest too, the skin is being tried before it is added, and all of it counts.
    const bool isTracked = !m_ignoredFiles.contains(QDir::cleanPath(QFileInfo(entry).absoluteFilePath()));
    FileSizes sizes;
    for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file(files.next());
        const QString name = folder.relativeFilePath(file.filePath());
        if (name.section('/', 0, 0) != ".git" && !(isTracked && m_ignoredFiles.contains(file.filePath()))) {
            sizes.insert(name, file.size());
        }
    }
    return sizes;
}

Faults GalleryRules::faultsOf(const Skin& skin, const QString& entry, const FileSizes& files,
                              const Move& move) const {
    if (!m_repository.holds(entry)) {
        return {};
    }
    const QFileInfo place(placeOfSkin(entry));
    const QString folderName = QFileInfo(move.earlierPathOf(place.filePath())).fileName();
    return faultsOfFiles(skin, place.isDir() ? folderName : QString(), files) + faultsOfCopying(skin, entry);
}

GalleryRules::Likeness GalleryRules::likenessOf(const Skin& skin) {
    constexpr int clipsCompared = 4;
    Likeness likeness{skin.entryPath};
    for (int clip = 0; clip < std::min(clipsCompared, skin.clipCount()) &&
                       skin.frameAt({clip, 0}).metrics().solid.count > 0;
         ++clip) {
        likeness.poses.append(skin.frameAt({clip, 0}).measured<PoseSketch>());
    }
    return likeness;
}

Faults GalleryRules::faultsOfCopying(const Skin& skin, const QString& entry) const {
    constexpr double nearlySame = 7;
    const Likeness own = m_gallery.isEmpty() ? Likeness() : likenessOf(skin);
    Faults faults;
    for (const Likeness& other : m_gallery) {
        if (!own.poses.isEmpty() && QDir::cleanPath(other.entry) != QDir::cleanPath(entry) &&
            std::ranges::equal(own.poses, other.poses, [](const Sketch& one, const Sketch& another) {
                return one.distanceTo(another) < nearlySame;
            })) {
            faults.append({.rule = galleryDuplicate,
                           .detail = formatText(Tr::tr("It has the same art as %1, or nearly."),
                                                m_repository.root.relativeFilePath(placeOfSkin(other.entry))),
                           .file = QFileInfo(entry).fileName()});
        }
    }
    return faults;
}

Faults GalleryRules::faultsOfFiles(const Skin& skin, const QString& folderName,
                                   const FileSizes& files) const {
    const Repository& rules = m_repository;
    const QString manifest = QFileInfo(skin.entryPath).fileName();
    Faults faults;
    if (const qint64 bytes = std::accumulate(files.begin(), files.end(), qint64{0});
        bytes > rules.mostBytes.value_or(bytes)) {
        faults.append({.rule = gallerySize,
                       .detail = formatText(Tr::tr("Its files take %1 KB, and the gallery allows %2 KB."),
                                            (bytes + 999) / 1000, *rules.mostBytes / 1000),
                       .file = manifest,
                       .count = static_cast<int>(bytes / 1000)});
    }
    if (isInZip(skin.entryPath) || isZipName(skin.entryPath)) {
        return faults;
    }
    for (const QString& wanted : rules.requiredFiles) {
        if (std::ranges::none_of(files.keys(),
                                 [&](const QString& file) { return matchesAny(file, {wanted}); })) {
            faults.append({.rule = galleryFiles,
                           .detail = formatText(Tr::tr("The gallery requires %1. Add it."), wanted),
                           .file = manifest});
        }
    }
    if (folderName.isEmpty()) {
        return faults;
    }
    if (!rules.allowedFiles.isEmpty()) {
        for (const QString& file : files.keys()) {
            if (!matchesAny(file, rules.allowedFiles + rules.requiredFiles)) {
                faults.append({.rule = galleryFiles,
                               .detail = Tr::tr("The gallery does not allow this file. Remove it."),
                               .file = file});
            }
        }
    }
    if (rules.idMatchesFolder && skin.identity.id != folderName) {
        faults.append(
            {.rule = galleryId,
             .detail = formatText(Tr::tr("Its id is “%1”, and its folder is “%2”. Make them the same."),
                                  skin.identity.id, folderName),
             .file = manifest});
    }
    return faults;
}

} // namespace skinsmith
