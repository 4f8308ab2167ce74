#pragma once

#include "core/contracts/contract.h"
#include "core/image/image_reader.h"
#include "core/model/fault.h"

namespace skinsmith {

namespace rule {
extern const Rule fileFormat;
extern const Rule atlasSize;
extern const Rule atlasVersion;
} // namespace rule

/// file.format alone.
std::optional<Fault> checkImageFormat(const ImageHeader& header, const QString& file,
                                      const Contract& contract);
/// file.format and file.alpha.
Faults checkImageFile(const DecodedImage& image, const QString& file, const Contract& contract);

} // namespace skinsmith
