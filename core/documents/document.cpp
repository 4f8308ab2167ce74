#include "core/documents/document.h"

#include "core/bake/round_trip.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/carry/carrying.h"
#include "core/contracts/contract_reader.h"
#include "core/documents/project_patch.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/rules/inspect.h"
#include "core/rules/validator.h"

#include <QDir>
#include <QFileInfo>
#include <QTimer>

namespace skinsmith {
namespace {

/// Those that still point at the frames that they were about, to show until the skin has been checked again.
Findings stillPlausible(Findings findings, const Skin& old, const Skin& skin) {
    const auto hasMoved = [&](int clip) {
        return clip >= skin.clipCount() || skin.clips[clip].name() != old.clips[clip].name() ||
               skin.clips[clip].stepCount() != old.clips[clip].stepCount() ||
               skin.largestFrameIn(clip) != old.largestFrameIn(clip) ||
               skin.clips[clip].spareCells.size() != old.clips[clip].spareCells.size();
    };
    findings.removeIf([&](const Finding& finding) {
        return (finding.clip && hasMoved(*finding.clip)) ||
               (finding.counterpart && hasMoved(finding.counterpart->clip));
    });
    return findings;
}

auto marksOf(auto& holder) {
    return std::tie(holder.mouth, holder.badgeMark, holder.isWithoutEmblem);
}

DocumentChange changeBetween(const BakedProject& before, const BakedProject& after) {
    const auto structureOf = [](const BakedProject& baked) {
        const Project& project = baked.project;
        return std::tuple_cat(marksOf(project),
                              std::tie(project.clips, project.identity, project.contract, project.exports,
                                       project.kind, project.origin, baked.frameIds, baked.skin.format));
    };
    DocumentChange change{.isStructural = structureOf(before) != structureOf(after)};
    for (int frame = 0; frame < after.skin.frames.size() && !change.isStructural; ++frame) {
        if (after.frameIds[frame] != 0 &&
            after.skin.frames[frame].pixels().cacheKey() != before.skin.frames[frame].pixels().cacheKey()) {
            change.frames.append(frame);
        }
    }
    return change;
}

} // namespace

class Document::ProjectStep final : public UndoStep {
public:
    ProjectStep(Document& document, const Project& after, std::optional<Contract> contract)
        : m_document(document),
          m_patch(document.project(), after),
          m_after(after),
          m_selection(document.selection),
          m_turnedBox(document.turnedBox),
          m_contract(std::move(contract)),
          m_chosen(m_contract) {}

    void apply(Direction direction) override {
        if (m_contract) {
            std::swap(*m_contract, m_document.m_baked.contract);
            std::swap(m_chosen, m_document.chosenContract);
        }
        if (direction == Direction::First) {
            m_document.take(std::exchange(m_after, {}), false);
            return;
        }
        const std::optional<PixelMask> wanted = std::exchange(m_selection, m_document.selection);
        const std::optional<TurnedBox> wantedBox = std::exchange(m_turnedBox, m_document.turnedBox);
        m_document.take(m_patch.appliedTo(m_document.project(), direction == Direction::Redo), true);
        m_document.selection = wanted;
        m_document.turnedBox = wantedBox;
        emit m_document.selectionRestored();
    }

    const ProjectPatch& patch() const { return m_patch; }

    qsizetype bytes() const override {
        return m_patch.bytes() + (m_selection ? m_selection->values().size() : 0);
    }

private:
    Document& m_document;
    ProjectPatch m_patch;
    /// It is let go once the step has first been taken.
    Project m_after;
    /// These four are as they are on the other side of the step.
    std::optional<PixelMask> m_selection;
    std::optional<TurnedBox> m_turnedBox;
    std::optional<Contract> m_contract;
    std::optional<Contract> m_chosen;
};

class Document::ReviewStep final : public UndoStep {
public:
    ReviewStep(Document& document, Review after)
        : m_document(document), m_before(document.skin().review), m_after(std::move(after)) {}

    void apply(Direction direction) override {
        const Review& from = direction == Direction::Undo ? m_after : m_before;
        const Review& to = direction == Direction::Undo ? m_before : m_after;
        m_document.takeReview(rebased(m_document.skin().review, from, to));
        const QString& entry = m_document.skin().entryPath;
        if (direction == Direction::First || isBundled(entry)) {
            return;
        }
        if (const Status written = skinsmith::changeReview(entry, from, to); !written) {
            emit m_document.failed(written.error().message);
        }
    }

private:
    Document& m_document;
    Review m_before;
    Review m_after;
};

Document::Document(BakedProject opened, QString path, QObject* parent)
    : QObject(parent),
      m_baked(std::move(opened)),
      m_path(std::move(path)),
      m_savedProject(project()),
      m_savedFiles(m_baked.files),
      m_openedReview(skin().review) {
    m_checker.setMaxThreadCount(1);
}

QStringList Document::unsavedFiles() const {
    QStringList names = changedFiles().names();
    if (names.isEmpty() && project() != m_savedProject) {
        names.append(QFileInfo(stored().entryPath).fileName());
    }
    return names;
}

Status Document::change(const QString& text, const Result<Project>& after,
                        const std::optional<Contract>& contract) {
    if (!after) {
        return after.error();
    }
    if (const std::optional<QString> excess = whyPastLimits(*after)) {
        return Error{*excess};
    }
    const bool changesContract = contract && contract->reference() != m_baked.contract.reference();
    Project changed = *after;
    keepCarried(project(), changed);
    // An edit copies the table of frames even to leave it as it was, and every undo step would keep its copy.
    if (changed.frames == project().frames) {
        changed.frames = project().frames;
    }
    if (changed != project() || changesContract) {
        m_history.add(
            text, std::make_shared<ProjectStep>(*this, changed, changesContract ? contract : std::nullopt));
    }
    return Done{};
}

Project Document::beforePainting(CelRef cel) const {
    Project earlier = project();
    for (int index = m_history.index() - 1; index >= 0; --index) {
        const auto* step = dynamic_cast<const ProjectStep*>(&m_history.stepAt(index));
        if (step == nullptr) {
            continue;
        }
        const Project older = step->patch().appliedTo(earlier, false);
        const CelUse use = older.frames.value(cel.frame).cels.value(cel.layer);
        const bool isOnlyThisFrame =
            older.framesChangedIn(earlier) <= 1 && older.layers.size() == earlier.layers.size();
        if (use.cel == 0 || use != earlier.frames.value(cel.frame).cels.value(cel.layer) ||
            !isOnlyThisFrame) {
            break;
        }
        earlier = older;
    }
    return earlier;
}

Status Document::changeReview(const QString& text, const Review& review) {
    const Review after = sorted(review);
    if (after == skin().review) {
        return Done{};
    }
    // A verdict that could not be kept must not look as if it had been.
    if (Status written = isBundled(skin().entryPath)
                             ? Done{}
                             : skinsmith::changeReview(skin().entryPath, skin().review, after);
        !written) {
        return written;
    }
    m_history.add(text, std::make_shared<ReviewStep>(*this, after));
    return Done{};
}

void Document::take(const Project& project, bool isUndoOrRedo) {
    const BakedProject before = m_baked;
    if (before.hasOwnFile() && !chosenContract && project.contract != before.project.contract) {
        m_baked.contract = loadContract(project.contract).value_or(m_baked.contract);
    }
    m_baked = rebaked(m_baked, project);
    m_baked.findings = stillPlausible(before.findings, before.skin, skin());
    keepMarksInSidecar();
    check();
    DocumentChange change = changeBetween(before, m_baked);
    change.isUndoOrRedo = isUndoOrRedo;
    announce(change);
}

void Document::takeReview(const Review& review) {
    m_baked.stored.review = review;
    m_baked.skin.review = review;
    checkNow();
    announce();
}

void Document::keepMarksInSidecar() {
    const QString& entry = stored().entryPath;
    if (m_baked.hasOwnFile() || isBundled(entry) ||
        marksOf(project()) == marksOf(std::as_const(m_savedProject))) {
        return;
    }
    Status written = Done{};
    if (project().mouth != m_savedProject.mouth) {
        written = rememberMouth(entry, project().mouth);
    }
    if (written && project().badgeMark != m_savedProject.badgeMark) {
        written = rememberBadge(entry, project().badgeMark);
    }
    if (written && project().isWithoutEmblem != m_savedProject.isWithoutEmblem) {
        written = rememberEmblem(entry, !project().isWithoutEmblem);
    }
    if (written) {
        marksOf(m_savedProject) = marksOf(project());
    } else {
        emit failed(written.error().message);
    }
}

void Document::setContract(const Contract& contract) {
    const BakedProject judged = withContract(m_baked, contract);
    const bool isCutAnew = judged.project != project();
    if (isCutAnew && !m_hasChanges) {
        m_savedProject = judged.project;
    }
    if (isCutAnew && m_history.count() > 0) {
        std::ignore = change(Tr::tr("Change the contract"), judged.project, contract);
        return;
    }
    m_baked = judged;
    ++m_revision;
    announce();
}

void Document::noteLostFiles() {
    m_hasLostFiles = true;
    announce();
}

QStringList Document::changedOnDisk(const BakedProject& disk) const {
    if (disk.hasOwnFile()) {
        if (disk.project == detached(m_savedProject)) {
            return QStringList();
        }
        return QStringList{QFileInfo(stored().entryPath).fileName()};
    }
    QStringList names =
        disk.files.differingFrom(m_savedFiles).names() + m_savedFiles.differingFrom(disk.files).names();
    names.removeDuplicates();
    return names;
}

void Document::refresh(const BakedProject& disk, Keep keep) {
    const bool isSameOnDisk =
        changedOnDisk(disk).isEmpty() &&
        (disk.hasOwnFile() || isCutAlike(disk.skin, formatOf(stored()).cut(stored(), m_baked.contract)));
    const bool keepsMine =
        keep == Keep::Mine && (project() != m_savedProject || !missingFilesOf(stored()).isEmpty());
    const QStringList unsaved = changedFiles().names();
    const bool isFlat = !m_baked.hasOwnFile() && lostByFlattening(m_baked).isEmpty();
    const SkinFiles mine = m_baked.files;
    // A package that has lost its manifest reads as another kind of skin, in another folder.
    if (!keepsMine || disk.stored.folder() == stored().folder()) {
        m_baked.stored = disk.stored;
    }
    m_baked.contract = disk.contract;
    if (!isSameOnDisk) {
        m_savedProject = disk.project;
        m_savedFiles = keepsMine ? m_savedFiles.overlaidWith(disk.files) : disk.files;
    } else if (!disk.hasOwnFile()) {
        marksOf(m_savedProject) = marksOf(disk.project);
    }
    Project wanted = keepsMine ? project() : m_savedProject;
    if (keepsMine && isFlat && !isSameOnDisk) {
        wanted = projectFrom(
            inspect(rereadSkin(stored(), mergedWithDisk(stored(), mine, unsaved)), disk.contract));
    }
    if (!disk.hasOwnFile()) {
        marksOf(wanted) = marksOf(disk.project);
    }
    Project unmarked = wanted;
    marksOf(unmarked) = marksOf(project());
    if (unmarked == project()) {
        m_baked = withProject(m_baked, wanted);
        ++m_revision;
    } else {
        m_history.add(Tr::tr("Reload"), std::make_shared<ProjectStep>(*this, wanted, std::nullopt));
    }
    m_hasLostFiles = std::ranges::any_of(m_baked.files.names(), [this](const QString& name) {
        return m_savedFiles.names().contains(name) && !QDir(stored().folder()).exists(name);
    });
    announce();
}

void Document::moveTo(const Skin& place) {
    m_path = place.entryPath;
    m_baked.stored = place;
    m_baked = withProject(m_baked, project());
    ++m_revision;
    if (m_baked.hasOwnFile()) {
        std::ignore = change(Tr::tr("Make a project"), detached(project()));
    }
    m_savedProject = project();
    m_savedFiles = m_baked.files;
    m_hasLostFiles = false;
    announce();
}

void Document::save(Overwrite may, const std::function<void(const Outcome&)>& done) {
    m_isSaving = true;
    emit stateChanged();
    const auto write = [may, baked = m_baked, savedProject = m_savedProject, savedFiles = m_savedFiles] {
        if (baked.hasOwnFile()) {
            return saveProject(baked.stored, detached(baked.project), detached(savedProject), may);
        }
        return saveChanges(rereadWithFiles(baked), savedFiles, may);
    };
    runInBackground(this, write, [this, done, written = m_baked](const Outcome& outcome) {
        m_isSaving = false;
        if (outcome.didWork()) {
            m_savedProject = written.project;
            m_savedFiles = written.files;
            m_baked.stored = written.hasOwnFile() ? stored() : rereadSkin(stored(), written.files);
            m_hasLostFiles = false;
        }
        announce();
        done(outcome);
    });
}

void Document::checkInBackground() {
    m_checksInBackground = true;
    if (skin().medium == Medium::Cells) {
        check();
    }
}

void Document::check() {
    if (!m_checksInBackground) {
        checkNow();
        return;
    }
    // The window shows the edit first, with both cores to itself.
    constexpr int delayMs = 30;
    ++m_revision;
    if (!std::exchange(m_isChecking, true)) {
        QTimer::singleShot(delayMs, this, &Document::startChecking);
    }
}

void Document::checkNow() {
    ++m_revision;
    m_baked.findings = validate(skin(), m_baked.contract);
}

void Document::startChecking() {
    runOn(
        &m_checker, this,
        [skin = skin(), contract = m_baked.contract] {
            staysOnOneCore() = true;
            lowerThreadPriority();
            return validate(skin, contract);
        },
        [this, revision = m_revision](const Findings& findings) {
            m_isChecking = false;
            if (revision != m_revision) {
                check();
                return;
            }
            m_baked.findings = findings;
            emit checked();
        });
}

void Document::announce(const DocumentChange& change) {
    m_hasChanges =
        project() != m_savedProject || (isBundled(skin().entryPath) && skin().review != m_openedReview);
    emit changed(change);
    emit stateChanged();
}

} // namespace skinsmith
