#include "core/packaging/conversion.h"

#include "core/data/json_parser.h"
#include "core/packaging/draft.h"
#include "core/support/files.h"
#include "core/support/staged_write.h"
#include "core/support/text.h"

#include <QDir>

namespace skinsmith {
namespace {

SkinIdentity overridden(SkinIdentity identity, const SkinIdentity& wanted) {
    for (const auto member : {&SkinIdentity::id, &SkinIdentity::name, &SkinIdentity::version,
                              &SkinIdentity::author, &SkinIdentity::licence, &SkinIdentity::sourceRevision}) {
        if (const QString text = (wanted.*member).trimmed(); !text.isEmpty()) {
            identity.*member = text;
        }
    }
    identity.rightsConfirmed = identity.rightsConfirmed || wanted.rightsConfirmed;
    identity.badge = wanted.badge ? wanted.badge : identity.badge;
    return identity;
}

/// A folder is ours to write while it is empty, or while each file that would be replaced is as an earlier
/// run left it. An artist may have edited an exported strip since.
std::optional<Error> whyFolderIsTaken(const QDir& folder, const FileSet& files) {
    if (folder.isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        return std::nullopt;
    }
    const ReadResult<DataNode> report = readJsonFile(folder.filePath(exportReportFile));
    const DataNode* recorded = report ? report->member("outputs") : nullptr;
    bool isOurs = recorded != nullptr;
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (!folder.exists(path) || (recorded != nullptr && path == exportReportFile)) {
            continue;
        }
        const QString hash = sha256OfFile(folder.filePath(path));
        const DataNode* before = recorded != nullptr ? recorded->member(path) : nullptr;
        if (hash != sha256Of(bytes) && (before == nullptr || before->text != hash)) {
            return errorIn(folder.filePath(path),
                           Tr::tr("This file would be replaced, and it is not as Skinsmith wrote it."));
        }
        isOurs = true;
    }
    return isOurs ? std::nullopt
                  : std::optional(errorIn(folder.path(),
                                          Tr::tr("The folder is not empty, and Skinsmith did not make it.")));
}

std::optional<Error> whyInTheWay(const Skin& skin, const Draft& draft, const ConversionRequest& request) {
    const bool isAtlas = request.target == SkinFormat::Atlas;
    for (const QString& file : draft.files.keys()) {
        const QString path = isAtlas ? request.output : QDir(request.output).filePath(file);
        if (std::ranges::any_of(skin.sourceFiles(),
                                [&](const QString& input) { return isSameFile(input, path); })) {
            return errorIn(path, Tr::tr("This is the skin’s own file."));
        }
    }
    return isAtlas ? std::nullopt : whyFolderIsTaken(request.output, draft.files);
}

Status writeDraft(const Draft& draft, const ConversionRequest& request) {
    if (draft.files.values().contains(QByteArray())) {
        return errorIn(request.output, Tr::tr("Not written: the picture could not be encoded."));
    }
    if (request.target == SkinFormat::Atlas) {
        return writeFile(request.output, draft.files.first());
    }
    // File by file, so that whatever else is in the folder stays. A new subfolder arrives whole.
    QStringList entries;
    for (const QString& path : draft.files.keys()) {
        const QString top = path.section('/', 0, 0);
        entries.append(QDir(request.output).exists(top) ? path : top);
    }
    entries.removeDuplicates();
    std::ranges::stable_partition(entries, [](const QString& entry) { return !entry.endsWith(".json"); });
    return replaceEntries(request.output, draft.files, entries);
}

Draft draftFor(const Inspection& source, const ConversionRequest& request) {
    const SkinIdentity identity = overridden(source.skin.identity, request.identity);
    if (request.target == SkinFormat::Atlas) {
        return draftAtlas(source, formatByExtension(request.output).value_or(ImageFormat::Png));
    }
    return request.target == SkinFormat::Pet ? draftPet(source, identity) : draftPackage(source, identity);
}

} // namespace

Outcome convertSkin(const Inspection& source, const ConversionRequest& request) {
    const std::optional<ImageFormat> format = formatByExtension(request.output);
    if ((request.target == SkinFormat::Atlas) !=
        (format == ImageFormat::Png || format == ImageFormat::WebP)) {
        return Outcome::notWritten(
            errorIn(request.output,
                    Tr::tr("An atlas’s name ends in .png or .webp; a pet or a package is a folder.")));
    }
    if (const std::optional<Findings> reasons = whyUncroppable(source)) {
        return {
            Outcome::Kind::Refused,
            errorIn(source.skin.entryPath,
                    Tr::tr("Nothing was written, because it cannot be cropped into the contract’s frames."))
                .message,
            {},
            *reasons};
    }
    if (const Status settled = settleInterruptedWrite(request.output); !settled) {
        return Outcome::notWritten(settled.error());
    }
    const Draft draft = draftFor(source, request);
    if (const std::optional<Error> obstacle =
            request.force ? std::nullopt : whyInTheWay(source.skin, draft, request)) {
        return Outcome::inTheWay(*obstacle);
    }
    if (const Status written = writeDraft(draft, request); !written) {
        return Outcome::notWritten(written.error());
    }
    Outcome outcome{draft.gaps.isEmpty() ? Outcome::Kind::Done : Outcome::Kind::ErrorsFound,
                    fill(Tr::tr("Wrote %1."), request.output), describe(draft)};
    // What was assumed about the source has now become fact.
    std::ranges::copy_if(source.findings, std::back_inserter(outcome.findings), [](const Finding& finding) {
        return finding.rule == Rule::PackageAssumed || finding.rule == Rule::ManifestSyntax ||
               finding.rule == Rule::ManifestField;
    });
    return outcome;
}

Outcome exportPackage(const Inspection& source, const ConversionRequest& request) {
    if (source.skin.package) {
        return Outcome::notWritten(errorIn(
            source.skin.entryPath, Tr::tr("This is a package already. Export takes an atlas or a pet.")));
    }
    Outcome outcome = convertSkin(source, request);
    if (outcome.didWork()) {
        outcome.findings = exportFindings(source);
        if (!passes(outcome.findings)) {
            outcome.kind = Outcome::Kind::ErrorsFound;
            outcome.summary = fill(
                Tr::tr("Wrote %1. The atlas has errors, and cropping has not mended them."), request.output);
        }
    }
    return outcome;
}

} // namespace skinsmith
