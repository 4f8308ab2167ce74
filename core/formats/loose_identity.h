#pragma once

#include "core/data/data_node.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Whether two names of an author or a licence differ only in spelling, as "MIT" and "MIT License" do.
bool saySame(const QString& one, const QString& other);

/// What a manifest says about its skin under the keys that people commonly use, where that is plain text.
SkinIdentity guessIdentity(const DataNode& root);

/// The keys that the guess took something from.
QStringList keysGuessedFrom(const DataNode& root);

} // namespace skinsmith
