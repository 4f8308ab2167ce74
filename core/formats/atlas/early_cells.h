#pragma once

#include "core/image/frame.h"

#include <QList>
#include <QThreadPool>

namespace skinsmith {

/// A decoder uses one core. This cuts and measures an atlas's finished rows on another in the meantime.
class EarlyCells {
public:
    EarlyCells() { m_worker.setMaxThreadCount(1); }

    /// A RowListener.
    void takeRows(const QImage& sheet, int rows);
    /// The cells that are done so far, in reading order. The others are left to be measured on all cores.
    QList<Frame> stop();

private:
    int m_nextTop = 0;
    QList<Frame> m_cells;
    /// Last, so that it has stopped before the cells go.
    QThreadPool m_worker;
};

} // namespace skinsmith
