#include "core/model/skin.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace skinsmith {

bool Skin::contains(FrameRef ref) const {
    if (ref.clip < 0 || ref.clip >= clipCount() || ref.index < 0) {
        return false;
    }
    return ref.index < clips[ref.clip].stepCount() || clips[ref.clip].spareCellAt(ref.index) != nullptr;
}

int Skin::poolIndexOf(FrameRef ref) const {
    const Clip& clip = clips.at(ref.clip);
    const SpareCell* spare = clip.spareCellAt(ref.index);
    return spare != nullptr ? spare->frame : clip.steps.at(ref.index).frame;
}

QSize Skin::largestFrameIn(int clip) const {
    QSize size;
    for (const Step& step : clips[clip].steps) {
        size = size.expandedTo(frames[step.frame].size());
    }
    return size;
}

std::optional<int> Skin::findClip(const QString& name) const {
    std::optional<int> byAlias;
    for (int index = 0; index < clipCount(); ++index) {
        if (clips[index].name() == name) {
            return index;
        }
        if (!byAlias && clips[index].answersTo(name)) {
            byAlias = index;
        }
    }
    return byAlias;
}

Error Skin::noSuchClip(const QString& name) const {
    QStringList names;
    for (const Clip& clip : clips) {
        names.append(clip.name());
    }
    return errorIn(entryPath,
                   formatText(Tr::tr("There is no clip “%1”. The clips are: %2."), name, names.join(", ")));
}

QString Skin::placeOf(FrameRef ref) const {
    const Clip& clip = clips.at(ref.clip);
    const SpareCell* spare = clip.spareCellAt(ref.index);
    if (spare == nullptr && ref.index < clip.stepNames.size()) {
        return formatText(Tr::tr("%1 frame %2 (%3)"), clip.name(), ref.index, clip.stepNames[ref.index]);
    }
    if (spare == nullptr) {
        return formatText(Tr::tr("%1 frame %2"), clip.name(), ref.index);
    }
    if (spare->purpose.isEmpty()) {
        return formatText(Tr::tr("%1 unused cell %2"), clip.name(), ref.index);
    }
    return formatText(Tr::tr("%1 cell %2 (%3)"), clip.name(), ref.index, spare->purpose);
}

bool Skin::isCutIntoCells() const {
    return hasFrames() && !isStill() && (!sheet || sheet->fit != SheetFit::Scaled);
}

bool Skin::isStill() const {
    return sheet && (sheet->fit == SheetFit::Padded || sheet->fit == SheetFit::Unrelated);
}

QString Skin::folder() const {
    return root.isEmpty() ? QFileInfo(entryPath).path() : root;
}

} // namespace skinsmith
