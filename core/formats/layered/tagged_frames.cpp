#include "core/formats/layered/tagged_frames.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace skinsmith {

QList<int> TaggedFrames::Tag::played() const {
    const int length = last + 1 - first;
    const bool bounces = direction >= Direction::PingPong && length > 1;
    const bool startsAtEnd = direction == Direction::Reverse || direction == Direction::PingPongReverse;
    // A bounce does not show the frame at which it turns twice.
    const int period = bounces ? 2 * (length - 1) : length;
    const int finite = bounces ? (repeats * (length - 1)) + 1 : repeats * length;
    QList<int> order;
    for (int step = 0; step < (repeats == 0 ? period : finite); ++step) {
        const int phase = step % period;
        const int along = phase < length ? phase : period - phase;
        order.append(startsAtEnd ? last - along : first + along);
    }
    return order;
}

void TaggedFrames::addTag(Tag tag) {
    const int lastFrame = static_cast<int>(frames.size()) - 1;
    if (tag.first > std::min(tag.last, lastFrame)) {
        remarks.append(formatText(Tr::tr("The tag “%1” has no frames, and was left out."), tag.name));
        return;
    }
    if (tag.last > lastFrame) {
        remarks.append(
            formatText(Tr::tr("The tag “%1” runs past the last frame, and was cut short."), tag.name));
        tag.last = lastFrame;
    }
    tags.append(tag);
}

std::optional<QString> whyTooManyTaggedFrames(const QList<TaggedFrames::Tag>& tags) {
    qint64 frames = 0;
    for (const TaggedFrames::Tag& tag : tags) {
        frames += qint64{tag.last + 1 - tag.first} * std::max(1, tag.repeats);
    }
    if (frames <= limits::taggedFrames) {
        return std::nullopt;
    }
    return formatText(Tr::tr("Its tags list over %1 frames, which is the limit."), limits::taggedFrames);
}

} // namespace skinsmith
