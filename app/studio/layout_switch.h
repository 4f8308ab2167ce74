#pragma once

#include <QWidget>

class QMenuBar;
class QToolButton;

namespace skinsmith {

/// Buttons for the window's layouts, beside the menus. Where those leave too little room, it is one button
/// with a list.
class LayoutSwitch : public QWidget {
    Q_OBJECT

public:
    /// It is to be put in the corner of `menus`.
    LayoutSwitch(const QList<QAction*>& layouts, QMenuBar& menus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMenuBar& m_menus;
    QWidget* m_buttons;
    QToolButton* m_list;
};

} // namespace skinsmith
