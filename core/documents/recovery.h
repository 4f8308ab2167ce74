#pragma once

#include "core/documents/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace skinsmith {

/// Keeps a document's unsaved changes in a file for as long as it has them, so that they outlive a crash.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    static constexpr int delayMs = 5000;

    /// The document owns it. When they go, so does the file.
    RecoveryKeeper(Document& document, const QString& folder);
    ~RecoveryKeeper() override;
    Q_DISABLE_COPY_MOVE(RecoveryKeeper)

    /// Null if the document has none.
    static RecoveryKeeper* of(const Document& document) { return document.findChild<RecoveryKeeper*>(); }

    /// Without waiting for the delay or for another thread.
    Status keepNow();

signals:
    void failed(const QString& message);

private:
    void follow();
    std::function<Status()> writer();

    Document& m_document;
    QString m_path;
    /// Held while this program lives, so that another does not offer the file.
    QLockFile m_lock;
    QTimer m_delay;
    /// One thread, so that a removal comes after the write before it.
    QThreadPool m_thread;
};

struct RecoveredWork {
    QString file;
    QString name;
    QDateTime time;
    SkinLocation location;
    QString folder;
    SkinFiles files;
    /// The names of those that had unsaved changes. The rest are for when the disk has lost them.
    QStringList unsaved;
    /// For a skin that had no sidecar to keep it in.
    std::optional<Review> review;
    /// In place of `files`, for work that only a project can hold.
    std::optional<Project> project;

    /// The work, over the skin as it is on the disk now.
    Project over(const BakedProject& disk) const;
    /// Whether a file that it would replace has been saved again since.
    bool isOlderThanDisk() const;
};

/// Where the studio keeps recovery files.
QString recoveryFolder();

/// The files in `folder` that no running program holds, newest first.
QStringList abandonedRecoveryFiles(const QString& folder);

Result<RecoveredWork> readRecoveryFile(const QString& path);

} // namespace skinsmith
