#pragma once

#include <QRectF>
#include <QString>
#include <QStringList>

class QPainter;

namespace skinsmith {

struct StageWords {
    QString title;
    QString name;
    QString state;
    QString status;
};

/// The UI layer: a title plate, and a bar with the name, state and status. Empty words leave no trace.
void paintStageUi(QPainter& painter, const StageWords& words);

struct NameTag {
    QString name;
    QRectF room;
};

/// A long name gets smaller letters.
void paintNameTags(QPainter& painter, const QList<NameTag>& tags);

/// Where each is written. One that is empty has a box too, so that it can be typed in.
struct WordBoxes {
    QRectF title;
    QRectF name;
    QRectF state;
    QRectF status;
};

WordBoxes wordBoxesOf(const StageWords& words);

/// Of words that are cut short, and of letters that no font has.
QStringList wordWarningsOf(const StageWords& words);

} // namespace skinsmith
