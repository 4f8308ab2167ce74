#include "core/formats/package/package_rules.h"

#include "core/base/text.h"
#include "core/formats/atlas/sheet_rules.h"
#include "core/formats/package/package_format.h"
#include "core/formats/package/profile_coverage.h"
#include "core/formats/package/strip_cutter.h"
#include "core/model/rule_checks.h"

namespace skinsmith {

namespace rule {
extern const Rule packageStrip;
extern const Rule packageProfile;
extern const Rule packageRights;
} // namespace rule
namespace {

QString stripProblem(const Strip& strip, const AtlasLayout& layout) {
    const int count = frameCountOf(strip, layout);
    const QSize size = strip.image->pixels.size();
    if (count > layout.longestStrip() && size.height() == layout.cell.height()) {
        return formatText(
            Tr::tr(
                "The strip has %1 frames, and at most %2 are allowed. Drop some, or split it into variants."),
            count, layout.longestStrip());
    }
    if (strip.durationsMs.isEmpty()) {
        return formatText(Tr::tr("The strip is %1. It must be frames of %2 side by side."), size,
                          layout.cell);
    }
    return formatText(
        Tr::tr(
            "The strip is %1, but “durationsMs” lists %n frame(s), which makes %2×%3. Resize the canvas or "
            "correct the list.",
            nullptr, count),
        size, qint64{count} * layout.cell.width(), layout.cell.height());
}

Faults checkStrips(const Skin& skin, const Package& package, const Contract& contract) {
    Faults faults;
    for (const Strip& strip : package.strips) {
        if (!strip.image) {
            continue;
        }
        faults += checkImageFile(*strip.image, strip.file, contract);
        if (!fitsLayout(strip, contract.atlas)) {
            const auto clip = std::ranges::find_if(skin.clips, [&](const Clip& candidate) {
                return candidate.id == strip.action && candidate.variant == strip.variant;
            });
            faults.append({.rule = rule::packageStrip,
                           .detail = stripProblem(strip, contract.atlas),
                           .file = strip.file,
                           .clip = static_cast<int>(clip - skin.clips.begin())});
        }
    }
    return faults;
}

std::optional<QString> frameBlockProblem(const Package& package, const Contract& contract) {
    const QPoint anchor = contract.geometry.anchor;
    if (package.frameSize.value_or(contract.atlas.cell) == contract.atlas.cell &&
        package.anchor.value_or(anchor) == anchor) {
        return std::nullopt;
    }
    return formatText(Tr::tr("“frame” must be the contract’s: %1, with the anchor at [%2, %3]."),
                      contract.atlas.cell, anchor.x(), anchor.y());
}

std::optional<QString> rightsProblem(const SkinIdentity& identity) {
    if (identity.licence.isEmpty()) {
        return Tr::tr("No licence is declared. Add “license” once you know it.");
    }
    if (!identity.rightsConfirmed) {
        return formatText(
            Tr::tr("The licence “%1” is only a declaration. Set “provenance.rightsConfirmed” once the owner "
                   "has confirmed it."),
            identity.licence);
    }
    return std::nullopt;
}

/// An action that is there under its atlas name need not be drawn again.
QString renamingHints(const Package& package, const QStringList& missing, const AtlasLayout& layout) {
    QString hints;
    for (const ClipSpec& clip : layout.clips) {
        if (missing.contains(clip.action) &&
            std::ranges::count(package.strips, clip.id, &Strip::action) > 0) {
            hints += ' ' + formatText(Tr::tr("In a package, “%1” is called “%2”: rename it."), clip.id,
                                      clip.action);
        }
    }
    return hints;
}

QString assumptionsOf(const Package& package) {
    QStringList pairs;
    for (const Strip& strip : package.strips) {
        pairs.append(formatText(Tr::tr("%1 as %2"), strip.file, strip.action));
    }
    const QString reason = package.dialect == Package::Dialect::Other
                               ? Tr::tr("This skin.json is not in Skinsmith’s format.")
                               : Tr::tr("There is no such file.");
    QString taken =
        formatText(Tr::tr("%1 From the file names, Skinsmith read %2. Each loops at the contract’s timing."),
                   reason, pairs.join(", "));
    if (package.unmatchedFiles.isEmpty()) {
        return taken;
    }
    return formatText(Tr::tr("%1 It ignored %2."), taken, package.unmatchedFiles.join(", "));
}

Faults checkPackage(const Skin& skin, const Contract& contract) {
    if (!packageOf(skin) || packageOf(skin)->strips.isEmpty()) {
        return {};
    }
    const Package& package = *packageOf(skin);
    Faults faults = checkStrips(skin, package, contract);
    const auto report = [&](Rule rule, int line, const std::optional<QString>& detail,
                            bool isLesserCase = false) {
        if (detail) {
            faults.append({.rule = rule,
                           .detail = *detail,
                           .file = package.file,
                           .line = line,
                           .isLesserCase = isLesserCase});
        }
    };

    QStringList known;
    for (const ProfileCoverage& coverage : profileCoverage(skin, contract)) {
        known.append(coverage.profile.id);
        if (!coverage.missing.isEmpty()) {
            const QString pattern =
                coverage.declared
                    ? Tr::tr("The profile “%1” is declared, but lacks %2. Draw them, or drop the profile.")
                    : Tr::tr("The profile “%1” is not declared. It would need %2.");
            report(rule::packageProfile, package.profilesLine,
                   formatText(pattern, coverage.profile.id, coverage.missing.join(", ")) +
                       renamingHints(package, coverage.missing, contract.atlas),
                   !coverage.declared);
        }
    }
    const auto unknown =
        std::ranges::find_if(package.profiles, [&](const QString& id) { return !known.contains(id); });
    if (unknown != package.profiles.end() && !known.isEmpty()) {
        report(
            rule::manifestField, package.profilesLine,
            formatText(Tr::tr("“%1” is not a profile. The profiles are: %2."), *unknown, known.join(", ")));
    }
    report(rule::manifestField, package.frameLine, frameBlockProblem(package, contract));
    report(rule::packageRights, 0, rightsProblem(skin.identity));
    if (package.dialect != Package::Dialect::Own) {
        report(rule::packageAssumed, 0, assumptionsOf(package));
    }
    return faults;
}

} // namespace

const Rule rule::packageStrip =
    registerRule({.order = 210,
                  .id = "package.strip",
                  .title = QT_TRANSLATE_NOOP("Rule", "Wrong strip size"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A strip is not its frames side by side, or has too many of them.")},
                 {.skin = checkPackage});

const Rule rule::packageProfile =
    registerRule({.order = 220,
                  .id = "package.profile",
                  .title = QT_TRANSLATE_NOOP("Rule", "Actions are missing"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A profile that the package declares lacks an action. "
                                                       "Less severe: a profile that it does not declare."),
                  .lesserCase = Severity::Note},
                 {.skin = checkPackage});

const Rule rule::packageRights =
    registerRule({.order = 230,
                  .id = "package.rights",
                  .title = QT_TRANSLATE_NOOP("Rule", "Rights not confirmed"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "The package declares no licence, or nobody has confirmed the rights.")},
                 {.skin = checkPackage});

const Rule rule::packageAssumed = registerRule(
    {.order = 240,
     .id = "package.assumed",
     .title = QT_TRANSLATE_NOOP("Rule", "Clips guessed from file names"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "There is no skin.json in Skinsmith’s format, so actions and timings are assumed.")},
    {.skin = checkPackage});

} // namespace skinsmith
