#include "core/formats/licence.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/model/bake_info.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr const char* declarationStart = "The licence declared for this skin is: ";

QByteArray declarationOf(const QString& licence) {
    return declarationStart + licence.toUtf8() + '\n';
}

} // namespace

bool isLicenceName(const QString& name) {
    return QDir::match({"licen[cs]e", "licen[cs]e.*", "copying"}, name);
}

FileSet licenceFilesOf(const Skin& skin) {
    if (skin.bakeInfo) {
        return skin.bakeInfo->licenceFiles;
    }
    // A bare image's folder may be anything, so a licence in it need not be the image's.
    if (!formatOf(skin).has(Capability::Identity)) {
        return {};
    }
    FileSet files;
    const QDir folder = QFileInfo(skin.entryPath).dir();
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        if (isLicenceName(name)) {
            addIfInside(files, folder.path(), name);
        }
    }
    return files;
}

FileSet licenceFor(const Skin& skin, const SkinIdentity& identity, Draft& draft) {
    FileSet files = licenceFilesOf(skin);
    if (files.value("LICENSE").startsWith(declarationStart)) {
        files.remove("LICENSE");
    }
    if (files.isEmpty() && !identity.licence.isEmpty()) {
        files.insert("LICENSE", declarationOf(identity.licence));
    } else if (identity.licence != skin.identity.licence) {
        draft.remarks.append(formatText(Tr::tr("%1 was copied as it is. Make sure that it agrees with “%2”."),
                                        files.keys().join(", "), identity.licence));
    }
    return files;
}

std::optional<QString> outdatedDeclaration(const Skin& skin) {
    const QByteArray text = licenceFilesOf(skin).value("LICENSE");
    if (!text.startsWith(declarationStart) ||
        text.trimmed() == declarationOf(skin.identity.licence).trimmed()) {
        return std::nullopt;
    }
    return Tr::tr("LICENSE names another licence than skin.json does. Correct one of them.");
}

} // namespace skinsmith
