#pragma once

#include "core/base/read_failure.h"

#include <QImage>
#include <QStringList>

#include <memory>

namespace skinsmith {

constexpr QSize stageSize(960, 600);

enum class ArtFit {
    OwnSize,
    /// Scaled to cover the stage and cropped to it, keeping its proportions.
    CoverStage,
};

/// A backdrop or a plane of a prop. It is drawn anew for each scale, so SVG stays sharp. Copies are cheap.
class StageArt {
public:
    /// SVG, PNG or WebP.
    static ReadResult<StageArt> read(const QString& path, ArtFit fit);

    /// Empty for one that was never read.
    QSize size() const;
    /// Premultiplied. Any thread may ask.
    QImage at(double scale) const;
    /// The SVG elements in it that cannot be drawn.
    QStringList undrawnElements() const;

private:
    struct Source;
    std::shared_ptr<Source> m_source;
};

} // namespace skinsmith
