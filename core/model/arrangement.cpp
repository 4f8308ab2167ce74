#include "core/model/arrangement.h"

namespace skinsmith {

Arrangement::Arrangement(const Skin& skin) : frames(skin.frames), identity(skin.identity), kind(skin.kind) {
    for (const Clip& clip : skin.clips) {
        clips.append({clip, static_cast<int>(clips.size())});
    }
}

int Arrangement::addCopyOf(int frame) {
    return originals.insert(addFrame(Frame(frames[frame])), frame).key();
}

int Arrangement::addFrame(const Frame& frame) {
    frames.append(frame);
    return static_cast<int>(frames.size()) - 1;
}

} // namespace skinsmith
