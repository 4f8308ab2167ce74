#pragma once

#include "core/data/data_node.h"
#include "core/edit/document.h"

namespace skinsmith {

/// A skin as some change would leave it, with what is to be said about that. Making one changes nothing.
struct Repair {
    Inspection after;
    QStringList done;
    /// What it could not do.
    QStringList undone;
};

/// The skin with these files in place of its own, judged again.
Inspection withFiles(const Inspection& inspection, const SkinFiles& files);
Inspection withFrames(const Inspection& inspection, const FrameChanges& frames);
Inspection withProject(const Inspection& inspection, const Project& project);
/// A project remembers the contract that it was fitted to.
Inspection withContractKept(const Inspection& inspection);
/// `change` is made to the manifest's text in place.
Inspection withManifest(const Inspection& inspection, const std::function<void(DataNode&)>& change);
/// With another picture as its sheet. `change` is made to the manifest that names it, if there is one.
Inspection withSheet(const Inspection& inspection, const QImage& sheet,
                     const std::function<void(DataNode&)>& change);

bool changesAnything(const Inspection& before, const Repair& repair);

/// Writes the repaired skin to a new place, or with `force` over its source; and says what errors it still
/// has.
Outcome writeRepair(const Inspection& before, const Repair& repair, const QString& output, bool force);

} // namespace skinsmith
