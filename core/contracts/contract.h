#pragma once

#include "core/contracts/rule.h"
#include "core/image/image_header.h"

#include <QMap>
#include <QRect>

namespace skinsmith {

/// Which frames of a clip must stand on the baseline.
enum class Grounding { None, LowestFrame, EveryFrame };

struct ClipSpec {
    QString id;
    /// The clip's name in a package.
    QString action;
    QStringList aliases;
    QList<double> durationsMs;
    Grounding grounding = Grounding::None;
    /// The clip leaves the ground, and its last frame should be back on the anchor.
    bool lands = false;
    /// For a row of separate poses.
    QStringList frameNames;

    int frameCount() const { return static_cast<int>(durationsMs.size()); }
};

struct OptionalCell {
    QString clip;
    int column = 0;
    QString purpose;
};

/// What a version 2 sheet adds below and within the atlas.
struct AtlasExtension {
    bool accepted = false;
    QList<ClipSpec> clips;
    QList<OptionalCell> optionalCells;
};

/// Each clip starts a row, and runs on into the next if it is longer than one.
struct AtlasLayout {
    QSize cell;
    int columns = 0;
    QList<ClipSpec> clips;
    std::optional<AtlasExtension> extension;
    /// Whether a manifest's own `frame` grid and `animations` count.
    bool followsManifest = false;
    /// Whether a manifest may ask for 24×24 half-block frames in place of the atlas.
    bool takesHalfBlock = false;

    int rowsOf(const ClipSpec& clip) const { return (clip.frameCount() + columns - 1) / columns; }
    int rowCount() const;
    /// The same as without the extension when there is none.
    int extendedRowCount() const;
    QSize size() const { return {cell.width() * columns, cell.height() * rowCount()}; }
    QSize extendedSize() const { return {cell.width() * columns, cell.height() * extendedRowCount()}; }
    bool accepts(QSize sheet) const;
    /// With those of a version 2 sheet, where that is accepted.
    QList<ClipSpec> acceptedClips() const;
    /// One of those, by its id or its action.
    const ClipSpec* clipNamed(const QString& name) const;
    /// The most frames that a package's strip may have.
    int longestStrip() const;
};

/// Both ends belong to it.
struct Range {
    int low = 0;
    int high = 0;

    /// How far a value lies outside: negative below, positive above, 0 within.
    double excess(double value) const { return value - std::clamp<double>(value, low, high); }
};

struct Geometry {
    QPoint anchor;
    QRect safeBounds;
    Range footLine;
    Range height;
};

struct Thresholds {
    int fewestVisiblePixels = 0;
    double mostVisibleShare = 1;
    int edgeAlpha = 0;
    double anchorTolerance = 0;
    double fullWidthShare = 1;
    int mouthPixels = 0;
    QSize mouthSize;
    /// Those that rules have registered, by key, where the contract sets them.
    QMap<QByteArray, double> registered;
};

/// What a contract asks of Flatland3 sheets. Its atlas is then the player's.
struct SpriteRules {
    QList<int> cellSizes;
    double seamRatio = 0;
    double focalContrast = 0;
    /// Shares of the cell.
    double mostOffCentre = 0;
    double mostAboveGround = 0;

    /// "32, 64, 128".
    QString sizesText() const;
};

/// How a client departs from the table's timings.
struct ClientTiming {
    QString name;
    double restSlowdown = 1;
    int repeats = 1;
};

/// What a runtime asks of a pet's manifest, beyond what Codex does.
struct ManifestDemands {
    QStringList requiredKeys;
    /// In UTF-16 units, by key.
    QMap<QString, int> longest;
    /// The name that the sheet must have; empty for any.
    QString sheet;
    /// It must then also be plain: see isPlainPetId().
    bool idIsFolderName = false;
    bool refusesVersion1Key = false;
};

/// The actions that a package needs for some use.
struct Profile {
    QString id;
    QStringList actions;
    /// The list is Skinsmith's guess.
    bool provisional = false;
};

/// Something that no rule can judge, for a reviewer to answer.
struct ChecklistItem {
    QString id;
    /// Empty for one of Skinsmith's own, whose words are translated.
    QString text;
    /// The ids of the clips that it is asked of; all when empty.
    QStringList clips;
};

struct RuleSetting {
    Severity severity = Severity::Off;
    Severity lesserCase = Severity::Off;
};

/// What a skin must be like. All of it is data: see docs/contracts.md.
struct Contract {
    QString id;
    QString name;
    /// The file that a user's own contract came from; empty for a built-in one.
    QString path;

    QList<ImageFormat> imageFormats;
    AtlasLayout atlas;
    Geometry geometry;
    Thresholds thresholds;
    std::optional<SpriteRules> sprites;
    std::optional<ClientTiming> clientTiming;
    ManifestDemands manifest;
    QList<Profile> profiles;
    QList<ChecklistItem> checklist;
    /// How wide a frame is where it is used, in screen pixels. Empty if only at its own size.
    QList<int> displayWidths;
    QMap<Rule, RuleSetting> rules;
    /// The errors that keep a skin from loading at all.
    QList<Rule> runtimeRefuses;
    /// All of it as JSON, with what it extends. Contracts that judge differently differ in this.
    QByteArray definition;

    double valueOf(const Threshold& threshold) const {
        return thresholds.registered.value(QByteArray::fromRawData(threshold.key, qstrlen(threshold.key)),
                                           threshold.usual);
    }
    bool enforces(Rule rule) const { return rules.value(rule).severity != Severity::Off; }
    /// The id, with the file's name for a user's own, which may share a built-in one's id.
    QString label() const;
    /// What the studio calls it. A user's own goes by its label, since it may inherit a built-in one's name.
    QString title() const;
    /// What loadContract() takes to load it again.
    QString reference() const { return path.isEmpty() ? id : path; }
};

} // namespace skinsmith
