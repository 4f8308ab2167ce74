#pragma once

#include "widgets/common/observable.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

/// Two-way links between a control and one part of an Observable. `part` takes the value, const or not,
/// and returns a reference into it.
namespace skinsmith {

template <typename Value, typename Part>
QAction* bindToggle(QAction* action, Observable<Value>& source, Part part) {
    action->setCheckable(true);
    follow(source, &ChangeNotifier::changed, action,
           [=, &source] { action->setChecked(part(source.value())); });
    QObject::connect(action, &QAction::triggered, &source,
                     [=, &source](bool on) { source.edit([&](Value& value) { part(value) = on; }); });
    return action;
}

template <typename Value, typename Part>
QCheckBox* boundCheckBox(const QString& text, Observable<Value>& source, Part part) {
    auto* box = new QCheckBox(text);
    follow(source, &ChangeNotifier::changed, box, [=, &source] { box->setChecked(part(source.value())); });
    QObject::connect(box, &QCheckBox::clicked, &source,
                     [=, &source](bool on) { source.edit([&](Value& value) { part(value) = on; }); });
    return box;
}

template <typename Value, typename Part>
QSpinBox* boundSpinBox(const QString& accessibleName, int lowest, int highest, const QString& suffix,
                       Observable<Value>& source, Part part) {
    auto* spin = new QSpinBox;
    spin->setAccessibleName(accessibleName);
    spin->setRange(lowest, highest);
    spin->setSuffix(suffix);
    follow(source, &ChangeNotifier::changed, spin, [=, &source] {
        if (spin->value() != part(source.value())) {
            const QSignalBlocker blocker(spin);
            spin->setValue(part(source.value()));
        }
    });
    QObject::connect(spin, &QSpinBox::valueChanged, &source,
                     [=, &source](int number) { source.edit([&](Value& value) { part(value) = number; }); });
    return spin;
}

template <typename Choice>
using Choices = QList<std::pair<Choice, QString>>;

template <typename Value, typename Choice, typename Part>
QComboBox* boundComboBox(const Choices<Choice>& choices, Observable<Value>& source, Part part) {
    auto* box = new QComboBox;
    for (const auto& choice : choices) {
        box->addItem(choice.second);
    }
    follow(source, &ChangeNotifier::changed, box, [=, &source] {
        const auto found =
            std::ranges::find(choices, part(source.value()), &std::pair<Choice, QString>::first);
        box->setCurrentIndex(static_cast<int>(found - choices.begin()));
    });
    QObject::connect(box, &QComboBox::activated, &source, [=, &source](int index) {
        source.edit([&](Value& value) { part(value) = choices[index].first; });
    });
    return box;
}

} // namespace skinsmith
