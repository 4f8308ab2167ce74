#pragma once

#include <QString>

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

} // namespace skinsmith
