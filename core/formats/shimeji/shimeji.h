#pragma once

#include "core/formats/layered/tagged_frames.h"

/// The image sets of the desktop mascot Shimeji, in English or in Japanese.
namespace skinsmith {

struct ShimejiAction {
    QString name;
    /// The action of a skin that it stands for; empty for none.
    QString meaning;
    QList<Animation::Picture> pictures;
};

struct ShimejiSet {
    QList<ShimejiAction> actions;
    QStringList files;
    QStringList remarks;
};

/// The path of the set's actions.xml, if the folder holds a set.
std::optional<QString> shimejiActionsIn(const QString& folder);

/// Of a set with several characters, it reads the first.
Result<ShimejiSet> readShimeji(const QString& actionsPath);

} // namespace skinsmith
