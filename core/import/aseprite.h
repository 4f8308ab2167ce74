#pragma once

#include "core/base/read_failure.h"
#include "core/import/raw_art.h"

namespace skinsmith {

/// Every frame, with its layers flattened, and its tags.
struct TaggedFrames {
    struct Tag {
        enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

        QString name;
        int first = 0;
        int last = 0;
        Direction direction = Direction::Forward;
    };

    QList<Animation::Picture> frames;
    QList<Tag> tags;
    /// The image beside a JSON sheet.
    QString imagePath;

    /// One for each tag, in the order that it plays; or all frames under `name`, if there is no tag.
    QList<RawClip> clips(const QString& name, const QString& origin) const;
};

std::optional<QString> whyTooManyTaggedFrames(const QList<TaggedFrames::Tag>& tags);

/// A `.aseprite` or `.ase` file.
ReadResult<TaggedFrames> decodeAseprite(const QByteArray& bytes);

/// What decoding it would take, without decoding it; 0 if it would be refused.
qint64 pixelsInAseprite(const QByteArray& bytes);

/// The file itself and, for a JSON export, each image that its pixels may be read from.
QStringList filesOfAsepriteSource(const QString& path);

/// Aseprite's JSON export, as a hash or an array, trimmed or not.
Result<TaggedFrames> readAsepriteSheet(const QString& jsonPath);

} // namespace skinsmith
