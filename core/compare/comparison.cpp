#include "core/compare/comparison.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

/// By name, or else as the same row of the contract, which a package calls by its action.
QList<std::optional<int>> matchClips(const Skin& before, const Inspection& after) {
    const AtlasLayout& atlas = after.contract.atlas;
    const std::array<std::function<bool(const Clip&, const Clip&)>, 2> tests{
        [](const Clip& one, const Clip& other) { return one.id == other.id && one.variant == other.variant; },
        [&](const Clip& one, const Clip& other) {
            const bool isSameRow =
                atlas.clipNamed(one.id) != nullptr && atlas.clipNamed(one.id) == atlas.clipNamed(other.id);
            return (one.id == other.id || isSameRow) && (one.variant.isEmpty() || other.variant.isEmpty());
        }};
    QList<std::optional<int>> matches(after.skin.clipCount());
    if (before.isStill() && after.skin.isStill()) {
        return {0};
    }
    for (const auto& isSame : tests) {
        for (int clip = 0; clip < matches.size(); ++clip) {
            for (int other = 0; other < before.clipCount() && !matches[clip]; ++other) {
                if (!matches.contains(std::optional(other)) &&
                    isSame(before.clips[other], after.skin.clips[clip])) {
                    matches[clip] = other;
                }
            }
        }
    }
    return matches;
}

template <typename Differs>
PixelSet pixelsWhere(const QImage& one, const QImage& other, const Differs& differs) {
    PixelSet set;
    for (int y = 0; y < one.height(); ++y) {
        const std::span<const QRgb> row = rowOf(one, y);
        const std::span<const QRgb> otherRow = rowOf(other, y);
        int left = one.width();
        int right = -1;
        for (int x = 0; x < one.width(); ++x) {
            if (differs(row[x], otherRow[x])) {
                ++set.count;
                left = std::min(left, x);
                right = x;
            }
        }
        set.bounds |= right < 0 ? QRect() : QRect(left, y, right + 1 - left, 1);
    }
    return set;
}

std::optional<FrameChange> comparePixels(const Frame& before, const Frame& after) {
    if (before.pixels() == after.pixels()) {
        return std::nullopt;
    }
    const QSize size = before.size().expandedTo(after.size());
    const QImage one = onBottomCentre(before.pixels(), size);
    const QImage other = onBottomCentre(after.pixels(), size);
    const PixelSet visible = pixelsWhere(one, other, std::not_fn(looksEqual));
    if (visible.count > 0 || before.size() != after.size()) {
        return FrameChange{.kind = FrameChange::Kind::Pixels, .pixels = visible};
    }
    return FrameChange{.kind = FrameChange::Kind::HiddenColour,
                       .pixels = pixelsWhere(one, other, std::not_equal_to())};
}

class Comparer {
public:
    Comparer(const Skin& before, const Skin& after, Comparison& result)
        : m_before(before), m_after(after), m_result(result) {}

    void compareClips(std::optional<int> before, std::optional<int> after) {
        const int earlier = before ? m_before.clips[*before].stepCount() : 0;
        const int later = after ? m_after.clips[*after].stepCount() : 0;
        for (int step = 0; step < std::max(earlier, later); ++step) {
            if (step >= earlier) {
                add({.kind = FrameChange::Kind::Added}, std::nullopt, FrameRef{*after, step});
            } else if (step >= later) {
                add({.kind = FrameChange::Kind::Removed}, FrameRef{*before, step}, std::nullopt);
            } else {
                compareSteps({*before, step}, {*after, step});
            }
        }
        if (!before || !after) {
            return;
        }
        const Clip& one = m_before.clips[*before];
        const Clip& other = m_after.clips[*after];
        for (const SpareCell& cell : other.spareCells) {
            if (one.spareCellAt(cell.column) != nullptr) {
                compareFrames({*before, cell.column}, {*after, cell.column});
            }
        }
        addSetting("playback", nameOf(one.playback, playbackNames), nameOf(other.playback, playbackNames),
                   other.name());
        addSetting("fallback", one.fallback, other.fallback, other.name());
        addSetting("poster", toText(one.poster), toText(other.poster), other.name());
    }

    /// Another format has other keys, and a bare image is named after its file.
    void compareIdentities() {
        if (m_before.format != m_after.format || !formatOf(m_after).has(Capability::Identity)) {
            return;
        }
        const SkinIdentity& one = m_before.identity;
        const SkinIdentity& other = m_after.identity;
        if (one.name != one.id || other.name != other.id) {
            addSetting("name", one.name, other.name);
        }
        addSetting("description", one.description, other.description);
        addSetting("version", one.version, other.version);
        addSetting("author", one.author, other.author);
        addSetting("license", one.licence, other.licence);
    }

private:
    void add(FrameChange change, std::optional<FrameRef> before, std::optional<FrameRef> after) {
        change.before = before;
        change.after = after;
        change.place = after ? m_after.placeOf(*after) : m_before.placeOf(*before);
        m_result.frames.append(change);
    }

    void compareFrames(FrameRef before, FrameRef after) {
        if (const std::optional<FrameChange> change =
                comparePixels(m_before.frameAt(before), m_after.frameAt(after))) {
            add(*change, before, after);
        }
    }

    void compareSteps(FrameRef before, FrameRef after) {
        // A rate and the duration that stands for it may differ by rounding.
        constexpr double sameMs = 0.01;
        compareFrames(before, after);
        const double earlier = m_before.clips[before.clip].steps[before.index].durationMs;
        const double later = m_after.clips[after.clip].steps[after.index].durationMs;
        if (std::abs(earlier - later) > sameMs) {
            add({.kind = FrameChange::Kind::Timing, .msBefore = earlier, .msAfter = later}, before, after);
        }
    }

    void addSetting(const QString& key, const QString& before, const QString& after,
                    const QString& clip = {}) {
        if (before != after) {
            m_result.settings.append({key, clip, before, after});
        }
    }

    const Skin& m_before;
    const Skin& m_after;
    Comparison& m_result;
};

void compareFindings(const Findings& before, const Findings& after, Comparison& result) {
    result.gone = before;
    for (const Finding& finding : after) {
        const auto same = std::ranges::find_if(result.gone, [&](const Finding& old) {
            const bool isSamePlace =
                finding.clip ? old.clip && old.clip == result.earlierClips[*finding.clip] : !old.clip;
            return old.rule == finding.rule && old.severity == finding.severity &&
                   old.frame == finding.frame && isSamePlace;
        });
        if (same == result.gone.end()) {
            result.appeared.append(finding);
        } else {
            result.gone.removeAt(same - result.gone.begin());
        }
    }
}

} // namespace

QString FrameChange::detail() const {
    switch (kind) {
    case Kind::Pixels:
        return pixels.count == 0 ? Tr::tr("its canvas has another size")
                                 : Tr::tr("%Ln pixel(s) changed", nullptr, pixels.count);
    case Kind::HiddenColour: return Tr::tr("the hidden RGB of %Ln pixel(s) changed", nullptr, pixels.count);
    case Kind::Timing:
        return formatText(Tr::tr("%1 ms, was %2 ms"), qRound(10 * msAfter) / 10.0,
                          qRound(10 * msBefore) / 10.0);
    case Kind::Added: return Tr::tr("added");
    case Kind::Removed: break;
    }
    return Tr::tr("removed");
}

QString SettingChange::detail() const {
    return formatText(Tr::tr("“%1”, was “%2”"), after, before);
}

QString Comparison::summary() const {
    using enum FrameChange::Kind;
    const auto count = [this](FrameChange::Kind kind) {
        return static_cast<int>(std::ranges::count(frames, kind, &FrameChange::kind));
    };
    const int changed = count(Pixels);
    const auto settingCount = static_cast<int>(settings.size());
    QStringList parts;
    for (const auto& [number, text] :
         {std::pair(changed, Tr::tr("%n frame(s) changed", nullptr, changed)),
          std::pair(count(Added), Tr::tr("%n frame(s) added", nullptr, count(Added))),
          std::pair(count(Removed), Tr::tr("%n frame(s) removed", nullptr, count(Removed))),
          std::pair(count(Timing), Tr::tr("%n timing(s) changed", nullptr, count(Timing))),
          std::pair(settingCount, Tr::tr("%n setting(s) changed", nullptr, settingCount)),
          std::pair(count(HiddenColour),
                    Tr::tr("only hidden RGB changed in %n frame(s)", nullptr, count(HiddenColour)))}) {
        if (number > 0) {
            parts.append(text);
        }
    }
    return parts.isEmpty() ? Tr::tr("The frames and timings are the same") : parts.join(", ");
}

Comparison compare(const Inspection& before, const Inspection& after) {
    Comparison result{.earlierClips = matchClips(before.skin, after)};
    Comparer comparer(before.skin, after.skin, result);
    comparer.compareIdentities();
    for (int clip = 0; clip < after.skin.clipCount(); ++clip) {
        comparer.compareClips(result.earlierClips[clip], clip);
    }
    for (int clip = 0; clip < before.skin.clipCount(); ++clip) {
        if (!result.earlierClips.contains(std::optional(clip))) {
            comparer.compareClips(clip, std::nullopt);
        }
    }
    compareFindings(before.findings, after.findings, result);
    return result;
}

} // namespace skinsmith
