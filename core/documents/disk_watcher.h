#pragma once

#include "core/documents/document.h"
#include "core/files/path_watcher.h"
#include "core/rules/catalog_inspection.h"

namespace skinsmith {

/// Reads a document's files again when another program changes them. A document with no unsaved changes takes
/// them.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    /// The document owns it.
    explicit DiskWatcher(Document& document);

signals:
    void reloaded();
    /// The document has changes of its own, and is left alone until it is refreshed with `disk`.
    void conflicted(const skinsmith::BakedProject& disk);
    /// A file is missing or unreadable, as when it is half written. The document keeps what it had.
    void waiting(const QString& cause);

private:
    void watchFiles();
    void check();
    void take(const BakedProject& disk);

    Document& m_document;
    PathWatcher m_watcher;
    /// Each file's size and time when it was last looked at.
    QString m_stamps;
    int m_latestCheck = 0;
};

} // namespace skinsmith
