#include "core/packaging/check.h"

#include "core/base/text.h"
#include "core/formats/package/package_format.h"
#include "core/formats/package/package_rules.h"
#include "core/packaging/receipt.h"

#include <QDir>

namespace skinsmith {
namespace {

/// The source files that are new, gone or different since the receipt.
QStringList changedSources(const BuildPlan& plan, const Receipt& receipt) {
    QStringList paths = plan.inputs.keys() + receipt.sources.keys();
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) {
        return plan.inputs.contains(path) && receipt.sources.value(path) == sha256Of(plan.inputs[path]);
    });
    return paths;
}

QString changedText(const QStringList& sources) {
    return formatText(Tr::tr("changed since the build: %1"), sources.join(", "));
}

std::optional<QString> whyStale(const BuildPlan& plan, const Artifact& artifact, const Receipt& receipt,
                                QStringList changed) {
    if (!receipt.outputs.contains(artifact.path)) {
        return Tr::tr("the last build has no record of it");
    }
    changed.removeIf([&](const QString& source) { return !artifact.inputs.contains(source); });
    if (!changed.isEmpty()) {
        return changedText(changed);
    }
    if (sha256OfFile(QDir(plan.root).filePath(artifact.path)) != receipt.outputs[artifact.path]) {
        return Tr::tr("it is not the file that was built");
    }
    return std::nullopt;
}

QString displayName(Discrepancy::Kind kind) {
    switch (kind) {
    case Discrepancy::Kind::Missing: return Tr::tr("missing");
    case Discrepancy::Kind::Stale: return Tr::tr("stale");
    case Discrepancy::Kind::Unexpected: break;
    }
    return Tr::tr("unexpected");
}

} // namespace

QList<Discrepancy> discrepanciesOf(const BuildPlan& plan) {
    using enum Discrepancy::Kind;
    const Result<Receipt> read = readReceipt(plan.root);
    const Receipt receipt = read ? *read : Receipt();
    const QStringList changed = changedSources(plan, receipt);
    QStringList onDisk = filesInArtifactFolders(plan.root);
    QList<Discrepancy> found;

    if (!onDisk.removeOne(receiptPath)) {
        found.append({Missing, receiptPath});
    } else if (!read || !changed.isEmpty()) {
        found.append({Stale, receiptPath, read ? changedText(changed) : read.error().message});
    }
    for (const Artifact& artifact : plan.artifacts) {
        if (!onDisk.removeOne(artifact.path)) {
            found.append({Missing, artifact.path});
        } else if (const std::optional<QString> why = whyStale(plan, artifact, receipt, changed)) {
            found.append({Stale, artifact.path, *why});
        }
    }
    // While part of the source cannot be read, there is no telling what it still makes.
    const bool isUnreadable = std::ranges::any_of(plan.source.findings, isMandatory, &Finding::rule);
    for (const QString& file : std::as_const(onDisk)) {
        if (!receipt.outputs.contains(file)) {
            found.append({Unexpected, file, Tr::tr("no build made it")});
        } else if (isUnreadable) {
            found.append({Stale, file, Tr::tr("its source cannot be read")});
        } else {
            found.append({Unexpected, file, Tr::tr("the source no longer makes it")});
        }
    }
    std::ranges::sort(found, {}, &Discrepancy::path);
    return found;
}

Outcome checkArtifacts(const QString& path, const Contract& contract) {
    const Result<BuildPlan> plan = planBuild(path, contract);
    if (!plan) {
        return Outcome::notWritten(plan.error());
    }
    const QList<Discrepancy> found = discrepanciesOf(*plan);
    if (found.isEmpty()) {
        return {Outcome::Kind::Done, formatText(Tr::tr("%1 is current."), plan->root)};
    }
    const Inspection& source = plan->source;
    const bool isForeign = packageOf(source.skin)->dialect != Package::Dialect::Own;
    const QString summary = passes(source.findings) && !isForeign
                                ? Tr::tr("%1 is not current. Build it.")
                                : Tr::tr("%1 is not current, and its source cannot be built as it is.");
    Outcome outcome{Outcome::Kind::ErrorsFound, formatText(summary, plan->root)};
    for (const Discrepancy& entry : found) {
        const QString line = formatText("%1 %2", displayName(entry.kind).leftJustified(10), entry.path);
        outcome.details.append(entry.reason.isEmpty() ? line : formatText("%1 (%2)", line, entry.reason));
    }
    std::ranges::copy_if(source.findings, std::back_inserter(outcome.findings), [](const Finding& finding) {
        return finding.severity == Severity::Error || finding.rule == rule::packageAssumed;
    });
    return outcome;
}

} // namespace skinsmith
