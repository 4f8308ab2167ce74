#pragma once

#include "core/compare/versions.h"
#include "core/formats/repository.h"
#include "core/formats/skin_finder.h"
#include "core/image/sketch.h"

namespace skinsmith {

/// What a repository asks of a skin beyond its contract, and which findings a branch is to blame for.
class Gate {
public:
    /// `path` is anywhere in the repository. With `since`, only what has changed since that revision counts.
    static Result<Gate> at(const QString& path, const std::optional<QString>& since, bool requiresApproval);

    const std::optional<Repository>& repository() const { return m_repository; }
    /// Whether it is to be judged: it is not ignored, and it has changed if that matters.
    bool admits(const SkinLocation& skin) const;
    /// Whether a skin's judgement follows from its own files and the settings alone.
    bool judgesEachAlone() const { return !m_changes && m_gallery.isEmpty(); }
    /// Reads all the gallery's skins, if a duplicate is to be refused.
    void learnGallery();

    struct Judgement {
        Findings findings;
        /// How many were left out, since the revision had them too.
        qsizetype inherited = 0;
    };

    Judgement judge(const Inspection& inspection) const;

private:
    struct Likeness {
        QString entry;
        /// Of the first frame of each of its first clips.
        QList<Sketch> poses;
    };

    static Likeness likenessOf(const Skin& skin);
    Faults faultsOfFiles(const Skin& skin, const QString& folderName,
                         const QMap<QString, qint64>& files) const;
    Faults faultsOfCopying(const Skin& skin, const QString& entry) const;
    /// `present` says where it lives, which an earlier version does not.
    Findings findingsOn(const Inspection& version, const Skin& present,
                        const QMap<QString, qint64>& files) const;

    std::optional<Repository> m_repository;
    std::optional<GitChanges> m_changes;
    bool m_requiresApproval = false;
    QList<Likeness> m_gallery;
};

/// The findings of `now` that `before` lacks, or has less gravely.
Findings newOrWorse(const Findings& now, Findings before);

} // namespace skinsmith
