#include "core/rules/validator.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/review/waivers.h"
#include "core/rules/visual_checks.h"

#include <QSet>
#include <QtConcurrentMap>

namespace skinsmith {
namespace {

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
        return m_faults + checkCast({m_skin, m_contract, m_wholeClips});
    }

private:
    const Clip& clip() const { return m_skin.clips[m_clip]; }
    bool fitsCell() const { return m_skin.frameSize == m_contract.atlas.cell; }

    /// Frames keep what is measured on them, so an atlas's costly measures are taken on all cores first.
    void measureAhead() const {
        if (m_skin.isSprite() || !fitsCell()) {
            return;
        }
        QList<const Frame*> fresh;
        for (const Clip& each : m_skin.clips) {
            for (const Step& step : each.steps) {
                if (each.role == Clip::Role::Animation && !m_skin.frames[step.frame].hasBeenMeasured()) {
                    fresh.append(&m_skin.frames[step.frame]);
                }
            }
        }
        if (fresh.size() > 1 && !staysOnOneCore()) {
            QtConcurrent::blockingMap(
                fresh, [this](const Frame* frame) { measureForRules(*frame, m_skin, m_contract); });
        }
    }

    bool isFirstVisit(int frame) {
        const bool isNew = !m_visited.contains(frame);
        m_visited.insert(frame);
        return isNew;
    }

    void add(std::optional<Fault> fault, std::optional<int> frame = std::nullopt) {
        if (fault) {
            fault->clip = m_clip;
            fault->frame = frame ? frame : fault->frame;
            fault->file = clip().file;
            m_faults.append(*fault);
        }
    }

    void checkSteps() {
        const bool isPlayed = clip().role == Clip::Role::Animation;
        Poses poses{.clip = clip(),
                    .isResting = m_contract.atlas.clipNamed(clip().id) == &m_contract.atlas.clips.first()};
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
            add(unfit ? unfit : checkHiddenColour(frame), step);
            if (isPlayed && !unfit) {
                checkPose(frame, step);
            }
        }
        checkPoses(poses);
    }

    void checkPose(const Frame& frame, int step) {
        add(m_skin.isHalfBlock() ? checkSoftAlpha(frame) : std::nullopt, step);
        add(checkCellEdge(frame, m_contract), step);
        add(fitsCell() ? checkSafeBounds(frame, m_contract) : std::nullopt, step);
        add(m_contract.enforces(Rule::CleanFringe) ? checkFringe(frame, m_contract) : std::nullopt, step);
        add(m_contract.enforces(Rule::CleanShadow) ? checkShadow(frame) : std::nullopt, step);
        add(m_contract.enforces(Rule::IdentityBadge) ? checkBadge(frame, m_skin) : std::nullopt, step);
        for (const Fault& fault : checkByKind(frame)) {
            add(fault, step);
        }
    }

    Faults checkByKind(const Frame& frame) const {
        if (!m_skin.isSprite() || !m_contract.sprites) {
            return {};
        }
        const SpriteKind kind = m_skin.sprite->kind.value_or(SpriteKind::Other);
        if (kind == SpriteKind::Terrain) {
            return checkTile(frame, *m_contract.sprites);
        }
        return isCutOut(kind) ? checkCutOut(frame, *m_contract.sprites) : Faults();
    }

    void checkPoses(const Poses& poses) {
        add(checkInertMotion(poses));
        if (auto seam =
                m_contract.enforces(Rule::MotionLoopSeam) ? checkLoopSeam(poses, m_contract) : std::nullopt) {
            seam->counterpart = Counterpart{m_clip, {0}};
            add(seam);
        }
        const ClipSpec* spec = m_contract.atlas.clipNamed(clip().id);
        if (spec != nullptr && fitsCell()) {
            add(spec->lands ? checkLift(poses, m_contract) : std::nullopt);
            // A declared animation only lists the rows' cells again.
            if (poses.poses.size() == clip().stepCount() && !clip().isDeclared) {
                m_wholeClips.append(m_clip);
            }
            for (const Fault& fault : checkStance(poses, *spec, m_contract)) {
                add(fault);
            }
        }
    }

    void checkSpareCells() {
        for (const SpareCell& cell : clip().spareCells) {
            const Frame& frame = m_skin.frames[cell.frame];
            if (isFirstVisit(cell.frame)) {
                add(checkHiddenColour(frame), cell.column);
                add(cell.purpose.isEmpty() ? checkUnusedCell(frame) : std::nullopt, cell.column);
            }
        }
    }

    const Skin& m_skin;
    const Contract& m_contract;
    int m_clip = 0;
    QList<int> m_wholeClips;
    QSet<int> m_visited;
    Faults m_faults;
};

/// Gives a fault in a sheet's mode or cell its file and line.
void locateInSheet(Fault& fault, const Skin& skin) {
    const Sprite& sprite = *skin.sprite;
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
    return skin.isSpriteSheet() ? formatText("%1 (%2)", inSkin, inFile) : inSkin;
}

} // namespace

Findings validate(const Skin& skin, const Contract& contract) {
    Faults faults = skin.faults + checkSheet(skin, contract) + checkManifest(skin, contract) +
                    checkPackage(skin, contract) + checkAvatar(skin, contract) + checkSprite(skin, contract);
    if (skin.isCutIntoCells()) {
        faults += PixelPass(skin, contract).run();
    }
    std::ranges::stable_sort(faults, {}, [](const Fault& fault) {
        return std::tuple(fault.rule, fault.clip.value_or(-1), fault.frame.value_or(-1));
    });

    Findings findings;
    for (Fault& fault : faults) {
        if (skin.isSpriteSheet()) {
            locateInSheet(fault, skin);
        }
        const RuleSetting setting = contract.rules.value(fault.rule);
        const Severity severity = fault.isLesserCase ? setting.lesserCase : setting.severity;
        if (setting.severity != Severity::Off && severity != Severity::Off) {
            const Clip clip = fault.clip ? skin.clips[*fault.clip] : Clip();
            const bool isOnSpareCell = fault.frame && clip.spareCellAt(*fault.frame) != nullptr;
            findings.append({fault, severity, clip.id, clip.hasSiblings ? clip.variant : QString(),
                             isOnSpareCell, placeOfFault(fault, skin)});
        }
    }
    applyWaivers(findings, skin);
    return findings;
}

} // namespace skinsmith
