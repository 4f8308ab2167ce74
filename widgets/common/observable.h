#pragma once

#include <QObject>

namespace skinsmith {

class ChangeNotifier : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void changed();
};

/// A value that menus, buttons and views share, so that none of them has to know the others.
template <typename Value>
class Observable : public ChangeNotifier {
public:
    using ChangeNotifier::ChangeNotifier;

    const Value& value() const { return m_value; }

    void set(const Value& value) {
        if (value != m_value) {
            m_value = value;
            emit changed();
        }
    }

    template <typename Edit>
    void edit(const Edit& change) {
        Value edited = m_value;
        change(edited);
        set(edited);
    }

private:
    Value m_value{};
};

/// Calls `show` now, and whenever the signal comes for as long as `receiver` lives.
template <typename Sender, typename Signal, typename Show>
void follow(const Sender& sender, Signal signal, const QObject* receiver, const Show& show) {
    QObject::connect(&sender, signal, receiver, show);
    show();
}

} // namespace skinsmith
