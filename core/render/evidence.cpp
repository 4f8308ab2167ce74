#include "core/render/evidence.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/render/frame_pictures.h"

#include <QPainter>

namespace skinsmith {

namespace {

bool hasGhost(const Finding& finding) {
    return finding.counterpart && finding.counterpart->isGhost;
}

QImage outlineOf(const Frame& frame) {
    QImage outline = blankImage(frame.size());
    const auto isSolidAt = [&](int x, int y) {
        return frame.pixels().valid(x, y) && qAlpha(frame.pixels().pixel(x, y)) >= solidAlpha;
    };
    const QRect body = frame.metrics().solid.bounds;
    for (int y = body.top(); y <= body.bottom(); ++y) {
        for (int x = body.left(); x <= body.right(); ++x) {
            if (isSolidAt(x, y) &&
                !(isSolidAt(x - 1, y) && isSolidAt(x + 1, y) && isSolidAt(x, y - 1) && isSolidAt(x, y + 1))) {
                outline.setPixel(x, y, counterpartColour);
            }
        }
    }
    return outline;
}

/// Its own; or of a whole clip, enough to show the order that they go in.
QList<int> stepsShowing(const Finding& finding, const Clip& clip) {
    if (finding.frame) {
        return {*finding.frame};
    }
    const bool isAboutOnePose = finding.counterpart && finding.counterpart->steps.size() == 1;
    const int most = finding.counterpart ? 3 : 6;
    QList<int> steps(isAboutOnePose ? 1 : std::min(most, clip.stepCount()));
    std::iota(steps.begin(), steps.end(), 0);
    return steps;
}

} // namespace

std::optional<FrameRef> counterpartOf(const Finding& finding, int step) {
    if (!finding.counterpart) {
        return std::nullopt;
    }
    return FrameRef{finding.counterpart->clip, finding.counterpart->stepFor(step)};
}

bool marksPixels(const Finding& finding) {
    return finding.pixels || hasGhost(finding);
}

void paintEvidence(QPainter& painter, const Skin& skin, const Frame& frame, int step,
                   const Findings& findings, bool onDark) {
    if (std::ranges::any_of(findings, marksPixels)) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(frame.pixels().rect(),
                         onDark ? QColor(40, 40, 46, 130) : QColor(235, 235, 235, 130));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    for (const Finding& finding : findings) {
        if (finding.pixels) {
            painter.drawImage(0, 0, maskOf(frame, *finding.pixels, spotlightColour));
        }
        if (hasGhost(finding)) {
            painter.drawImage(0, 0, outlineOf(skin.frameAt(*counterpartOf(finding, step))));
        }
    }
}

QList<Exhibit> exhibitsOf(const Finding& finding, const Skin& skin) {
    if (!finding.clip || !skin.contains({*finding.clip, finding.frame.value_or(0)})) {
        return {};
    }
    QList<Exhibit> exhibits;
    const auto add = [&](const QImage& picture, const QString& caption) {
        exhibits.append({picture.convertToFormat(QImage::Format_ARGB32), caption});
    };
    for (const int step : stepsShowing(finding, skin.clips[*finding.clip])) {
        const Frame& frame = skin.frameAt({*finding.clip, step});
        QImage picture = pictureOf(frame);
        QPainter painter(&picture);
        paintEvidence(painter, skin, frame, step, {finding}, true);
        // The box leads the eye to a few stray pixels.
        if (const PixelSet lit = finding.pixels ? findPixels(frame, *finding.pixels) : PixelSet();
            lit.count > 0 && lit.count < frame.size().width() / 2 && frame.size().width() > largestPixelArt) {
            painter.setPen(QColor(spotlightColour));
            painter.drawRect(lit.bounds.adjusted(-5, -5, 4, 4));
        }
        painter.end();
        add(picture, skin.placeOf({*finding.clip, step}));
        if (const std::optional<FrameRef> other = counterpartOf(finding, step)) {
            add(pictureOf(skin.frameAt(*other)),
                formatText(hasGhost(finding) ? Tr::tr("outlined: %1") : Tr::tr("against %1"),
                           skin.placeOf(*other)));
        }
    }
    return exhibits;
}

} // namespace skinsmith
