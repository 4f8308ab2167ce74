#pragma once

#include "core/bake/baked_project.h"
#include "core/documents/history.h"
#include "core/edit/cel_edits.h"
#include "core/edit/turned_box.h"
#include "core/formats/saving.h"
#include "core/image/mask.h"

#include <QThreadPool>

namespace skinsmith {

/// What a change has done to a document's skin.
struct DocumentChange {
    /// Its clips, its details or its contract are other than before, so that any frame may be too.
    bool isStructural = true;
    /// Otherwise, the frames of the pool that have other pixels.
    QList<int> frames;
    bool isUndoOrRedo = false;
};

/// One open project, with its history and what of it is on the disk. Every change is an undo step.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is what the user opened. The project is taken to be as it is on the disk.
    Document(BakedProject opened, QString path, QObject* parent = nullptr);

    const BakedProject& baked() const { return m_baked; }
    const Project& project() const { return m_baked.project; }
    const Inspection& inspection() const { return m_baked; }
    const Skin& skin() const { return m_baked.skin; }
    /// Where it is kept, as that was last read.
    const Skin& stored() const { return m_baked.stored; }
    const QString& path() const { return m_path; }
    History& history() { return m_history; }

    /// Checks it again, and from then on after each edit. The findings are those of before until another
    /// thread has done so.
    void checkInBackground();
    bool isChecking() const { return m_isChecking; }

    /// Whether closing it would lose anything.
    bool isModified() const { return m_hasChanges || m_hasLostFiles; }
    /// The disk has lost some of its files, or never had them. Saving would put them there.
    void noteLostFiles();

    const Project& savedProject() const { return m_savedProject; }
    /// Those of a runtime's files that saving would write.
    SkinFiles changedFiles() const { return m_baked.files.differingFrom(m_savedFiles); }
    /// The names of the files that have unsaved changes.
    QStringList unsavedFiles() const;

    /// It does nothing if it would change nothing, and passes an edit's refusal on. With a `contract`,
    /// choosing that is part of the step. The marks of a runtime's files are kept in the sidecar at once.
    Status change(const QString& text, const Result<Project>& after,
                  const std::optional<Contract>& contract = std::nullopt);
    /// The project before the latest run of steps that each changed one frame, as long as that cel was there.
    Project beforePainting(CelRef cel) const;
    /// So is a review.
    Status changeReview(const QString& text, const Review& review);

    /// Judges it again. This is an undo step only if the contract cuts its sheet into other frames.
    void setContract(const Contract& contract);

    /// The files in which `disk`, the same skin just read, is other than what was last read or saved.
    QStringList changedOnDisk(const BakedProject& disk) const;
    enum class Keep { Disk, Mine };
    /// Takes what is on the disk now, as an undo step if that changes anything. `Mine` keeps the files that
    /// have unsaved changes, and whatever else it takes for the skin to stay whole.
    void refresh(const BakedProject& disk, Keep keep);

    /// It has been saved there, and goes on with its history.
    void moveTo(const Skin& place);

    bool isSaving() const { return m_isSaving; }
    /// Writes on another thread; what is changed meanwhile stays unsaved. A runtime's files get what they can
    /// hold.
    void save(Overwrite may, const std::function<void(const Outcome&)>& done);

    /// For the manager to keep while another document is showing.
    std::optional<FrameRef> lastFrame;
    int lastLayer = 0;
    /// Each undo step remembers it.
    std::optional<PixelMask> selection;
    /// Its box, once that has been turned.
    std::optional<TurnedBox> turnedBox;
    SpriteHints hints;
    std::optional<Contract> chosenContract;

signals:
    void changed(const skinsmith::DocumentChange& change);
    /// Another thread has brought the findings up to date.
    void checked();
    /// isModified() or isSaving() may have changed.
    void stateChanged();
    void failed(const QString& message);
    /// An undo or a redo has changed `selection`.
    void selectionRestored();

private:
    class ProjectStep;
    class ReviewStep;

    void take(const Project& project, bool isUndoOrRedo);
    void takeReview(const Review& review);
    void keepMarksInSidecar();
    void check();
    void checkNow();
    void startChecking();
    void announce(const DocumentChange& change = {});

    BakedProject m_baked;
    QString m_path;
    Project m_savedProject;
    SkinFiles m_savedFiles;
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
