#pragma once

#include "core/animation/animation.h"
#include "core/base/names.h"
#include "core/base/result.h"

#include <functional>

namespace skinsmith {

enum class StageFormat { Png, Gif, WebP, Mp4, WebM };

constexpr Names<StageFormat, 5> stageFormatNames{{{StageFormat::Png, "png"},
                                                  {StageFormat::Gif, "gif"},
                                                  {StageFormat::WebP, "webp"},
                                                  {StageFormat::Mp4, "mp4"},
                                                  {StageFormat::WebM, "webm"}}};

/// By its extension.
std::optional<StageFormat> stageFormatOf(const QString& path);

/// Pictures that are drawn only when they are needed.
struct Film {
    struct Picture {
        double durationMs = 0;
        /// Pictures with the same one look the same.
        qsizetype key = 0;
    };

    QSize size;
    QList<Picture> pictures;
    std::function<QImage(qsizetype key)> draw;
    /// What a PNG shows.
    qsizetype posterKey = 0;
    Dither dither = Dither::Ordered;
};

/// Told how many pictures are done, and of how many. It gives whether to go on.
using FilmProgress = std::function<bool(qsizetype, qsizetype)>;

/// Writes a picture at a time, and replaces `path` only once all are written. A video goes through the
/// program `ffmpeg`.
Status writeFilm(const QString& path, const Film& film, StageFormat format,
                 const FilmProgress& progress = {});

} // namespace skinsmith
