#include "widgets/packaging/loading_dialog.h"

#include <QHeaderView>
#include <QTableWidget>

namespace skinsmith {

LoadingDialog::LoadingDialog(const QString& title, const QList<Loading>& rows, QWidget* parent)
    : FormDialog(title,
                 tr("This was read from each program’s source, and none was run. Exporting from here mends "
                    "what it can, in a copy."),
                 tr("Export a Pet…"), parent) {
    auto* table = new QTableWidget(static_cast<int>(rows.size()), 3);
    table->setAccessibleName(title);
    table->setHorizontalHeaderLabels({tr("Where"), tr("Loads"), tr("What stops it, and the fix")});
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(2 * table->fontMetrics().height());
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    for (int row = 0; const Loading& each : rows) {
        table->setItem(row, 0, new QTableWidgetItem(each.runtime));
        table->setItem(row, 1, new QTableWidgetItem(each.stops.isEmpty() ? tr("✓ Yes") : tr("✗ No")));
        table->setItem(row++, 2, new QTableWidgetItem(each.stops.join('\n')));
    }
    table->setMinimumSize(760, 300);
    addBody(table, 1);
}

} // namespace skinsmith
