#include "core/documents/gallery.h"

#include "core/base/background.h"
#include "core/base/cores.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/render/frame_pictures.h"
#include "core/rules/catalog_inspection.h"
#include "core/rules/result_cache.h"

#include <QDir>
#include <QThread>

namespace skinsmith {

namespace {

void addRestingClip(SkinSummary& summary, const Skin& skin) {
    constexpr QSize largest(132, 143);
    constexpr int mostSteps = 12;
    constexpr int quality = 85;
    const QSize whole = skin.largestFrameIn(0);
    const QSize cell = whole.scaled(whole.boundedTo(largest), Qt::KeepAspectRatio).expandedTo({1, 1});
    const int count = std::min(mostSteps, skin.clips.first().stepCount());
    QImage strip = blankImage({cell.width() * count, cell.height()});
    for (int step = 0; step < count; ++step) {
        summary.durationsMs.append(skin.clips.first().steps[step].durationMs);
        const Frame& frame = skin.frameAt({0, step});
        const QImage picture = scaledPictureOf(
            frame.size() == whole ? frame : Frame(onBottomCentre(frame.pixels(), whole)), cell);
        copyPixels(strip, {step * cell.width(), 0}, picture.convertToFormat(QImage::Format_ARGB32));
    }
    summary.strip = whole.height() <= largestPixelArt ? encodePng(strip) : encodeLossyWebp(strip, quality);
}

QImage decodeStrip(const QByteArray& bytes) {
    const ReadResult<DecodedImage> decoded = decodeImage(bytes);
    return decoded ? decoded->pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied) : QImage();
}

SkinSummary cachedSummaryOf(const SkinLocation& location, const std::optional<Contract>& contract) {
    return cachedResult(
        location, contract, "gallery", [&] { return summariseSkin(inspectOneOfMany(location, contract)); },
        [](SkinSummary& summary) {
            return std::tie(summary.name, summary.contract, summary.worst, summary.errorProblems,
                            summary.warningProblems, summary.rules, summary.warnedRules,
                            summary.progress.clips, summary.progress.overall, summary.durationsMs,
                            summary.strip);
        });
}

} // namespace

int SkinSummary::stepAt(double timeMs) const {
    double left =
        std::fmod(timeMs, std::max(1.0, std::accumulate(durationsMs.begin(), durationsMs.end(), 0.0)));
    int step = 0;
    while (step + 1 < durationsMs.size() && left >= durationsMs[step]) {
        left -= durationsMs[step++];
    }
    return step;
}

SkinSummary summariseSkin(const Inspection& inspection) {
    const Findings& findings = inspection.findings;
    SkinSummary summary{.name = inspection.skin.identity.name.left(200),
                        .contract = inspection.contract.title(),
                        .worst = worstOf(findings),
                        .errorProblems = problemCount(findings, Severity::Error),
                        .warningProblems = problemCount(findings, Severity::Warning),
                        .progress = progressOf(inspection.skin)};
    for (const FindingGroup& group : groupFindings(findings)) {
        if (!group.isWaived() && !summary.rules.contains(group.rule)) {
            summary.rules.append(group.rule);
        }
        if (group.findings.first().weight() == Severity::Warning) {
            summary.warnedRules.append(group.rule);
        }
    }
    if (inspection.skin.hasFrames()) {
        addRestingClip(summary, inspection.skin);
    }
    return summary;
}

Gallery::Gallery(QObject* parent) : QObject(parent) {
    constexpr qsizetype cachedBytes = qsizetype{128} << 20;
    constexpr int mostWorkers = 4;
    m_decoder.setMaxThreadCount(1);
    m_strips.setMaxCost(cachedBytes);
    // Each worker holds a decoded atlas.
    m_workers.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostWorkers));
}

Gallery::~Gallery() {
    m_workers.clear();
    m_workers.waitForDone();
}

void Gallery::open(const QString& folder, const QList<SkinLocation>& skins,
                   const std::optional<Contract>& contract) {
    emit aboutToBeReplaced();
    m_workers.clear();
    ++m_generation;
    m_folder = folder;
    m_contract = contract;
    m_doneCount = 0;
    m_strips.clear();
    m_entries.clear();
    for (const SkinLocation& skin : skins) {
        m_entries.append({skin, QDir(folder).relativeFilePath(skin.path)});
        queue(static_cast<int>(m_entries.size()) - 1, 0);
    }
    if (!skins.isEmpty()) {
        m_workers.start([] { trimCache(); }, -1);
    }
    emit replaced();
}

void Gallery::setContract(const std::optional<Contract>& contract) {
    const auto referenceOf = [](const std::optional<Contract>& chosen) {
        return chosen ? chosen->reference() : QString();
    };
    if (isOpen() && referenceOf(contract) != referenceOf(m_contract)) {
        QList<SkinLocation> skins;
        std::ranges::transform(m_entries, std::back_inserter(skins), &Entry::location);
        open(QString(m_folder), skins, contract);
    }
}

void Gallery::refresh(const QString& entryPath) {
    for (int entry = 0; entry < m_entries.size(); ++entry) {
        const SkinLocation& location = m_entries[entry].location;
        if (QDir::cleanPath(location.entry) == QDir::cleanPath(entryPath) ||
            (location.isCatalog() && entryPath.startsWith(QFileInfo(location.entry).path() + '/'))) {
            queue(entry, 1);
        }
    }
}

QImage Gallery::thumbnailAt(int entry, double timeMs) const {
    const std::optional<SkinSummary>& summary = m_entries[entry].summary;
    if (!summary || summary->strip.isEmpty()) {
        return {};
    }
    if (!m_strips.contains(entry)) {
        keepStrip(entry, decodeStrip(summary->strip));
    }
    const QImage& strip = *m_strips.object(entry);
    const int width = strip.width() / static_cast<int>(summary->durationsMs.size());
    return strip.copy(summary->stepAt(timeMs) * width, 0, width, strip.height());
}

void Gallery::prepareThumbnail(int entry) {
    const std::optional<SkinSummary>& summary = m_entries[entry].summary;
    if (!summary || summary->strip.isEmpty() || m_strips.object(entry) != nullptr ||
        m_preparing.contains(entry)) {
        return;
    }
    m_preparing.insert(entry);
    runOn(
        &m_decoder, this, [bytes = summary->strip] { return decodeStrip(bytes); },
        [this, entry, bytes = summary->strip](const QImage& strip) {
            m_preparing.remove(entry);
            if (entry < m_entries.size() && m_entries[entry].summary &&
                m_entries[entry].summary->strip == bytes) {
                keepStrip(entry, strip);
            }
        });
}

void Gallery::keepStrip(int entry, const QImage& strip) const {
    m_strips.insert(entry, std::make_unique<QImage>(strip).release(), strip.sizeInBytes());
}

void Gallery::queue(int entry, int priority) {
    const auto take = [this, entry, generation = m_generation](const SkinSummary& summary) {
        if (generation == m_generation) {
            m_doneCount += m_entries[entry].summary ? 0 : 1;
            m_entries[entry].summary = summary;
            m_strips.remove(entry);
            emit judged(entry);
        }
    };
    m_workers.start(
        [this, take, location = m_entries[entry].location, contract = m_contract] {
            staysOnOneCore() = true;
            lowerThreadPriority();
            const SkinSummary summary = cachedSummaryOf(location, contract);
            QMetaObject::invokeMethod(this, [=] { take(summary); }, Qt::QueuedConnection);
        },
        priority);
}

} // namespace skinsmith
