#pragma once

#include <QtConcurrentMap>

namespace skinsmith {

/// Set by a thread that is one of several at like work, or that has to leave a core for the window.
inline bool& staysOnOneCore() {
    thread_local bool stays = false;
    return stays;
}

/// `work` of each item, for a job of a few milliseconds in all.
template <typename Item, typename Work>
auto mapAcrossCores(const QList<Item>& items, const Work& work) {
    using Results = QList<std::invoke_result_t<Work, const Item&>>;
    if (items.size() > 1 && !staysOnOneCore()) {
        return QtConcurrent::blockingMapped<Results>(items, work);
    }
    Results results;
    std::ranges::transform(items, std::back_inserter(results), work);
    return results;
}

} // namespace skinsmith
