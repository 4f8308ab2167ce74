#include "core/packaging/install.h"

#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/files/folder_lock.h"
#include "core/files/staged_write.h"
#include "core/formats/atlas/sheet_rules.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/draft.h"
#include "core/formats/pet/pet_draft.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/sidecar.h"
#include "core/model/look.h"
#include "core/rules/inspect.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace skinsmith {
namespace {

/// A pet is installed as it is, so its files must suit the runtime. Anything else is written anew.
Findings installBlockers(const Inspection& pet) {
    const Skin& skin = pet.skin;
    if (!petManifestOf(skin)) {
        return whyUncroppable(pet).value_or(Findings());
    }
    Findings refusals = pet.runtimeRefusals();
    refusals.removeIf([&](const Finding& finding) {
        const bool decodesAnyway = finding.rule == rule::fileFormat &&
                                   formatByExtension(skin.sheet->file) == skin.sheet->header.format;
        return decodesAnyway || isSidecar(finding.file);
    });
    return refusals;
}

bool holdsExactly(const QDir& folder, const FileSet& files) {
    return std::ranges::all_of(files.keys(), [&](const QString& path) {
        return sha256OfFile(folder.filePath(path)) == sha256Of(files[path]);
    });
}

/// The id as it is, unless that would be no plain folder name.
QString folderNameFor(const QString& id) {
    static const QRegularExpression plain(R"(\A\w[\w .-]{0,60}\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return id.contains(plain) ? id : safeFileName(id);
}

QStringList installWarnings(const Skin& skin, const QDir& home, const QString& id) {
    QStringList warnings;
    if (lookClipOf(skin)) {
        warnings.append(Tr::tr(
            "Warning: this is a version 2 pet. The desktop app loads it, but the terminal client does not."));
    }
    if (skin.format == &avatarFormat() && home.exists("pets/" + id + "/pet.json")) {
        warnings.append(
            formatText(Tr::tr("Warning: the pet in %1 has the same id, and will be shown instead."),
                       home.filePath("pets/" + id)));
    }
    if (id == "disabled") {
        warnings.append(Tr::tr("Warning: the picker hides the id “disabled”. Choose another."));
    }
    return warnings;
}

QString unusedBackupPath(const QDir& home, const QString& id) {
    const QString stem = home.filePath(
        formatText("skinsmith/backups/%1-%2", id, QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss")));
    QString path = stem;
    for (int number = 2; isPresent(path); ++number) {
        path = formatText("%1-%2", stem, number);
    }
    return path;
}

/// The new pet is written where the backup will be, and the two change places, so neither is ever half there.
Status swapInPet(const FileSet& files, const QString& target, const QString& backup) {
    Status status = writeTree(backup, files);
    if (status) {
        keepOwnersAndModes(target, backup);
        status = swapIntoPlace(backup, target);
    }
    if (!status) {
        QDir(backup).removeRecursively();
    }
    return status;
}

} // namespace

QString codexHome() {
    const QString given = qEnvironmentVariable("CODEX_HOME");
    return given.isEmpty() ? QDir::home().filePath(".codex") : given;
}

Outcome installPet(const Skin& skin, const QString& home, bool force) {
    const bool isBakedAvatar = skin.isHalfBlock() && !skin.sheet;
    const bool isAvatar = skin.format == &avatarFormat() || isBakedAvatar;
    const SkinFormat& format = isAvatar ? avatarFormat() : petFormat();
    const Inspection pet = inspect(skin, format.contract());
    const Findings refusals = isBakedAvatar ? Findings() : installBlockers(pet);
    if (!refusals.isEmpty() || (!petManifestOf(skin) && !isBakedAvatar && whyUncroppable(pet))) {
        return {
            Outcome::Kind::Refused,
            errorIn(skin.entryPath, Tr::tr("Not installed, because the runtime would refuse it.")).message,
            {},
            refusals};
    }
    Draft draft =
        petManifestOf(skin) ? Draft{filesOfPet(pet.skin, format)} : draftPet(pet, skin.identity, format);
    if (petManifestOf(skin)) {
        // Its manifest is installed as it is, and may not name the author.
        addIfInside(draft.files, skin.folder(), "submission.json");
    }
    const QString id = folderNameFor(skin.identity.id);
    const QString place = (isAvatar ? "avatars/" : "pets/") + id;
    const QFileInfo target(QDir(home).filePath(place));
    const QString marker = QDir(home).filePath("skinsmith/installed/" + place);
    const QStringList warnings = installWarnings(pet.skin, home, id);
    const FolderLock lock(QDir(home).filePath("skinsmith"));
    if (!lock.status()) {
        return Outcome::notWritten(lock.status().error());
    }
    const bool replaces = isPresent(target.filePath());
    if (replaces && holdsExactly(target.filePath(), draft.files)) {
        return {Outcome::Kind::Done, formatText(Tr::tr("%1 is installed already."), target.filePath()),
                warnings};
    }
    if (replaces && !force && !QFileInfo::exists(marker)) {
        return Outcome::inTheWay(errorIn(
            target.filePath(),
            Tr::tr("Something that Skinsmith did not install is there. A copy of it would be kept.")));
    }

    const QString backup = unusedBackupPath(home, id);
    if (const Status swapped = swapInPet(draft.files, target.filePath(), backup); !swapped) {
        return Outcome::notWritten(swapped.error());
    }
    // Without the marker, the next install only asks first.
    std::ignore = writeFile(marker, "Skinsmith installed the skin of this name.\n");
    Outcome outcome{Outcome::Kind::Done, formatText(Tr::tr("Installed %1."), target.filePath()),
                    warnings + describe(draft)};
    if (id != skin.identity.id) {
        outcome.details.prepend(formatText(Tr::tr("Its id “%1” is no folder name, so it went in as “%2”."),
                                           skin.identity.id, id));
    }
    if (isAvatar) {
        outcome.details.append(formatText(Tr::tr("Select it as custom:%1."), id));
    }
    if (replaces) {
        outcome.details.prepend(formatText(Tr::tr("What was there is now in %1."), backup));
    }
    if (!pet.findings.isEmpty()) {
        outcome.details.append(
            formatText(Tr::tr("The runtime loads it, though validation finds %1."), tallyText(pet.findings)));
    }
    return outcome;
}

} // namespace skinsmith
