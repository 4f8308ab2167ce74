#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace skinsmith {

/// Outlines a view or a list that is reached with Tab. Buttons and fields show their focus through the style
/// sheet.
class FocusRing : public QObject {
    Q_OBJECT

public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> m_ring;
};

} // namespace skinsmith
