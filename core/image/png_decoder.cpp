#include "core/image/png_decoder.h"

#include "core/image/pixels.h"

#include <cstring>
#include <png.h>
#include <vector>

namespace skinsmith {

namespace {

void readPngBytes(png_structp png, png_bytep into, size_t count) {
    auto& rest = *static_cast<QByteArrayView*>(png_get_io_ptr(png));
    if (count > static_cast<size_t>(rest.size())) {
        png_error(png, "");
    }
    std::memcpy(into, rest.data(), count);
    rest = rest.sliced(static_cast<qsizetype>(count));
}

/// libpng leaves it by longjmp, so it owns nothing.
bool readPngRows(png_structp png, png_infop info, QSize size, png_bytepp rows) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    // Profiles and texts are of no use here, and can be made to inflate without end.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_set_bgr(png);
    png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != sizeof(QRgb) * size.width() ||
        png_get_image_height(png, info) != static_cast<uint>(size.height())) {
        return false;
    }
    png_read_image(png, rows);
    png_read_end(png, nullptr);
    return true;
}

} // namespace

QImage decodePng(QByteArrayView bytes, QSize size) {
    QImage image = allocateImage(size);
    std::vector<png_bytep> rows(image.height());
    for (int y = 0; y < image.height(); ++y) {
        rows[y] = image.scanLine(y);
    }
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp failed, png_const_charp /*cause*/) { png_longjmp(failed, 1); },
        [](png_structp /*png*/, png_const_charp /*warning*/) {});
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &bytes, readPngBytes);
    const bool isRead = info != nullptr && readPngRows(png, info, size, rows.data());
    png_destroy_read_struct(&png, &info, nullptr);
    return isRead ? image : QImage();
}

} // namespace skinsmith
