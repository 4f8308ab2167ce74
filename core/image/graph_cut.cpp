#include "core/image/graph_cut.h"

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>

namespace skinsmith {

namespace {

struct Arc {
    /// Arcs are made in pairs, so the one that leads back differs in the lowest bit of this.
    size_t number = 0;
    int capacity = 0;
    int residual = 0;
};

using FlowGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc>;
using FlowEdge = FlowGraph::edge_descriptor;

} // namespace

PixelMask minimumCut(const PixelMap<float>& votes, const LinkCost& linkCost) {
    // Whole numbers make the flow end exactly.
    constexpr float unitsPerVote = 256;
    constexpr size_t source = 0;
    constexpr size_t sink = 1;
    size_t count = 2;
    const PixelMap<size_t> nodes(votes.size(), [&](QPoint point) { return votes[point] != 0 ? count++ : 0; });
    std::vector<std::pair<size_t, size_t>> ends;
    std::vector<Arc> arcs;
    const auto join = [&](size_t from, size_t to, float cost) {
        if (const int capacity = qRound(cost * unitsPerVote); capacity > 0) {
            ends.insert(ends.end(), {{from, to}, {to, from}});
            arcs.insert(arcs.end(), {{arcs.size(), capacity}, {arcs.size() + 1, capacity}});
        }
    };
    nodes.forEach([&](QPoint point) {
        if (nodes[point] == 0) {
            return;
        }
        join(votes[point] > 0 ? source : sink, nodes[point], std::abs(votes[point]));
        for (const QPoint next : {point + QPoint(1, 0), point + QPoint(0, 1)}) {
            if (nodes.at(next) != 0) {
                join(nodes[point], nodes[next], linkCost(point, next));
            }
        }
    });
    FlowGraph graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(), count);
    std::vector<FlowEdge> leadingBack(arcs.size());
    for (const FlowEdge edge : boost::make_iterator_range(edges(graph))) {
        leadingBack[graph[edge].number ^ 1U] = edge;
    }
    std::vector<boost::default_color_type> sides(count);
    const auto index = get(boost::vertex_index, graph);
    boykov_kolmogorov_max_flow(
        graph, get(&Arc::capacity, graph), get(&Arc::residual, graph),
        boost::make_iterator_property_map(leadingBack.begin(), get(&Arc::number, graph)),
        boost::make_iterator_property_map(sides.begin(), index), index, source, sink);
    return {votes.size(),
            [&](QPoint point) { return nodes[point] != 0 && sides[nodes[point]] == boost::black_color; }};
}

} // namespace skinsmith
