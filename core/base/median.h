#pragma once

#include <QList>

#include <algorithm>
#include <functional>

namespace skinsmith {

/// The median of `measure` over `items`, of which there is at least one.
template <typename Items, typename Measure = std::identity>
double medianOf(const Items& items, const Measure& measure = {}) {
    QList<double> values;
    std::ranges::transform(items, std::back_inserter(values), measure);
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The item that is in the middle by `measure`; of two, the larger.
template <typename Item, typename Measure>
Item middleBy(QList<Item> items, const Measure& measure) {
    std::ranges::stable_sort(items, {}, measure);
    return items[items.size() / 2];
}

} // namespace skinsmith
