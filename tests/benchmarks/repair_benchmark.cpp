// Measures how well sizes are recovered, and how many real pets one repair brings to clean and how fast.
// Usage: repair-benchmark [FOLDER_OF_STRIPS [FOLDER_OF_PETS…]]

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/skin_finder.h"
#include "core/image/image_writer.h"
#include "core/import/importer.h"
#include "core/import/new_from_art.h"
#include "core/repair/conform.h"
#include "core/repair/full_repair.h"
#include "core/rules/inspect.h"
#include "core/rules/named_rules.h"
#include "tests/support/spoilers.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

namespace skinsmith {
namespace {

/// Damages every frame as the usual script does, and repairs the skin.
QString sizeRecoveryOf(const Inspection& sound) {
    const BakedProject opened = bakedProjectOf(sound);
    Project damaged = opened.project;
    for (qsizetype index = 0; index < opened.frameIds.size(); ++index) {
        if (const Frame& frame = sound.skin.frames[index]; frame.metrics().solid.count > 0) {
            setLayerPixels(damaged, opened.frameIds[index], damaged.layers.first().id,
                           test::filledAndCentred(frame.pixels()));
        }
    }
    const Skin mended = repairSkin(withProject(opened, damaged), {.trade = SizeTrade::EvenSize}).after.skin;
    QList<double> sizes;
    for (const Clip& clip : sound.skin.clips) {
        for (const Step& step : clip.steps) {
            sizes.append(std::sqrt(1.0 * mended.frames[step.frame].metrics().solid.count /
                                   sound.skin.frames[step.frame].metrics().solid.count));
        }
    }
    // Against the whole skin, so that a clip that is wrong throughout counts as wrong.
    const auto near = std::ranges::count_if(
        sizes, [usual = medianOf(sizes)](double size) { return std::abs((size / usual) - 1) <= 0.03; });
    return formatText("%1 of %2 frames within 3% of their true size", near, sizes.size());
}

double restingHeightOf(const Skin& skin) {
    return medianOf(skin.clips.first().steps, [&](const Step& step) {
        return skin.frames[step.frame].metrics().solid.bounds.height();
    });
}

/// Both sides read the pet from disk, and end with the bytes of its atlas. Each side's fastest run counts.
double timeRatioOf(const SkinLocation& pet, const Contract& contract) {
    constexpr int runs = 3;
    qint64 repairing = std::numeric_limits<qint64>::max();
    qint64 copying = repairing;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        const Sheet repaired = *repairSkin(openProject(pet, contract)).after.skin.sheet;
        encodeFor(repaired.file, repaired.pixels);
        repairing = std::min(repairing, timer.restart());
        const Sheet plain = *formatOfFile(pet.entry).read(pet.entry, {}, {}).sheet;
        encodeFor(plain.file, plain.pixels);
        copying = std::min(copying, timer.elapsed());
    }
    return static_cast<double>(repairing) / static_cast<double>(copying);
}

void measurePets(const QList<SkinLocation>& pets, const Contract& contract) {
    const QList<Rule> mechanical{rule::geometryAnchor, rule::motionJitter,   rule::motionScalePop,
                                 rule::motionNoLift,   rule::motionReversed, rule::cleanFringe};
    int clean = 0;
    int tall = 0;
    QList<double> ratios;
    for (const SkinLocation& pet : pets) {
        const BakedProject before = openProject(pet, contract);
        const Inspection after = repairSkin(before).after;
        ratios.append(timeRatioOf(pet, contract));
        const bool isClean =
            passes(after.findings) && std::ranges::none_of(after.findings, [&](const Finding& finding) {
                return finding.severity == Severity::Warning && mechanical.contains(finding.rule);
            });
        clean += isClean ? 1 : 0;
        tall += restingHeightOf(after.skin) >= 0.9 * restingHeightOf(conform(before, Enlarge::No)->after.skin)
                    ? 1
                    : 0;
    }
    QTextStream(stdout) << formatText("%1 of %2 pets clean, %3 at 90% of conform's height or more\n", clean,
                                      pets.size(), tall);
    const auto slowest = std::ranges::max_element(ratios);
    QTextStream(stdout) << formatText("%1 times the decode and encode at the median, %2 at most, for %3\n",
                                      QString::number(medianOf(ratios), 'f', 1),
                                      QString::number(*slowest, 'f', 2), pets[slowest - ratios.begin()].path);
}

void measureRepairs(const QStringList& arguments) {
    const Contract& contract = builtInContract(BuiltInContract::SmolForge);
    QTextStream(stdout) << "the sample: "
                        << sizeRecoveryOf(inspect(openSkin(":/samples/thunder-smith")->skin, contract))
                        << Qt::endl;
    if (Result<RawArt> art = readRawArt(arguments.value(1))) {
        chooseTargets(*art, contract);
        QTextStream(stdout) << "imported strips: "
                            << sizeRecoveryOf(
                                   importInto(blankSkinAt("a.png", atlasFormat(), contract), *art, {})->after)
                            << Qt::endl;
    }
    QList<SkinLocation> pets;
    for (const QString& folder : arguments.mid(2)) {
        pets += *findSkins(folder);
    }
    if (!pets.isEmpty()) {
        measurePets(pets, contract);
    }
}

} // namespace
} // namespace skinsmith

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    skinsmith::measureRepairs(QCoreApplication::arguments());
    return 0;
}
