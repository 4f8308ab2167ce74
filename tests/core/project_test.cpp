#include "core/bake/bake.h"
#include "core/bake/master_picture.h"
#include "core/documents/document.h"
#include "core/documents/external_edit.h"
#include "core/edit/cel_edits.h"
#include "core/edit/effects.h"
#include "core/edit/fill.h"
#include "core/edit/layer_edits.h"
#include "core/files/zip_reader.h"
#include "core/files/zip_writer.h"
#include "core/formats/open_raster/open_raster.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/image/blend.h"
#include "core/image/pixels.h"
#include "core/rules/inspect.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

namespace skinsmith::test {
namespace {

void paintBlock(Project& project, int frame, int layer, const QRect& block, QRgb colour) {
    QImage pixels = layerPixels(project, frame, layer);
    QPainter(&pixels).fillRect(block, QColor::fromRgba(colour));
    setLayerPixels(project, frame, layer, pixels);
}

QImage bakedFrame(const Project& project, int frame = 1) {
    return bakeFrame(project, project.frames[frame]);
}

/// A grey square on layer 1, under an orange one on layer 2 that covers its right half and as much again.
Project twoSquares(int resolution = 1) {
    Project project = blankProject(smolForge(), {"a", "A"}, resolution);
    paintBlock(project, 1, 1, {QPoint(40, 40) * resolution, QSize(40, 40) * resolution}, 0xff808080);
    paintBlock(project, 1, addPaintLayer(project, 1),
               {QPoint(60, 40) * resolution, QSize(40, 40) * resolution}, 0xffff8000);
    return project;
}

QImage randomPixels(QSize size, QRandomGenerator& random) {
    return mapPixels(blankImage(size), [&](QRgb) {
        const QRgb pixel = random.generate();
        return pixel % 3 == 0 ? pixel | 0xff000000 : pixel;
    });
}

/// In any channel of two premultiplied pictures.
int widestGapBetween(const QImage& one, const QImage& other) {
    int gap = 0;
    for (qsizetype index = 0; index < one.sizeInBytes(); ++index) {
        gap = std::max(gap, std::abs(one.constBits()[index] - other.constBits()[index]));
    }
    return gap;
}

BakedProject inspected(const Project& project, const Contract& contract = smolForge()) {
    return bake(project, contract);
}

QByteArray withManifestText(const QByteArray& zip, const QByteArray& from, const QByteArray& to) {
    FileSet files = *readZip(zip);
    files[projectManifest].replace(from, to);
    return zipBytesOf({files.constKeyValueBegin(), files.constKeyValueEnd()});
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aSkinBakesBackToItsOwnPixels() {
        const BakedProject source = inspectPath(flawedSamplePath());
        const Skin baked = bake(source.project).skin;
        for (int clip = 0; clip < source.skin.clipCount(); ++clip) {
            for (int step = 0; step < source.skin.clips[clip].stepCount(); ++step) {
                QCOMPARE(baked.frameAt({clip, step}).pixels(), source.skin.frameAt({clip, step}).pixels());
            }
        }
    }

    void theFileHoldsItAllInTheSameBytes() {
        Project project = twoSquares(2);
        groupLayer(project, 2);
        project.writableLayer(2)->blend = BlendMode::Multiply;
        project.writableLayer(2)->name = "\"<b>线\n";
        linkCels(project, 2, 1, {2, 3});
        placeFrames(project, {2}, Placement::scaledAbout({96, 192}, 0.93));
        project.exports = {{"pet", "/work/out/pet"}};
        const QByteArray bytes = *encodeProject(project, QDir("/work"));
        const ReadResult<Project> read = decodeProject(bytes, QDir("/work"));
        QVERIFY(read && *read == project);
        QCOMPARE(*encodeProject(*read, QDir("/work")), bytes);
        QCOMPARE(decodeProject(bytes, QDir("/moved"))->exports.first().path, "/moved/out/pet");
    }

    void unknownKeysSurvive() {
        const QByteArray bytes =
            withManifestText(*encodeProject(twoSquares(), {}), "\"opacity\"", "\"glow\": 1.50, \"opacity\"");
        QCOMPARE(readZip(*encodeProject(*decodeProject(bytes, {}), {}))
                     ->value(projectManifest)
                     .count("\"glow\": 1.50"),
                 2);
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray("\"version\": 1") << QByteArray("\"version\": 2") << "newer";
        QTest::newRow("lost image") << QByteArray("cels/") << QByteArray("cels/x") << "cels/x";
        QTest::newRow("huge cell") << QByteArray("192") << QByteArray("99999") << "cell";
        QTest::newRow("own parent") << QByteArray("\"opacity\"") << QByteArray("\"parent\": 1, \"opacity\"")
                                    << "parent";
    }

    void aBadFileIsRefusedWithItsCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const ReadResult<Project> read =
            decodeProject(withManifestText(*encodeProject(twoSquares(), {}), from, to), {});
        QVERIFY(!read);
        VERIFY_CONTAINS(read.error().cause, cause);
    }

    void layersBlendAsTheirSettingsSay() {
        const auto overlapAndOverhang = [](const auto& change) {
            Project project = twoSquares();
            change(*project.writableLayer(2));
            return QList{bakedFrame(project).pixel(70, 50), bakedFrame(project).pixel(90, 50)};
        };
        QCOMPARE(overlapAndOverhang([](Layer&) {}), QList<QRgb>({0xffff8000, 0xffff8000}));
        QCOMPARE(overlapAndOverhang([](Layer& top) { top.isVisible = false; }), QList<QRgb>({0xff808080, 0}));
        QCOMPARE(overlapAndOverhang([](Layer& top) { top.kind = Layer::Kind::Reference; }),
                 QList<QRgb>({0xff808080, 0}));
        QCOMPARE(overlapAndOverhang([](Layer& top) { top.isClipped = true; }), QList<QRgb>({0xffff8000, 0}));
        QCOMPARE(overlapAndOverhang([](Layer& top) { top.blend = BlendMode::Multiply; }),
                 QList<QRgb>({0xff804000, 0xffff8000}));
        QVERIFY(qAbs(qAlpha(overlapAndOverhang([](Layer& top) { top.opacityPercent = 50; }).last()) - 128) <=
                1);
    }

    void everyBlendModeGivesWhatQPainterDoes() {
        QRandomGenerator random(1);
        const QImage over = randomPixels({70, 40}, random);
        const QImage under =
            randomPixels({60, 50}, random).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (int number = QPainter::CompositionMode_Plus; number <= QPainter::CompositionMode_Difference;
             ++number) {
            for (const int opacity : {100, 35}) {
                const auto mode = static_cast<QPainter::CompositionMode>(number);
                QImage ours = under;
                blendOnto(ours, {-5, 13}, over, mode, opacity);
                QImage expected = under;
                QPainter painter(&expected);
                painter.setCompositionMode(mode);
                painter.setOpacity(opacity / 100.0);
                painter.drawImage(-5, 13, over);
                QVERIFY2(widestGapBetween(ours, expected) <= (opacity == 100 ? 1 : 3),
                         QByteArray::number(number));
            }
        }
    }

    void aScaledLayerShowsNoSeamsBetweenItsBands() {
        QRandomGenerator random(2);
        Project project = blankProject(smolForge(), {"a", "A"}, 1);
        const QImage pixels = randomPixels(project.cell, random);
        setLayerPixels(project, 1, 1, pixels);
        for (const Placement& view : {Placement{0.3, {1.5, 40.2}}, Placement{0.55, {0, 9.5}},
                                      Placement{1.4, {250, -31.3}, true}, Placement{2.5, {-3, -7}}}) {
            const QImage whole = placed(pixels, view, {250, 250}, project.texture)
                                     .convertToFormat(QImage::Format_ARGB32_Premultiplied);
            const QImage blended = composite(project, project.frames[1], view, whole.size(), everyLayer);
            const QRect area = view.mapRect(pixels.rect());
            QVERIFY(widestGapBetween(blended.copy(area), whole.copy(area)) <= 1);
        }
    }

    void aPlacementCanBeTakenBackAtNoLoss() {
        Project project = twoSquares(4);
        const QImage before = bakedFrame(project);
        QCOMPARE(Frame(before).metrics().solid.bounds, QRect(40, 40, 60, 40));
        placeFrames(project, {1}, Placement::scaledAbout({96, 192}, 0.25));
        QCOMPARE(Frame(bakedFrame(project)).metrics().solid.bounds.width(), 15);
        placeFrames(project, {1}, Placement::scaledAbout({96, 192}, 4));
        QCOMPARE(bakedFrame(project), before);
    }

    void pixelArtKeepsItsPalette() {
        Project project = twoSquares();
        project.texture = Texture::PixelArt;
        placeFrames(project, {1}, {0.83, {3.3, 1.7}});
        const QImage baked = bakedFrame(project);
        QSet<QRgb> colours;
        for (int y = 0; y < baked.height(); ++y) {
            colours += QSet<QRgb>(rowOf(baked, y).begin(), rowOf(baked, y).end());
        }
        QCOMPARE(colours, QSet<QRgb>({0, 0xff808080, 0xffff8000}));
    }

    void linkedCelsChangeTogetherUntilUnlinked() {
        Project project = twoSquares();
        linkCels(project, 2, 1, {2, 3});
        unlinkCel(project, 3, 2);
        paintBlock(project, 2, 2, {90, 50, 1, 1}, 0xff0000ff);
        QCOMPARE(bakedFrame(project, 1).pixel(90, 50), 0xff0000ff);
        QCOMPARE(bakedFrame(project, 3).pixel(90, 50), 0xffff8000);
    }

    void mergingDownKeepsThePicture() {
        Project project = twoSquares(2);
        const QImage before = bakedFrame(project);
        QCOMPARE(*mergeDown(project, 2), 1);
        QCOMPARE(project.layers.size(), 1);
        QCOMPARE(bakedFrame(project), before);
    }

    void theMasterPictureIsRightAfterAnyChange() {
        QRandomGenerator random(7);
        Project project = twoSquares(2);
        project.writableLayer(2)->isClipped = true;
        MasterPicture kept;
        for (int round = 0; round < 40; ++round) {
            const int frame = 1 + random.bounded(2);
            paintBlock(project, frame, 1 + random.bounded(2),
                       {random.bounded(300), random.bounded(300), 90, 70}, random.generate());
            moveCels(project, frame, 1, QPointF(round % 7 == 0 ? 3 : 0, 0));
            MasterPicture fresh;
            fresh.update(project, project.frames[frame]);
            kept.update(project, project.frames[frame]);
            QCOMPARE(kept.picture(), fresh.picture());
        }
    }

    void aDraftIsTheMasterAtHalfSizeAndFollowsAChange() {
        Project project = twoSquares(4);
        MasterPicture draft;
        for (const QRgb colour : {0xff102030, 0xff908070}) {
            paintBlock(project, 1, 1, {101, 401, 41, 41}, colour);
            draft.update(project, project.frames[1], MasterPicture::Detail::Draft);
            QCOMPARE(draft.picture().size(), project.cell * 2);
            QCOMPARE(draft.picture().pixel(51, 201), colour);
            QCOMPARE(draft.picture().pixel(70, 220), colour);
            QCOMPARE(draft.picture().pixel(71, 221), 0U);
            QCOMPARE(draft.picture().pixel(120, 80), 0xffff8000);
        }
    }

    void anUndoStepHoldsNothingOfWhatLiesBetweenTwoMarks() {
        Document document(inspected(twoSquares(4)), {});
        const Project before = document.project();
        Project after = before;
        for (const int x : {10, 700}) {
            paintBlock(after, 1, 1, {x, 10, 4, 800}, 0xff0000ff);
        }
        QVERIFY(document.change("step", after));
        QVERIFY(document.history().bytes() < 100'000);
        document.history().undo();
        QVERIFY(document.project() == before);
        document.history().redo();
        QVERIFY(document.project() == after);
    }

    void undoAndRedoRestoreTheProject() {
        QRandomGenerator random(3);
        Document document(inspected(twoSquares()), {});
        QList<Project> versions{document.project()};
        for (int round = 0; round < 12; ++round) {
            Project next = versions.last();
            round % 4 == 3 ? void(duplicateLayer(next, 1))
                           : paintBlock(next, 1 + random.bounded(3), 1,
                                        {random.bounded(150), random.bounded(150), 30, 30},
                                        random.generate() | 0xff000000);
            QVERIFY(document.change("step", next));
            versions.append(next);
        }
        for (const int index : {5, 0, 12, 7}) {
            document.history().setIndex(index);
            QVERIFY(document.project() == versions[index]);
        }
    }

    void theHistoryForgetsItsOldestStepsPastItsLimit() {
        struct Count : UndoStep {
            explicit Count(int& counted) : value(counted) {}
            void apply(Direction direction) override { value += direction == Direction::Undo ? -1 : 1; }
            qsizetype bytes() const override { return 100; }
            int& value;
        };
        History history;
        history.setMemoryLimit(1000);
        int value = 0;
        for (int step = 0; step < 50; ++step) {
            history.add("step", std::make_shared<Count>(value));
        }
        QVERIFY(history.bytes() <= 1000 && history.count() >= 5);
        history.setIndex(0);
        QCOMPARE(value, 50 - history.count());
        history.setIndex(history.count());
        QCOMPARE(value, 50);
    }

    void whatATargetCannotHoldIsAFinding() {
        const auto targetLines = [](const auto& change, const char* format) {
            Project project = detached(TestAtlas().inspected().project);
            project.exports = {{format, "/out"}};
            change(project);
            return linesOf(inspected(project))
                .filter("target.")
                .replaceInStrings(QRegularExpression(" (error|warning|note)"), {});
        };
        const auto shorten = [](Project& project) { project.clips[0].steps.removeLast(); };
        const auto retime = [](Project& project) { project.clips[0].steps[0].durationMs = 500; };
        const auto add = [](Project& project) {
            project.clips.append({.id = 99, .name = "nap", .steps = {{1, 100}}});
        };
        QCOMPARE(targetLines([](Project&) {}, "pet"), QStringList());
        QCOMPARE(targetLines(shorten, "pet"), QStringList{"target.length idle"});
        QCOMPARE(targetLines(retime, "pet"), QStringList{"target.timing idle"});
        QCOMPARE(targetLines(add, "pet"), QStringList{"target.extra-clip nap"});
        QCOMPARE(targetLines(shorten, "package") + targetLines(retime, "package") +
                     targetLines(add, "package"),
                 QStringList());
        QCOMPARE(targetLines([](Project& project) { project.clips.removeLast(); }, "pet"),
                 QStringList{"target.missing-clip"});
    }

    void aBlankProjectSaysWhatToDraw() {
        const Findings findings = inspected(blankProject(smolForge(), {"a", "A"})).findings;
        QVERIFY(nextToDraw(findings) != nullptr);
        QCOMPARE(nextToDraw(findings)->place, "idle frame 0");
    }

    void anotherProgramsSaveComesBack() {
        const Scratch scratch;
        Document document(inspected(twoSquares(2)), {});
        ExternalEdit& edit = *new ExternalEdit(document, scratch.path("idle.ora"));
        QVERIFY(edit.send(Idle));
        Project strip = decodeOpenRaster(*readZip(bytesOf(scratch.path("idle.ora"))))->project;
        QCOMPARE(strip.cell, QSize(6 * 384, 416));
        QCOMPARE(strip.layers.size(), 2);
        paintBlock(strip, strip.frames.firstKey(), strip.layers.last().id, {384 + 20, 20, 8, 8}, 0xff0000ff);
        QSignalSpy taken(&edit, &ExternalEdit::taken);
        scratch.write("idle.ora", encodeOpenRaster(strip));
        QVERIFY(taken.wait(60'000));
        QCOMPARE(layerPixels(document.project(), 2, 2).pixel(22, 22), 0xff0000ff);
        QCOMPARE(document.history().count(), 1);
    }

    void aFillClosesSmallGapsAndReachesUnderLines() {
        QImage lines = blankImage({40, 40});
        QPainter painter(&lines);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawRect(8, 8, 24, 24);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(18, 0, 3, 12, Qt::black);
        painter.end();
        QVERIFY(fillAreaAt(lines, {20, 20}, {}).inside.at({1, 1}));
        const FillArea closed = fillAreaAt(lines, {20, 20}, {.gap = 4, .reach = 3});
        QVERIFY(!closed.inside.at({1, 1}) && closed.inside.at({10, 10}));
        QVERIFY(closed.underLines.at({9, 20}) && !closed.underLines.at({6, 20}));
    }

    void effectsChangeOnlyWhatTheyShould() {
        QImage dot = blankImage({5, 5});
        dot.setPixel(2, 2, 0xffff0000);
        dot.setPixel(0, 0, 0x00123456);
        QCOMPARE(colourShifted(dot, {120}, {}).pixel(2, 2), 0xff00ff00);
        QCOMPARE(colourShifted(dot, {120}, {}).pixel(0, 0), 0x00123456U);
        const QImage ringed = outlined(dot, 0xff000000, 1, {.hardEdges = true});
        QCOMPARE(QList({ringed.pixel(2, 2), ringed.pixel(2, 1), ringed.pixel(2, 4)}),
                 QList<QRgb>({0xffff0000, 0xff000000, 0}));
    }
};

SKINSMITH_TEST(ProjectTest)

} // namespace skinsmith::test

#include "project_test.moc"
