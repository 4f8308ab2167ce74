#include "core/packaging/build.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/folder_lock.h"
#include "core/files/staged_write.h"
#include "core/formats/licence.h"
#include "core/formats/package/package_format.h"
#include "core/image/image_writer.h"
#include "core/packaging/receipt.h"

#include <QDir>

namespace skinsmith {
namespace {

QStringList strangersIn(const BuildPlan& plan, const Result<Receipt>& receipt) {
    QStringList strangers = filesInArtifactFolders(plan.root);
    strangers.removeIf([&](const QString& file) {
        return file == receiptPath || (receipt && receipt->outputs.contains(file)) ||
               std::ranges::count(plan.artifacts, file, &Artifact::path) > 0;
    });
    return strangers;
}

Result<FileSet> makeArtifacts(const BuildPlan& plan) {
    const QList<QByteArray> made =
        mapAll(plan.artifacts, [](const Artifact& artifact) { return artifact.make(); });
    FileSet files;
    for (int index = 0; index < made.size(); ++index) {
        if (made[index].isEmpty()) {
            return notEncoded(QDir(plan.root).filePath(plan.artifacts[index].path));
        }
        files.insert(plan.artifacts[index].path, made[index]);
    }
    files.insert(receiptPath, receiptOf(plan, files));
    return files;
}

/// `dist` opens as a skin, so an artist may have worked in it by mistake.
QStringList editedInDist(const QDir& root, const Result<Receipt>& receipt) {
    QStringList edited = receipt ? filesInArtifactFolders(root.path()) : QStringList();
    edited.removeIf([&](const QString& file) {
        return !file.startsWith("dist/") || !receipt->outputs.contains(file) ||
               receipt->outputs[file] == sha256OfFile(root.filePath(file));
    });
    return edited;
}

/// Copies, so that the previous build is still whole if this one then fails. Returns a line for each.
Result<QStringList> setAside(const QDir& root, const QStringList& files) {
    QStringList lines;
    for (const QString& file : files) {
        QString place = "set-aside/" + file;
        for (int number = 2; root.exists(place); ++number) {
            place = formatText("set-aside/%1/%2", number, file);
        }
        const QFileInfo source(root.filePath(file));
        const bool kept =
            root.mkpath(QFileInfo(place).path()) &&
            (source.isSymLink() ? QFile::link(source.symLinkTarget(), root.filePath(place))
                                : source.isFile() && QFile::copy(source.filePath(), root.filePath(place)));
        if (!kept) {
            return errorIn(source.filePath(),
                           Tr::tr("Nothing was built: no build made this file, and it cannot be set aside."));
        }
        lines.append(formatText(Tr::tr("Kept %1, which no build made, as %2."), file, place));
    }
    return lines;
}

QStringList remarksOn(const BuildPlan& plan) {
    const Skin& skin = plan.source.skin;
    QStringList lines;
    for (const Omission& omission : filesLeftBehind(skin, licenceFilesOf(skin).keys())) {
        lines.append(formatText(Tr::tr("Not shipped, since skin.json does not name it: %1."),
                                "source/" + omission.name));
    }
    if (const std::optional<QString> remark = outdatedDeclaration(skin)) {
        lines.append(*remark);
    }
    return lines;
}

std::optional<Outcome> refusalOf(const BuildPlan& plan) {
    const Inspection& source = plan.source;
    const auto refuse = [&](const QString& why, const Findings& findings) {
        return Outcome{Outcome::Kind::Refused, errorIn(plan.root, why).message, {}, findings};
    };
    if (!passes(source.findings)) {
        return refuse(Tr::tr("Nothing was built, because the source has errors."), source.findings);
    }
    if (packageOf(source.skin)->dialect != Package::Dialect::Own) {
        return refuse(Tr::tr("Nothing was built, because its skin.json is not in Skinsmith’s format. Convert "
                             "it to a package first."),
                      source.findings);
    }
    if (const std::optional<Findings> reasons = whyUncroppable(source)) {
        return refuse(Tr::tr("Nothing was built, because a strip is not made of the contract’s frames."),
                      *reasons);
    }
    for (const char* folder : artifactFolders) {
        if (const QFileInfo entry(QDir(plan.root).filePath(folder)); entry.isSymLink()) {
            return Outcome::notWritten(errorIn(
                entry.filePath(),
                Tr::tr("Nothing was built: this is a link, and the build replaces the folder whole.")));
        }
    }
    return std::nullopt;
}

} // namespace

Outcome buildPackage(const QString& path, const Contract& contract, bool force) {
    const Result<BuildPlan> plan = planBuild(path, contract);
    if (!plan) {
        return Outcome::notWritten(plan.error());
    }
    if (const Status settled = finishInterruptedWrite(plan->root); !settled) {
        return Outcome::notWritten(settled.error());
    }
    if (const std::optional<Outcome> refusal = refusalOf(*plan)) {
        return *refusal;
    }
    const FolderLock lock(plan->root);
    if (!lock.status()) {
        return Outcome::notWritten(lock.status().error());
    }
    const Result<Receipt> earlier = readReceipt(plan->root);
    const QStringList strangers = strangersIn(*plan, earlier);
    if (!earlier && !strangers.isEmpty() && !force) {
        return Outcome::inTheWay(
            errorIn(QDir(plan->root).filePath(strangers.first()),
                    Tr::tr("The build would replace this file’s folder, which Skinsmith did not make.")));
    }
    const Result<FileSet> files = makeArtifacts(*plan);
    const Result<QStringList> moves =
        files ? setAside(plan->root, strangers + editedInDist(plan->root, earlier)) : files.error();
    if (!moves) {
        return Outcome::notWritten(moves.error());
    }
    if (const Status written =
            replaceEntries(plan->root, *files, {artifactFolders.begin(), artifactFolders.end()});
        !written) {
        return {Outcome::Kind::NotWritten, written.error().message, *moves};
    }
    return {
        Outcome::Kind::Done,
        formatText(Tr::tr("Built %n file(s) in %1.", nullptr, static_cast<int>(files->size())), plan->root),
        *moves + remarksOn(*plan), plan->source.findings};
}

} // namespace skinsmith
