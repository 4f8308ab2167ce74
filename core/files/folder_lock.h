#pragma once

#include "core/base/result.h"

#include <QLockFile>
#include <QStringList>

#include <optional>

namespace skinsmith {

/// Keeps other Skinsmith programs and threads from writing in a folder. Hold one from reading a file to
/// writing it back. A thread may lock a folder that it holds already.
class FolderLock {
public:
    /// Waits for its turn. A missing folder is made, and goes again if nothing is written in it.
    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    const Status& status() const { return m_status; }

private:
    Status acquire(const QString& folder);

    /// The innermost first.
    QStringList m_madeFolders;
    QString m_heldFolder;
    std::optional<QLockFile> m_file;
    Status m_status;
};

} // namespace skinsmith
