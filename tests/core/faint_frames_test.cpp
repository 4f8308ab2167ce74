#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/image/pixels.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/repair/full_repair.h"
#include "core/rules/inspect.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <cmath>

namespace skinsmith::test {

/// Frames with next to nothing in them go through every rule and every fix.
class FaintFramesTest : public QObject {
    Q_OBJECT

    static QImage spoiled(const QImage& cell, int kind, QRandomGenerator& random) {
        QImage result = blankImage(cell.size());
        const QPoint place(random.bounded(cell.width()), random.bounded(cell.height()));
        switch (kind) {
        case 0:
            return mapPixels(cell, [alpha = random.bounded(1, 128)](QRgb pixel) {
                return qAlpha(pixel) < alpha ? 0 : (pixel & RGB_MASK) | (alpha << 24);
            });
        case 1: copyPixels(result, place / 2, cell.scaled(cell.size() / random.bounded(20, 60))); break;
        case 2: result.setPixel(place, 0xff204060); break;
        case 3: result.setPixel(place, 0x01204060); break;
        default: break;
        }
        return result;
    }

    static void verifySound(const BakedProject& inspection) {
        for (const Finding& finding : inspection.findings) {
            QVERIFY2(std::isfinite(finding.scale.value_or(1)) && finding.scale.value_or(1) > 0 &&
                         std::isfinite(finding.prominence.value_or(0)),
                     qPrintable(finding.message()));
            QVERIFY2(!finding.detail.contains(QRegularExpression(R"(\b(nan|inf|\d{7,})\b)")),
                     qPrintable(finding.message()));
        }
    }

private slots:
    void nothingCrashesOrMeasuresNonsense_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 10 * std::max(1, qEnvironmentVariableIntValue("SKINSMITH_RANDOM_ROUNDS"));
             ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void nothingCrashesOrMeasuresNonsense() {
        QFETCH(int, seed);
        constexpr int kinds = 5;
        QRandomGenerator random(seed);
        QImage atlas = seed % 3 == 0 ? TestAtlas(2).image() : pixelsOf(samplePath() + "/spritesheet.webp");
        const int rows = atlas.height() / 208;
        for (int row = 0; row < rows; ++row) {
            // None of the row's frames, its last few, or all of them.
            const int first = std::array{8, random.bounded(4), 0}.at(random.bounded(3));
            for (int column = first; column < 8; ++column) {
                const QRect cell(TestAtlas::cornerOf(row, column), QSize(192, 208));
                if (Frame(atlas.copy(cell)).metrics().visible.count > 0) {
                    copyPixels(atlas, cell.topLeft(),
                               spoiled(atlas.copy(cell),
                                       seed % 10 < kinds ? seed % kinds : random.bounded(kinds), random));
                }
            }
        }
        BakedProject before = inspectImage(atlas, seed % 2 == 0 ? codexPet() : smolForge());
        if (random.bounded(2) == 0) {
            before = bake(before.project, before.contract);
        }
        verifySound(before);
        verifySound(applyFixes(before, {.rules = fixableRules()}).after);
        verifySound(repairSkin(before).after);
        verifySound(conform(before, Enlarge::ToFit)->after);
    }
};

SKINSMITH_TEST(FaintFramesTest)

} // namespace skinsmith::test

#include "faint_frames_test.moc"
