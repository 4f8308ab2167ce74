// Puts each visual fault into skins and counts how often its rule finds it. See docs/visual-rules.md.
// Usage: [RULES=PATTERN] rules-benchmark PATH...

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/image/pixels.h"
#include "core/model/look.h"
#include "core/rules/inspect.h"
#include "core/rules/named_rules.h"
#include "core/rules/validator.h"
#include "tests/support/spoilers.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTextStream>
#include <QTransform>

namespace skinsmith::test {
namespace {

enum Row : int {
    Idle,
    RunRight,
    RunLeft,
    Waving,
    Jumping,
    Failed,
    Waiting,
    Work,
    Review,
    RowCount,
    Look = RowCount
};
enum class Extent { OneFrame, WholeClip, BothRuns };

struct Site {
    const Skin& skin;
    FrameRef frame;
    const QImage& pixels;
    /// 1 or −1, by chance.
    int sign = 1;

    QImage cell(int clip, int step) const {
        return skin.frameAt({clip, step % skin.clips[clip].stepCount()}).pixels();
    }
};

struct Injection {
    Rule rule;
    QString strength;
    QList<int> clips;
    Extent extent;
    std::function<QImage(const Site&)> spoil;
};

const QList<int> everyClip{Idle, RunRight, RunLeft, Waving, Jumping, Failed, Waiting, Work, Review};
const QList<int> standingClips{Idle, Waving, Failed, Waiting, Work, Review};
const QList<int> quietClips{Idle, Waiting, Work, Review};

/// Turned and recoloured, or the sample's own would be found in its place.
QImage sampleBadge() {
    static const QImage badge = openSkin(":/samples/thunder-smith")
                                    ->skin.frameAt({Idle, 0})
                                    .pixels()
                                    .copy(92, 134, 21, 26)
                                    .rgbSwapped()
                                    .transformed(QTransform().rotate(90));
    return badge;
}

QPointF chestOf(const QImage& frame) {
    return Frame(frame).metrics().solid.bounds.center() + QPoint(0, 10);
}

/// Grown where the cell has room for that, otherwise shrunk.
QImage popped(const Site& site, int percent) {
    const double factor = 1 + (percent / 100.0);
    const bool hasRoom = std::ranges::all_of(site.skin.clips[site.frame.clip].steps, [&](const Step& step) {
        const QRect body = site.skin.frames[step.frame].metrics().solid.bounds;
        return factor * body.height() < body.bottom() && factor * body.width() < site.pixels.width();
    });
    return moved(site.pixels, QSizeF(1, 1) * (hasRoom && site.sign > 0 ? factor : 1 / factor));
}

QList<Injection> motionInjections() {
    QList<Injection> all;
    for (const int aside : {0, 4}) {
        const QString strength = aside == 0 ? "exact" : "4 px aside, 4% smaller";
        const auto copy = [=](const QImage& frame) {
            return moved(frame, QSizeF(1, 1) * (1 - (aside / 100.0)), QPointF(aside, 0));
        };
        const auto add = [&](Rule rule, const QList<int>& clips,
                             const std::function<QImage(const Site&)>& source) {
            all.append({rule, strength, clips, Extent::WholeClip,
                        [=](const Site& site) { return copy(source(site)); }});
        };
        add(rule::motionMirrored, {RunLeft},
            [](const Site& site) { return site.cell(RunRight, site.frame.index).mirrored(true, false); });
        add(rule::motionReversed, {RunLeft},
            [](const Site& site) { return site.cell(RunRight, 7 - site.frame.index).mirrored(true, false); });
        add(rule::motionSameFacing, {RunLeft},
            [](const Site& site) { return site.cell(RunRight, site.frame.index); });
        add(rule::motionDuplicateClip, {Work, Review},
            [](const Site& site) { return site.cell(site.frame.clip - 1, site.frame.index); });
        add(rule::motionHoldPose, {Waving, Failed},
            [](const Site& site) { return site.frame.index > 2 ? site.cell(Idle, 0) : site.pixels; });
    }
    all.append({rule::motionSameFacing, "drawn apart", {RunLeft}, Extent::WholeClip, [](const Site& site) {
                    return site.pixels.mirrored(true, false);
                }});
    for (const int lift : {0, 1}) {
        all.append({rule::motionNoLift,
                    formatText("%1 px", lift),
                    {Jumping},
                    Extent::WholeClip,
                    [=](const Site& site) {
                        const int feet = Frame(site.pixels).metrics().feet.bottom();
                        return moved(site.pixels, {1, 1},
                                     QPointF(0, 200 - feet - (site.frame.index == 2 ? lift : 0)));
                    }});
    }
    for (const int percent : {10, 15, 25}) {
        const auto pop = [=](const Site& site) { return popped(site, percent); };
        all.append(
            {rule::motionScalePop, formatText("a frame by %1%", percent), everyClip, Extent::OneFrame, pop});
        all.append(
            {rule::motionScalePop, formatText("a clip by %1%", percent), everyClip, Extent::WholeClip, pop});
    }
    for (const int pixels : {6, 10, 14}) {
        all.append({rule::motionJitter, formatText("%1 px up", pixels), standingClips, Extent::OneFrame,
                    [=](const Site& site) { return moved(site.pixels, {1, 1}, QPointF(0, -pixels)); }});
        all.append({rule::motionJitter, formatText("%1 px aside", pixels + 4), standingClips,
                    Extent::OneFrame, [=](const Site& site) {
                        return moved(site.pixels, {1, 1}, QPointF(site.sign * (pixels + 4), 0));
                    }});
    }
    for (const int pixels : {2, 4, 6}) {
        all.append({rule::motionLoopSeam, formatText("drifting %1 px a frame", pixels), quietClips,
                    Extent::WholeClip, [=](const Site& site) {
                        return moved(site.pixels, {1, 1},
                                     QPointF(site.sign * pixels * (site.frame.index - 3), 0));
                    }});
    }
    return all;
}

QList<Injection> meaningInjections() {
    using enum Extent;
    const auto look = [](Rule rule, const QString& strength, const std::function<int(int)>& source) {
        return Injection{rule, strength, {Look}, WholeClip, [=](const Site& site) {
                             return site.cell(Look, source(site.frame.index));
                         }};
    };
    QList<Injection> all{
        {rule::motionWrongFacing,
         "runs exchanged",
         {RunRight},
         BothRuns,
         [](const Site& site) { return site.cell(RunRight + RunLeft - site.frame.clip, site.frame.index); }},
        {rule::motionWrongFacing, "a standing clip flipped", standingClips.mid(1), WholeClip,
         [](const Site& site) { return site.pixels.mirrored(true, false); }},
        {rule::motionNoGait,
         "one pose, bobbing",
         {RunRight, RunLeft},
         WholeClip,
         [](const Site& site) {
             return moved(site.cell(site.frame.clip, 0), {1, 1}, QPointF(0, -1.5 * (site.frame.index % 3)));
         }},
        {rule::motionFootRunning,
         "the run, 4% smaller",
         {Work},
         WholeClip,
         [](const Site& site) {
             return moved(site.cell(site.sign > 0 ? RunRight : RunLeft, site.frame.index * 4 / 3),
                          {0.96, 0.96});
         }},
        look(rule::lookDirection, "shuffled", [](int step) { return (step * step * 2) + (7 * step); }),
        look(rule::lookDirection, "one side twice", [](int step) { return std::min(step, 16 - step); }),
        look(rule::lookDirection, "anticlockwise", [](int step) { return 16 - step; }),
        {rule::lookDirection,
         "one is neutral",
         {Look},
         OneFrame,
         [](const Site& site) { return site.skin.frameAt(neutralPoseOf(site.skin)).pixels(); }},
        {rule::lookContinuity,
         "a row 12% smaller",
         {Look},
         WholeClip,
         [](const Site& site) {
             return site.frame.index < 8 ? moved(site.pixels, {0.88, 0.88}) : site.pixels;
         }},
        {rule::lookContinuity, "a row 14 px aside", {Look}, WholeClip, [](const Site& site) {
             return site.frame.index < 8 ? moved(site.pixels, {1, 1}, QPointF(14 * site.sign, 0))
                                         : site.pixels;
         }}};
    for (const int reach : {4, 10}) {
        all.append({rule::cleanGlow, formatText("%1 px", reach), everyClip, OneFrame,
                    [=](const Site& site) { return withGlow(site.pixels, reach, 0x64ffd040); }});
    }
    for (const int percent : {12, 25}) {
        all.append({rule::cleanSliced, formatText("%1% of the width", percent), everyClip, OneFrame,
                    [=](const Site& site) { return slicedOff(site.pixels, site.sign * percent / 100.0); }});
    }
    return all;
}

QList<Injection> pixelInjections() {
    QList<Injection> all;
    const auto add = [&](Rule rule, const QString& strength, const std::function<QImage(const Site&)>& spoil,
                         Extent extent = Extent::OneFrame) {
        all.append({rule, strength, everyClip, extent, spoil});
    };
    for (const int percent : {10, 20, 30}) {
        const double gain = percent / 100.0;
        add(rule::identityPalette, formatText("a frame %1% darker", percent),
            [=](const Site& site) { return withGain(site.pixels, 1 - gain, 1 - gain, 1 - gain); });
        add(
            rule::identityPalette, formatText("a clip %1% less green", percent),
            [=](const Site& site) { return withGain(site.pixels, 1, 1 - gain, 1); }, Extent::WholeClip);
        add(
            rule::identityPalette, formatText("a clip's hue by %1°", 2 * percent),
            [=](const Site& site) { return withHueTurned(site.pixels, site.sign * 2 * percent); },
            Extent::WholeClip);
    }
    for (const int percent : {50, 75, 100}) {
        add(rule::cleanFringe, formatText("%1% magenta or green", percent), [=](const Site& site) {
            return withFringe(site.pixels, site.sign > 0 ? 0xff00ff : 0x00ff00, percent / 100.0);
        });
    }
    add(rule::cleanFringe, "100% white",
        [](const Site& site) { return withFringe(site.pixels, 0xffffff, 1); });
    for (const int side : {2, 4, 10}) {
        add(rule::cleanDetached, formatText("%1×%1 px", side),
            [=](const Site& site) { return withSpeck(site.pixels, side, {96 + (site.sign * 50), 50}); });
    }
    for (const int percent : {15, 40, 70, 100}) {
        add(rule::cleanShadow, formatText("%1% opaque", percent), [=](const Site& site) {
            return withShadow(site.pixels, qRgba(70, 66, 80, 255 * percent / 100));
        });
    }
    const auto badge = [](QSizeF scale) {
        return [=](const Site& site) {
            return withPatch(site.pixels, sampleBadge(), chestOf(site.pixels), scale, 4 * site.sign);
        };
    };
    add(rule::identityBadge, "missing", [](const Site& site) { return site.pixels.copy(); });
    add(rule::identityBadge, "flipped", badge({-1, 1}));
    add(rule::identityBadge, "75%", badge({0.75, 0.75}));
    add(rule::identityBadge, "130%", badge({1.3, 1.3}));
    return all;
}

template <typename Make>
Skin withEveryFrame(Skin skin, const Make& make) {
    for (const int clip : lookClipOf(skin) ? everyClip + QList<int>{Look} : everyClip) {
        skin = withClip(skin, clip,
                        [&](int step, const QImage& pixels) { return make(FrameRef{clip, step}, pixels); });
    }
    return skin;
}

struct Count {
    int hits = 0;
    int tries = 0;

    void add(bool isHit) { *this += Count{isHit ? 1 : 0, 1}; }
    void operator+=(const Count& other) { *this = {hits + other.hits, tries + other.tries}; }
    QString text() const { return formatText("%1% of %2", qRound(100.0 * hits / std::max(1, tries)), tries); }
};

struct Tally {
    QMap<std::pair<Rule, int>, Count> found;
    /// Clips that were not spoiled: those flagged as they came, and those flagged only after wear or a fault
    /// elsewhere.
    QMap<Rule, Count> flagged;
    QMap<Rule, Count> newlyFlagged;
};

/// One skin, as it is or worn.
class Trial {
public:
    Trial(const Skin& skin, bool isWorn, Tally& tally)
        : m_isWorn(isWorn), m_tally(tally), m_random(qHash(skin.identity.id, 0) % 1000) {
        m_source = withEveryFrame(skin, [=](FrameRef frame, const QImage& pixels) {
            return isWorn ? moved(pixels, {0.84, 0.84}, QPointF((frame.index % 3 / 2.0) - 0.5, -2)) : pixels;
        });
        m_source.badgeMark.reset();
        m_sound = withEveryFrame(
            m_source, [this](FrameRef /*frame*/, const QImage& pixels) { return finished(pixels); });
        m_badged = withEveryFrame(m_source, [this](FrameRef frame, const QImage& pixels) {
            const double sway = frame == FrameRef() ? 0 : (frame.index % 5) - 2;
            return finished(
                withPatch(pixels, sampleBadge(), chestOf(pixels), {1 + (sway / 50), 1}, 4 * sway));
        });
        QRect area = sampleBadge().rect();
        area.moveCenter(chestOf(m_source.frameAt({}).pixels()).toPoint());
        m_badged.badgeMark = {"idle", 0, area.adjusted(1, 1, -1, -1)};
    }

    /// With nothing put in.
    QList<int> clipsFlaggedBy(Rule rule) const { return flaggedIn(baseFor(rule), rule); }

    void run(const Injection& injection, int number) {
        const Skin base = baseFor(injection.rule);
        const QList<int> before = flaggedIn(base, injection.rule);
        for (const int clip : injection.clips) {
            if (before.contains(clip) || clip >= base.clipCount()) {
                continue;
            }
            const int chosen = m_random.bounded(1, base.clips[clip].stepCount());
            const int sign = (2 * m_random.bounded(2)) - 1;
            Skin spoiled = base;
            for (const int each :
                 injection.extent == Extent::BothRuns ? QList<int>{RunRight, RunLeft} : QList{clip}) {
                spoiled = withClip(spoiled, each, [&](int step, const QImage& pixels) {
                    const Site site{m_source, {each, step}, m_source.frameAt({each, step}).pixels(), sign};
                    return injection.extent != Extent::OneFrame || step == chosen
                               ? finished(injection.spoil(site))
                               : pixels;
                });
            }
            const QList<int> after = flaggedIn(spoiled, injection.rule);
            m_tally.found[{injection.rule, number}].add(after.contains(clip));
            for (const int other : everyClip) {
                if (other != clip && !before.contains(other) && injection.clips.contains(other)) {
                    m_tally.newlyFlagged[injection.rule].add(after.contains(other));
                }
            }
        }
    }

private:
    QImage finished(const QImage& pixels) const { return m_isWorn ? compressed(pixels, 75) : pixels; }

    Skin baseFor(Rule rule) const {
        Skin skin = rule == rule::identityBadge ? m_badged : m_sound;
        if (rule == rule::motionHoldPose) {
            // These then end at the height of their action, as a held clip would.
            for (const int clip : {Waving, Failed}) {
                skin.clips[clip].playback = Playback::Hold;
                std::rotate(skin.clips[clip].steps.begin(),
                            skin.clips[clip].steps.begin() + (clip == Waving ? 2 : 5),
                            skin.clips[clip].steps.end());
            }
        }
        return skin;
    }

    static QList<int> flaggedIn(const Skin& skin, Rule rule) {
        Contract contract = builtInContract(BuiltInContract::SmolForge);
        contract.atlas.extension->accepted = true;
        contract.rules = {{rule, {Severity::Warning, Severity::Warning}},
                          {rule::cleanShadow, contract.rules[rule::cleanShadow]}};
        QList<int> clips;
        for (const Finding& finding : validate(skin, contract)) {
            if (finding.rule == rule) {
                clips.append(finding.clip.value_or(0));
            }
        }
        return clips;
    }

    bool m_isWorn;
    Tally& m_tally;
    QRandomGenerator m_random;
    Skin m_source;
    Skin m_sound;
    Skin m_badged;
};

std::array<Tally, 2> measureSkin(const SkinLocation& location, const QList<Injection>& injections) {
    const Inspection inspection = inspect(location, builtInContract(BuiltInContract::CodexPet));
    std::array<Tally, 2> tallies;
    if (!inspection.skin.isCutIntoCells() || inspection.skin.clipCount() < RowCount) {
        return tallies;
    }
    Trial plain(inspection.skin, false, tallies[0]);
    Trial worn(inspection.skin, true, tallies[1]);
    QMap<Rule, QList<int>> judged;
    for (int number = 0; number < injections.size(); ++number) {
        plain.run(injections[number], number);
        worn.run(injections[number], number);
        judged[injections[number].rule] += injections[number].clips;
    }
    for (const auto& [rule, clips] : judged.asKeyValueRange()) {
        const QList<int> before = plain.clipsFlaggedBy(rule);
        const QList<int> after = worn.clipsFlaggedBy(rule);
        for (int clip = 0; clip < inspection.skin.clipCount(); ++clip) {
            if (!(rule == rule::motionLoopSeam || rule == rule::motionDuplicateClip ? everyClip : clips)
                     .contains(clip)) {
                continue;
            }
            tallies[0].flagged[rule].add(before.contains(clip));
            if (!before.contains(clip)) {
                tallies[1].flagged[rule].add(after.contains(clip));
            }
        }
    }
    return tallies;
}

template <typename Key>
void addTo(QMap<Key, Count>& whole, const QMap<Key, Count>& part) {
    for (const auto& [key, count] : part.asKeyValueRange()) {
        whole[key] += count;
    }
}

int run(const QStringList& paths) {
    QTextStream out(stdout);
    QList<SkinLocation> skins;
    for (const QString& path : paths) {
        const Result<QList<SkinLocation>> found = findSkins(path);
        if (!found) {
            QTextStream(stderr) << found.error().message << '\n';
            return 2;
        }
        skins += *found;
    }
    QList<Injection> injections = motionInjections() + pixelInjections() + meaningInjections();
    injections.removeIf([only = QRegularExpression(qEnvironmentVariable("RULES"))](
                            const Injection& injection) { return !idOf(injection.rule).contains(only); });
    std::array<Tally, 2> total;
    for (const auto& tallies :
         mapAll(skins, [&](const SkinLocation& skin) { return measureSkin(skin, injections); })) {
        for (size_t wear = 0; wear < total.size(); ++wear) {
            addTo(total[wear].found, tallies[wear].found);
            addTo(total[wear].flagged, tallies[wear].flagged);
            addTo(total[0].newlyFlagged, tallies[wear].newlyFlagged);
        }
    }
    out << "| Rule | Fault | Found | Found when worn |\n| --- | --- | --- | --- |\n";
    for (const auto& [key, count] : total[0].found.asKeyValueRange()) {
        out << formatText("| `%1` | %2 | %3 | %4 |\n", idOf(key.first), injections[key.second].strength,
                          count.text(), total[1].found[key].text());
    }
    out << "\n| Rule | Clips flagged as they came | Only when worn | Only for a fault in another |\n| --- | "
           "--- | --- | --- |\n";
    for (const auto& [rule, count] : total[0].flagged.asKeyValueRange()) {
        out << formatText("| `%1` | %2 | %3 | %4 |\n", idOf(rule), count.text(),
                          total[1].flagged[rule].text(), total[0].newlyFlagged[rule].text());
    }
    return 0;
}

} // namespace
} // namespace skinsmith::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return skinsmith::test::run(QCoreApplication::arguments().mid(1));
}
