#include "core/match/move_solver.h"

#include "core/base/vectorised.h"
#include <algorithm>

namespace skinsmith {

namespace {

/// As many costs as a processor adds at once.
constexpr qsizetype lanes = 16;
/// The cost of the padding. Four messages on top of it still fit 16 bits.
constexpr qint16 impossible = 16000;
/// Differences of up to twice this are priced by the step. The stiffness has reached its limit by then.
constexpr int longestStride = 4;

SKINSMITH_VECTORISED void addTo(qint16* __restrict sum, const qint16* __restrict more, qsizetype count) {
    for (qsizetype first = 0; first < count; first += lanes) {
        for (qsizetype lane = 0; lane < lanes; ++lane) {
            sum[first + lane] = static_cast<qint16>(sum[first + lane] + more[first + lane]);
        }
    }
}

/// Each move may take the cost of one that is `offset` away in the table, at a price.
SKINSMITH_VECTORISED void borrow(qint16* __restrict to, const qint16* __restrict from, qsizetype count,
                                 qsizetype offset, qint16 price) {
    for (qsizetype first = 0; first < count; first += lanes) {
        for (qsizetype lane = 0; lane < lanes; ++lane) {
            const qint16 own = from[first + lane];
            const qint16 before = from[first + lane - offset];
            const qint16 after = from[first + lane + offset];
            to[first + lane] = std::min(own, static_cast<qint16>(std::min(before, after) + price));
        }
    }
}

SKINSMITH_VECTORISED void normalise(qint16* __restrict to, const qint16* __restrict from, qsizetype count,
                                    qint16 most) {
    qint16 least = impossible;
    for (qsizetype index = 0; index < count / lanes * lanes; ++index) {
        least = std::min(least, from[index]);
    }
    for (qsizetype index = 0; index < count / lanes * lanes; ++index) {
        to[index] = std::min(static_cast<qint16>(from[index] - least), most);
    }
}

} // namespace

MoveSolver::MoveSolver(const QList<QPoint>& nodes, QSize grid, int reach)
    : m_nodes(nodes),
      m_indices(grid, -1),
      m_reach(reach),
      m_pitch(((2 * reach) + 1 + longestStride + lanes - 1) / lanes * lanes),
      m_tableSize(m_pitch * ((2 * reach) + 1)),
      m_costs(nodes.size() * m_tableSize, impossible),
      m_messages(m_costs.size() * sideSteps.size()) {
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        m_indices[nodes[index]] = index;
    }
}

std::span<qint16> MoveSolver::costsOf(qsizetype node, int down) {
    return tableOf(m_costs, node).subspan((down + m_reach) * m_pitch, (2 * m_reach) + 1);
}

void MoveSolver::gather(qsizetype node, qsizetype exceptSide, Table sum) {
    std::ranges::copy(tableOf(m_costs, node), sum.begin());
    for (qsizetype side = 0; side < std::ssize(sideSteps); ++side) {
        if (side != exceptSide) {
            addTo(sum.data(), tableOf(m_messages, (node * std::ssize(sideSteps)) + side).data(), m_tableSize);
        }
    }
}

QList<QPointF> MoveSolver::solve(const Stiffness& stiffness) {
    constexpr int rounds = 2;
    const qsizetype guard = longestStride * m_pitch;
    std::vector<qint16> first(m_tableSize + (2 * guard), impossible);
    std::vector<qint16> second = first;
    const Table sum(&first[guard], m_tableSize);
    for (qsizetype sweep = 0; sweep < rounds * std::ssize(sideSteps); ++sweep) {
        // Sides come in opposite pairs, and nodes row by row, so each hears the news before it passes it on.
        const qsizetype side = sweep % std::ssize(sideSteps);
        for (qsizetype count = 0; count < m_nodes.size(); ++count) {
            const qsizetype node = side % 2 == 0 ? count : m_nodes.size() - 1 - count;
            const qsizetype listener = m_indices.at(m_nodes[node] + sideSteps.at(side), -1);
            if (listener < 0) {
                continue;
            }
            gather(node, side, sum);
            for (int stride = 1; stride <= longestStride; stride *= 2) {
                const auto price = static_cast<qint16>(stride * stiffness.perStep);
                borrow(&second[guard], sum.data(), m_tableSize, stride, price);
                borrow(sum.data(), &second[guard], m_tableSize, stride * m_pitch, price);
            }
            normalise(tableOf(m_messages, (listener * std::ssize(sideSteps)) + (side ^ 1)).data(), sum.data(),
                      m_tableSize, static_cast<qint16>(stiffness.most));
        }
    }
    QList<QPointF> moves;
    for (qsizetype node = 0; node < m_nodes.size(); ++node) {
        gather(node, -1, sum);
        moves.append(bestMoveIn(sum, tableOf(m_costs, node)));
    }
    return moves;
}

QPointF MoveSolver::bestMoveIn(Table beliefs, Table costs) const {
    const qsizetype best = std::ranges::min_element(beliefs) - beliefs.begin();
    const QPoint move(static_cast<int>(best % m_pitch) - m_reach, static_cast<int>(best / m_pitch) - m_reach);
    // A sum of absolute differences rises from its least in a V.
    const auto fraction = [&](int whole, qsizetype offset) {
        if (std::abs(whole) == m_reach) {
            return 0.0;
        }
        const int before = costs[best - offset];
        const int after = costs[best + offset];
        return std::clamp((before - after) / std::max(1.0, 2.0 * (std::max(before, after) - costs[best])),
                          -0.5, 0.5);
    };
    return move + QPointF(fraction(move.x(), 1), fraction(move.y(), m_pitch));
}

} // namespace skinsmith
