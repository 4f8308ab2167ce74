#pragma once

#include "core/animation/animation.h"
#include "core/base/result.h"

#include <functional>

namespace skinsmith {

/// Larger pictures are scaled down to this as they are read.
constexpr int longestVideoSide = 640;

struct Video {
    /// Each lasts until the next.
    QList<Animation::Picture> pictures;
    /// There are more than were asked for.
    bool goesOn = false;
};

struct VideoRequest {
    QString path;
    int startMs = 0;
    int mostPictures = 600;
    /// Asked now and then, on the thread that reads.
    std::function<bool()> isCancelled = [] { return false; };
};

/// Goes by the file's extension.
bool isVideoName(const QString& path);

/// Every picture, as fast as the program `ffmpeg` decodes them. It fails if that is not installed.
Result<Video> readVideo(const VideoRequest& request);

} // namespace skinsmith
