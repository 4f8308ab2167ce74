#include "core/formats/package/strip_names.h"

#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "core/image/preview_mark.h"

#include <QDir>
#include <QRegularExpression>

namespace skinsmith {
namespace {

QStringList imagesIn(const QDir& folder, const QString& subfolder = {}) {
    const QString prefix = subfolder.isEmpty() ? QString() : subfolder + '/';
    QStringList images =
        QDir(folder.filePath(prefix)).entryList({"*.png", "*.webp"}, QDir::Files, QDir::Name);
    for (QString& image : images) {
        image.prepend(prefix);
    }
    return images;
}

QString plainStem(const QString& file) {
    static const QRegularExpression separators("[-_. ]+");
    return QFileInfo(file).completeBaseName().toLower().replace(separators, "-");
}

/// Every name of every action that the built-in contract knows, to that action.
const QHash<QString, QString>& actionsByName() {
    static const QHash<QString, QString> actions = [] {
        const Contract& contract = builtInContract(BuiltInContract::SmolForge);
        QHash<QString, QString> table;
        for (const Profile& profile : contract.profiles) {
            for (const QString& action : profile.actions) {
                table.insert(action, action);
            }
        }
        for (const ClipSpec& clip : contract.atlas.clips) {
            table.insert(clip.id, clip.action);
        }
        return table;
    }();
    return actions;
}

NamedStrips matchWithPrefix(const QStringList& files, const QString& prefix) {
    static const QRegularExpression variantSuffix("-v?(\\d{1,3})$");
    NamedStrips named;
    UniqueNames variants;
    for (const QString& file : files) {
        QString stem = plainStem(file).mid(prefix.size());
        const int number = variantSuffix.match(stem).captured(1).toInt();
        const QString action = actionsByName().value(stem.remove(variantSuffix));
        if (action.isEmpty()) {
            named.unmatched.append(file);
        } else {
            const QString wanted = QString("%1.v%2").arg(action).arg(std::max(number, 1), 2, 10, QChar('0'));
            named.strips.append(
                {.action = action, .variant = variants.take(wanted).section('.', 1), .file = file});
        }
    }
    std::ranges::stable_sort(named.strips, {}, &Strip::variant);
    return named;
}

/// The whole words that every name starts with.
QString sharedPrefix(const QStringList& files) {
    QString prefix = plainStem(files.value(0));
    do {
        prefix = prefix.left(prefix.left(prefix.size() - 1).lastIndexOf('-') + 1);
    } while (
        !std::ranges::all_of(files, [&](const QString& file) { return plainStem(file).startsWith(prefix); }));
    return prefix;
}

} // namespace

bool NamedStrips::looksLikeOneSkin() const {
    const bool hasTwoActions = std::ranges::any_of(
        strips, [this](const Strip& strip) { return strip.action != strips.first().action; });
    return !strips.isEmpty() && (unmatched.isEmpty() || (hasTwoActions && strips.size() > unmatched.size()));
}

NamedStrips matchStripNames(const QString& folder, bool deep) {
    const QDir root(folder);
    QStringList files = imagesIn(root);
    const QStringList subfolders =
        root.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name);
    for (const QString& subfolder : subfolders) {
        if (subfolder == "strips" || (deep && !subfolders.contains("strips"))) {
            files += imagesIn(root, subfolder);
        }
    }
    files.removeIf([&](const QString& file) { return isExportedPicture(root.filePath(file)); });
    if (files.isEmpty()) {
        return {};
    }
    NamedStrips plain = matchWithPrefix(files, {});
    NamedStrips prefixed = files.size() > 1 ? matchWithPrefix(files, sharedPrefix(files)) : NamedStrips();
    return prefixed.strips.size() > plain.strips.size() ? prefixed : plain;
}

} // namespace skinsmith
