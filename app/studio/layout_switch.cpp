#include "app/studio/layout_switch.h"

#include "widgets/common/controls.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QMenuBar>
#include <QToolButton>

namespace skinsmith {

LayoutSwitch::LayoutSwitch(const QList<QAction*>& layouts, QMenuBar& menus)
    : m_menus(menus), m_buttons(new QWidget), m_list(new QToolButton) {
    QHBoxLayout* row = makeRow({}, 0);
    for (QAction* layout : layouts) {
        row->addWidget(makeToolButton(layout, Qt::ToolButtonTextOnly));
        const auto nameIfChosen = [this, layout] {
            if (layout->isChecked()) {
                m_list->setText(layout->iconText());
            }
        };
        connect(layout, &QAction::toggled, this, nameIfChosen);
        nameIfChosen();
    }
    m_buttons->setLayout(row);
    m_list->setMenu(new QMenu(m_list));
    m_list->menu()->addActions(layouts);
    m_list->setPopupMode(QToolButton::InstantPopup);
    m_list->setAccessibleName(tr("Layout"));
    m_list->hide();
    setLayout(makeRow({m_buttons, m_list}, 0));
    menus.installEventFilter(this);
}

bool LayoutSwitch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::ActionChanged) {
        // The bar goes by what it is about to be told, so this waits until it has been.
        QMetaObject::invokeMethod(
            this,
            [this] {
                const bool hasRoom =
                    m_menus.sizeHint().width() - sizeHint().width() + m_buttons->sizeHint().width() <=
                    m_menus.width();
                if (hasRoom == m_buttons->isHidden()) {
                    m_buttons->setVisible(hasRoom);
                    m_list->setVisible(!hasRoom);
                    updateGeometry();
                    // A menu bar lays its corner out again only when it is given one.
                    m_menus.setCornerWidget(m_menus.cornerWidget());
                }
            },
            Qt::QueuedConnection);
    }
    return false;
}

} // namespace skinsmith
