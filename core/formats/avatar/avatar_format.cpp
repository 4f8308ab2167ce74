#include "core/formats/avatar/avatar_format.h"

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/pet/pet_reader.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

/// It names `sheet.png`, of one frame.
QByteArray blankAvatarManifest(const SkinIdentity& identity) {
    return toJson(dataMap({{"id", dataOf(identity.id)},
                           {"displayName", dataOf(identity.name)},
                           {"renderMode", dataOf(nameOf(RenderMode::HalfBlock, renderModeNames))},
                           {"spritesheetPath", dataOf(QString("sheet.png"))},
                           {"frame", dataMap({{"width", dataOf(halfBlockGrid.width)},
                                              {"height", dataOf(halfBlockGrid.height)},
                                              {"columns", dataOf(1)},
                                              {"rows", dataOf(1)}})},
                           {"animations", dataMap({{"idle", dataMap({{"frames", dataOf(QList{0})},
                                                                     {"fps", dataOf(4)},
                                                                     {"loop", dataOf(true)}})}})}}));
}

class AvatarFormat final : public PetFormat {
public:
    AvatarFormat()
        : PetFormat({"avatar",
                     QT_TRANSLATE_NOOP("Format", "Clanker Code avatar"),
                     petFormat().capabilities(),
                     BuiltInContract::Clanker,
                     {"avatar.json"}}) {}

    bool claims(const QString& path) const override {
        return PetFormat::claims(path) &&
               QFileInfo(path).fileName().startsWith("avatar.", Qt::CaseInsensitive);
    }

    FormatLabel labelOf(const Skin& skin) const override {
        return {id(), skin.isHalfBlock() ? Tr::tr("Avatar, in half blocks") : Tr::tr("Avatar, as an image")};
    }

    FileSet create(Start start, const SkinIdentity& identity, const QString& /*output*/) const override {
        if (start == Start::Blank) {
            return {{"sheet.png", encodePng(blankImage(halfBlockSize))},
                    {"avatar.json", blankAvatarManifest(identity)}};
        }
        FileSet files = sampleFiles("ember");
        DataNode manifest = parseJson(files["avatar.json"]).root;
        manifest.set("id", dataOf(identity.id));
        manifest.set("displayName", dataOf(identity.name));
        files.insert("avatar.json", toJson(manifest));
        return files;
    }

    Skin blank(const QString& output, const SkinIdentity& identity,
               const Contract& /*contract*/) const override {
        SkinFiles held{.texts = {{"avatar.json", blankAvatarManifest(identity)}}};
        held.setImage("sheet.png", blankImage(halfBlockSize));
        return readPet(entryIn(output), held);
    }
};

} // namespace

const SkinFormat& avatarFormat() {
    static const AvatarFormat format;
    return format;
}

} // namespace skinsmith
