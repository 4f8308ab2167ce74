#include "core/documents/source_watcher.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/packed_sheet/packed_sheet.h"

#include <QFileInfo>

namespace skinsmith {

SourceWatcher::SourceWatcher(Document& document) : QObject(&document), m_document(document) {
    connect(&m_watcher, &PathWatcher::changed, this, [this] {
        if (watchAgain()) {
            importNow();
        }
    });
}

void SourceWatcher::relink() {
    const Result<std::optional<SourceLink>> link = readLink(m_document.skin().entryPath);
    m_link = link ? *link : std::nullopt;
    watchAgain();
    if (!link && link.error().message.contains("linkedSource")) {
        emit failed(link.error().message);
    }
}

void SourceWatcher::importNow() {
    runInBackground(
        this, [skin = m_document.baked(), link = m_link.value()] { return importLinked(skin, link); },
        [this, before = m_document.project(), path = m_link->path](const Result<Repair>& repair) {
            if (!repair) {
                emit failed(repair.error().message);
            } else if (m_document.project() != before && m_link) {
                // It was drawn on meanwhile, which this result would take back.
                importNow();
            } else if (const Status taken =
                           m_document.change(Tr::tr("Import the linked source"), repair->after.project);
                       !taken) {
                emit failed(taken.error().message);
            } else {
                emit imported(path);
                if (!repair->undone.isEmpty()) {
                    emit failed(repair->undone.first());
                }
            }
        });
}

bool SourceWatcher::watchAgain() {
    const QStringList files = m_link ? filesOfPackedSheet(m_link->path) : QStringList();
    m_watcher.watch(files);
    QString hash;
    for (const QString& file : files) {
        hash += sha256OfFile(file);
    }
    return m_link && QFileInfo(m_link->path).isFile() && std::exchange(m_hash, hash) != hash;
}

} // namespace skinsmith
