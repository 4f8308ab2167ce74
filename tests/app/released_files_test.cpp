#include "core/documents/recovery.h"
#include "core/files/files.h"
#include "core/formats/skin_format.h"
#include "core/import/source_link.h"
#include "core/packaging/destination.h"
#include "core/review/seen.h"
#include "core/rules/named_rules.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

/// Opens what release 0.1.0 wrote or read. The files stand for users' own, so they are never regenerated.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static QString released(const QString& name) { return sourcePath("tests/data/released-0.1.0/" + name); }

    static QString textOf(const QVariant& value) {
        return value.toString() + (value.toString().isEmpty() ? value.toStringList().join(',') : QString());
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void theSidecarKeepsItsMarksAndItsReview() {
        const Inspection sprout = inspectPath(released("sprout"));
        const Skin& skin = sprout.skin;
        QVERIFY(isSameFile(sprout.contract.path, released("house.yaml")));
        QCOMPARE(skin.mouth, QRect(10, 16, 4, 2));
        QCOMPARE(skin.badgeMark, BadgeMark({"idle", 0, {8, 12, 8, 4}}));
        QVERIFY(skin.isWithoutEmblem);

        // The hashes are today's, so nothing that was said has gone stale.
        const QList<ClipVerdict> verdicts{
            {"celebrate", Decision::NeedsChanges, {}, {"same-character"}, {hashOfClip(skin, 1), "reviewer"}},
            {"idle", Decision::Approved, {"same-character", "leaf"}, {}, {hashOfClip(skin, 0), "reviewer"}}};
        QCOMPARE(skin.review.verdicts, verdicts);
        const ReviewNote note{"celebrate",
                              1,
                              {6, 12, 12, 10},
                              "Too flat: 太扁了.",
                              {hashOfFrame(skin.frameAt({1, 1})), "reviewer"}};
        QCOMPARE(skin.review.notes, QList{note});
        const auto waived = std::ranges::find(sprout.findings, rule::geometrySafeBounds, &Finding::rule);
        QVERIFY(waived != sprout.findings.end());
        QCOMPARE(waived->waiver.value().reason, "The leaf may leave the bounds in a jump.");

        const SourceLink link = readLink(skin.entryPath)->value();
        QCOMPARE(link.path, released("sprout.aseprite"));
        QCOMPARE(link.targets, (QMap<QString, QString>{{"Rest", "idle"}, {"Sketch", {}}}));
        QVERIFY(link.enlarges);
    }

    void theBuiltPackageIsStillCurrent() {
        const Skin skin = inspectPath(released("sprout")).skin;
        QCOMPARE(skin.identity.licence, "MIT");
        QCOMPARE(skin.clips[0].durationsMs(), QList<double>({200, 100, 300}));
        QCOMPARE(skin.clips[1].durationsMs(), QList<double>({120, 220}));
        const ProgramRun check = runCli({"check", released("sprout"), "--contract", released("house.yaml")});
        QVERIFY2(check.status == 0, qPrintable(check.out + check.err));
        QCOMPARE(untouchedExportFiles(released("sprout")).size(), 5);
    }

    void theContractKeepsEveryKey() {
        const Contract house = inspectPath(released("sprout")).contract;
        QCOMPARE(house.name, "House style");
        QCOMPARE(house.imageFormats, QList{ImageFormat::Png});
        QCOMPARE(house.atlas.size(), QSize(72, 48));
        QVERIFY(!house.atlas.extension && house.atlas.clips[1].lands);
        QCOMPARE(house.atlas.clips[1].aliases, QStringList{"hop"});
        QCOMPARE(house.geometry.anchor, QPoint(12, 22));
        QCOMPARE(house.thresholds.anchorTolerance, 3);
        QCOMPARE(house.clientTiming.value().repeats, 4);
        QCOMPARE(house.displayWidths, QList({24, 96}));
        QCOMPARE(house.checklist[1].text, "The leaf stays on top.");
        QCOMPARE(house.profiles[0].actions, QStringList({"idle", "celebrate"}));
        QCOMPARE(house.rules[rule::geometrySafeBounds].severity, Severity::Warning);
        QCOMPARE(house.rules[rule::geometryAnchor].lesserCase, Severity::Off);
        QCOMPARE(house.rules[rule::frameEmpty].severity, Severity::Error);
    }

    void thePresetAndItsPackDrawTheSameStage() {
        const StagePreset preset = *readStagePreset(released("launch.json"));
        const StagePreset expected{{.packPath = released("garden"),
                                    .scene = "lawn",
                                    .prop = PropChoice::fromText("can"),
                                    .layers = {StageLayer::Stage, StageLayer::Props, StageLayer::Character},
                                    .texts = {"Launch", "Sprout", "hop", ""},
                                    .map = {48, 120, true, false, "terrain.grass"}},
                                   "celebrate",
                                   1};
        QCOMPARE(preset, expected);

        const Scratch scratch;
        const QString picture = scratch.path("launch.png");
        QCOMPARE(
            runCli({"stage", released("sprout"), "--preset", released("launch.json"), "-o", picture}).status,
            0);
        // Only the shadow differs, which now has the body's width.
        const QImage now = pixelsOf(picture);
        const QImage then = pixelsOf(released("launch.png"));
        const QRect shadow(200, 440, 480, 100);
        const QRect body(420, 456, 40, 30);
        QCOMPARE(painted(now, shadow, 0), painted(then, shadow, 0));
        QCOMPARE(now.copy(body), then.copy(body));
    }

    void theRecoveryFileHoldsTheUnsavedPixels() {
        const Result<RecoveredWork> work = readRecoveryFile(released("ember.recovery"));
        QVERIFY(work);
        QCOMPARE(work->unsaved, QStringList{"sheet.png"});
        const BakedProject disk = openProject(work->location);
        const Skin recovered = withProject(disk, work->over(disk)).skin;
        QCOMPARE(recovered.identity.id, "ember");
        QCOMPARE(recovered.sheet.value().pixels.pixel(3, 4), 0xff123456);
        QCOMPARE(recovered.sheet.value().pixels.pixel(0, 0), 0x00abcdef);
    }

    void theSettingsAreAllTakenAndAllKept() {
        const QSettings old(released("skinsmith.conf"), QSettings::IniFormat);
        for (const QString& key : old.allKeys()) {
            QSettings().setValue(key, old.value(key));
        }
        StudioDriver studio;
        studio.waitUntilOpen();
        QCOMPARE(studio.workspace.theme.value(), Theme::Light);
        QCOMPARE(studio.workspace.drawing.options.value().brushSize, 20);
        QCOMPARE(studio.window.findChild<QAction*>("save-as")->shortcut(), QKeySequence("Ctrl+Alt+S"));
        QCOMPARE(studio.window.findChild<QAction*>("next-finding")->shortcut(), QKeySequence());

        // What the window then writes from its own state shows what it took.
        QSettings().clear();
        QVERIFY(studio.window.close());
        // The last two held no choice of the user's, and were true in every release.
        const QStringList notFromTheWindow{"language", "shortcuts/save-as", "shortcuts/next-finding",
                                           "window/hasDrawingPanels", "window/hasNotesPanel"};
        const QStringList byTheScreen{"window/geometry", "window/layout"};
        for (const QString& key : old.allKeys()) {
            if (!notFromTheWindow.contains(key) && !byTheScreen.contains(key)) {
                QCOMPARE(key + textOf(QSettings().value(key)), key + textOf(old.value(key)));
            }
        }
    }
};

SKINSMITH_TEST(ReleasedFilesTest)

} // namespace skinsmith::test

#include "released_files_test.moc"
