#pragma once

#include "core/model/project.h"

namespace skinsmith {

/// All the visible layers of a frame, over its DrawingArea. It is blended again only where cels have changed.
class MasterPicture {
public:
    void update(const Project& project, const ProjectFrame& frame);

    /// Premultiplied.
    const QImage& picture() const { return m_picture; }
    const Placement& toCell() const { return m_toCell; }

private:
    /// Nothing if it all has to be blended again.
    std::optional<QRect> changedArea(const Project& project, const ProjectFrame& frame,
                                     const Placement& view) const;

    Project m_project;
    ProjectFrame m_frame;
    QImage m_picture;
    Placement m_toCell;
};

} // namespace skinsmith
