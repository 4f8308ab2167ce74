#include "core/compare/gate.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/review/standing.h"
#include "core/rules/inspect.h"

#include <QDirIterator>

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
const Rule reviewApproval = registerRule(
    {.order = 940,
     .id = "review.approval",
     .title = QT_TRANSLATE_NOOP("Rule", "Not approved"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "With --require-approval, a clip has no verdict, a stale one, or needs changes.")});

/// The file itself, for a skin that is only that.
QString placeOfSkin(const QString& entry) {
    const QFileInfo file(packageRootOf(entry).value_or(entry));
    return QDir::cleanPath(file.isDir() || formatOfFile(entry).has(Capability::OneFile) ||
                                   entry.endsWith(".zip", Qt::CaseInsensitive)
                               ? file.absoluteFilePath()
                               : file.absolutePath());
}

QMap<QString, qint64> fileSizesAt(const QString& place) {
    QMap<QString, qint64> sizes;
    for (QDirIterator files(place, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file(files.next());
        sizes.insert(QDir(place).relativeFilePath(file.filePath()), file.size());
    }
    return sizes;
}

Findings findingsOfGate(const Faults& faults, const Inspection& inspection) {
    Findings findings;
    for (const Fault& fault : faults) {
        const Severity severity = inspection.contract.rules.value(fault.rule, {Severity::Error}).severity;
        const Clip clip = fault.clip ? inspection.skin.clips[*fault.clip] : Clip();
        findings += severity == Severity::Off
                        ? Findings()
                        : Findings{{fault, severity, clip.id, clip.hasSiblings ? clip.variant : QString(),
                                    false, fault.clip ? clip.name() : fault.file}};
    }
    return findings;
}

Faults faultsOfReview(const Skin& skin) {
    const auto detailOf = [](Standing standing, const QString& reason) {
        if (standing == Standing::NeedsChanges) {
            return (Tr::tr("A reviewer has asked for changes.") + ' ' + reason).trimmed();
        }
        return standing == Standing::Stale ? Tr::tr("It has changed since it was reviewed. Review it again.")
                                           : Tr::tr("Nobody has reviewed it yet.");
    };
    Faults faults;
    if (const Standing whole = overallStandingOf(skin);
        whole == Standing::NeedsChanges || whole == Standing::Stale) {
        faults.append({.rule = reviewApproval,
                       .detail = detailOf(whole, skin.review.overall->comment),
                       .file = QFileInfo(skin.entryPath).fileName()});
    }
    for (const int clip : clipsToReview(skin)) {
        if (const Standing standing = standingOf(skin, clip); standing != Standing::Approved) {
            faults.append({.rule = reviewApproval,
                           .detail = detailOf(standing, currentVerdictOn(skin, clip).reason),
                           .file = skin.clips[clip].file,
                           .clip = clip});
        }
    }
    return faults;
}

} // namespace

Result<Gate> Gate::at(const QString& path, const std::optional<QString>& since, bool requiresApproval) {
    const Result<std::optional<Repository>> repository = repositoryOf(path);
    if (!repository) {
        return repository.error();
    }
    Gate gate;
    gate.m_repository = *repository;
    gate.m_requiresApproval = requiresApproval;
    if (since) {
        const QFileInfo place(path);
        const Result<GitChanges> changes = changesSince(
            *since, repositoryRootOf(path)
                        .value_or(QDir(place.isDir() ? place.absoluteFilePath() : place.absolutePath()))
                        .path());
        if (!changes) {
            return changes.error();
        }
        gate.m_changes = *changes;
    }
    return gate;
}

bool Gate::admits(const SkinLocation& skin) const {
    if (m_repository && m_repository->ignores(skin.path)) {
        return false;
    }
    if (!m_changes) {
        return true;
    }
    const QString place = placeOfSkin(
        skin.zip ? skin.path.left(skin.path.indexOf(".zip", 0, Qt::CaseInsensitive) + 4) : skin.entry);
    const QString sidecar = QDir::cleanPath(QFileInfo(sidecarPathOf(skin.entry)).absoluteFilePath());
    return std::ranges::any_of(m_changes->paths, [&](const QString& path) {
        return path == place || path == sidecar || path.startsWith(place + '/');
    });
}

Gate::Likeness Gate::likenessOf(const Skin& skin) {
    constexpr int clipsCompared = 4;
    Likeness likeness{skin.entryPath};
    for (int clip = 0; clip < std::min(clipsCompared, skin.clipCount()) &&
                       skin.frameAt({clip, 0}).metrics().solid.count > 0;
         ++clip) {
        likeness.poses.append(skin.frameAt({clip, 0}).measured<PoseSketch>());
    }
    return likeness;
}

void Gate::learnGallery() {
    for (const QString& folder :
         m_repository && m_repository->refusesDuplicates ? m_repository->skinFolders : QStringList()) {
        const Result<QList<SkinLocation>> found = findSkins(m_repository->root.filePath(folder));
        QList<SkinLocation> skins = found ? *found : QList<SkinLocation>();
        skins.removeIf([this](const SkinLocation& skin) {
            return skin.isCatalog() || m_repository->ignores(skin.path);
        });
        m_gallery += mapAll(skins, [this](const SkinLocation& skin) {
            return likenessOf(inspect(skin, m_repository->contract).skin);
        });
    }
}

Faults Gate::faultsOfCopying(const Skin& skin, const QString& entry) const {
    constexpr double nearlySame = 7;
    const Likeness own = m_gallery.isEmpty() ? Likeness() : likenessOf(skin);
    Faults faults;
    for (const Likeness& other : m_gallery) {
        if (!own.poses.isEmpty() && QDir::cleanPath(other.entry) != QDir::cleanPath(entry) &&
            std::ranges::equal(own.poses, other.poses, [](const Sketch& one, const Sketch& another) {
                return one.distanceTo(another) < nearlySame;
            })) {
            faults.append(
                {.rule = galleryDuplicate,
                 .detail = formatText(Tr::tr("It has the same art as %1, or nearly."),
                                      m_repository->root.relativeFilePath(placeOfSkin(other.entry))),
                 .file = QFileInfo(entry).fileName()});
        }
    }
    return faults;
}

Faults Gate::faultsOfFiles(const Skin& skin, const QString& folderName,
                           const QMap<QString, qint64>& files) const {
    const Repository& rules = *m_repository;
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
    if (folderName.isEmpty()) {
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
    for (const QString& file : rules.allowedFiles.isEmpty() ? QStringList() : files.keys()) {
        if (!matchesAny(file, rules.allowedFiles + rules.requiredFiles)) {
            faults.append({.rule = galleryFiles,
                           .detail = Tr::tr("The gallery does not allow this file. Remove it."),
                           .file = file});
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

Findings Gate::findingsOn(const Inspection& version, const Skin& present,
                          const QMap<QString, qint64>& files) const {
    if (!m_repository || !m_repository->holds(present.entryPath)) {
        return version.findings;
    }
    const QFileInfo place(placeOfSkin(present.entryPath));
    return version.findings +
           findingsOfGate(faultsOfFiles(version.skin, place.isDir() ? place.fileName() : QString(), files) +
                              faultsOfCopying(version.skin, present.entryPath),
                          version);
}

Gate::Judgement Gate::judge(const Inspection& inspection) const {
    const Skin& skin = inspection.skin;
    const QFileInfo place(placeOfSkin(skin.entryPath));
    const Findings all =
        findingsOn(inspection, skin,
                   !m_repository   ? QMap<QString, qint64>()
                   : place.isDir() ? fileSizesAt(place.filePath())
                                   : QMap<QString, qint64>{{place.fileName(), place.size()}});
    Judgement judgement{all};
    if (const Result<Inspection> before = m_changes ? versionInGit(m_changes->commit, inspection) : Error{}) {
        QMap<QString, qint64> files =
            fileSizesInGit(m_changes->commit, place.isDir() ? place.filePath() : place.path());
        files.removeIf([&](const auto& file) { return !place.isDir() && file.key() != place.fileName(); });
        judgement.findings = newOrWorse(all, findingsOn(*before, skin, files));
        judgement.inherited = all.size() - judgement.findings.size();
    }
    judgement.findings += m_requiresApproval ? findingsOfGate(faultsOfReview(skin), inspection) : Findings();
    return judgement;
}

Findings newOrWorse(const Findings& now, Findings before) {
    // Saving again changes a measure by a little.
    const auto isNoWorse = [](const auto& measure, const auto& earlier) {
        return measure.value_or(0) <= (1.1 * earlier.value_or(0)) + 1;
    };
    Findings found;
    for (const Finding& finding : now) {
        const auto earlier = std::ranges::find_if(before, [&](const Finding& old) {
            const bool isSame =
                old.rule == finding.rule && old.clipId == finding.clipId && old.variant == finding.variant &&
                old.frame == finding.frame && old.sheet == finding.sheet &&
                (finding.clip ||
                 (old.file == finding.file && (finding.count || old.detail == finding.detail)));
            return isSame && finding.severity <= old.severity && isNoWorse(finding.count, old.count) &&
                   isNoWorse(finding.prominence, old.prominence);
        });
        earlier == before.end() ? found.append(finding) : void(before.erase(earlier));
    }
    return found;
}

} // namespace skinsmith
