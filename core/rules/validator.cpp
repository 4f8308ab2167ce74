#include "core/rules/validator.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/model/rule_checks.h"
#include "core/review/waivers.h"
#include "core/rules/frame_rules.h"
#include "core/rules/named_rules.h"

#include <QSet>

namespace skinsmith {
namespace {

/// One kind of check from each rule that counts. A function that several rules share is listed once.
template <typename Check>
QList<std::pair<Rule, Check>> checksOf(Check RuleChecks::* kind, const Contract* onlyEnforcedBy,
                                       bool isHasty = false) {
    QList<std::pair<Rule, Check>> checks;
    for (const CheckedRule& each : checkedRules()) {
        const Check check = each.checks.*kind;
        const bool counts = onlyEnforcedBy == nullptr || onlyEnforcedBy->enforces(each.rule);
        const bool isLeftOut =
            isHasty && (each.checks.measure != nullptr || each.checks.isCostly || each.checks.isSlow);
        if (check != nullptr && counts && !isLeftOut &&
            std::ranges::count(checks, check, &std::pair<Rule, Check>::second) == 0) {
            checks.append({each.rule, check});
        }
    }
    return checks;
}

template <typename Check, typename... Subject>
Faults runChecks(const QList<std::pair<Rule, Check>>& checks, const Subject&... subject) {
    Faults faults;
    for (const auto& [rule, check] : checks) {
        for (Fault& fault : check(subject...)) {
            if (fault.rule == Rule()) {
                fault.rule = rule;
            }
            faults.append(std::move(fault));
        }
    }
    return faults;
}

/// Runs the pixel rules clip by clip. A frame that several steps share is reported at the first.
class PixelPass {
public:
    PixelPass(const Skin& skin, const Contract& contract) : m_skin(skin), m_contract(contract) {}

    Faults run() {
        measureAhead();
        for (m_clip = 0; m_clip < m_skin.clipCount(); ++m_clip) {
            if (clip().role != Clip::Role::Foreign) {
                checkSteps();
            }
        }
        for (m_clip = 0; m_clip < m_skin.clipCount(); ++m_clip) {
            if (clip().role != Clip::Role::Foreign) {
                checkSpareCells();
            }
        }
        compareClips();
        return m_faults;
    }

private:
    const Clip& clip() const { return m_skin.clips[m_clip]; }
    bool fitsCell() const { return m_skin.frameSize == m_contract.atlas.cell; }

    /// Frames keep what is measured on them, so an atlas's costly measures are taken on all cores first.
    void measureAhead() const {
        if (m_skin.isSprite() || !fitsCell() || m_isHasty) {
            return;
        }
        QList<const Frame*> played;
        for (const Clip& each : m_skin.clips) {
            for (const Step& step : each.steps) {
                if (each.role == Clip::Role::Animation) {
                    played.append(&m_skin.frames[step.frame]);
                }
            }
        }
        forEachAcrossCores(played, [this](const Frame* frame) { measureFrame(*frame); });
    }

    void measureFrame(const Frame& frame) const {
        for (const auto& [rule, checks] : checkedRules()) {
            if (checks.isCostly && m_contract.enforces(rule)) {
                checks.frame(frame, m_skin, m_contract);
            } else if (checks.measure != nullptr && m_contract.enforces(rule)) {
                checks.measure(frame);
            }
        }
    }

    bool isFirstVisit(int frame) {
        const bool isNew = !m_visited.contains(frame);
        m_visited.insert(frame);
        return isNew;
    }

    void add(Faults faults, std::optional<int> frame = std::nullopt) {
        for (Fault& fault : faults) {
            fault.clip = m_clip;
            if (frame) {
                fault.frame = frame;
            }
            fault.file = clip().file;
        }
        m_faults += faults;
    }

    void checkSteps() {
        const bool isPlayed = clip().role == Clip::Role::Animation;
        const ClipSpec* spec = m_contract.atlas.clipNamed(clip().id);
        Poses poses{.skin = m_skin,
                    .clip = clip(),
                    .index = m_clip,
                    .spec = fitsCell() ? spec : nullptr,
                    .isResting = spec == &m_contract.atlas.clips.first()};
        for (int step = 0; step < clip().stepCount(); ++step) {
            if (!m_skin.wasRead(clip().steps[step].frame)) {
                continue;
            }
            const Frame& frame = m_skin.frameAt({m_clip, step});
            const std::optional<Fault> unfit = isPlayed ? checkOccupancy(frame, m_contract) : std::nullopt;
            if (isPlayed && !unfit) {
                poses.poses.append({step, &frame});
            }
            if (!isFirstVisit(clip().steps[step].frame)) {
                continue;
            }
            add(faultsOf(unfit ? unfit : checkHiddenColour(frame)), step);
            if (isPlayed && !unfit) {
                add(runChecks(m_frameChecks, frame, m_skin, m_contract), step);
            }
        }
        add(runChecks(m_clipChecks, poses, m_contract));
        // A declared animation only lists the rows' cells again.
        if (poses.spec != nullptr && poses.poses.size() == clip().stepCount() && !clip().isDeclared) {
            m_wholeClips.append(m_clip);
        }
    }

    void checkSpareCells() {
        for (const SpareCell& cell : clip().spareCells) {
            const Frame& frame = m_skin.frames[cell.frame];
            if (isFirstVisit(cell.frame)) {
                add(faultsOf(checkHiddenColour(frame)), cell.column);
                add(cell.purpose.isEmpty() ? faultsOf(checkUnusedCell(frame)) : Faults(), cell.column);
                if (isPoseCell(cell, m_skin, m_contract)) {
                    const std::optional<Fault> unfit = checkOccupancy(frame, m_contract);
                    add(unfit ? faultsOf(unfit) : runChecks(m_frameChecks, frame, m_skin, m_contract),
                        cell.column);
                }
            }
        }
    }

    void compareClips() {
        if (m_wholeClips.isEmpty()) {
            return;
        }
        const ComparableClips clips{m_skin, m_contract, m_wholeClips};
        using Check = std::pair<Rule, decltype(RuleChecks::clips)>;
        const auto run = [&](const Check& check) { return runChecks(QList<Check>{check}, clips); };
        Faults faults;
        QList<Check> sideBySide;
        for (const Check& check : checksOf(&RuleChecks::clips, &m_contract, m_isHasty)) {
            if (!std::ranges::find(checkedRules(), check.first, &CheckedRule::rule)->checks.isSlow) {
                sideBySide.append(check);
            } else {
                faults += run(check);
            }
        }
        for (const Faults& ofRule : mapAcrossCores(sideBySide, run)) {
            faults += ofRule;
        }
        for (Fault& fault : faults) {
            fault.file = m_skin.clips[*fault.clip].file;
        }
        m_faults += faults;
    }

    const Skin& m_skin;
    const Contract& m_contract;
    /// Only an atlas is checked again after it is opened.
    const bool m_isHasty = leavesOutSlowRules() && m_skin.medium == Medium::Cells;
    const QList<std::pair<Rule, RuleChecks::OfFrame>> m_frameChecks =
        checksOf(&RuleChecks::frame, &m_contract, m_isHasty);
    const QList<std::pair<Rule, RuleChecks::OfClip>> m_clipChecks =
        checksOf(&RuleChecks::clip, &m_contract, m_isHasty);
    int m_clip = 0;
    QList<int> m_wholeClips;
    QSet<int> m_visited;
    Faults m_faults;
};

/// Gives a fault in a sheet's mode or cell its file and line.
void locateInSheet(Fault& fault, const Skin& skin) {
    const Sprite& sprite = *spriteOf(skin);
    fault.sheet = skin.identity.id;
    const SpriteMode* mode = fault.clip ? sprite.modeWithId(skin.clips[*fault.clip].id) : nullptr;
    if (mode != nullptr && fault.frame) {
        const SpriteCell& cell = mode->cells[*fault.frame];
        fault.file = cell.path;
        fault.listedIn = sprite.file;
        fault.listedAt = cell.line;
    } else if (mode != nullptr) {
        fault.line = mode->line;
    }
}

QString placeOfFault(const Fault& fault, const Skin& skin) {
    const QString inFile = fault.line > 0 ? formatText("%1:%2", fault.file, fault.line) : fault.file;
    const QString listing = formatText("%1:%2", fault.listedIn, fault.listedAt);
    if (!fault.clip) {
        return fault.listedAt > 0 ? formatText("%1 (%2)", inFile, listing) : inFile;
    }
    const QString inSkin =
        fault.frame ? skin.placeOf({*fault.clip, *fault.frame}) : skin.clips[*fault.clip].name();
    if (fault.listedAt > 0) {
        return formatText("%1 (%2, %3)", inSkin, inFile, listing);
    }
    return isSpriteSheet(skin) ? formatText("%1 (%2)", inSkin, inFile) : inSkin;
}

} // namespace

Findings validate(const Skin& skin, const Contract& contract) {
    // A check of the whole skin may also report under a rule of another, so all of them run.
    Faults faults = skin.faults + runChecks(checksOf(&RuleChecks::skin, nullptr), skin, contract);
    if (skin.isCutIntoCells()) {
        faults += PixelPass(skin, contract).run();
    }
    std::ranges::stable_sort(faults, {}, [](const Fault& fault) {
        return std::tuple(fault.rule, fault.clip.value_or(-1), fault.frame.value_or(-1));
    });

    Findings findings;
    for (Fault& fault : faults) {
        if (isSpriteSheet(skin)) {
            locateInSheet(fault, skin);
        }
        const RuleSetting setting = contract.rules.value(fault.rule);
        const Severity severity = fault.isLesserCase ? setting.lesserCase : setting.severity;
        if (setting.severity != Severity::Off && severity != Severity::Off) {
            const Clip clip = fault.clip ? skin.clips[*fault.clip] : Clip();
            const bool isOnSpareCell = fault.frame && clip.spareCellAt(*fault.frame) != nullptr;
            findings.append({fault, severity, clip.id, clip.hasSiblings ? clip.variant : QString(),
                             isOnSpareCell, placeOfFault(fault, skin)});
            findings.last().isStillToDraw =
                fault.rule == rule::frameEmpty && formatOf(skin).has(Capability::Layers);
        }
    }
    applyWaivers(findings, skin);
    return findings;
}

} // namespace skinsmith
