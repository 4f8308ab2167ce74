#include "core/formats/packed_sheet/sheet_names.h"

#include <QRegularExpression>
#include <QSet>

namespace skinsmith {

namespace {

/// The longest that is listed wins, since one layer's name may be part of another's.
QString layerInName(const QString& name, const QStringList& layers) {
    static const QRegularExpression usual(R"(^.* \((.+)\)(?: #.*?)?(?: \d+)?\.ase(?:prite)?$)");
    QString found = usual.match(name).captured(1);
    for (const QString& layer : layers) {
        if (layer.size() > found.size() && name.contains('(' + layer + ')')) {
            found = layer;
        }
    }
    return found;
}

} // namespace

QList<SheetName> parseSheetNames(const QStringList& names, const QStringList& layers) {
    static const QRegularExpression numbered(R"(^(.*\D)?(\d{1,9})\D*$)");
    static const QRegularExpression extension(R"(\.[A-Za-z]+$)");
    static const QRegularExpression ending(R"([-_./ (]*(?:frame[-_ ]*)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    QList<SheetName> parsed;
    QSet<QString> found;
    for (const QString& name : names) {
        SheetName own{.layer = layerInName(name, layers),
                      .isFromAseprite = name.endsWith(".aseprite") || name.endsWith(".ase")};
        own.frame = own.layer.isEmpty() ? name : QString(name).remove('(' + own.layer + ')');
        const QRegularExpressionMatch match = numbered.match(own.frame);
        own.stem =
            (match.hasMatch() ? match.captured(1) : QString(own.frame).remove(extension)).remove(ending);
        own.number = match.hasMatch() ? std::optional(match.captured(2).toInt()) : std::nullopt;
        found.insert(own.layer);
        parsed.append(own);
    }
    // Brackets that are the same in every name belong to the title.
    for (SheetName& own : parsed) {
        if (found.size() <= 1) {
            own.layer.clear();
        }
    }
    return parsed;
}

} // namespace skinsmith
