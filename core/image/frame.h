#pragma once

#include <QImage>

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <typeindex>

namespace skinsmith {

/// How many pixels of some kind there are, and the box around them.
struct PixelSet {
    int count = 0;
    QRect bounds;
};

struct FrameMetrics {
    PixelSet visible;      ///< Alpha above 0.
    PixelSet solid;        ///< Alpha 128 or more.
    PixelSet hiddenColour; ///< Alpha 0 with RGB left in.
    /// The solid pixels in the lowest tenth of the solid height, and in at least four rows. Under a lying
    /// body, they
    /// go up to a quarter of it, if that is what it takes to bear the weight.
    QRect feet;

    /// The middle of the feet, on the foot line. Both are pixel edges: row 191 ends at y = 192.
    std::optional<QPointF> contactPoint() const;
};

/// Pixels and their measurements. A frame never changes, so it is measured once and copies are cheap.
class Frame {
public:
    /// `pixels` is straight Format_ARGB32.
    explicit Frame(QImage pixels);

    const QImage& pixels() const { return m_pixels; }
    const FrameMetrics& metrics() const { return m_metrics; }
    QSize size() const { return m_pixels.size(); }

    /// `Measure(frame)`, worked out when it is first asked for and shared by all copies, on any thread.
    template <typename Measure>
    const Measure& measured() const {
        const std::scoped_lock lock(m_measures->mutex);
        std::shared_ptr<void>& slot = m_measures->byType[typeid(Measure)];
        if (!slot) {
            slot = std::make_shared<Measure>(*this);
        }
        return *static_cast<const Measure*>(slot.get());
    }

    /// `work()`, for a measure that also depends on what `key` stands for. Only a few are kept.
    template <typename Work>
    auto measuredAgainst(size_t key, const Work& work) const {
        using Kept = std::map<size_t, std::invoke_result_t<Work>>;
        constexpr size_t mostKept = 16;
        const std::scoped_lock lock(m_measures->mutex);
        std::shared_ptr<void>& slot = m_measures->byType[typeid(Work)];
        if (!slot || static_cast<const Kept*>(slot.get())->size() > mostKept) {
            slot = std::make_shared<Kept>();
        }
        Kept& kept = *static_cast<Kept*>(slot.get());
        const auto found = kept.find(key);
        return (found != kept.end() ? found : kept.emplace(key, work()).first)->second;
    }

private:
    struct Measures {
        /// One measure may ask for another of the same frame.
        std::recursive_mutex mutex;
        std::map<std::type_index, std::shared_ptr<void>> byType;
    };

    QImage m_pixels;
    FrameMetrics m_metrics;
    std::shared_ptr<Measures> m_measures = std::make_shared<Measures>();
};

} // namespace skinsmith
