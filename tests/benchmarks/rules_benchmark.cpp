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
#include "tests/benchmarks/injections.h"
#include "tests/support/spoilers.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTextStream>

namespace skinsmith::test {
namespace {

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
    QList<Injection> injections = allInjections();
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
