#include "tests/fuzz/targets.h"

#include "core/animation/animation_reader.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_patcher.h"
#include "core/data/yaml_writer.h"
#include "core/documents/recovery.h"
#include "core/edit/cel_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/palette_file.h"
#include "core/files/zip_reader.h"
#include "core/files/zip_writer.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/open_raster/open_raster.h"
#include "core/formats/package/package.h"
#include "core/formats/packed_sheet/packed_sheet.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/import/raw_art.h"
#include "core/import/source_link.h"
#include "core/layers/composite.h"
#include "core/model/weighting.h"
#include "core/packaging/receipt.h"
#include "core/puppet/motion.h"
#include "core/stage/stage_pack.h"
#include "core/stage/stage_setup.h"
#include "tests/support/fixtures.h"
#include "tests/support/source_files.h"
#include "tests/support/zips.h"

#include <QBuffer>
#include <QDir>

namespace skinsmith::test {

namespace {

/// Parts one input into several files.
constexpr const char* fileBreak = "\n====\n";

QByteArray sampleFile(const QString& name) {
    return bytesOf(sourcePath("resources/" + name));
}

QImage smallArt(QSize size) {
    QImage image = blankImage(size);
    for (int y = size.height() / 4; y < size.height(); ++y) {
        std::ranges::fill(writableRowOf(image, y).subspan(size.width() / 4, size.width() / 2),
                          qRgb(y, 99, 9));
    }
    return image;
}

/// The pictures that the seeds name are there from the start.
const Scratch& bench() {
    static const Scratch scratch;
    [[maybe_unused]] static const QStringList pictures{
        scratch.write("pet/sheet.png", smallArt({96, 24})),
        scratch.write("package/source/a.png", smallArt({192, 208})),
        scratch.write("sprites/a.png", smallArt({16, 16})), scratch.write("own/a.png", smallArt({96, 60}))};
    return scratch;
}

/// Without the flush to the disk, which would take most of the time.
QString lay(const QString& name, const QByteArray& bytes) {
    QFile file(bench().path(name));
    if (QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly)) {
        file.write(bytes);
    }
    return file.fileName();
}

QByteArray filePart(const QByteArray& bytes, int index) {
    return QString::fromLatin1(bytes).section(fileBreak, index, index).toLatin1();
}

bool namesItsFrames(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    return std::ranges::all_of(skin.clips, [&](const Clip& clip) {
        return std::ranges::all_of(
            clip.steps, [&](const Step& step) { return step.frame >= 0 && step.frame < skin.frames.size(); });
    });
}

QByteArrayList imageSeeds() {
    const QImage art = smallArt({8, 8});
    const Animation animation{{{art, 100}, {art.mirrored(), 50}}};
    QByteArrayList seeds{encodeFor("a.png", art),
                         encodeFor("a.webp", art),
                         encodeGif(animation),
                         encodeAnimatedWebp(animation),
                         apngFile({{art}, {art.copy(0, 0, 2, 2), {1, 1}, 50, 2, true}}),
                         withOrientation(art, 6)};
    for (const char* format : {"jpeg", "bmp"}) {
        QBuffer buffer(&seeds.emplaceBack());
        art.save(&buffer, format);
    }
    return seeds;
}

bool survivesImage(const QByteArray& bytes) {
    // Large pictures that are within the limits would only be slow.
    if (const std::optional<ImageHeader> header = readImageHeader(bytes);
        header && std::max(header->width, header->height) > 512 &&
        std::max(header->width, header->height) <= 16'384) {
        return true;
    }
    const ReadResult<DecodedImage> image = decodeImage(bytes);
    const ReadResult<Animation> animation = decodeAnimation(bytes);
    return (!image || !image->pixels.isNull()) && (!animation || !animation->pictures.isEmpty());
}

QByteArrayList jsonSeeds() {
    return {sampleFile("samples/ember/avatar.json"),
            json("\xef\xbb\xbf{'a': [1.0, -2e3, null, true,], // note\r\n'a': '\\u00e9', /* b */ 'c': {}}")};
}

bool survivesJson(const QByteArray& bytes) {
    JsonDocument documents = parseJson(bytes);
    if (documents.failure) {
        return !documents.failure->cause.isEmpty();
    }
    if (documents.root.kind == DataNode::Kind::Map) {
        documents.root.set("added", dataOf(1));
    }
    return !parseJson(toJson(documents.root)).failure && !parseJson(patchJson(bytes, documents.root)).failure;
}

QByteArrayList yamlSeeds() {
    return {sampleFile("samples/meadow/sprites/container.chest.yaml"),
            "a: &x [1, {b: 'c'}] # note\r\nd: *x\r\ne: |\r\n  text\r\nf:\r\n- !!str no\r\n- ? g\r\n  : ~\r\n",
            "a: 1\n---\n- \"b\\n\"\n"};
}

bool survivesYaml(const QByteArray& bytes) {
    std::ignore = parseYamlDocuments(bytes);
    ReadResult<DataNode> tree = parseYaml(bytes);
    if (!tree || tree->kind != DataNode::Kind::Map) {
        return true;
    }
    if (!tree->children.isEmpty()) {
        DataNode& changed = tree->children[bytes.size() % tree->children.size()];
        changed.children.isEmpty() ? tree->set(QString(changed.key), dataOf(QString("a: b")))
                                   : changed.children.removeLast();
    }
    tree->set("added", dataOf(QList{1, 2}));
    // A patch may be refused, but never be wrong.
    const ReadResult<QByteArray> patched = patchYaml(bytes, *tree);
    return !patched || (parseYaml(*patched) && parseYaml(*patched)->hasValueOf(*tree));
}

QByteArrayList petSeeds() {
    return {json("{'id': 'a', 'displayName': 'A', 'spriteVersionNumber': 1, 'renderMode': 'ansi-half-block', "
                 "'spritesheetPath': 'sheet.png', 'frame': {'width': 24, 'height': 24, 'columns': 4, 'rows': "
                 "1}, 'animations': {'idle': {'frames': [0, 1], 'fps': 6, 'loop': true}, 'talking': "
                 "{'frames': [3], 'loop': false, 'fallback': 'idle'}}}"),
            sampleFile("samples/thunder-smith/pet.json")};
}

bool survivesPet(const QByteArray& bytes) {
    return std::ranges::all_of(std::array{"pet/pet.json", "pet/avatar.json"}, [&](const char* name) {
        return namesItsFrames(inspect({{}, lay(name, bytes)}));
    });
}

QByteArrayList packageSeeds() {
    return {
        sampleFile("samples/thunder-smith-package/source/skin.json").replace("strips/idle.v01.png", "a.png"),
        json("{'schema': '" + QByteArray(QString(Package::schema).toUtf8()) +
             "', 'id': 'a', 'actions': {'wave': [{'variant': 'v01', 'strip': 'a.png', 'durationsMs': [99], "
             "'playback': 'once', 'poster': 0}]}}")};
}

bool survivesPackage(const QByteArray& bytes) {
    return namesItsFrames(inspect({{}, lay("package/source/skin.json", bytes)}));
}

QByteArrayList catalogSeeds() {
    const QByteArrayList files{"version: 1\nsheets:\n  - {id: npc.goblin, file: a.yaml}\n",
                               "id: npc.goblin\nkind: npc\ncell_size: 16\ndefault_mode: idle\nmodes:\n  - "
                               "{id: idle, fps: 4, cells: [{path: a.png}, {path: a.png}]}\n",
                               sampleFile("samples/meadow/content/npcs.yaml")};
    return {files.join(fileBreak),
            QByteArrayList{files[0], sampleFile("samples/meadow/sprites/terrain.water.yaml"),
                           sampleFile("samples/meadow/content/items.yaml")}
                .join(fileBreak)};
}

bool survivesCatalog(const QByteArray& bytes) {
    const QString sheet = lay("sprites/a.yaml", filePart(bytes, 1));
    const SpriteHints hints{QFileInfo(lay("content/npcs.yaml", filePart(bytes, 2))).path()};
    return namesItsFrames(
               inspect({{}, lay("sprites/manifest.yaml", filePart(bytes, 0))}, std::nullopt, hints)) &&
           namesItsFrames(inspect({{}, sheet}, std::nullopt, hints));
}

bool survivesLayers(const QByteArray& bytes) {
    const ReadResult<LayeredArt> art = decodeLayeredArt(bytes);
    return art ? art->merged.frames.first().pixels.size() == art->project.cell : !art.error().cause.isEmpty();
}

QByteArrayList photoshopSeeds() {
    const QImage art = smallArt({4, 4});
    const QList<PhotoshopLayer> layers{{.section = 3},
                                       {.name = "a", .pixels = art, .mask = "\x80\xff"},
                                       {.name = "b", .pixels = art, .blend = "mul ", .isClipped = true},
                                       {.name = "c", .blend = "pass", .section = 1}};
    return {photoshopFile(layers, art), photoshopFile(layers, art, 16, 1), photoshopFile(layers, art, 8, 3)};
}

QByteArrayList asepriteSeeds() {
    return {
        asepriteFile({0xffff0000, 0x8000ff00}, "idle"),
        asepriteFile({0xff102030, 0, 0xff0000ff}, "run", 1, 2),
        asepriteFileOf({asepriteLayer("group", {.kind = 1, .opacity = 128}),
                        asepriteLayer("tiles", {.kind = 2, .level = 1}), asepriteTileset(smallArt({2, 4})),
                        asepriteTiles(1, {1, 0x20000001})},
                       true),
        json("{'textures': [{'image': 'a.png', 'frames': [{'filename': 'a0', 'frame': {'x': 0, 'y': 0, 'w': "
             "2, 'h': 1}}]}], 'animations': {'idle': ['a0', 'b']}, 'meta': {'related_multi_packs': []}}"),
        json("{'frames': {'a (b) 0.ase': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'rotated': true}, 'a "
             "(c) 2.ase': "
             "{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}}, 'meta': {'image': 'a.png', 'layers': [{'name': "
             "'b'}]}}"),
        json("{'frames': [{'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 2}, 'rotated': false, 'spriteSourceSize': "
             "{'x': 5, 'y': 1}, 'sourceSize': {'w': 8, 'h': 8}, 'duration': 70}], 'meta': {'image': 'a.png', "
             "'frameTags': [{'name': 'a', 'from': 0, 'to': 0, 'direction': 'pingpong'}]}}")};
}

bool survivesAseprite(const QByteArray& bytes) {
    const auto hasPictures = [](const auto& sprite) {
        return !sprite || std::ranges::none_of(clipsOf(*sprite, "a", "a"),
                                               [](const RawClip& clip) { return clip.pictures.isEmpty(); });
    };
    return bytes.startsWith('{') ? hasPictures(readPackedSheet(lay("own/sheet.json", bytes)))
                                 : hasPictures(decodeAseprite(bytes)) && survivesLayers(bytes);
}

QByteArrayList zipSeeds() {
    return {zipOf(
        {{"a/pet.json", "{}"}, {"a\\b.png", QByteArray(99, 'x')}, {"__MACOSX/._a", {}}, {"\xc3\xd7/", {}}})};
}

bool survivesZip(const QByteArray& bytes) {
    const QTemporaryDir outer;
    QDir(outer.path()).mkdir("inner");
    const QString zip = lay("a.zip", bytes);
    std::ignore = fileNamesInZip(zip);
    std::ignore = unpackZip(zip, outer.filePath("inner"));
    return QDir(outer.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot) ==
           QStringList{"inner"};
}

Project smallProject() {
    Project project = blankProject(builtInContract(BuiltInContract::Clanker), {"a", "A"}, 2);
    setLayerPixels(project, 1, 1, smallArt({48, 48}));
    groupLayer(project, duplicateLayer(project, 1));
    project.clips[0].source = {.name = "a",
                               .pictures = {StoredImage(smallArt({8, 8}))},
                               .durationsMs = {0},
                               .cuts = QList{4},
                               .layer = 1};
    project.puppet = {.bones = {{"root", BoneRole::Root, {24, 48}, {24, 12}},
                                {"body", BoneRole::Body, {24, 48}, {24, 12}, 0},
                                {"arm", BoneRole::Arm, {30, 20}, {36, 30}, 1, 4}},
                      .drawing = StoredImage(smallArt({48, 48}))};
    migrateBones(*project.puppet);
    project.puppet->bones[2].region = {8, PixelMap<bool>({6, 6}, [](QPoint cell) { return cell.x() > 3; })};
    project.layers[0].bone = "arm";
    project.frames[1].pose = {{{"arm", {.turn = 30}}}};
    return project;
}

/// An input is a whole zip, or only the text of its one document, which a zip's checksums would keep the
/// fuzzer from changing.
QByteArray inZip(const QByteArray& bytes, const QByteArray& soundZip, const QString& document) {
    FileSet files = *readZip(soundZip);
    files[document] = bytes;
    return bytes.startsWith("PK") ? bytes
                                  : zipBytesOf({files.constKeyValueBegin(), files.constKeyValueEnd()});
}

QByteArrayList projectSeeds() {
    const QByteArray zip = *encodeProject(smallProject(), {});
    return {zip, readZip(zip)->value(projectManifest)};
}

bool survivesProject(const QByteArray& bytes) {
    static const QByteArray sound = projectSeeds().first();
    const ReadResult<Project> project = decodeProject(inZip(bytes, sound, projectManifest), {});
    return !project ||
           (namesItsFrames(bake(*project, smolForge())) && decodeProject(*encodeProject(*project, {}), {}));
}

QByteArrayList openRasterSeeds() {
    const QByteArray zip = encodeOpenRaster(smallProject());
    return {zip, readZip(zip)->value("stack.xml")};
}

bool survivesOpenRaster(const QByteArray& bytes) {
    static const QByteArray sound = openRasterSeeds().first();
    const ReadResult<FileSet> files = readZip(inZip(bytes, sound, "stack.xml"));
    const ReadResult<LayeredArt> art = files ? decodeOpenRaster(*files) : files.error();
    const ReadResult<Project> picture = art ? ReadResult<Project>(art->project) : art.error();
    const bool isSmall = !picture || std::max(picture->cell.width(), picture->cell.height()) <= 512;
    if (isSmall && !survivesLayers(inZip(bytes, sound, "stack.xml"))) {
        return false;
    }
    return !picture || (picture->frames.size() == 1 &&
                        !flattened(*picture, picture->frames.first(), {0, 0, 32, 32}, everyLayer).isNull());
}

QByteArray recoverySeed() {
    const Scratch scratch;
    Document document(inspectPath(lay("pet/avatar.json", petSeeds().first())), {});
    Project painted = document.project();
    setLayerPixels(painted, painted.frames.firstKey(), painted.layers.first().id,
                   filledImage(document.skin().frameSize, 0xff102030));
    std::ignore = document.change("Paint", painted);
    RecoveryKeeper keeper(document, scratch.path());
    return keeper.keepNow() ? bytesOf(QDir(scratch.path()).entryInfoList({"*.recovery"}).value(0).filePath())
                            : QByteArray();
}

QByteArrayList ownSeeds() {
    return {
        sampleFile("contracts/smolforge.yaml"),
        sampleFile("contracts/clanker.yaml"),
        sampleFile("contracts/flatland.yaml"),
        recoverySeed(),
        "version: 1\nid: mine\nextends: smolforge\nrules: {clean.fringe: error}\n",
        QByteArray(
            "version: 1\nscenes: [{id: a, backdrop: a.png, ground: [4, 4], scale: 2, pairings: {idle: "
            "p}}]\nprops: [{id: p, back: a.png, position: [1, 1], effect: {art: a.png, plane: back, motion: "
            "rise}}]\n"),
        "version: 1\nmotions: [{name: a, needs: [arm], keys: [{arm: {aim: 90}, eyes: shut}]}]\n",
        "GIMP Palette\nName: a\n# note\n1 2 3 red\n",
        toJson(presetToData({.clip = "idle", .frame = 1}, "preset.json")),
        json("{'version': 1, 'contract': 'clanker', 'mouth': [1, 1, 4, 4], 'badge': {'clip': 'idle', "
             "'frame': 0, 'area': [1, 1, 9, 9]}, 'linkedSource': {'path': 'a.ase', 'clips': {'a': 'idle'}}, "
             "'sources': {}, 'outputs': {'a': 'b'}, "
             "'review': {'verdicts': [{'clip': 'idle', 'verdict': 'approved', 'passed': ['small'], 'seen': "
             "'0'}], 'notes': [{'clip': 'idle', 'frame': 0, 'area': [1, 1, 2, 2], 'text': 'a', 'seen': "
             "'0'}], 'waivers': [{'rule': 'motion.no-lift', 'clip': 'idle', 'reason': 'a', 'seen': '0'}]}}")};
}

QByteArrayList shimejiSeeds() {
    return {"<Mascot><Action Name='Walk'><Animation><Pose Image='/a.png' Duration='5'/><Pose "
            "Image='/b.png'/></Animation></Action></Mascot>",
            "<マスコット><動作 名前='立つ'><アニメーション><ポーズ 画像='/a.png' "
            "長さ='9'/></アニメーション></動作></マスコット>"};
}

bool survivesShimeji(const QByteArray& bytes) {
    lay("shimeji/img/one/a.png", encodePng(smallArt({4, 4})));
    const Result<RawArt> art = readRawArt(lay("shimeji/conf/actions.xml", bytes));
    return !art ||
           (!art->clips.isEmpty() &&
            std::ranges::none_of(art->clips, &QList<Animation::Picture>::isEmpty, &RawClip::pictures));
}

/// Every format of Skinsmith's own gets each input.
bool survivesOwnFormats(const QByteArray& bytes) {
    const QString path = lay("own/stage.yaml", bytes);
    std::ignore = loadStagePack(path);
    std::ignore = readStagePreset(path);
    std::ignore = readMotions(path);
    std::ignore = readGimpPalette(path);
    std::ignore = readRecoveryFile(path);
    lay("own/" + QString(receiptPath), bytes);
    std::ignore = readReceipt(bench().path("own"));
    lay("pet/own.skinsmith.json", bytes);
    const QString pet = lay("pet/own.json", petSeeds().first());
    std::ignore = readLink(pet);
    const Result<Contract> contract = loadContract(path);
    return namesItsFrames(inspect({{}, pet}, contract ? std::optional(*contract) : std::nullopt));
}

} // namespace

QMap<QString, FuzzTarget> fuzzTargets() {
    return {{"image", {imageSeeds, survivesImage}},
            {"json", {jsonSeeds, survivesJson}},
            {"yaml", {yamlSeeds, survivesYaml}},
            {"pet", {petSeeds, survivesPet}},
            {"package", {packageSeeds, survivesPackage}},
            {"catalog", {catalogSeeds, survivesCatalog}},
            {"aseprite", {asepriteSeeds, survivesAseprite}},
            {"zip", {zipSeeds, survivesZip}},
            {"project", {projectSeeds, survivesProject}},
            {"ora", {openRasterSeeds, survivesOpenRaster}},
            {"psd", {photoshopSeeds, survivesLayers}},
            {"shimeji", {shimejiSeeds, survivesShimeji}},
            {"own", {ownSeeds, survivesOwnFormats}}};
}

} // namespace skinsmith::test
