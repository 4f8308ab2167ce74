#pragma once

#include "core/base/names.h"
#include <QPointF>

namespace skinsmith {

/// What makes a layer's drawing in one frame be drawn in the others too.
struct Carry {
    enum class Kind {
        /// Each piece of the drawing is taken for what it looks like.
        Automatic,
        Paint,
        Recolouring,
    };

    Kind kind = Kind::Automatic;
    /// It goes on to frames that are added later.
    bool isToSkin = true;

    bool operator==(const Carry&) const = default;
};

constexpr Names<Carry::Kind, 3> carryKindNames{{{Carry::Kind::Automatic, "automatic"},
                                                {Carry::Kind::Paint, "paint"},
                                                {Carry::Kind::Recolouring, "recolouring"}}};

/// What a carried layer has in one frame.
struct CarryNote {
    /// In the order in which they want looking at.
    enum class State {
        /// A piece's place was not found with confidence, so that piece was left out.
        Doubtful,
        /// The place is hidden, or what was changed is not in this frame.
        Absent,
        Done,
        /// The artist has drawn this one, or moved it.
        Own,
        Skipped,
        Source,
    };

    State state = State::Doubtful;
    /// Where the middle of the drawing lies, or is thought to, in the frame's master.
    QPointF place;
    /// The artist has said that it lies there.
    bool isPinned = false;

    bool operator==(const CarryNote&) const = default;

    /// Whether the cel is made from the source's.
    bool isDerived() const { return state <= State::Done; }
};

constexpr Names<CarryNote::State, 6> carryStateNames{{{CarryNote::State::Doubtful, "doubtful"},
                                                      {CarryNote::State::Absent, "absent"},
                                                      {CarryNote::State::Done, "done"},
                                                      {CarryNote::State::Own, "own"},
                                                      {CarryNote::State::Skipped, "skipped"},
                                                      {CarryNote::State::Source, "source"}}};

} // namespace skinsmith
