#pragma once

#include "core/edit/document.h"
#include "core/files/path_watcher.h"

namespace skinsmith {

/// A clip's frames side by side with their layers, at the masters' resolution, as an OpenRaster picture.
Result<Project> layeredStripOf(const Skin& skin, int clip);

/// Keeps a clip in step with an OpenRaster file that another program is editing. Each save there is an undo
/// step here.
class ExternalEdit : public QObject {
    Q_OBJECT

public:
    /// The document owns it.
    ExternalEdit(Document& document, QString path);

    /// Writes the clip to the file, and starts watching that.
    Status send(int clip);

signals:
    void taken(const QStringList& remarks);
    void failed(const QString& message);

private:
    void readFileAgain();
    Status take(const Project& strip);
    void takeLayers(Project& project, const Project& strip) const;
    /// Where a step lies in the strip.
    QRect slotOf(qsizetype step) const;

    Document& m_document;
    QString m_path;
    /// For each step, the id of its frame, or its index in a skin that is no project's.
    QList<int> m_frames;
    QList<QSize> m_sizes;
    /// The project's layers, by their names in the file.
    QHash<QString, int> m_layers;
    /// What the file last held. Only what differs from it is taken, so drawing here can go on meanwhile.
    Project m_last;
    PathWatcher m_watcher;
};

} // namespace skinsmith
