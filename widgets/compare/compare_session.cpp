#include "widgets/compare/compare_session.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/compare/versions.h"
#include "core/documents/disk_watcher.h"

#include <QPointer>

namespace skinsmith {

CompareSession::CompareSession(DocumentManager& compared, QObject* parent)
    : QObject(parent), documents(compared) {
    connect(&documents, &DocumentManager::changed, this, &CompareSession::takeChange);
    connect(&documents.player(), &Player::frameChanged, this, [this] {
        m_removedFrame.reset();
        emit framesChanged();
    });
    connect(&documents.player(), &Player::timeChanged, this, &CompareSession::framesChanged);
    connect(&documents, &DocumentManager::documentsChanged, this, [this] {
        std::erase_if(m_versions, [this](const auto& entry) {
            return std::ranges::count(documents.all(), entry.first) == 0;
        });
    });
}

void CompareSession::compareWithPath(const QString& path) {
    const QFileInfo file(path);
    load(file.dir().dirName() + '/' + file.fileName(), false,
         [path](const Inspection& present) { return versionAt(path, present); });
}

void CompareSession::compareWithSaved() {
    load(tr("the files on the disk"), true,
         [hints = documents.current().hints](const Inspection& present) -> Result<Inspection> {
             const Inspection disk = openAgain(present.skin, present.contract, hints);
             return disk.skin.hasFrames() ? Result<Inspection>(disk) : disk.whyUnopened();
         });
}

void CompareSession::compareWithGit(const QString& revision, Failure failure) {
    load(
        formatText(tr("git’s %1"), revision), false,
        [revision](const Inspection& present) { return versionInGit(revision, present); }, failure);
}

const Inspection* CompareSession::earlier() const {
    const auto found = m_versions.find(&documents.current());
    return found == m_versions.end() || !documents.hasSkin() ? nullptr : &found->second.inspection;
}

QString CompareSession::earlierName() const {
    return earlier() != nullptr ? m_versions.at(&documents.current()).name : QString();
}

const Comparison& CompareSession::comparison() const {
    if (!m_comparison) {
        m_comparison = compare(*earlier(), documents.inspection());
    }
    return *m_comparison;
}

bool CompareSession::hasChanged(int clip) const {
    return earlier() != nullptr && std::ranges::any_of(comparison().frames, [&](const FrameChange& change) {
               return change.after ? change.after->clip == clip
                                   : comparison().earlierClips.value(clip) == change.before->clip;
           });
}

std::pair<const Frame*, const Frame*> CompareSession::frames() const {
    if (earlier() == nullptr) {
        return {};
    }
    const std::optional<FrameRef> before = m_removedFrame ? m_removedFrame : earlierFrame();
    return {before ? &earlier()->skin.frameAt(*before) : nullptr,
            m_removedFrame ? nullptr : &documents.skin().frameAt(documents.player().frame())};
}

void CompareSession::reveal(const FrameChange& change) {
    documents.player().setPlaying(false);
    if (change.after) {
        documents.player().selectFrame(*change.after);
    }
    m_removedFrame = change.after ? std::nullopt : change.before;
    emit framesChanged();
}

void CompareSession::revealGone(const Finding& finding) {
    if (finding.clip) {
        const FrameRef before{*finding.clip, finding.frame.value_or(0)};
        const FrameRef after{static_cast<int>(comparison().earlierClips.indexOf(finding.clip)), before.index};
        reveal({.before = before,
                .after = documents.skin().contains(after) ? std::optional(after) : std::nullopt});
    }
}

void CompareSession::load(const QString& name, bool isWhatIsSaved,
                          const std::function<Result<Inspection>(const Inspection&)>& read, Failure failure) {
    runInBackground(
        this, [read, present = documents.inspection()] { return read(present); },
        [this, name, isWhatIsSaved, failure, copy = QPointer(&documents.current()),
         request = ++m_latestRequest](const Result<Inspection>& version) {
            if (!version && failure == Failure::Reported) {
                emit failed(version.error().message);
            } else if (version && request == m_latestRequest && documents.all().contains(copy.data())) {
                m_versions[copy.data()] = {*version, name, isWhatIsSaved};
                takeChange();
                if (copy == &documents.current()) {
                    goToFirstChangedClip();
                }
            }
        });
}

void CompareSession::goToFirstChangedClip() {
    Player& player = documents.player();
    for (int clip = 0; clip < documents.skin().clipCount() && !hasChanged(player.frame().clip); ++clip) {
        if (hasChanged(clip)) {
            player.selectClip(clip);
        }
    }
}

void CompareSession::takeChange() {
    if (earlier() != nullptr && m_versions[&documents.current()].isWhatIsSaved &&
        !documents.current().isModified()) {
        m_versions[&documents.current()].inspection = documents.inspection();
    }
    if (earlier() != nullptr && earlier()->contract.reference() != documents.contract().reference()) {
        const Inspection held = inspect(earlier()->skin, documents.contract());
        if (held.skin.isCutIntoCells()) {
            m_versions[&documents.current()].inspection = held;
        }
    }
    m_comparison.reset();
    m_removedFrame.reset();
    emit changed();
    emit framesChanged();
}

std::optional<FrameRef> CompareSession::earlierFrame() const {
    const Player& player = documents.player();
    const std::optional<int> clip = comparison().earlierClips.value(player.frame().clip);
    if (!clip) {
        return std::nullopt;
    }
    // Playing, they share a clock, so that a change of timing shows. Paused, they share a step.
    const Clip& own = earlier()->skin.clips[*clip];
    const FrameRef frame{*clip, player.isPlaying()
                                    ? own.stepAt(std::fmod(player.clipTimeMs(), own.durationMs()))
                                    : player.frame().index};
    return earlier()->skin.contains(frame) ? std::optional(frame) : std::nullopt;
}

} // namespace skinsmith
