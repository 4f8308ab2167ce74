#pragma once

#include "core/formats/pet/pet_manifest.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

/// A JSON manifest that names one sheet. The avatar's format builds on it.
class PetFormat : public SkinFormat {
public:
    using SkinFormat::SkinFormat;

    bool claims(const QString& path) const override;
    Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& hints) const override;
    Skin cut(Skin skin, const Contract& contract) const override;
    FormatLabel labelOf(const Skin& skin) const override;
    SkinFiles files(const Skin& skin) const override;

    bool isMisread(const Inspection& inspection) const override;
    ClipRules clipRules(const Inspection& inspection) const override;
    Result<SkinFiles> store(const Inspection& origin, const Skin& art) const override;

    FileSet create(Start start, const SkinIdentity& identity, const QString& output) const override;
    Skin blank(const QString& output, const SkinIdentity& identity, const Contract& contract) const override;
    Draft convert(const Inspection& source, const SkinIdentity& identity,
                  const QString& output) const override;
};

const SkinFormat& petFormat();

/// Nothing unless the skin is a pet or an avatar.
inline const std::optional<PetManifest>& petManifestOf(const Skin& skin) {
    return formatDataOf<PetManifest>(skin);
}

} // namespace skinsmith
