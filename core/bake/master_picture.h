#pragma once

#include "core/bake/bake.h"

namespace skinsmith {

/// All the visible layers of a frame, over its DrawingArea. It is blended again only where cels have changed.
class MasterPicture {
public:
    /// A draft of a large frame is half the size, so that it keeps up with the pointer.
    enum class Detail { Full, Draft };
    void update(const Project& project, const ProjectFrame& frame, Detail detail = Detail::Full);

    /// Premultiplied.
    const QImage& picture() const { return m_picture; }
    const Placement& toCell() const { return m_toCell; }

private:
    QImage draftOf(Project project, ProjectFrame frame, const DrawingArea& area);
    /// Nothing if it all has to be blended again.
    std::optional<QRect> changedArea(const Project& project, const ProjectFrame& frame,
                                     const Placement& view) const;

    Project m_project;
    ProjectFrame m_frame;
    QImage m_picture;
    Placement m_toCell;
    bool m_isDraft = false;
    /// The cels of the last draft, at its size.
    QMap<int, Cel> m_halves;
};

} // namespace skinsmith
