#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace skinsmith {

/// What the name of an entry in a JSON sheet says, such as “pet (head) 3.aseprite” or “walk/0003.png”.
struct SheetName {
    /// Empty unless Aseprite split the layers.
    QString layer;
    /// The name without its layer. The entries that make up one frame share it.
    QString frame;
    /// What comes before its number.
    QString stem;
    std::optional<int> number;
    /// It has the form that Aseprite gives, where frames count from 0.
    bool isFromAseprite = false;
};

/// `layers` are those that the sheet lists, if it does.
QList<SheetName> parseSheetNames(const QStringList& names, const QStringList& layers);

} // namespace skinsmith
