#pragma once

#include "core/formats/saving.h"
#include "core/formats/skin_files.h"
#include "core/formats/skin_format.h"
#include "core/rules/inspect.h"

#include <QUndoStack>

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
    QUndoStack& history() { return m_history; }

    /// Whether saving would write anything.
    bool isModified() const { return m_hasChanges || m_hasLostFiles; }
    /// The disk has lost some of its files, which saving would put back.
    void noteLostFiles();

    SkinFiles unsavedFiles() const { return filesOf(skin()).differingFrom(m_saved); }

    /// Each does nothing if it would change nothing.
    Status changePixels(const QString& text, const FrameChanges& frames);
    /// With a `contract`, choosing that is part of the step.
    void changeFiles(const QString& text, const SkinFiles& files,
                     const std::optional<Contract>& contract = std::nullopt);
    /// These are kept in the sidecar at once, since they are no part of the skin.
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
    SpriteHints hints;
    std::optional<Contract> chosenContract;

signals:
    void changed(bool onlyPixels);
    /// isModified() or isSaving() may have changed.
    void stateChanged();
    /// An undo step was taken or taken back here.
    void touched(skinsmith::FrameRef frame);
    void failed(const QString& message);

private:
    /// `apply` is told whether it is to do the step or to undo it.
    void push(const QString& text, const std::function<void(bool forward)>& apply);
    /// For a change to what the sidecar holds, which `write` keeps there.
    void finishMarking(const std::function<Status()>& write);
    void takeFiles(const SkinFiles& changes);
    void finishChange(bool onlyPixels = false);

    Inspection m_inspection;
    QString m_path;
    SkinFiles m_saved;
    bool m_hasChanges = false;
    bool m_hasLostFiles = false;
    bool m_isSaving = false;
    QUndoStack m_history;
};

} // namespace skinsmith
