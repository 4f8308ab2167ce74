#include "core/formats/manifest_edits.h"

#include "core/data/json_writer.h"
#include "core/data/yaml_patcher.h"
#include "core/formats/draft.h"

#include <QFileInfo>

namespace skinsmith {

bool hasSameFrames(const Clip& one, const Clip& other) {
    return std::ranges::equal(one.steps, other.steps, {}, &Step::frame, &Step::frame);
}

void setChangedIdentity(DataNode& manifest, const SkinIdentity& before, const SkinIdentity& after,
                        const QString& nameKey) {
    const std::initializer_list<std::pair<QString, QString SkinIdentity::*>> keys{
        {"id", &SkinIdentity::id},
        {nameKey, &SkinIdentity::name},
        {"description", &SkinIdentity::description},
        {"version", &SkinIdentity::version},
        {"author", &SkinIdentity::author},
        {"license", &SkinIdentity::licence}};
    for (const auto& [key, member] : keys) {
        if (before.*member != after.*member && (after.*member).isEmpty()) {
            manifest.children.removeIf([&name = key](const DataNode& child) { return child.key == name; });
        } else if (before.*member != after.*member) {
            manifest.set(key, dataOf(after.*member));
        }
    }
}

void putManifest(SkinFiles& files, const Skin& skin, const DataNode& manifest) {
    if (!manifest.hasValueOf(manifestDataOf(skin))) {
        QByteArray& text = files.texts[QFileInfo(skin.entryPath).fileName()];
        text = patchJson(text, manifest);
    }
}

} // namespace skinsmith
