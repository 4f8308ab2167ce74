#include "core/import/import_fitting.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/import/import_remarks.h"
#include "core/import/size_matching.h"

namespace skinsmith {
namespace {

/// Pixel art that is drawn on one grid has one scale, whatever its poses' sizes.
double sizeBeside(const PoseSet& poseSet, const PoseSet& usual) {
    const double size = sizeToMatch(poseSet.poses, usual.poses);
    if (textureOf({poseSet.poses.first().frame, usual.poses.first().frame}) != Texture::PixelArt) {
        return size;
    }
    return size >= 1 ? std::round(size) : 1 / std::round(1 / size);
}

class ImportFitter {
public:
    ImportFitter(const BakedProject& target, const ImportOptions& options, const QList<Extracted>& clips,
                 QList<PoseSet>& poseSets, Repair& repair)
        : m_target(target), m_options(options), m_clips(clips), m_poseSets(poseSets), m_repair(repair) {}

    Result<Fitting> run() { return m_target.fitsGeometry({}) ? fitted() : asDrawn(); }

private:
    /// The poses of the first clip that has art and is not being replaced.
    QList<LooseFrame> keptPoses() const {
        const Skin& skin = m_target.skin;
        QList<LooseFrame> poses;
        const auto kept = std::ranges::find_if(skin.clips, [&](const Clip& clip) {
            return hasArt(skin, clip) && clip.role == Clip::Role::Animation &&
                   std::ranges::none_of(m_poseSets,
                                        [&](const PoseSet& poseSet) { return clip.answersTo(poseSet.name); });
        });
        if (kept != skin.clips.end()) {
            for (const Step& step : kept->steps) {
                poses.append({skin.frames[step.frame], {}});
            }
        }
        return poses;
    }

    bool isDrawnInCells() const {
        return std::ranges::all_of(m_clips, [this](const Extracted& clip) {
            return !clip.raw.isStrip && !clip.key &&
                   std::ranges::all_of(clip.found.poses, [this](const LooseFrame& pose) {
                       return pose.frame.size() == m_target.skin.frameSize;
                   });
        });
    }

    double allowedSize(double wanted, const PoseSet& poseSet) {
        constexpr double slight = 1.1;
        if (wanted > slight && !m_options.enlarges) {
            m_repair.undone.append(formatText(Tr::tr("It is only %1% as large as the rest of the skin. To "
                                                     "match it, turn on Enlarge small art (--enlarge)."),
                                              qRound(100 / wanted)));
            return 1;
        }
        if (wanted > 1 && textureOf({poseSet.poses.first().frame}) == Texture::PixelArt) {
            return std::floor(wanted);
        }
        return wanted;
    }

    double largestScaleFor(const PoseSet& usual) const {
        // A puppet needs room above it to jump, and beside it to lean.
        constexpr double shareBelowJump = 0.8;
        constexpr double shareOfWidth = 0.85;
        const double largest = m_options.enlarges ? std::numeric_limits<double>::infinity() : 1;
        if (!m_options.makesMissing || m_poseSets.size() >= m_target.contract.atlas.clips.size()) {
            return largest;
        }
        const QSizeF body =
            usual.size * QSizeF(usual.poses.first().frame.metrics().solid.bounds.size().expandedTo({1, 1}));
        return std::min({largest, shareBelowJump * m_target.skin.frameSize.height() / body.height(),
                         shareOfWidth * roomForArt(m_target.contract).width() / body.width()});
    }

    Result<Fitting> fitted() {
        if (isDrawnInCells()) {
            m_repair.done.append(Tr::tr("The frames have the contract’s size, and were taken as they are."));
            return asDrawn();
        }
        const QList<LooseFrame> kept = keptPoses();
        const qsizetype usual =
            (std::ranges::find(m_poseSets, m_target.contract.atlas.clips.first().id, &PoseSet::name) -
             m_poseSets.begin()) %
            m_poseSets.size();
        const RawClip& usualRaw = m_clips[usual].raw;
        const auto sharesScale = [&](const RawClip& raw) {
            return raw.origin == usualRaw.origin ||
                   (!raw.isStrip && !usualRaw.isStrip &&
                    raw.pictures.first().pixels.size() == usualRaw.pictures.first().pixels.size());
        };
        QList<qsizetype> indices(m_poseSets.size());
        std::iota(indices.begin(), indices.end(), 0);
        const double whole = kept.isEmpty() || usualRaw.scale
                                 ? 1
                                 : allowedSize(sizeToMatch(m_poseSets[usual].poses, kept), m_poseSets[usual]);
        const QList<double> sizes = mapAll(indices, [&](qsizetype index) {
            return sharesScale(m_clips.at(index).raw)
                       ? 1
                       : sizeBeside(m_poseSets.at(index), m_poseSets.at(usual));
        });
        for (const qsizetype index : std::as_const(indices)) {
            m_poseSets[index].size = m_clips[index].raw.scale.value_or(whole * sizes[index]);
        }

        const Fitting fitting = fitPoseSets(m_poseSets, m_target.contract,
                                            kept.isEmpty() ? largestScaleFor(m_poseSets[usual]) : 1);
        QStringList scales;
        for (const PoseSet& poseSet : std::as_const(m_poseSets)) {
            scales.append(formatText("%1 %2%", poseSet.name, qRound(100 * poseSet.size * fitting.scale)));
        }
        const bool areAlike = std::ranges::all_of(m_poseSets, [&](const PoseSet& poseSet) {
            return qAbs((poseSet.size / m_poseSets.first().size) - 1) < 0.02;
        });
        m_repair.done << (areAlike ? formatText(Tr::tr("Scaled to %1%."),
                                                qRound(100 * m_poseSets.first().size * fitting.scale))
                                   : formatText(Tr::tr("Scaled to one body size: %1."), scales.join(", ")))
                      << fitting.done;
        if (const std::optional<QString> remark = smallnessRemark(m_poseSets, fitting, m_target.contract)) {
            m_repair.undone.prepend(*remark);
            m_repair.isLikelyWrong = true;
        }
        if (!kept.isEmpty() && fitting.scale < 0.99) {
            m_repair.undone.append(
                formatText(Tr::tr("To fit its cells, it is only %1% as large as the rest of the skin."),
                           qRound(100 * fitting.scale)));
        }
        return fitting;
    }

    /// Pixel for pixel, standing on the bottom of the cell.
    Result<Fitting> asDrawn() const {
        const QSize cell = m_target.skin.frameSize;
        Fitting fitting;
        for (qsizetype index = 0; index < m_poseSets.size(); ++index) {
            QRect canvas;
            QRect art;
            for (const LooseFrame& pose : m_poseSets[index].poses) {
                canvas |= pose.frame.pixels().rect().translated(pose.corner);
                art |= pose.frame.metrics().visible.bounds.translated(pose.corner);
            }
            const QRect shown =
                m_clips[index].raw.isStrip || canvas.size().boundedTo(cell) != canvas.size() ? art : canvas;
            if (shown.size().boundedTo(cell) != shown.size()) {
                return errorIn(
                    m_clips[index].raw.origin,
                    formatText(Tr::tr("The art of “%1” is %2, and a frame here is %3. Small frames are "
                                      "never resampled: draw it at their size."),
                               m_poseSets[index].name, shown.size(), cell));
            }
            fitting.cells.emplaceBack();
            fitting.placements.emplaceBack();
            for (const LooseFrame& pose : m_poseSets[index].poses) {
                const QPoint corner = pose.corner + bottomCentreOffset(shown.size(), cell) - shown.topLeft();
                fitting.cells.last().append(pose.frame.pixels().copy({-corner, cell}));
                fitting.placements.last().append({Placement::movedBy(corner)});
            }
        }
        return fitting;
    }

    const BakedProject& m_target;
    const ImportOptions& m_options;
    const QList<Extracted>& m_clips;
    QList<PoseSet>& m_poseSets;
    Repair& m_repair;
};

} // namespace

bool hasArt(const Skin& skin, const Clip& clip) {
    return std::ranges::any_of(
        clip.steps, [&](const Step& step) { return skin.frames[step.frame].metrics().solid.count > 0; });
}

Result<Fitting> fitImport(const BakedProject& target, const ImportOptions& options,
                          const QList<Extracted>& clips, QList<PoseSet>& poseSets, Repair& repair) {
    return ImportFitter(target, options, clips, poseSets, repair).run();
}

} // namespace skinsmith
