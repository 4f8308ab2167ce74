#pragma once

#include "core/image/pixel_map.h"
#include <vector>

namespace skinsmith {

/// Chooses a move for each node of a grid, so that each fits and neighbours agree, by belief propagation.
class MoveSolver {
public:
    struct Stiffness {
        /// What neighbours pay for each step by which their moves differ.
        int perStep = 0;
        /// They never pay more, so that a limb can go its own way.
        int most = 0;
    };

    /// A move is at most `reach` steps across, and as many down.
    MoveSolver(const QList<QPoint>& nodes, QSize grid, int reach);

    /// For the caller to fill in: what each move of that node costs, from the left, among those that go so
    /// far down.
    std::span<qint16> costsOf(qsizetype node, int down);
    /// In the order of the nodes, to a fraction of a step.
    QList<QPointF> solve(const Stiffness& stiffness);

private:
    using Table = std::span<qint16>;

    Table tableOf(std::vector<qint16>& tables, qsizetype index) const {
        return Table(tables).subspan(index * m_tableSize, m_tableSize);
    }
    /// The node's costs and all that it has heard, but for what came by `exceptSide`.
    void gather(qsizetype node, qsizetype exceptSide, Table sum);
    QPointF bestMoveIn(Table beliefs, Table costs) const;

    QList<QPoint> m_nodes;
    PixelMap<qsizetype> m_indices;
    int m_reach;
    /// Rows are padded, so that a step sideways is a step through one flat table.
    qsizetype m_pitch;
    qsizetype m_tableSize;
    std::vector<qint16> m_costs;
    /// For each node, one from each of sideSteps.
    std::vector<qint16> m_messages;
};

} // namespace skinsmith
