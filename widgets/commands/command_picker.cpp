#include "widgets/commands/command_picker.h"

#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace skinsmith {

CommandPicker::CommandPicker(const ActionRegistry& list, Offers offers, QWidget* parent)
    : QWidget(parent),
      m_list(list),
      m_offers(offers),
      m_search(makeSearchField(tr("Find a command"), tr("Find a command"), {})),
      m_rows(new QTreeWidget) {
    m_rows->setAccessibleName(tr("Commands"));
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    column->addWidget(m_search);
    column->addWidget(m_rows);
    setFocusProxy(m_search);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_rows->clear();
        refresh();
    });
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &CommandPicker::choiceChanged);
    connect(m_rows, &QTreeWidget::itemActivated, this, &CommandPicker::activated);
    refresh();
}

std::optional<qsizetype> CommandPicker::chosen() const {
    const QTreeWidgetItem* row = m_rows->currentItem();
    return row != nullptr ? std::optional<qsizetype>(row->data(0, Qt::UserRole).toInt()) : std::nullopt;
}

void CommandPicker::refresh() {
    const std::optional<qsizetype> before = chosen();
    m_rows->clear();
    QList<int> order(m_list.commands().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(
        order, [this](int index) { return m_list.commands()[index].isNamed(m_search->text()); });
    for (const int index : std::as_const(order)) {
        const RegisteredCommand& command = m_list.commands()[index];
        if (command.action->text().isEmpty() ||
            (m_offers == Offers::Enabled && !command.action->isEnabled()) ||
            (index != before && !command.matches(m_search->text()))) {
            continue;
        }
        auto* row = new QTreeWidgetItem(m_rows, {command.title(), keysText(*command.action)});
        row->setData(0, Qt::UserRole, index);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (index == before || m_rows->currentItem() == nullptr) {
            m_rows->setCurrentItem(row);
        }
    }
}

bool CommandPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit activated();
        return true;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(m_rows, event);
        return true;
    }
    return false;
}

} // namespace skinsmith
