#pragma once

#include "core/animation/animation.h"
#include "core/base/result.h"

namespace skinsmith {

/// What a picture may replace.
enum class Replace {
    /// Only what Skinsmith drew itself.
    OwnPictures,
    /// For a name that the user confirmed in a dialog.
    AllButInputs,
    Anything,
};

/// A PNG that isExportedPicture() recognises.
QByteArray encodeMarkedPng(const QImage& picture);

/// `format` is GIF or WebP.
QByteArray encodeAnimation(const Animation& animation, ImageFormat format);

/// Fails if a picture that is made from `inputs` may not replace what is at `path`.
Status checkPictureTarget(const QString& path, Replace may, const QStringList& inputs);

/// Writes an encoded picture. Empty bytes are an encoder's failure.
Status exportPicture(const QString& path, const QByteArray& bytes, Replace may,
                     const QStringList& inputs = {});

/// Fails for an animation that would not fit in memory.
Status checkAnimationSize(const Clip& clip, QSize picture);

/// "walk-right.v01" or "idle" for each clip: safe in a path, and all different.
QStringList fileStemsOf(const Skin& skin);

} // namespace skinsmith
