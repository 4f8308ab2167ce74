#pragma once

#include "core/animation/animation.h"

#include <QStringList>

#include <optional>

namespace skinsmith {

/// Every frame of a source, with its layers flattened, and its tags.
struct TaggedFrames {
    struct Tag {
        enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

        QString name;
        int first = 0;
        int last = 0;
        Direction direction = Direction::Forward;
        /// How often it runs from one end to the other; 0 for a loop.
        int repeats = 0;

        /// The frames in the order that they play.
        QList<int> played() const;
    };

    QList<Animation::Picture> frames;
    QList<Tag> tags;
    /// The images and the other pages beside a JSON sheet.
    QStringList otherFiles;
    QStringList remarks;

    /// Cuts the tag short or leaves it out, with a remark, if it runs past the last frame.
    void addTag(Tag tag);
};

std::optional<QString> whyTooManyTaggedFrames(const QList<TaggedFrames::Tag>& tags);

} // namespace skinsmith
