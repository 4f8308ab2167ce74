#pragma once

#include "core/base/read_failure.h"
#include "core/data/data_node.h"

#include <optional>

namespace skinsmith {

struct JsonDocument {
    /// As much as could be understood, even when there is a failure.
    DataNode root;
    bool hasByteOrderMark = false;
    /// The first thing that a strict parser refuses.
    std::optional<ReadFailure> failure;
    /// False when the text broke off, so that a missing key may only be unread.
    bool complete = true;
};

/// Parses strictly, then reads past UTF-16, comments and trailing commas, whose meaning is clear.
JsonDocument parseJson(const QByteArray& bytes);

/// For Skinsmith's own files: any failure is an error.
ReadResult<DataNode> readJsonFile(const QString& path);

} // namespace skinsmith
