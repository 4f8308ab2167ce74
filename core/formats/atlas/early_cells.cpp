#include "core/formats/atlas/early_cells.h"

#include "core/base/cores.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"

namespace skinsmith {

void EarlyCells::takeRows(const QImage& sheet, int rows) {
    // The contract is not known yet. If it cuts the sheet in another way, these cells go unused.
    constexpr QSize cell(192, 208);
    constexpr int columns = 8;
    constexpr int mostRows = 11;
    if (sheet.width() != columns * cell.width() || sheet.height() > mostRows * cell.height()) {
        return;
    }
    for (; m_nextTop + cell.height() <= rows; m_nextTop += cell.height()) {
        for (int column = 0; column < columns; ++column) {
            const auto work = [this, measures = !leavesOutSlowRules(),
                               pixels = sharedCrop(sheet, {{column * cell.width(), m_nextTop}, cell})] {
                const Frame& frame = m_cells.emplaceBack(pixels);
                for (const CheckedRule& each : checkedRules()) {
                    if (measures && each.checks.measure != nullptr && frame.metrics().visible.count > 0) {
                        each.checks.measure(frame);
                    }
                }
            };
            if (staysOnOneCore()) {
                work();
            } else {
                m_worker.start(work);
            }
        }
    }
}

QList<Frame> EarlyCells::stop() {
    m_worker.clear();
    m_worker.waitForDone();
    return m_cells;
}

} // namespace skinsmith
