#pragma once

#include "core/documents/document.h"
#include "core/files/path_watcher.h"
#include "core/formats/layered/layered_art.h"
#include "core/image/pixel_merge.h"

namespace skinsmith {

/// A clip's frames side by side with their layers, at the masters' resolution, as an OpenRaster picture.
Result<Project> layeredStripOf(const Project& project, int clip);

/// Keeps a clip in step with an OpenRaster file that another program is editing. Each save there is an undo
/// step here.
class ExternalEdit : public QObject {
    Q_OBJECT

public:
    /// The document owns it.
    ExternalEdit(Document& document, QString path);

    /// Writes the clip to the file, and starts watching that.
    Status send(int clip);
    /// Takes the pixels that conflicted() spoke of after all, as one more undo step.
    Status takeConflicts();

signals:
    void taken(const QStringList& remarks);
    /// The rest of a save was taken, but these pixels have been painted here too, and are left as they are.
    void conflicted(int pixels);
    void failed(const QString& message);

private:
    void readFileAgain();
    void takeSave(const LayeredArt& art);
    /// Each makes the changes that lead from `m_previous` to `m_last`, and counts the conflicts.
    Result<int> take(ConflictWinner winner);
    int takeLayers(Project& project, ConflictWinner winner) const;
    /// Where a step lies in the strip.
    QRect slotOf(qsizetype step) const;

    Document& m_document;
    QString m_path;
    /// For each step, the id of its frame.
    QList<int> m_frames;
    QList<QSize> m_sizes;
    /// The project's layers, by their names in the file.
    QHash<QString, int> m_layers;
    /// What the file holds, and held before its last save. Only the pixels in which they differ are taken, so
    /// drawing
    /// here can go on meanwhile.
    Project m_last;
    Project m_previous;
    PathWatcher m_watcher;
};

} // namespace skinsmith
