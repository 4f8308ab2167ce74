#include "core/compare/gate.h"

#include "core/base/text.h"
#include "core/compare/versions.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_parser.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/review/seen.h"
#include "core/review/standing.h"
#include "core/rules/inspect.h"
#include "core/rules/validator.h"

namespace skinsmith {
namespace {

const Rule gallerySettings =
    registerRule({.order = 935,
                  .id = "gallery.settings",
                  .title = QT_TRANSLATE_NOOP("Rule", "Settings changed"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "With --since, the branch changes the gallery’s settings or its contract.")});
const Rule reviewApproval = registerRule(
    {.order = 940,
     .id = "review.approval",
     .title = QT_TRANSLATE_NOOP("Rule", "Not approved"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "With --require-approval, a clip has no verdict, a stale one, or needs changes.")});

Findings findingsOfGate(const Faults& faults, const Inspection& inspection) {
    Findings findings;
    for (const Fault& fault : faults) {
        const Severity severity = inspection.contract.rules.value(fault.rule, {Severity::Error}).severity;
        const Clip clip = fault.clip ? inspection.skin.clips[*fault.clip] : Clip();
        if (severity != Severity::Off) {
            findings.append({fault, severity, clip.id, clip.hasSiblings ? clip.variant : QString(), false,
                             fault.clip ? clip.name() : fault.file});
        }
    }
    return findings;
}

QString whyNotApproved(Standing standing, const QString& reason) {
    if (standing == Standing::NeedsChanges) {
        return (Tr::tr("A reviewer has asked for changes.") + ' ' + reason).trimmed();
    }
    if (standing == Standing::Stale) {
        return Tr::tr("It has changed since it was reviewed. Review it again.");
    }
    return Tr::tr("Nobody has reviewed it yet.");
}

QString folderAt(const QString& path) {
    const QFileInfo place(path);
    return QDir::cleanPath(place.isDir() ? place.absoluteFilePath() : place.absolutePath());
}

} // namespace

Result<Gate> Gate::open(const GateRequest& request) {
    Gate gate;
    gate.m_contract = request.contract;
    gate.m_requiresApproval = request.requiresApproval;
    if (request.since) {
        const QString folder = folderAt(request.path);
        const Result<GitChanges> changes =
            changesSince(*request.since, checkoutAround(folder).value_or(folder).path());
        if (!changes) {
            return changes.error();
        }
        gate.m_changes = *changes;
        if (const Status taken = gate.takeSettingsOfRevision(request.path); !taken) {
            return taken.error();
        }
        for (const QString& submodule : changes->absentSubmodules) {
            const bool isAskedAbout = (submodule + '/').startsWith(QDir(folder).canonicalPath() + '/');
            if (isAskedAbout && (!gate.m_repository || gate.m_repository->holds(submodule))) {
                return errorIn(submodule, Tr::tr("The branch changes this submodule, which is not checked "
                                                 "out. Run “git submodule update --init” first."));
            }
        }
    } else {
        const Result<std::optional<Repository>> repository = repositoryOf(request.path);
        if (!repository) {
            return repository.error();
        }
        gate.m_repository = *repository;
    }
    if (gate.m_repository) {
        gate.m_rules.emplace(*gate.m_repository);
    }
    return gate;
}

Status Gate::takeSettingsOfRevision(const QString& path) {
    const ContractLoader load = [this](const QString& reference, const QString& folder) {
        return takeContractOfRevision(reference, folder);
    };
    const Result<std::optional<Repository>> ofBranch = repositoryOf(path);
    const Status branchStatus = ofBranch ? Status(Done{}) : ofBranch.error();
    const QString top = checkoutAround(path).value_or(QDir::root()).path();
    for (QDir folder(folderAt(path)); !m_repository;) {
        const QString file = folder.filePath(Repository::fileName);
        noteChangeTo(file, branchStatus);
        if (const std::optional<QByteArray> text = fileInGit(m_changes->tip, file)) {
            const Result<Repository> settings = parseRepository(*text, folder, load);
            // A branch that mends the revision's broken settings must be able to pass.
            if (!settings && (!ofBranch || !m_changes->touches(file))) {
                return settings.error();
            }
            m_repository = settings ? std::optional(*settings) : *ofBranch;
        }
        if (folder.path() == top || !folder.cdUp()) {
            break;
        }
    }
    // The branch that sets a gallery up says where its skins are, and what to hold them to, but excuses none.
    if (!m_repository && ofBranch && *ofBranch) {
        m_repository = *ofBranch;
        m_repository->ignored.clear();
    }
    if (m_contract && !m_contract->path.isEmpty()) {
        const Result<Contract> contract = takeContractOfRevision(m_contract->path, {});
        if (!contract) {
            return contract.error();
        }
        m_contract = *contract;
    }
    return Done{};
}

Result<Contract> Gate::contractOfRevision(const QString& reference, const QString& folder) const {
    if (valueNamed(reference, builtInContractNames)) {
        return loadContract(reference, folder);
    }
    const QString named = QDir::cleanPath(QDir(folder).absoluteFilePath(reference));
    // Git has a link as the text of its target.
    const QFileInfo file(named);
    const bool isOldLink = file.isSymLink() && m_changes->forkOf(named);
    const std::optional<QByteArray> text =
        fileInGit(m_changes->tip, isOldLink ? file.symLinkTarget() : named);
    return text ? parseContract(*text, named) : loadContract(reference, folder);
}

Result<Contract> Gate::takeContractOfRevision(const QString& reference, const QString& folder) {
    if (!valueNamed(reference, builtInContractNames)) {
        const Result<Contract> ofBranch = loadContract(reference, folder);
        noteChangeTo(QDir::cleanPath(QDir(folder).absoluteFilePath(reference)),
                     ofBranch ? Status(Done{}) : ofBranch.error());
    }
    return contractOfRevision(reference, folder);
}

Contract Gate::ownContractOfRevision(const Skin& skin) const {
    const QFileInfo sidecar(moveOf(skin.entryPath).earlierPathOf(sidecarPathOf(skin.entryPath)));
    const DataNode stored = parseJson(fileInGit(m_changes->tip, sidecar.filePath()).value_or("{}")).root;
    const DataNode* reference = stored.member("contract");
    const Contract& usual = formatOf(skin).contractFor(skin);
    return reference != nullptr ? contractOfRevision(reference->text, sidecar.path()).value_or(usual) : usual;
}

void Gate::noteChangeTo(const QString& file, const Status& asOnBranch) {
    if (!m_changes->touches(file) || std::ranges::count(m_findingsOnSettings, file, &Finding::file) > 0) {
        return;
    }
    Finding finding{
        {.rule = gallerySettings,
         .detail =
             Tr::tr("The branch changes this file. That counts once it is merged, so look at the change."),
         .file = file},
        Severity::Warning};
    finding.place = QFileInfo(file).fileName();
    if (!asOnBranch) {
        finding.severity = Severity::Error;
        finding.detail = asOnBranch.error().message;
    }
    m_findingsOnSettings.append(finding);
}

Move Gate::moveOf(const QString& entry) const {
    const QString place = placeOfSkin(entry);
    const QString resolved = QFileInfo(place).canonicalFilePath();
    for (const auto& [from, to] : m_changes->moves) {
        const QString inside = to.mid(resolved.size());
        const bool isOfSkin = (to + '/').startsWith(resolved + '/') &&
                              (place + inside == entry || formatByExtension(to).has_value());
        if (!isOfSkin || !from.endsWith(inside)) {
            continue;
        }
        // Git's paths have their links resolved, and the settings' paths have not.
        const QString step = QFileInfo(resolved).dir().relativeFilePath(from.chopped(inside.size()));
        Move move{QDir::cleanPath(QFileInfo(place).dir().filePath(step)), place};
        const QString earlier = move.earlierPathOf(entry);
        const bool wasJudgedAlike = m_repository
                                        ? m_repository->holds(earlier) && !m_repository->ignores(earlier)
                                        : !step.contains('/');
        if (wasJudgedAlike && !QFileInfo::exists(earlier)) {
            return move;
        }
    }
    return {};
}

bool Gate::hasLostItsManifest(const QString& entry) const {
    const QString manifest = QFileInfo(entry).dir().filePath("pet.json");
    return !QFileInfo::exists(manifest) && m_changes->touches(manifest);
}

QList<SkinLocation> Gate::withOverlooked(QList<SkinLocation> skins, const QStringList& searched) const {
    if (!m_repository && !m_changes) {
        return skins;
    }
    for (const SkinLocation& skin : QList(skins)) {
        skins += skinsHiddenBy(skin);
    }
    if (m_rules) {
        for (const SkinLocation& folder : m_rules->foldersWithoutASkin()) {
            const auto holdsIt = [&](const QString& path) {
                return (folderAt(folder.path) + '/').startsWith(QDir(path).absolutePath() + '/');
            };
            if (std::ranges::any_of(searched, holdsIt)) {
                skins.append(folder);
            }
        }
    }
    return skins;
}

std::optional<QString> Gate::innerGalleryOf(const SkinLocation& skin) const {
    if (m_repository) {
        return std::nullopt;
    }
    const QString top = checkoutAround(skin.path).value_or(QDir::root()).path();
    for (QDir folder(folderAt(skin.path)); folder.path() != top;) {
        const QString file = folder.filePath(Repository::fileName);
        if (QFileInfo::exists(file) || (m_changes && m_changes->touches(file))) {
            return folder.path();
        }
        if (!folder.cdUp()) {
            break;
        }
    }
    return std::nullopt;
}

bool Gate::admits(const SkinLocation& skin) const {
    if (m_repository && m_repository->ignores(skin.path)) {
        return false;
    }
    if (!m_changes) {
        return true;
    }
    const bool isPacked = isInZip(skin.entry);
    const QString place = placeOfSkin(
        isPacked ? skin.path.left(skin.path.indexOf(".zip", 0, Qt::CaseInsensitive) + 4) : skin.entry);
    const QString review = guardedReviewPathOf(skin.entry);
    return m_changes->touches(place) || hasLostItsManifest(skin.entry) ||
           m_changes->touches(pathBesideZip(sidecarBeside(skin.entry))) ||
           (!review.isEmpty() && m_changes->touches(review));
}

std::optional<Contract> Gate::contractFor(const SkinLocation& skin) const {
    // A submission's own sidecar must not be able to choose a milder contract.
    if (!m_contract && m_repository && m_repository->holds(skin.path)) {
        return m_repository->contract;
    }
    return m_contract;
}

QString Gate::guardedReviewPathOf(const QString& entry) const {
    if (!m_repository || !m_repository->holds(pathBesideZip(entry))) {
        return {};
    }
    return m_repository->inReviewFolder(pathBesideZip(sidecarBeside(entry)));
}

Review Gate::trustedReviewOf(const QString& entry) const {
    if (const QString guarded = guardedReviewPathOf(entry); QFileInfo::exists(guarded)) {
        return readReviewAt(guarded).review;
    }
    const QString beside = pathBesideZip(sidecarBeside(entry));
    const std::optional<QString> fork = m_changes->forkOf(QFileInfo(beside).path());
    return fork ? decodeReview(fileInGit(*fork, moveOf(entry).earlierPathOf(beside)).value_or(QByteArray()))
                : Review();
}

Inspection Gate::inspect(const SkinLocation& skin, const SpriteHints& hints) const {
    const ZipHold zip = holdZipOf(skin.entry);
    Inspection inspection = skinsmith::inspect(skin, contractFor(skin), hints);
    if (m_changes && !contractFor(skin) &&
        (m_changes->touches(sidecarPathOf(skin.entry)) ||
         (!inspection.contract.path.isEmpty() && m_changes->touches(inspection.contract.path)))) {
        inspection = skinsmith::inspect(skin, ownContractOfRevision(inspection.skin), hints);
    }
    if (m_changes && !guardedReviewPathOf(skin.entry).isEmpty()) {
        const Review trusted = trustedReviewOf(skin.entry);
        if (std::exchange(inspection.skin.review, trusted) != trusted) {
            inspection.findings = validate(inspection.skin, inspection.contract);
        }
    }
    return inspection;
}

std::optional<QString> Gate::circumstances() const {
    if (m_changes || (m_rules && m_rules->comparesSkins())) {
        return std::nullopt;
    }
    return m_rules ? m_rules->ignoredFiles().join('\n') : QString();
}

void Gate::learnGallery() {
    if (m_rules) {
        m_rules->learnGallery();
    }
}

Faults Gate::faultsOfReview(const Skin& skin, const Skin* earlier) const {
    // Art that the branch left alone needs no new approval, but a reviewer may still object to it there.
    const bool wasReviewedHere = !m_changes || m_changes->touches(reviewPathOf(skin.entryPath));
    const auto isExcused = [&](Standing standing, bool isUnchanged) {
        return isUnchanged && (standing != Standing::NeedsChanges || !wasReviewedHere);
    };
    Faults faults;
    const Standing whole = overallStandingOf(skin);
    if ((whole == Standing::NeedsChanges || whole == Standing::Stale) &&
        !isExcused(whole, earlier != nullptr && hashOfClips(*earlier) == hashOfClips(skin))) {
        faults.append({.rule = reviewApproval,
                       .detail = whyNotApproved(whole, skin.review.overall->comment),
                       .file = QFileInfo(skin.entryPath).fileName()});
    }
    for (const int clip : clipsToReview(skin)) {
        const std::optional<int> before =
            earlier != nullptr ? earlier->findClip(skin.clips[clip].name()) : std::nullopt;
        const Standing standing = standingOf(skin, clip);
        if (standing != Standing::Approved &&
            !isExcused(standing, before && hashOfClip(*earlier, *before) == hashOfClip(skin, clip))) {
            faults.append({.rule = reviewApproval,
                           .detail = whyNotApproved(standing, currentVerdictOn(skin, clip).reason),
                           .file = skin.clips[clip].file,
                           .clip = clip});
        }
    }
    return faults;
}

Gate::Judgement Gate::judge(const Inspection& inspection) const {
    const QString& entry = inspection.skin.entryPath;
    const auto allFindingsOn = [&](const Inspection& version, const FileSizes& files, const Move& move = {}) {
        return version.findings +
               findingsOfGate(m_rules ? m_rules->faultsOf(version.skin, entry, files, move) : Faults(),
                              version);
    };
    const Findings all = allFindingsOn(inspection, m_rules ? m_rules->filesOnDisk(entry) : FileSizes());
    Judgement judgement{all};
    const std::optional<QString> fork =
        m_changes && !hasLostItsManifest(entry) ? m_changes->forkOf(entry) : std::nullopt;
    const Move move = fork ? moveOf(entry) : Move();
    const Result<GitSnapshot> snapshot = fork ? GitSnapshot::of(*fork, placeOfSkin(entry), move) : Error{};
    const Result<Inspection> before =
        snapshot && !snapshot->sizes().isEmpty() ? versionInGit(*fork, inspection, move) : Error{};
    if (before) {
        Findings earlier = allFindingsOn(*before, snapshot->sizes(), move);
        // A skin of one file may have been renamed.
        for (Finding& finding : earlier) {
            if (finding.file == QFileInfo(before->skin.entryPath).fileName()) {
                finding.file = QFileInfo(entry).fileName();
            }
        }
        judgement.findings = newOrWorse(all, earlier);
        judgement.inherited = all.size() - judgement.findings.size();
    } else if (!all.isEmpty()) {
        judgement.trouble = before.error().message;
    }
    if (m_requiresApproval) {
        judgement.findings +=
            findingsOfGate(faultsOfReview(inspection.skin, before ? &before->skin : nullptr), inspection);
    }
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
        if (earlier == before.end()) {
            found.append(finding);
        } else {
            before.erase(earlier);
        }
    }
    return found;
}

} // namespace skinsmith
