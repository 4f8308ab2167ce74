#pragma once

#include <QObject>

namespace skinsmith {

/// Keeps the wheel from changing a list, a number or a slider that the pointer only passes over. The panel
/// around it scrolls instead, unless the control has the focus.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace skinsmith
