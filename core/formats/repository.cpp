#include "core/formats/repository.h"

#include "core/contracts/contract_reader.h"
#include "core/data/field.h"
#include "core/data/yaml_parser.h"
#include "core/files/files.h"
#include "core/files/ignore_patterns.h"

#include <QRegularExpression>

namespace skinsmith {

namespace {

Repository repositoryIn(const Field& settings, const QDir& root, const ContractLoader& load) {
    settings.requireVersion(1);
    settings.allowOnly({"version", "contract", "skins", "ignore", "reviews", "rules"});
    const auto folderIn = [&](const Field& field) {
        if (const std::optional<QString> why =
                field.text() == "." ? std::nullopt : whyPathEscapes(root.path(), field.text())) {
            field.refuse(*why);
        }
        return QDir::cleanPath(field.text());
    };
    Repository repository{.root = root, .ignored = settings["ignore"].texts()};
    if (const Field reference = settings["contract"]) {
        const Result<Contract> contract = load(reference.text(), root.path());
        if (!contract) {
            throw FieldError(contract.error().message, reference.line());
        }
        repository.contract = *contract;
    }
    std::ranges::transform(settings["skins"].items(), std::back_inserter(repository.skinFolders), folderIn);
    if (repository.skinFolders.isEmpty()) {
        repository.skinFolders = QStringList{"."};
    }
    repository.reviewFolder = settings["reviews"] ? folderIn(settings["reviews"]) : QString();

    const Field rules = settings["rules"];
    rules.allowOnly({"mostKilobytes", "requiredFiles", "allowedFiles", "idMatchesFolder", "noDuplicates"});
    repository.mostBytes = rules["mostKilobytes"]
                               ? std::optional(qint64{1000} * rules["mostKilobytes"].integer(1, 1'000'000))
                               : std::nullopt;
    repository.requiredFiles = rules["requiredFiles"].texts();
    repository.allowedFiles = rules["allowedFiles"].texts();
    repository.idMatchesFolder = rules["idMatchesFolder"].booleanOr(false);
    repository.refusesDuplicates = rules["noDuplicates"].booleanOr(false);
    return repository;
}

} // namespace

bool Repository::holds(const QString& path) const {
    return std::ranges::any_of(skinFolders, [&](const QString& folder) {
        return !(QDir(root.filePath(folder)).relativeFilePath(QFileInfo(path).absoluteFilePath()) + '/')
                    .startsWith("../");
    });
}

QString Repository::inReviewFolder(const QString& beside) const {
    const QString path = QFileInfo(beside).absoluteFilePath();
    if (reviewFolder.isEmpty() || root.relativeFilePath(path).startsWith("../")) {
        return {};
    }
    return QDir::cleanPath(root.filePath(reviewFolder + '/' + root.relativeFilePath(path)));
}

bool Repository::ignores(const QString& path) const {
    const QFileInfo file(path);
    const QString own = root.relativeFilePath(file.absoluteFilePath());
    return !own.startsWith("../") && isIgnoredBy(ignored, own, file.isDir());
}

std::optional<QDir> repositoryRootOf(const QString& path) {
    for (QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath()); !path.startsWith(':');
         folder = QFileInfo(folder).path()) {
        if (QFileInfo::exists(folder + '/' + Repository::fileName) || QFileInfo::exists(folder + "/.git")) {
            return QDir(folder);
        }
        if (folder == QFileInfo(folder).path()) {
            break;
        }
    }
    return std::nullopt;
}

Result<std::optional<Repository>> repositoryOf(const QString& path) {
    const std::optional<QDir> root = repositoryRootOf(path);
    if (root && !root->exists(Repository::fileName) && root->exists(".skinsmith.yml")) {
        return errorIn(
            root->filePath(".skinsmith.yml"),
            formatText(Tr::tr("Rename it to %1, so that it is read."), QString(Repository::fileName)));
    }
    if (!root || !root->exists(Repository::fileName)) {
        return std::optional<Repository>();
    }
    const QString file = root->filePath(Repository::fileName);
    return readFields(file, readYamlFile(file), [&](const Field& settings) {
        return std::optional(repositoryIn(settings, *root, loadContract));
    });
}

Result<Repository> parseRepository(const QByteArray& yaml, const QDir& root, const ContractLoader& load) {
    return readFields(root.filePath(Repository::fileName), parseYaml(yaml),
                      [&](const Field& settings) { return repositoryIn(settings, root, load); });
}

bool matchesAny(const QString& path, const QStringList& wildcards) {
    return std::ranges::any_of(wildcards, [&](const QString& wildcard) {
        return QRegularExpression::fromWildcard(QDir::cleanPath(wildcard), Qt::CaseSensitive)
            .match(path)
            .hasMatch();
    });
}

} // namespace skinsmith
