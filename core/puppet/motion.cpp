#include "core/puppet/motion.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_writer.h"
#include "core/formats/project/puppet_data.h"

#include <QDir>
#include <QStandardPaths>

namespace skinsmith {
namespace {

constexpr int motionVersion = 2;
constexpr double longestKeyMs = 60'000;

MotionCue cueIn(const Field& field) {
    constexpr double mostDegrees = 360;
    field.allowOnly({"move", "turn", "bend", "twist", "stretch", "order", "aim", "hand"});
    const auto angle = [&](const char* name) {
        return field[name] ? field[name].number(-mostDegrees, mostDegrees) : 0;
    };
    return {{field["move"] ? pointIn(field["move"]) : QPointF(), angle("turn"), angle("bend"),
             field["stretch"] ? field["stretch"].number(0.2, 5) : 1,
             field["order"] ? field["order"].integer(-limits::projectLayers, limits::projectLayers) : 0,
             angle("twist")},
            field["aim"] ? std::optional(angle("aim")) : std::nullopt,
            field["hand"] ? std::optional(field["hand"].choice(landmarkNames)) : std::nullopt};
}

MotionKey motionKeyIn(const Field& field) {
    QStringList allowed{"look", "eyes", "mouth", "first"};
    for (const auto& [slot, name] : slotNames) {
        allowed.append(name);
    }
    field.allowOnly(allowed);
    MotionKey key{.look = field["look"] ? pointIn(field["look"]) : QPointF(),
                  .eyes = field["eyes"].textOr({}),
                  .mouth = field["mouth"].textOr({}),
                  .showsFirstDrawing = field["first"].booleanOr(false)};
    for (const Field& cue : field.members()) {
        if (const std::optional<Slot> slot = valueNamed(cue.key(), slotNames)) {
            key.cues.insert(*slot, cueIn(cue));
        }
    }
    return key;
}

QList<Motion> motionsIn(const Field& root) {
    root.requireVersion(motionVersion);
    root.allowOnly({"version", "motions"});
    QList<Motion> motions;
    for (const Field& field : root["motions"].items()) {
        field.allowOnly({"name", "plans", "needs", "ms", "keys"});
        Motion motion{field["name"].text()};
        for (const Field& plan : field["plans"].items()) {
            motion.plans.append(plan.choice(bodyPlanNames));
        }
        for (const Field& role : field["needs"].items()) {
            motion.needs.append(role.choice(boneRoleNames));
        }
        std::ranges::transform(field["keys"].items(), std::back_inserter(motion.keys), motionKeyIn);
        if (motion.keys.isEmpty()) {
            field["keys"].refuse(Tr::tr("must have at least one key"));
        }
        for (const Field& duration : field["ms"].items()) {
            motion.durationsMs.append(duration.number(1, longestKeyMs));
        }
        if (field["ms"] && motion.durationsMs.size() != motion.keys.size()) {
            field["ms"].refuse(Tr::tr("must have one time for each key"));
        }
        motions.append(motion);
    }
    return motions;
}

QList<BoneRole> missingRolesOf(const Motion& motion, const Puppet& puppet) {
    QList<BoneRole> missing = motion.needs;
    missing.removeIf([&](BoneRole role) { return puppet.has(role); });
    return missing;
}

bool isFor(const Motion& motion, const QString& name, const Puppet& puppet) {
    return motion.name == name && (motion.plans.isEmpty() || motion.plans.contains(puppet.plan));
}

} // namespace

Result<QList<Motion>> readMotions(const QString& path) {
    return readFields(path, readYamlFile(path), motionsIn);
}

QString motionsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Skinsmith/motions";
}

QList<Motion> motionLibrary(QStringList& troubles) {
    QList<Motion> library;
    for (const QString& folder : {motionsFolder(), QString(":/motions")}) {
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name)) {
            const Result<QList<Motion>> motions = readMotions(file.filePath());
            library += motions ? *motions : QList<Motion>();
            troubles += motions ? QStringList() : QStringList{motions.error().message};
        }
    }
    return library;
}

const Motion* motionFor(const QList<Motion>& library, const QString& name, const Puppet& puppet) {
    const auto found = std::ranges::find_if(library, [&](const Motion& motion) {
        return isFor(motion, name, puppet) && missingRolesOf(motion, puppet).isEmpty();
    });
    return found == library.end() ? nullptr : &*found;
}

QStringList motionNamesFor(const Puppet& puppet) {
    QStringList troubles;
    QStringList names;
    for (const Motion& motion : motionLibrary(troubles)) {
        if (isFor(motion, motion.name, puppet) && missingRolesOf(motion, puppet).isEmpty() &&
            !motion.name.startsWith(posedPrefix)) {
            names.append(motion.name);
        }
    }
    names.removeDuplicates();
    return names;
}

QList<BoneRole> bonesWantedFor(const QList<Motion>& library, const QString& name, const Puppet& puppet) {
    const auto best =
        std::ranges::find_if(library, [&](const Motion& motion) { return isFor(motion, name, puppet); });
    return best == library.end() ? QList<BoneRole>() : missingRolesOf(*best, puppet);
}

QByteArray motionFileOf(const Motion& motion) {
    const auto rounded = [](double number) { return qRound(100 * number) / 100.0; };
    const auto roundedPoint = [&](QPointF point) {
        return pointData({rounded(point.x()), rounded(point.y())});
    };
    DataNode own = dataMap({{"name", dataOf(motion.name)}});
    for (const double duration : motion.durationsMs) {
        own.append("ms", dataOf(std::clamp(rounded(duration), 1.0, longestKeyMs)));
    }
    for (const MotionKey& key : motion.keys) {
        DataNode data = dataMap(
            {{"look", roundedPoint(key.look)}, {"eyes", dataOf(key.eyes)}, {"mouth", dataOf(key.mouth)}});
        for (const auto& [slot, cue] : key.cues.asKeyValueRange()) {
            data.set(nameOf(slot, slotNames),
                     dataMap({{"move", roundedPoint(cue.pose.move)},
                              {cue.aim ? "aim" : "turn",
                               dataOf(rounded(std::remainder(cue.aim.value_or(cue.pose.turn), 360)))},
                              {"bend", dataOf(rounded(cue.pose.bend))},
                              {"twist", dataOf(rounded(cue.pose.twist))},
                              {"stretch", dataOf(rounded(cue.pose.stretch))},
                              {"order", dataOf(cue.pose.order)}}));
        }
        own.append("keys", data);
    }
    return toYaml(dataMap({{"version", dataOf(motionVersion)}, {"motions", dataList({own})}}));
}

} // namespace skinsmith
