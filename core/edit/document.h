#pragma once

#include "core/edit/history.h"
#include "core/formats/saving.h"
#include "core/formats/skin_files.h"
#include "core/formats/skin_format.h"
#include "core/image/regions.h"
#include "core/rules/inspect.h"

#include <QThreadPool>

#include <functional>

namespace skinsmith {

/// New pixels by index in the skin's pool, each of its frame's size.
using FrameChanges = QMap<int, QImage>;

/// One open skin, with its history and what of it is on the disk. Every change is an undo step.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is what the user opened. The skin is taken to be as it is on the disk.
    Document(Inspection inspection, QString path, QObject* parent = nullptr);

    const Inspection& inspection() const { return m_inspection; }
    const Skin& skin() const { return m_inspection.skin; }
    const QString& path() const { return m_path; }
    History& history() { return m_history; }
    /// Null for a skin that is edited in its runtime's own files.
    const Project* project() const;

    /// After an edit, the findings are then those of before until another thread has checked it.
    void checkInBackground() { m_checksInBackground = true; }
    bool isChecking() const { return m_isChecking; }

    /// Whether saving would write anything.
    bool isModified() const { return m_hasChanges || m_hasLostFiles; }
    /// The disk has lost some of its files, or never had them. Saving would put them there.
    void noteLostFiles();

    SkinFiles unsavedFiles() const { return filesOf(skin()).differingFrom(m_saved); }

    const SkinFiles& savedFiles() const { return m_saved; }

    /// Each does nothing if it would change nothing. A project has no pixels but its cels'.
    Status changePixels(const QString& text, const FrameChanges& frames);
    Status changeProject(const QString& text, const Project& after);
    /// With a `contract`, choosing that is part of the step.
    void changeFiles(const QString& text, const SkinFiles& files,
                     const std::optional<Contract>& contract = std::nullopt);
    /// These are kept in the sidecar at once, since they are no part of the skin. A project holds its own
    /// marks.
    Status changeReview(const QString& text, const Review& review);
    void markEmblem(bool hasOne);
    void markMouth(const std::optional<QRect>& mouth);
    void markBadge(const std::optional<BadgeMark>& badge);

    /// Judges it again. This is no change, so it is no undo step.
    void setContract(const Contract& contract);

    /// The files in which `disk`, the same skin just read, is other than what was last read or saved.
    QStringList changedOnDisk(const Skin& disk) const;
    enum class Keep { Disk, Mine };
    /// Takes what is on the disk now, as an undo step if that changes anything. `Mine` keeps the files that
    /// have unsaved changes, and whatever else it takes for the skin to stay whole.
    void refresh(const Inspection& disk, Keep keep);

    /// It has been saved there, and goes on with its history.
    void moveTo(const QString& path, const Inspection& disk);

    bool isSaving() const { return m_isSaving; }
    /// Writes on another thread; what is changed meanwhile stays unsaved.
    void save(Overwrite may, const std::function<void(const Outcome&)>& done);

    /// For the manager to keep while another document is showing.
    std::optional<FrameRef> lastFrame;
    int lastLayer = 0;
    /// Each undo step remembers it.
    std::optional<PixelMask> selection;
    SpriteHints hints;
    std::optional<Contract> chosenContract;

signals:
    void changed(bool onlyPixels);
    /// Another thread has brought the findings up to date.
    void checked();
    /// isModified() or isSaving() may have changed.
    void stateChanged();
    /// An undo step was taken or taken back here.
    void touched(skinsmith::FrameRef frame);
    void failed(const QString& message);
    /// An undo or a redo has changed `selection`.
    void selectionRestored();

private:
    /// `apply` is told whether it is to do the step or to undo it.
    void push(const QString& text, qsizetype bytes, const std::function<void(bool forward)>& apply);
    /// Gives whether there is a project, and so `change` was made to it.
    bool markProject(const QString& text, const std::function<void(Project&)>& change);
    /// Takes a skin that is not cut yet, and checks it.
    void takeSkin(const Skin& uncut);
    void takeProject(const Project& changed, bool isUndoOrRedo);
    void check();
    void checkNow();
    void startChecking();
    /// For a change to what the sidecar holds, which `write` keeps there.
    void finishMarking(const std::function<Status()>& write);
    void takeFiles(const SkinFiles& changes);
    void finishChange(bool onlyPixels = false);

    Inspection m_inspection;
    QString m_path;
    SkinFiles m_saved;
    /// A sample or an untitled project has no sidecar, so what is added to this is unsaved work.
    Review m_openedReview;
    bool m_hasChanges = false;
    bool m_hasLostFiles = false;
    bool m_isSaving = false;
    bool m_checksInBackground = false;
    bool m_isChecking = false;
    /// Counts changes, so that the findings of an older skin are dropped.
    int m_revision = 0;
    History m_history;
    QThreadPool m_checker;
};

} // namespace skinsmith
