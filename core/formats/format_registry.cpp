#include "core/formats/atlas/atlas_format.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"

#include <ranges>

namespace skinsmith {

namespace {

QList<const SkinFormat*>& formatRegistry() {
    static QList<const SkinFormat*> formats{
        &packageFormat(),  // SmolForge's strips
        &petFormat(),      // Codex
        &atlasFormat(),    // any bare image
        &avatarFormat(),   // Clanker Code
        &flatlandFormat(), // Flatland3
        &projectFormat(),  // Skinsmith's own
    };
    return formats;
}

} // namespace

QList<const SkinFormat*> allFormats(Capabilities needed) {
    QList<const SkinFormat*> formats = formatRegistry();
    formats.removeIf(
        [=](const SkinFormat* format) { return !format->capabilities().testFlags(needed) && needed; });
    return formats;
}

QList<const SkinFormat*> runtimeFormats() {
    QList<const SkinFormat*> formats = allFormats();
    formats.removeIf([](const SkinFormat* format) { return format->has(Capability::Layers); });
    return formats;
}

void registerFormat(const SkinFormat& format) {
    formatRegistry().append(&format);
}

const SkinFormat* formatWithId(const QString& id, Capabilities needed) {
    const QList<const SkinFormat*> formats = allFormats(needed);
    const auto found = std::ranges::find(formats, id, &SkinFormat::id);
    return found == formats.end() ? nullptr : *found;
}

QStringList titlesOf(const QList<const SkinFormat*>& formats) {
    QStringList titles;
    std::ranges::transform(formats, std::back_inserter(titles), &SkinFormat::title);
    return titles;
}

QString formatIdsText(Capabilities needed) {
    QStringList ids;
    std::ranges::transform(allFormats(needed), std::back_inserter(ids), &SkinFormat::id);
    return ids.join(", ");
}

const SkinFormat& formatOfFile(const QString& path) {
    // A later format goes first, since the pet's claims nearly every JSON file.
    for (const SkinFormat* format : std::views::reverse(std::as_const(formatRegistry()))) {
        if (format->claims(path)) {
            return *format;
        }
    }
    return atlasFormat();
}

const SkinFormat& formatFor(const Contract& contract, const QString& output) {
    if (formatByExtension(output) || projectFormat().claims(output)) {
        return formatOfFile(output);
    }
    if (contract.sprites) {
        return flatlandFormat();
    }
    if (contract.atlas.takesHalfBlock) {
        return avatarFormat();
    }
    return contract.atlas.followsManifest ? petFormat() : packageFormat();
}

const SkinFormat& formatOf(const Skin& skin) {
    return skin.format != nullptr ? *skin.format : atlasFormat();
}

} // namespace skinsmith
