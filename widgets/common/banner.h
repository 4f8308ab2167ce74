#pragma once

#include <QFrame>

class QLabel;

namespace skinsmith {

/// Says why something failed, without stopping the user. Hidden until it has a message.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void showMessage(const QString& message);
    QString message() const;

private:
    QLabel* m_label;
};

} // namespace skinsmith
