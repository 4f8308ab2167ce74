#include "core/carry/badge.h"
#include "core/edit/clip_edits.h"
#include "core/edit/frame_edits.h"
#include "core/edit/timeline_edits.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace skinsmith::test {

class EditingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_made = 0;

    QString fresh(const QString& sample) {
        return copySample(m_scratch, sample, QString("copy%1").arg(++m_made));
    }

    /// What the skin's own files could not hold of the edit.
    static QString lossOf(const Document& document, const Result<Project>& edit) {
        return lostByFlattening(withProject(document.baked(), *edit)).join('\n');
    }
    static QString lossOf(const Document& document, const StepsEdit& edit) {
        return lossOf(document, edit.project);
    }

    static void editAtRandom(Document& document, QRandomGenerator& random) {
        const Skin& skin = document.skin();
        const int clip = random.bounded(skin.clipCount());
        const int count = skin.clips[clip].stepCount();
        const Steps steps{clip, {random.bounded(count)}};
        const int frame = skin.poolIndexOf({clip, steps.indices.first()});
        ClipSettings settings = settingsOf(skin.clips[clip]);
        settings.id = QString("clip%1").arg(random.bounded(1000));
        settings.fps = 2 + random.bounded(10);
        Project credited = document.project();
        credited.identity.author = settings.id;
        // A refusal is as good an outcome as any, so long as it changes nothing.
        switch (random.bounded(14)) {
        case 0:
            std::ignore = applyTo(document, moveSteps(document.baked(), steps, random.bounded(count + 1)));
            break;
        case 1: std::ignore = applyTo(document, reverseSteps(document.baked(), steps)); break;
        case 2:
        case 3:
            std::ignore = applyTo(
                document, insertSteps(document.baked(), steps, static_cast<NewSteps>(random.bounded(3))));
            break;
        case 4: std::ignore = applyTo(document, unlinkSteps(document.baked(), steps)); break;
        case 5: std::ignore = applyTo(document, removeSteps(document.baked(), steps)); break;
        case 6:
            std::ignore = applyTo(document, setDuration(document.baked(), steps, 20 + random.bounded(400)));
            break;
        case 7: std::ignore = applyTo(document, addClip(document.baked(), settings, steps)); break;
        case 8:
            std::ignore = random.bounded(2) == 0
                              ? applyTo(document, changeClip(document.baked(), clip, settings))
                              : applyTo(document, removeClip(document.baked(), clip));
            break;
        case 9: std::ignore = applyTo(document, credited); break;
        case 10: document.setContract(document.inspection().contract); break;
        default:
            const QRect area(random.bounded(16), random.bounded(16), 1 + random.bounded(8),
                             1 + random.bounded(8));
            std::ignore = paintFrames(
                document, {{frame, painted(skin.frames[frame].pixels(), area, random.generate())}});
        }
    }

private slots:
    void anyEditsUndoRedoAndSaveExactly_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("within");
        QTest::addColumn<int>("edits");
        QTest::newRow("avatar") << "ember" << "" << 150;
        QTest::newRow("package") << "thunder-smith-package" << "" << 60;
        QTest::newRow("pet") << "thunder-smith-flawed" << "" << 30;
        QTest::newRow("sprite") << "meadow" << "/sprites/npc.goblin.yaml" << 150;
        QTest::newRow("hero") << "meadow" << "/player/hero.png" << 40;
    }
    void anyEditsUndoRedoAndSaveExactly() {
        QFETCH(QString, sample);
        QFETCH(QString, within);
        QFETCH(int, edits);
        const QString path = fresh(sample) + within;
        Document document(inspectPath(path), path);
        const SkinFiles original = filesOf(document.skin());
        const QStringList findings = linesOf(document.inspection());
        QList<QStringList> states{portraitOf(document.skin())};
        QRandomGenerator random(6);
        for (int edit = 0; edit < edits; ++edit) {
            editAtRandom(document, random);
            if (document.history().count() == states.size()) {
                states.append(portraitOf(document.skin()));
            }
            QCOMPARE(portraitOf(document.skin()), states.last());
            if (!document.baked().losses.isEmpty()) {
                QVERIFY(applyTo(document, projectFrom(flattened(document.baked()))));
                QVERIFY(document.baked().losses.isEmpty());
                states.append(portraitOf(document.skin()));
            }
        }
        QVERIFY(states.size() > edits / 4);
        QVERIFY(saveNow(document));
        QCOMPARE(portraitOf(inspectPath(path).skin), states.last());
        QCOMPARE(linesOf(inspectPath(path)).filter("manifest."), QStringList());

        while (document.history().canUndo()) {
            document.history().undo();
            QCOMPARE(portraitOf(document.skin()), states[document.history().index()]);
        }
        QCOMPARE(linesOf(document.inspection()), findings);
        QVERIFY(saveNow(document));
        const SkinFiles restored = filesOf(inspectPath(path).skin);
        QVERIFY(restored.differingFrom(original).isEmpty() && original.differingFrom(restored).isEmpty());
        document.history().setIndex(document.history().count());
        QCOMPARE(portraitOf(document.skin()), states.last());
    }

    void aStrokeMeasuresOnlyItsFrameAndUpdatesTheFindings() {
        Document document(TestAtlas().inspected(), {});
        const qint64 other = document.skin().frames[1].pixels().cacheKey();
        QVERIFY(paintFrames(document,
                            {{0, painted(document.skin().frames[0].pixels(), {5, 50, 1, 1}, 0xff000000)}}));
        QCOMPARE(linesOf(document.inspection()), QStringList{"geometry.safe-bounds error idle 0"});
        QCOMPARE(document.skin().frames[1].pixels().cacheKey(), other);
        QVERIFY(document.isModified());

        document.setContract(builtInContract(BuiltInContract::Flatland));
        document.history().setIndex(0);
        QCOMPARE(document.skin().sheet->pixels, TestAtlas().image());
        QVERIFY(!document.isModified());
    }

    void anAtlasReordersItsCellsButKeepsItsCountsAndTimings() {
        Document document(TestAtlas().inspected(), {});
        const Skin before = document.skin();
        const StepsEdit moved = moveSteps(document.baked(), {Idle, {0, 2}}, 4);
        QCOMPARE(moved.steps.indices, QList({2, 3}));
        QVERIFY(applyTo(document, moved));
        for (const auto& [now, was] : {std::pair(0, 1), {1, 3}, {2, 0}, {3, 2}, {4, 4}}) {
            QCOMPARE(document.skin().frameAt({Idle, now}).pixels(), before.frameAt({Idle, was}).pixels());
        }
        QCOMPARE(document.skin().clips[Idle].durationsMs(), before.clips[Idle].durationsMs());
        QCOMPARE(lostByFlattening(document.baked()), QStringList());
        QCOMPARE(lossOf(document, insertSteps(document.baked(), {Idle, {0}}, NewSteps::Blank)),
                 "idle has 7 frames, and its row holds 6");
        QCOMPARE(lossOf(document, setDuration(document.baked(), {Idle, {0}}, 50)),
                 "the exact timing of idle");
        VERIFY_CONTAINS(lossOf(document, removeClip(document.baked(), Waving)), "waving is gone");
    }

    void anAvatarsSheetAndManifestFollowItsTimeline() {
        const QString path = m_scratch.write(
            "pip/avatar.json",
            json("{'mood': 8.0, 'renderMode': 'ansi-half-block', 'spritesheetPath': 's.png',"
                 "'frame': {'width': 24, 'height': 24, 'columns': 3, 'rows': 1}, 'animations': {'wave': "
                 "{'frames': [2], 'fps': 2.50, 'tag': 1},"
                 "'idle': {'frames': [0, 1]}, 'hop': {'frames': [2], 'loop': false, 'fallback': 'wave'}}}"));
        m_scratch.write("pip/s.png", painted(blankImage({72, 24}), {50, 2, 4, 4}, 0xff123456));
        Document document(inspectPath(path), path);
        QVERIFY(applyTo(document, removeSteps(document.baked(), {0, {1}})) &&
                applyTo(document, insertSteps(document.baked(), {1, {0}}, NewSteps::Linked)) &&
                applyTo(document, setDuration(document.baked(), {0, {0}}, 250)));
        QVERIFY(applyTo(document, changeClip(document.baked(), 1, {.id = "greet"})));
        VERIFY_CONTAINS(applyTo(document, changeClip(document.baked(), 0, {.id = "rest"})).error().message,
                        "keeps its name");
        VERIFY_CONTAINS(applyTo(document, changeClip(document.baked(), 1, {.id = "hop"})).error().message,
                        "already");
        QVERIFY(saveNow(document));
        QCOMPARE(
            bytesOf(path).simplified().replace(' ', ""),
            json("{'mood':8.0,'renderMode':'ansi-half-block','spritesheetPath':'s.png',"
                 "'frame':{'width':24,'height':24,'columns':2,'rows':1},'animations':{'greet':{'frames':[1,1]"
                 ",'fps':2.50,'tag':1},"
                 "'idle':{'frames':[0],'fps':4},'hop':{'frames':[1],'loop':false,'fallback':'greet'}}}"));
        QCOMPARE(pixelsOf(m_scratch.path("pip/s.png")),
                 painted(blankImage({48, 24}), {26, 2, 4, 4}, 0xff123456));
    }

    void aJsonManifestKeepsItsLayout() {
        const QString path = fresh("ember") + "/avatar.json";
        QByteArray text = bytesOf(path).replace("\n", "\r\n");
        QVERIFY(writeFile(path, text));
        Document document(inspectPath(path), path);
        QVERIFY(applyTo(document, insertSteps(document.baked(), {1, {0}}, NewSteps::Linked)) &&
                applyTo(document, addClip(document.baked(), {.id = "a  b"}, {0, {0}})) && saveNow(document));
        text.replace("[4, 5,", "[4, 4, 5,").replace(": 31,", ": 32,");
        QCOMPARE(
            bytesOf(path),
            text.replace("}\r\n  }\r\n}",
                         json("},\r\n    'a  b': {'frames': [31], 'fps': 6, 'loop': true}\r\n  }\r\n}")));
    }

    void aManifestThatWasNotWhollyReadIsNeverRewritten() {
        const QString path = fresh("ember") + "/avatar.json";
        const QByteArray text = "// Mine\n" + bytesOf(path);
        QVERIFY(writeFile(path, text));
        Document document(inspectPath(path), path);
        QVERIFY(!lossOf(document, insertSteps(document.baked(), {0, {0}}, NewSteps::Copies)).isEmpty());
        QVERIFY(paintFrames(document,
                            {{0, painted(document.skin().frames[0].pixels(), {0, 0, 1, 1}, 0xff000000)}}) &&
                saveNow(document));
        QCOMPARE(bytesOf(path), text);
    }

    void aPackageGainsVariantsAndTimingsAndRewritesNoOtherStrip() {
        const QString path = m_scratch.writePackage("package");
        const FileSet before = treeOf(path);
        Document document(inspectPath(path), path);
        QVERIFY(applyTo(document, setDuration(document.baked(), {Idle, {1, 2}}, 75)));
        QVERIFY(applyTo(document,
                        addClip(document.baked(), {"wave", "v02", Playback::Hold, {}, 1}, {Waving, {0, 3}})));
        QCOMPARE(lostByFlattening(document.baked()), QStringList());
        VERIFY_CONTAINS(lossOf(document, insertSteps(document.baked(), {RunRight, {0}}, NewSteps::Blank)),
                        "9 frames");
        QVERIFY(saveNow(document));
        const Skin saved = inspectPath(path).skin;
        QCOMPARE(saved.clips[Idle].durationsMs().first(4), QList<double>({280, 75, 75, 140}));
        const Clip& variant = saved.clips[*saved.findClip("wave.v02")];
        QVERIFY(variant.playback == Playback::Hold && variant.poster == 1 && variant.stepCount() == 2);
        FileSet after = treeOf(path);
        after.removeIf(
            [&](const FileSet::iterator& file) { return before.value(file.key()) == file.value(); });
        QCOMPARE(after.keys(), QStringList({"source/skin.json", "source/strips/wave.v02.png"}));
    }

    void aSheetsCommentsGoWithTheirCells() {
        TestCatalog catalog;
        catalog.replace("npc.slime.yaml", "idle_0.png", "idle_0.png # squat")
            .replace("npc.slime.yaml", "kind: npc", "kind: \"npc\"\nglow: 2");
        catalog.write("cells/npc/slime_idle_2.png", noiseTile());
        Document document(inspectPath(catalog.path("npc.slime.yaml")), {});
        QVERIFY(applyTo(document, reverseSteps(document.baked(), {0, {0}})) &&
                applyTo(document, insertSteps(document.baked(), {0, {0}}, NewSteps::Copies)) &&
                applyTo(document, setDuration(document.baked(), {0, {0}}, 125)));
        Project item = document.project();
        item.kind = SpriteKind::Item;
        QVERIFY(applyTo(document, item) && saveNow(document));
        QCOMPARE(
            bytesOf(catalog.path("npc.slime.yaml")),
            "id: npc.slime\nkind: \"item\"\nglow: 2\ncell_size: 64\nfps: 5.0\nmodes:\n  - id: idle\n    "
            "fps: 8\n    cells:\n"
            "      - path: cells/npc/slime_idle_1.png\n      - path: cells/item/npc_slime_idle_0.png\n      "
            "- path: cells/npc/slime_idle_0.png # squat\n");
        QCOMPARE(pixelsOf(catalog.path("cells/npc/slime_idle_2.png")), noiseTile());
    }

    void framesStandOnTheBaselineEachByItsOwnDistance() {
        const BakedProject atlas =
            TestAtlas().pose(Idle, 1, {66, 25, 60, 160}).pose(Idle, 2, {80, 40, 60, 160}).inspected();
        Document document(atlas, {});
        const Shifted stood = standFrames(atlas, {{Idle, 0}, {Idle, 1}, {Idle, 2}}, Qt::Vertical);
        QCOMPARE(stood.project.frames.first(), atlas.project.frames.first());
        QVERIFY(applyTo(document, stood.project));
        QVERIFY(applyTo(document, standFrames(document.baked(), {{Idle, 2}}, Qt::Horizontal).project));
        QCOMPARE(linesOf(document.inspection()), QStringList());

        const Shifted derived = deriveFrames(atlas, {3}, 0, {0, 18});
        QCOMPARE(derived.lost, 2 * 60);
        QCOMPARE(withProject(atlas, derived.project).skin.frames[3].metrics().visible.bounds,
                 QRect(66, 50, 60, 158));
    }

    void theLeftRunIsTheRightMirroredInOrderWithItsBadgeUnflipped() {
        TestAtlas atlas;
        const QImage badge = noiseTile(3, 12);
        QImage sheet = atlas.image();
        for (int step = 0; step < 7; ++step) {
            copyPixels(sheet, TestAtlas::cornerOf(RunRight, step) + QPoint(100 + step, 90 - step),
                       painted(badge, {0, 0, 4, 12}, 0xffffffff));
        }
        Skin skin = inspectImage(sheet).skin;
        skin.badgeMark = {"running-right", 0, {100, 90, 12, 12}};
        const BakedProject marked = bakedProjectOf(inspect(skin, smolForge()));
        const MirroredRun run = *mirrorRun(marked);
        const Skin mirrored = withProject(marked, run.project).skin;
        QCOMPARE(run.withoutBadge, QList{7});
        for (int step = 0; step < 7; ++step) {
            const QImage left = mirrored.frameAt({RunLeft, step}).pixels();
            const QImage right = skin.frameAt({RunRight, step}).pixels();
            const QRect place(80 - step, 90 - step, 12, 12);
            QCOMPARE(left.copy(place), right.copy(100 + step, 90 - step, 12, 12));
            QCOMPARE(painted(left, place, 0), painted(right.mirrored(true, false), place, 0));
        }
    }
};

SKINSMITH_TEST(EditingTest)

} // namespace skinsmith::test

#include "editing_test.moc"
