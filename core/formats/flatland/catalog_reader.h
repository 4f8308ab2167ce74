#pragma once

#include "core/formats/flatland/catalog.h"

namespace skinsmith {

/// Reads the manifest in `root` and every sheet's YAML, but no pixels. The content is that in `contentPath`,
/// or else wherever the catalog's sidecar says. Bad input is a fault of its own sheet, and hides no other.
Catalog readCatalog(const QString& root, const QString& contentPath = {});

/// The catalog around a sheet's YAML, which has that sheet whatever state it is in. For a sheet that lies in
/// no catalog, it has no other.
Catalog readCatalogOfSheet(const QString& path, const QString& contentPath = {});

} // namespace skinsmith
