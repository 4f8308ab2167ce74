#pragma once

#include "core/compare/gallery_rules.h"
#include "core/compare/git.h"
#include "core/formats/skin_finder.h"
#include "core/formats/skin_format.h"
#include "core/model/inspection.h"

namespace skinsmith {

struct GateRequest {
    /// Anywhere in the repository.
    QString path;
    /// With it, only what has changed since that revision counts, and the settings are that revision's.
    std::optional<QString> since;
    std::optional<Contract> contract;
    bool requiresApproval = false;
};

/// Judges a repository's skins by its own settings, and says which findings a branch is to blame for. Nothing
/// that a branch brings makes its own check milder.
class Gate {
public:
    static Result<Gate> open(const GateRequest& request);

    const std::optional<Repository>& repository() const { return m_repository; }
    /// Adds what a plain search of the paths in `searched` passes over, and a submission could hide in.
    QList<SkinLocation> withOverlooked(QList<SkinLocation> skins, const QStringList& searched) const;
    /// The folder of the settings that it falls under, if this gate was opened above them. It needs a gate
    /// there.
    std::optional<QString> innerGalleryOf(const SkinLocation& skin) const;
    /// Whether it is to be judged: it is not ignored, and it has changed if that matters.
    bool admits(const SkinLocation& skin) const;
    /// Nothing leaves the choice to the skin.
    std::optional<Contract> contractFor(const SkinLocation& skin) const;
    /// Reads a skin under that contract, and without any review that the branch could have written for
    /// itself.
    Inspection inspect(const SkinLocation& skin, const SpriteHints& hints) const;

    /// All that a skin's judgement depends on beside its own files and the settings. Nothing if that is too
    /// much to say.
    std::optional<QString> circumstances() const;
    /// Reads all the gallery's skins, if a duplicate is to be refused.
    void learnGallery();

    struct Judgement {
        Findings findings;
        /// How many were left out, since the revision had them too.
        qsizetype inherited = 0;
        /// Why the revision's version of the skin, if it has one, could not be compared with.
        QString trouble;
    };

    Judgement judge(const Inspection& inspection) const;
    /// About the branch's changes to the settings and the contract. Their files are absolute.
    const Findings& findingsOnSettings() const { return m_findingsOnSettings; }

private:
    Status takeSettingsOfRevision(const QString& path);
    Result<Contract> contractOfRevision(const QString& reference, const QString& folder) const;
    /// The same, and a change to it is reported.
    Result<Contract> takeContractOfRevision(const QString& reference, const QString& folder);
    /// The one that its sidecar named in the revision.
    Contract ownContractOfRevision(const Skin& skin) const;
    /// Empty unless the branch has moved the skin from a place where it was judged in the same way.
    Move moveOf(const QString& entry) const;
    bool hasLostItsManifest(const QString& entry) const;
    void noteChangeTo(const QString& file, const Status& asOnBranch);
    /// Empty unless the repository has a folder of reviews.
    QString guardedReviewPathOf(const QString& entry) const;
    Review trustedReviewOf(const QString& entry) const;
    Faults faultsOfReview(const Skin& skin, const Skin* earlier) const;

    std::optional<Repository> m_repository;
    std::optional<GalleryRules> m_rules;
    std::optional<Contract> m_contract;
    std::optional<GitChanges> m_changes;
    bool m_requiresApproval = false;
    Findings m_findingsOnSettings;
};

/// The findings of `now` that `before` lacks, or has less gravely.
Findings newOrWorse(const Findings& now, Findings before);

} // namespace skinsmith
