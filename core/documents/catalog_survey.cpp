#include "core/documents/catalog_survey.h"

#include "core/render/frame_pictures.h"

#include <QtConcurrent>

namespace skinsmith {

PartSummary summarise(const Inspection& part) {
    constexpr QSize largestThumbnail(48, 48);
    PartSummary summary{
        .path = part.skin.entryPath, .worst = worstOf(part.findings), .tally = problemTally(part.findings)};
    if (part.skin.hasFrames()) {
        const Clip& clip = part.skin.clips.first();
        const Frame& frame =
            part.skin.frameAt({0, static_cast<int>(std::max<qsizetype>(clip.stepNames.indexOf("south"), 0))});
        const QSize size = frame.size().scaled(frame.size().boundedTo(largestThumbnail), Qt::KeepAspectRatio);
        summary.thumbnail.emplace(scaledPictureOf(frame, size).convertToFormat(QImage::Format_ARGB32).copy());
    }
    return summary;
}

CatalogSurvey::CatalogSurvey(QObject* parent) : QObject(parent) {
    // One thread leaves a core for the window.
    m_thread.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::resultsReadyAt, this, [this](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            const PartSummary summary = m_watcher.resultAt(index);
            m_summaries.insert(summary.path, summary);
        }
        emit advanced();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &CatalogSurvey::advanced);
}

CatalogSurvey::~CatalogSurvey() {
    m_watcher.cancel();
}

void CatalogSurvey::start(const SharedCatalog& catalog, const std::optional<Contract>& chosen) {
    m_watcher.cancel();
    m_summaries.clear();
    m_watcher.setFuture(QtConcurrent::run(&m_thread, [=](QPromise<PartSummary>& promise) {
        if (!catalog) {
            return;
        }
        promise.addResult(summarise(inspectManifest(catalog, chosen)));
        if (!catalog->heroPath.isEmpty()) {
            promise.addResult(summarise(inspectHero(catalog, chosen)));
        }
        for (const CatalogEntry& entry : catalog->entries) {
            if (promise.isCanceled()) {
                return;
            }
            promise.addResult(summarise(inspectSheet(catalog, entry, chosen)));
        }
    }));
    emit advanced();
}

void CatalogSurvey::setOpenParts(const QList<PartSummary>& parts) {
    m_open.clear();
    for (const PartSummary& part : parts) {
        m_open.insert(part.path, part);
    }
    emit advanced();
}

int CatalogSurvey::failingCount() const {
    return static_cast<int>(std::ranges::count_if(m_summaries, [this](const PartSummary& part) {
        return summaryOf(part.path)->worst == Severity::Error;
    }));
}

const PartSummary* CatalogSurvey::summaryOf(const QString& path) const {
    if (const auto open = m_open.constFind(path); open != m_open.cend()) {
        return &*open;
    }
    const auto found = m_summaries.constFind(path);
    return found == m_summaries.cend() ? nullptr : &*found;
}

} // namespace skinsmith
