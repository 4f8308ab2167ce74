#include "widgets/commands/action_registry.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QSettings>
#include <QShortcut>

namespace skinsmith {

namespace {

QString settingOf(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

void setKeys(QAction& action, const QList<QKeySequence>& keys) {
    const auto suffix = [&] {
        return action.shortcut().isEmpty() ? QString() : formatText("  (%1)", keysText(action));
    };
    QString tip = action.toolTip();
    const QString old = suffix();
    action.setShortcuts(keys);
    if (!old.isEmpty()) {
        action.setToolTip(tip.replace(old, suffix()));
    }
}

void setAndStoreKeys(const RegisteredCommand& command, const QList<QKeySequence>& keys) {
    setKeys(*command.action, keys);
    QSettings settings;
    keys == command.usualKeys
        ? settings.remove(settingOf(*command.action))
        : settings.setValue(settingOf(*command.action), QKeySequence::listToString(keys));
}

} // namespace

QString RegisteredCommand::title() const {
    return formatText("%1 › %2", menu, withoutMnemonic(action->text()));
}

bool RegisteredCommand::matches(const QString& words) const {
    const QString text = QStringList{menu, usualText, keysText(*action), action->objectName()}.join(' ');
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool RegisteredCommand::isNamed(const QString& words) const {
    return usualText.startsWith(words.simplified(), Qt::CaseInsensitive);
}

void ActionRegistry::addActionsOf(const QObject& owner) {
    for (QObject* child : owner.children()) {
        if (auto* action = qobject_cast<QAction*>(child);
            action != nullptr && !action->objectName().isEmpty()) {
            m_actions.insert(action->objectName(), action);
        }
        addActionsOf(*child);
    }
}

void ActionRegistry::addSubmenu(const QString& id, const QMenu& menu) {
    m_actions.insert(id, menu.menuAction());
}

QAction* ActionRegistry::operator[](const QString& id) const {
    if (!m_actions.contains(id)) {
        qFatal("No action has the id %s", qUtf8Printable(id));
    }
    return m_actions[id];
}

QList<QAction*> ActionRegistry::inSections(const QList<QStringList>& sections) const {
    QList<QAction*> actions;
    for (const QStringList& ids : sections) {
        if (!actions.isEmpty()) {
            actions.append(nullptr);
        }
        for (const QString& id : ids) {
            actions.append((*this)[id]);
        }
    }
    return actions;
}

void ActionRegistry::listCommandsOf(const QMenuBar& menus) {
    for (const QAction* top : menus.actions()) {
        addMenu(*top->menu(), withoutMnemonic(top->text()));
    }
    const QSettings settings;
    for (const RegisteredCommand& command : std::as_const(m_commands)) {
        if (const QVariant stored = settings.value(settingOf(*command.action)); stored.isValid()) {
            QList<QKeySequence> keys = QKeySequence::listFromString(stored.toString());
            keys.removeAll(QKeySequence());
            if (std::ranges::none_of(
                    keys, [](const QKeySequence& each) { return each[0].key() == Qt::Key_unknown; })) {
                setKeys(*command.action, keys);
            }
        }
    }
}

QStringList ActionRegistry::bind(qsizetype command, const QKeySequence& keys) {
    return assign(command, keys.isEmpty() ? QList<QKeySequence>() : QList{keys});
}

QStringList ActionRegistry::restore(qsizetype command) {
    return assign(command, m_commands[command].usualKeys);
}

void ActionRegistry::restoreAll() {
    for (const RegisteredCommand& command : std::as_const(m_commands)) {
        setAndStoreKeys(command, command.usualKeys);
    }
}

bool ActionRegistry::isReserved(const QKeySequence& keys) const {
    return std::ranges::count(m_window.findChildren<QShortcut*>(), keys, &QShortcut::key) > 0;
}

void ActionRegistry::addMenu(const QMenu& menu, const QString& path) {
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            addMenu(*action->menu(), formatText("%1 › %2", path, withoutMnemonic(action->text())));
        } else if (!action->objectName().isEmpty() &&
                   std::ranges::count(m_commands, action, &RegisteredCommand::action) == 0) {
            m_commands.append({action, path, action->shortcuts(), withoutMnemonic(action->text())});
        }
    }
}

QStringList ActionRegistry::assign(qsizetype command, const QList<QKeySequence>& keys) {
    const RegisteredCommand& taker = m_commands[command];
    QStringList losers;
    for (const RegisteredCommand& other : std::as_const(m_commands)) {
        QList<QKeySequence> kept = other.action->shortcuts();
        // Some share a key from the start, since they are never enabled together.
        const auto clashes = [&](const QKeySequence& each) {
            return keys.contains(each) && !(taker.usualKeys.contains(each) && other.usualKeys.contains(each));
        };
        if (&other != &taker && kept.removeIf(clashes) > 0) {
            setAndStoreKeys(other, kept);
            losers.append(other.title());
        }
    }
    setAndStoreKeys(taker, keys);
    return losers;
}

QString keysText(const QAction& action) {
    return action.shortcut().toString(QKeySequence::NativeText);
}

} // namespace skinsmith
