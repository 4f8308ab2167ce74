#pragma once

#include "core/compare/comparison.h"
#include "core/documents/document_manager.h"
#include "widgets/common/observable.h"

#include <map>

namespace skinsmith {

enum class CompareMode { SideBySide, Flip, Swipe, Onion, Difference };

struct CompareOptions {
    CompareMode mode = CompareMode::SideBySide;
    /// How much of the earlier version shows, in percent. A flip goes by which half that is in.
    int earlierShare = 50;

    bool showsEarlier() const { return earlierShare > 50; }
    bool operator==(const CompareOptions&) const = default;
};

/// Another version of the open skin, and what has changed since. Each tab has its own.
class CompareSession : public QObject {
    Q_OBJECT

public:
    explicit CompareSession(DocumentManager& compared, QObject* parent = nullptr);

    /// These read on another thread.
    void compareWithPath(const QString& path);
    void compareWithSaved();
    /// A skin that a branch has added has no earlier version, which is no news to its reviewer.
    enum class Failure { Reported, Quiet };
    void compareWithGit(const QString& revision, Failure failure = Failure::Reported);

    /// Null until there is one.
    const Inspection* earlier() const;
    QString earlierName() const;
    /// Needs an earlier version. It is worked out when it is asked for.
    const Comparison& comparison() const;
    /// Whether there is an earlier version, and that clip of the open skin differs from it.
    bool hasChanged(int clip) const;

    /// The frames to show now, by the one player. Either may be null.
    std::pair<const Frame*, const Frame*> frames() const;
    void reveal(const FrameChange& change);
    /// Where it was, for a finding of the earlier version.
    void revealGone(const Finding& finding);

    DocumentManager& documents;
    Observable<CompareOptions> options;

signals:
    /// Either version.
    void changed();
    void framesChanged();
    void failed(const QString& message);

private:
    struct Version {
        Inspection inspection;
        QString name;
        bool isWhatIsSaved = false;
    };

    void load(const QString& name, bool isWhatIsSaved,
              const std::function<Result<Inspection>(const Inspection&)>& read,
              Failure failure = Failure::Reported);
    void takeChange();
    /// Unless the one that is showing has changed.
    void goToFirstChangedClip();
    std::optional<FrameRef> earlierFrame() const;

    std::map<const Document*, Version> m_versions;
    mutable std::optional<Comparison> m_comparison;
    /// A frame that only the earlier version has, which the player cannot select.
    std::optional<FrameRef> m_removedFrame;
    int m_latestRequest = 0;
};

} // namespace skinsmith
