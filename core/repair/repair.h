#pragma once

#include "core/bake/baked_project.h"
#include "core/data/data_node.h"
#include "core/model/outcome.h"

#include <functional>

namespace skinsmith {

/// A project as some change would leave it, with what is to be said about that. Making one changes nothing.
struct Repair {
    BakedProject after;
    QStringList done;
    /// What it could not do.
    QStringList undone;
    /// `undone` says why the art that it was made from was probably misread.
    bool isLikelyWrong = false;
};

/// A project remembers the contract that it was fitted to.
BakedProject withContractKept(const BakedProject& baked);
/// `change` is made to the manifest's text in place.
BakedProject withManifest(const BakedProject& baked, const std::function<void(DataNode&)>& change);
/// `project`, kept in a sheet of another size. `change` is made to the manifest that names the sheet, if
/// there is one.
BakedProject withSheetOfSize(const BakedProject& baked, const Project& project, QSize size,
                             const std::function<void(DataNode&)>& change);

inline bool changesAnything(const BakedProject& before, const Repair& repair) {
    return repair.after.project != before.project;
}

} // namespace skinsmith
