#pragma once

#include "core/data/data_node.h"
#include "core/files/file_set.h"
#include "core/formats/skin_files.h"
#include "core/formats/skin_format.h"
#include "core/model/inspection.h"

namespace skinsmith {

/// Something of the source that the result does not have.
struct Omission {
    enum class Kind { Clip, Cell, Frames, Timing, Keys, File };

    Kind kind = Kind::Clip;
    /// A clip, a key or a file; never translated.
    QString name;
    QString explanation;
};

/// A skin in some format, still in memory.
struct Draft {
    FileSet files;
    QList<Omission> omissions;
    /// Cells that had to be left empty, because no frame is ever invented.
    QStringList gaps;
    /// Anything else that the user should look at.
    QStringList remarks;
};

/// The one file of an atlas has this name in its draft.
constexpr const char* atlasDraftFile = "atlas";
constexpr const char* exportReportFile = "export-report.json";

/// Whether converting to `target` copies the sheet whole, so that it need not be croppable.
bool copiesSheet(const Skin& skin, const SkinFormat& target);
/// Nothing if the skin can be drafted; otherwise the findings that say why its frames cannot be cropped.
std::optional<Findings> whyUncroppable(const Inspection& source);

/// An atlas's findings as they bear on a package cropped from it: a version 2 sheet's size does not.
Findings exportFindings(const Inspection& source);

/// Names what is in a pet's or package's folder and not among `carried`.
QList<Omission> filesLeftBehind(const Skin& skin, const QStringList& carried);

/// Names each of these images that is animated, since encoding it again keeps only its first frame.
QList<Omission> animationsLeftBehind(const SkinFiles& encodedAgain);
/// Fails if `output` is one of the skin's own animated images. Not even forcing should flatten that.
Status checkAnimationIsKept(const Skin& skin, const QString& output);
/// Names the sidecar if it holds a review, which no conversion carries.
QList<Omission> reviewLeftBehind(const Skin& skin);
/// Names the manifest's top-level keys that are not among `carried`.
QList<Omission> keysLeftBehind(const Skin& skin, const QStringList& carried);

/// The skin's own manifest; an empty set of keys when it has none.
DataNode manifestDataOf(const Skin& skin);

/// A manifest's `frame` key.
DataNode frameBlockOf(const Contract& contract);

/// SHA-256 by path.
DataNode hashesOf(const FileSet& files);

/// A line for each remark, gap and omission.
QStringList describe(const Draft& draft);

} // namespace skinsmith
