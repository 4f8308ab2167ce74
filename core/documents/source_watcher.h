#pragma once

#include "core/documents/document.h"
#include "core/files/path_watcher.h"
#include "core/import/source_link.h"

namespace skinsmith {

/// Imports a document's linked source when that changes, as an undo step.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    /// The document owns it.
    explicit SourceWatcher(Document& document);

    bool isLinked() const { return m_link.has_value(); }
    /// Reads the sidecar again.
    void relink();
    void importNow();

signals:
    void imported(const QString& path);
    void failed(const QString& message);

private:
    /// Gives whether the source's contents are other than when it was last called.
    bool watchAgain();

    Document& m_document;
    std::optional<SourceLink> m_link;
    QString m_hash;
    PathWatcher m_watcher;
};

} // namespace skinsmith
