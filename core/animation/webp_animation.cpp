#include "core/animation/animation.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/image/preview_mark.h"

#include <webp/mux.h>

#include <memory>

namespace skinsmith {
namespace {

WebPData webpDataOf(const QByteArray& bytes) {
    return {reinterpret_cast<const uint8_t*>(bytes.constData()), static_cast<size_t>(bytes.size())};
}

/// The picture replaces what lies under it instead of blending with it, so it leaves no trail.
bool pushPicture(WebPMux* mux, const Animation& animation, int index, int durationMs,
                 std::optional<int> quality) {
    QRect area = animation.changeAt(index);
    // The format stores half of each offset.
    area.setTopLeft({area.x() & ~1, area.y() & ~1});
    const QImage changed = sharedCrop(animation.pictures[index].pixels, area);
    const QByteArray still = quality ? encodeLossyWebp(changed, *quality) : encodeWebp(changed);
    WebPMuxFrameInfo frame{};
    frame.bitstream = webpDataOf(still);
    frame.x_offset = area.x();
    frame.y_offset = area.y();
    frame.duration = durationMs;
    frame.id = WEBP_CHUNK_ANMF;
    frame.dispose_method = WEBP_MUX_DISPOSE_NONE;
    frame.blend_method = WEBP_MUX_NO_BLEND;
    return WebPMuxPushFrame(mux, &frame, 1) == WEBP_MUX_OK;
}

} // namespace

// libwebp's own animation encoder would merge like frames, and turn a clip that does not move into a still.
QByteArray encodeAnimatedWebp(const Animation& animation, std::optional<int> quality) {
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxNew(), WebPMuxDelete);
    const WebPMuxAnimParams clearAndEndless{0, 0};
    const QByteArray markText(previewMark);
    const WebPData mark = webpDataOf(markText);
    bool written = mux && WebPMuxSetAnimationParams(mux.get(), &clearAndEndless) == WEBP_MUX_OK &&
                   WebPMuxSetChunk(mux.get(), "SOFT", &mark, 1) == WEBP_MUX_OK;
    const QList<int> durations = animation.ticks(1, 1);
    for (int index = 0; written && index < durations.size(); ++index) {
        written = pushPicture(mux.get(), animation, index, durations[index], quality);
    }
    WebPData output{};
    if (!written || WebPMuxAssemble(mux.get(), &output) != WEBP_MUX_OK) {
        return {};
    }
    QByteArray bytes(reinterpret_cast<const char*>(output.bytes), static_cast<qsizetype>(output.size));
    WebPDataClear(&output);
    return bytes;
}

} // namespace skinsmith
