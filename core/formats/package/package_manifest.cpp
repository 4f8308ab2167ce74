#include "core/formats/package/package_manifest.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace skinsmith {
namespace {

using enum DataNode::Kind;

constexpr int mostStrips = 256;

std::optional<int> readBounded(const DataNode& node, const QString& name, int lowest, int highest,
                               ManifestChecker& check) {
    if (!node.isNumber() || node.number < lowest || node.number > highest) {
        check.mistyped(node, name, formatText(Tr::tr("a whole number from %1 to %2"), lowest, highest));
        return std::nullopt;
    }
    return check.wholeNumber(node, name);
}

void readFrameBlock(const DataNode& block, Package& package, ManifestChecker& check) {
    check.refuseRepeats(block, {"width", "height", "anchor"}, "frame.");
    check.require(block, {"width", "height", "anchor"}, "frame.");
    package.frameLine = block.line;
    const auto side = [&](const QString& key) {
        const DataNode* node = check.member(block, key, Real, "frame.");
        return node != nullptr ? readBounded(*node, "frame." + key, 1, limits::imageSide, check)
                               : std::nullopt;
    };
    const std::optional<int> width = side("width");
    const std::optional<int> height = side("height");
    if (width && height) {
        package.frameSize = QSize(*width, *height);
    }
    const DataNode* anchor = check.member(block, "anchor", List, "frame.");
    if (anchor != nullptr && anchor->children.size() != 2) {
        check.report(rule::manifestField, anchor->line,
                     Tr::tr("“frame.anchor” must list two numbers, x and y."));
    } else if (anchor != nullptr) {
        const std::optional<int> x =
            readBounded(anchor->children[0], "frame.anchor[0]", 0, limits::imageSide, check);
        const std::optional<int> y =
            readBounded(anchor->children[1], "frame.anchor[1]", 0, limits::imageSide, check);
        package.anchor = x && y ? std::optional(QPoint(*x, *y)) : std::nullopt;
    }
}

/// Empty if any is unusable, so that the strip still plays at the contract's timing.
QList<double> readStripDurations(const DataNode& variant, const QString& prefix, ManifestChecker& check) {
    constexpr int minuteMs = 60'000;
    const DataNode* list = check.member(variant, "durationsMs", List, prefix);
    if (list == nullptr) {
        return {};
    }
    if (list->children.isEmpty()) {
        check.report(rule::manifestField, list->line,
                     formatText(Tr::tr("“%1durationsMs” is empty. List one for each frame."), prefix));
    }
    QList<double> durations;
    for (const DataNode& item : list->children) {
        const auto duration =
            readBounded(item, formatText("%1durationsMs[%2]", prefix, durations.size()), 1, minuteMs, check);
        if (!duration) {
            return {};
        }
        durations.append(*duration);
    }
    return durations;
}

Strip readStrip(const DataNode& variant, const QString& action, const QString& prefix,
                ManifestChecker& check) {
    check.refuseRepeats(variant, {"variant", "strip", "durationsMs", "playback", "poster"}, prefix);
    check.require(variant, {"variant", "strip", "durationsMs"}, prefix);
    Strip strip{.action = action,
                .variant = check.text(variant, "variant", prefix),
                .file = check.text(variant, "strip", prefix),
                .line = variant.line,
                .durationsMs = readStripDurations(variant, prefix, check),
                .playback =
                    check.choice(variant, "playback", playbackNames, prefix).value_or(Playback::Loop)};
    const DataNode* poster = check.member(variant, "poster", Real, prefix);
    if (poster != nullptr && !strip.durationsMs.isEmpty()) {
        const int last = static_cast<int>(strip.durationsMs.size()) - 1;
        strip.poster = readBounded(*poster, prefix + "poster", 0, last, check).value_or(0);
    }
    return strip;
}

void readAction(const DataNode& action, Package& package, ManifestChecker& check) {
    const QString name = "actions." + action.key;
    if (action.kind != List || action.children.isEmpty() || action.key.trimmed().isEmpty()) {
        check.report(rule::manifestField, action.line,
                     formatText(Tr::tr("“%1” must have a name and list at least one variant."), name));
        return;
    }
    for (int index = 0; index < action.children.size() && package.strips.size() <= mostStrips; ++index) {
        const DataNode& variant = action.children[index];
        if (variant.kind != Map) {
            check.mistyped(variant, formatText("%1[%2]", name, index), Tr::tr("a set of keys"));
            continue;
        }
        const Strip strip = readStrip(variant, action.key, formatText("%1[%2].", name, index), check);
        const auto isSame = [&](const Strip& other) {
            return other.action == strip.action && other.variant == strip.variant;
        };
        if (std::ranges::any_of(package.strips, isSame)) {
            check.report(
                rule::manifestField, variant.line,
                formatText(Tr::tr("“%1” has the variant “%2” twice. Rename one."), name, strip.variant));
        } else if (!strip.file.isEmpty()) {
            package.strips.append(strip);
        }
    }
}

void readActions(const DataNode& actions, Package& package, ManifestChecker& check) {
    if (actions.children.isEmpty()) {
        check.report(rule::manifestField, actions.line, Tr::tr("“actions” is empty. Add at least one."));
    }
    QSet<QString> seen;
    for (const DataNode& action : actions.children) {
        if (seen.contains(action.key)) {
            check.repeated(action, "actions.");
        } else {
            readAction(action, package, check);
        }
        seen.insert(action.key);
    }
    if (package.strips.size() > mostStrips) {
        check.report(rule::fileLimit, actions.line,
                     formatText(Tr::tr("There are over %1 strips, which is the limit."), mostStrips));
    }
}

void readProfiles(const DataNode& profiles, Package& package, ManifestChecker& check) {
    package.profilesLine = profiles.line;
    for (const DataNode& profile : profiles.children) {
        if (profile.kind == Text) {
            package.profiles.append(profile.text);
        } else {
            check.mistyped(profile, "profiles", Tr::tr("a list of names"));
        }
    }
    package.profiles.removeDuplicates();
}

} // namespace

void readOwnManifest(const DataNode& root, Skin& skin, Package& package, ManifestChecker& check) {
    SkinIdentity& identity = skin.identity;
    static const QStringList knownKeys{"$schema", "schema", "id",      "name",       "description",
                                       "version", "author", "license", "provenance", "profiles",
                                       "frame",   "badge",  "actions"};
    skin.extraKeys = check.refuseRepeats(root, knownKeys);
    check.require(root, {"schema", "id", "name", "version", "profiles", "frame", "actions"});
    if (const DataNode* schema = root.member("schema");
        schema != nullptr && schema->text != Package::schema) {
        check.mistyped(
            *schema, "schema",
            formatText(Tr::tr("“%1”, the newest that this Skinsmith reads"), QString(Package::schema)));
    }
    identity = {.id = check.text(root, "id"),
                .name = check.text(root, "name"),
                .description = check.text(root, "description"),
                .version = check.text(root, "version"),
                .author = check.text(root, "author"),
                .licence = check.text(root, "license"),
                .badge = check.choice(root, "badge", badgeNames)};
    if (const DataNode* provenance = check.member(root, "provenance", Map)) {
        check.refuseRepeats(*provenance, {"sourceRevision", "rightsConfirmed"}, "provenance.");
        identity.sourceRevision = check.text(*provenance, "sourceRevision", "provenance.");
        const DataNode* confirmed = check.member(*provenance, "rightsConfirmed", Boolean, "provenance.");
        identity.rightsConfirmed = confirmed != nullptr && confirmed->number != 0;
    }
    if (const DataNode* profiles = check.member(root, "profiles", List)) {
        readProfiles(*profiles, package, check);
    }
    if (const DataNode* frame = check.member(root, "frame", Map)) {
        readFrameBlock(*frame, package, check);
    }
    if (const DataNode* actions = check.member(root, "actions", Map)) {
        readActions(*actions, package, check);
    }
}

} // namespace skinsmith
