#pragma once

#include "core/base/names.h"

#include <QByteArray>
#include <QSize>

namespace skinsmith {

enum class ImageFormat { Png, WebP, Jpeg, Gif, Bmp };

constexpr Names<ImageFormat, 5> imageFormatNames{{{ImageFormat::Png, "png"},
                                                  {ImageFormat::WebP, "webp"},
                                                  {ImageFormat::Jpeg, "jpeg"},
                                                  {ImageFormat::Gif, "gif"},
                                                  {ImageFormat::Bmp, "bmp"}}};

/// "PNG", "WebP"…
QString displayName(ImageFormat format);

/// The format that a file's extension claims, in any letter case.
std::optional<ImageFormat> formatByExtension(const QString& path);

/// What a file says about itself, read without decoding any pixels.
struct ImageHeader {
    ImageFormat format = ImageFormat::Png;
    /// Wide, because a header may claim more than an int holds. Zero when it gives no size.
    qint64 width = 0;
    qint64 height = 0;
    bool animated = false;
    bool lossy = false;
    bool truncated = false;
};

/// Goes by magic bytes. Nothing when they are not those of an image.
std::optional<ImageHeader> readImageHeader(const QByteArray& bytes);

} // namespace skinsmith
