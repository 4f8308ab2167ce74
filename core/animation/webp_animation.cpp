#include "core/animation/picture_stream.h"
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
bool pushPicture(WebPMux* mux, const PictureCursor& cursor, int durationMs, std::optional<int> quality) {
    QRect area = cursor.change();
    // The format stores half of each offset.
    area.setTopLeft({area.x() & ~1, area.y() & ~1});
    const QImage changed = sharedCrop(cursor.picture(), area);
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

QByteArray encodeAnimatedWebp(const Animation& animation, std::optional<int> quality) {
    return streamAnimatedWebp(streamOf(animation), quality);
}

// libwebp's own animation encoder would merge like frames, and turn a clip that does not move into a still.
QByteArray streamAnimatedWebp(const PictureStream& stream, std::optional<int> quality) {
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxNew(), WebPMuxDelete);
    const WebPMuxAnimParams clearAndEndless{0, 0};
    const QByteArray markText(previewMark);
    const WebPData mark = webpDataOf(markText);
    bool written = mux && WebPMuxSetAnimationParams(mux.get(), &clearAndEndless) == WEBP_MUX_OK &&
                   WebPMuxSetChunk(mux.get(), "SOFT", &mark, 1) == WEBP_MUX_OK;
    PictureCursor cursor(stream);
    for (const int durationMs : stream.ticks(1, 1)) {
        written = written && cursor.advance() && pushPicture(mux.get(), cursor, durationMs, quality);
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
