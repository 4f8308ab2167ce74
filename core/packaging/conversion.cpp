#include "core/packaging/conversion.h"

#include "core/base/text.h"
#include "core/edit/templates.h"
#include "core/files/files.h"
#include "core/files/staged_write.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/flatland/new_sheet.h"
#include "core/formats/loose_identity.h"
#include "core/formats/package/package_rules.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/sidecar.h"
#include "core/image/image_writer.h"
#include "core/packaging/destination.h"
#include "core/rules/inspect.h"

#include <QDir>

namespace skinsmith {
namespace {

SkinIdentity overridden(SkinIdentity identity, const SkinIdentity& wanted) {
    const QString earlierLicence = identity.licence;
    for (const auto member :
         {&SkinIdentity::id, &SkinIdentity::name, &SkinIdentity::description, &SkinIdentity::version,
          &SkinIdentity::author, &SkinIdentity::licence, &SkinIdentity::sourceRevision}) {
        if (const QString text = (wanted.*member).trimmed(); !text.isEmpty()) {
            identity.*member = text;
        }
    }
    identity.rightsConfirmed =
        wanted.rightsConfirmed || (identity.rightsConfirmed && identity.licence == earlierLicence);
    if (wanted.badge) {
        identity.badge = wanted.badge;
    }
    return identity;
}

QStringList creditsChangedBy(const SkinIdentity& wanted, const SkinIdentity& own) {
    QStringList lines;
    for (const auto member : {&SkinIdentity::author, &SkinIdentity::licence}) {
        if (!(wanted.*member).trimmed().isEmpty() && !(own.*member).isEmpty() &&
            !saySame(wanted.*member, own.*member)) {
            lines.append(formatText(Tr::tr("Warning: the skin declares “%1”, and was written with “%2”. Only "
                                           "its owner can change that."),
                                    own.*member, wanted.*member));
        }
    }
    return lines;
}

Status writeDraft(const Draft& draft, const ConversionRequest& request) {
    if (draft.files.values().contains(QByteArray())) {
        return notEncoded(request.output);
    }
    if (request.target->has(Capability::OneFile)) {
        return writeFile(request.output, draft.files.first());
    }
    // File by file, so that whatever else is in the folder stays. A new subfolder arrives whole.
    QStringList entries;
    for (const QString& path : draft.files.keys()) {
        const QString top = path.section('/', 0, 0);
        entries.append(QDir(request.output).exists(top) ? path : top);
    }
    entries.removeDuplicates();
    // What an earlier export wrote and this one does not, such as its licence, would pass for this one's.
    QStringList outdated =
        draft.files.contains(exportReportFile) ? untouchedExportFiles(request.output) : QStringList();
    outdated.removeIf([&](const QString& path) { return draft.files.contains(path); });
    std::ranges::stable_partition(entries, [](const QString& entry) { return !entry.endsWith(".json"); });
    Status written = replaceEntries(request.output, draft.files, entries);
    if (written) {
        for (const QString& path : outdated) {
            QFile::remove(QDir(request.output).filePath(path));
        }
    }
    return written;
}

/// What was assumed about the source, which the conversion has made fact.
Findings misreadingsOf(const Inspection& source) {
    Findings findings = source.findings;
    findings.removeIf([](const Finding& finding) {
        return finding.rule != rule::packageAssumed && finding.rule != rule::manifestSyntax &&
               finding.rule != rule::manifestField;
    });
    return findings;
}

/// Rewriting a manifest mends its encoding and syntax. These are the reasons left for a runtime to refuse it.
Findings refusalsOfResult(const ConversionRequest& request) {
    return inspect(locationOfEntry(request.target->entryIn(request.output))).runtimeRefusals();
}

Outcome writeConverted(const Inspection& source, const Draft& draft, const ConversionRequest& request) {
    if (const std::optional<Error> obstacle =
            request.force ? std::nullopt : whyInTheWay(source.skin, draft, request)) {
        return Outcome::inTheWay(*obstacle);
    }
    if (const Status kept = checkAnimationIsKept(source.skin, request.output); !kept) {
        return Outcome::notWritten(kept.error());
    }
    if (const Status written = writeDraft(draft, request); !written) {
        return Outcome::notWritten(written.error());
    }
    Outcome outcome{Outcome::Kind::Done, formatText(Tr::tr("Wrote %1."), request.output), describe(draft)};
    outcome.details += creditsChangedBy(request.identity, source.skin.identity);
    outcome.findings =
        copiesSheet(source.skin, *request.target) ? refusalsOfResult(request) : misreadingsOf(source);
    if (!draft.gaps.isEmpty() || !passes(outcome.findings)) {
        outcome.kind = Outcome::Kind::ErrorsFound;
    }
    return outcome;
}

/// Each clip becomes a mode of a sheet in a catalog.
Outcome writeModes(const Skin& skin, const ConversionRequest& request) {
    QList<ModeArt> modes;
    for (Clip clip : skin.clips) {
        clip.steps = atOneRate(clip.steps).steps;
        modes.append({clip.id, {}, clip.fps()});
        for (const Step& step : std::as_const(clip.steps)) {
            modes.last().cells.append(skin.frames[step.frame].pixels());
        }
    }
    const bool isNamedByFile = request.identity.id.isEmpty() && isYamlName(request.output);
    const bool isOwn = !request.ownFiles.value_or(QStringList()).isEmpty();
    return addModesToSheet(modes,
                           {.output = request.output,
                            .id = isNamedByFile ? QString() : overridden(skin.identity, request.identity).id,
                            .kind = skin.kind,
                            .force = request.force || isOwn});
}

} // namespace

Outcome convertSkin(const Inspection& source, const ConversionRequest& request) {
    if (source.skin.isSprite() && request.target->has(Capability::Catalog)) {
        return writeModes(source.skin, request);
    }
    if (const Status named = checkOutputName(request.output, *request.target); !named) {
        return Outcome::notWritten(named.error());
    }
    if (source.skin.medium == Medium::Map) {
        return {Outcome::Kind::Refused,
                errorIn(source.skin.entryPath,
                        Tr::tr("Nothing was written: a Flatland3 sprite has no atlas to convert."))
                    .message};
    }
    const bool keepsSheet = copiesSheet(source.skin, *request.target);
    if (const std::optional<Findings> reasons = keepsSheet ? std::nullopt : whyUncroppable(source)) {
        return {Outcome::Kind::Refused,
                errorIn(source.skin.entryPath,
                        Tr::tr("Not written, because it cannot be cropped into the contract’s frames."))
                    .message,
                {},
                *reasons};
    }
    if (const Status settled = finishInterruptedWrite(request.output); !settled) {
        return Outcome::notWritten(settled.error());
    }
    return writeConverted(
        source,
        request.target->convert(source, overridden(source.skin.identity, request.identity), request.output),
        request);
}

Result<Draft> draftOfConversion(const Inspection& source, const SkinFormat& target) {
    if (!copiesSheet(source.skin, target) && whyUncroppable(source)) {
        return Error{Tr::tr("It cannot be cropped into the contract’s frames. Repair it first.")};
    }
    // A PNG is the soonest encoded.
    return target.convert(source, source.skin.identity, "atlas.png");
}

Outcome convertProject(const BakedProject& source, const ConversionRequest& request) {
    if (!request.target->has(Capability::Layers)) {
        return convertSkin(source, request);
    }
    if (const Status named = checkOutputName(request.output, *request.target); !named) {
        return Outcome::notWritten(named.error());
    }
    if (const std::optional<QString> reason = whyNoProjectFile(source.project)) {
        return {Outcome::Kind::Refused, errorIn(source.skin.entryPath, *reason).message};
    }
    Project project = detached(source.project);
    project.identity = overridden(project.identity, request.identity);
    const Result<QByteArray> bytes = encodeProject(project, QFileInfo(request.output).absoluteDir());
    if (!bytes) {
        return Outcome::notWritten(errorIn(request.output, bytes.error().message));
    }
    const Skin& before = source.hasOwnFile() ? source.skin : source.stored;
    Outcome outcome = writeConverted(
        source, {.files = {{atlasDraftFile, *bytes}}, .omissions = leftOutOfProject(before)}, request);
    if (outcome.didWork() && !isSameFile(source.skin.entryPath, request.output)) {
        std::ignore = forgetExports(request.output);
    }
    return outcome;
}

Outcome exportPackage(const Inspection& source, const ConversionRequest& request) {
    if (source.skin.format == request.target) {
        return Outcome::notWritten(errorIn(
            source.skin.entryPath, Tr::tr("This is a package already. Export takes an atlas or a pet.")));
    }
    Outcome outcome = convertSkin(source, request);
    if (outcome.didWork()) {
        outcome.findings = exportFindings(source);
        if (!passes(outcome.findings)) {
            outcome.kind = Outcome::Kind::ErrorsFound;
            outcome.summary = formatText(
                Tr::tr("Wrote %1. The atlas has errors, and cropping has not mended them."), request.output);
        }
    }
    return outcome;
}

Outcome copyPackage(const Inspection& source, const ConversionRequest& request) {
    Outcome outcome = convertSkin(source, request);
    if (outcome.didWork() && !passes(source.findings)) {
        outcome.kind = Outcome::Kind::ErrorsFound;
        outcome.findings = source.findings;
        outcome.summary = formatText(Tr::tr("Wrote %1, from a package that has errors."), request.output);
    }
    return outcome;
}

} // namespace skinsmith
