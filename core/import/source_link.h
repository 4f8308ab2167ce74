#pragma once

#include "core/files/path_watcher.h"
#include "core/import/importer.h"

namespace skinsmith {

/// An Aseprite file that a skin is imported from again whenever it is saved. It is kept in the sidecar.
struct SourceLink {
    QString path;
    /// The clip that each tag became; empty for one that was left out.
    QMap<QString, QString> targets;
    bool enlarges = false;
};

SourceLink linkTo(const QString& path, const RawArt& art, const ImportOptions& options);

/// Nothing for a skin with none.
Result<std::optional<SourceLink>> readLink(const QString& entryPath);
Status rememberLink(const QString& entryPath, const std::optional<SourceLink>& link);

/// Only the tags that were linked. `undone` names any others.
Result<Repair> importLinked(const Inspection& skin, const SourceLink& link);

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
