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

constexpr int motionVersion = 1;

MotionKey motionKeyIn(const Field& field) {
    constexpr double mostDegrees = 360;
    const QStringList slotNames{"root", "body",      "head", "arm",  "other-arm",
                                "leg",  "other-leg", "paw",  "tail", "ear"};
    field.allowOnly(slotNames + QStringList{"look", "eyes", "mouth"});
    MotionKey key{.look = field["look"] ? pointIn(field["look"]) : QPointF(),
                  .eyes = field["eyes"].textOr({}),
                  .mouth = field["mouth"].textOr({})};
    for (const Field& cue : field.members()) {
        if (slotNames.contains(cue.key())) {
            cue.allowOnly({"move", "turn", "bend", "stretch", "order", "aim"});
            const auto angle = [&](const char* name) {
                return cue[name] ? cue[name].number(-mostDegrees, mostDegrees) : 0;
            };
            key.cues.insert(
                cue.key(),
                {{cue["move"] ? pointIn(cue["move"]) : QPointF(), angle("turn"), angle("bend"),
                  cue["stretch"] ? cue["stretch"].number(0.2, 5) : 1,
                  cue["order"] ? cue["order"].integer(-limits::projectLayers, limits::projectLayers) : 0},
                 cue["aim"] ? std::optional(angle("aim")) : std::nullopt});
        }
    }
    return key;
}

QList<Motion> motionsIn(const Field& root) {
    root.requireVersion(motionVersion);
    root.allowOnly({"version", "motions"});
    QList<Motion> motions;
    for (const Field& field : root["motions"].items()) {
        field.allowOnly({"name", "plans", "needs", "keys"});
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
        motions.append(motion);
    }
    return motions;
}

QList<BoneRole> missingRolesOf(const Motion& motion, const Puppet& puppet) {
    QList<BoneRole> missing = motion.needs;
    missing.removeIf([&](BoneRole role) { return !puppet.bonesOf(role).isEmpty(); });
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
        names += isFor(motion, motion.name, puppet) && missingRolesOf(motion, puppet).isEmpty()
                     ? QStringList{motion.name}
                     : QStringList();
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
    for (const MotionKey& key : motion.keys) {
        DataNode data = dataMap(
            {{"look", roundedPoint(key.look)}, {"eyes", dataOf(key.eyes)}, {"mouth", dataOf(key.mouth)}});
        for (const auto& [slot, cue] : key.cues.asKeyValueRange()) {
            data.set(slot, dataMap({{"move", roundedPoint(cue.pose.move)},
                                    {cue.aim ? "aim" : "turn",
                                     dataOf(rounded(std::remainder(cue.aim.value_or(cue.pose.turn), 360)))},
                                    {"bend", dataOf(rounded(cue.pose.bend))},
                                    {"stretch", dataOf(rounded(cue.pose.stretch))},
                                    {"order", dataOf(cue.pose.order)}}));
        }
        own.append("keys", data);
    }
    return toYaml(dataMap({{"version", dataOf(motionVersion)}, {"motions", dataList({own})}}));
}

} // namespace skinsmith
