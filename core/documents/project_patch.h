#pragma once

#include "core/model/project.h"

namespace skinsmith {

/// The way from one version of a project to another, and back. Of a cel that was painted on, it holds only
/// the runs of pixels that changed.
class ProjectPatch {
public:
    ProjectPatch(const Project& before, const Project& after);

    /// `project` is the version at the other end.
    Project appliedTo(const Project& project, bool forward) const;
    qsizetype bytes() const { return m_bytes; }

private:
    struct Run {
        QPoint start;
        int length = 0;
    };

    struct Repainting {
        int cel = 0;
        /// These two are before, and after.
        std::array<QRect, 2> rects;
        std::array<bool, 2> isImported{};
        QList<Run> runs;
        /// The old pixels XOR the new, for one run after another.
        QList<QRgb> differences;
    };

    void addRepainting(int id, const Cel& before, const Cel& after);

    /// Before and after, each with only the cels that the other lacks.
    std::array<Project, 2> m_ends;
    QList<Repainting> m_repaintings;
    qsizetype m_bytes = 0;
};

} // namespace skinsmith
