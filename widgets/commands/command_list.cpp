#include "widgets/commands/command_list.h"

#include "core/support/text.h"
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
        return action.shortcut().isEmpty() ? QString() : fill("  (%1)", keysText(action));
    };
    QString tip = action.toolTip();
    const QString old = suffix();
    action.setShortcuts(keys);
    if (!old.isEmpty()) {
        action.setToolTip(tip.replace(old, suffix()));
    }
}

void setAndStoreKeys(const ListedCommand& command, const QList<QKeySequence>& keys) {
    setKeys(*command.action, keys);
    QSettings settings;
    keys == command.usualKeys
        ? settings.remove(settingOf(*command.action))
        : settings.setValue(settingOf(*command.action), QKeySequence::listToString(keys));
}

} // namespace

QString ListedCommand::title() const {
    return fill("%1 › %2", menu, withoutMnemonic(action->text()));
}

bool ListedCommand::matches(const QString& words) const {
    const QString text = QStringList{menu, usualText, keysText(*action), action->objectName()}.join(' ');
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool ListedCommand::isNamed(const QString& words) const {
    return usualText.startsWith(words.simplified(), Qt::CaseInsensitive);
}

CommandList::CommandList(const QMenuBar& menus) : m_window(*menus.window()) {
    for (const QAction* top : menus.actions()) {
        addMenu(*top->menu(), withoutMnemonic(top->text()));
    }
    const QSettings settings;
    for (const ListedCommand& command : std::as_const(m_commands)) {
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

QStringList CommandList::bind(qsizetype command, const QKeySequence& keys) {
    return assign(command, keys.isEmpty() ? QList<QKeySequence>() : QList{keys});
}

QStringList CommandList::restore(qsizetype command) {
    return assign(command, m_commands[command].usualKeys);
}

void CommandList::restoreAll() {
    for (const ListedCommand& command : std::as_const(m_commands)) {
        setAndStoreKeys(command, command.usualKeys);
    }
}

bool CommandList::isReserved(const QKeySequence& keys) const {
    return std::ranges::count(m_window.findChildren<QShortcut*>(), keys, &QShortcut::key) > 0;
}

void CommandList::addMenu(const QMenu& menu, const QString& path) {
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            addMenu(*action->menu(), fill("%1 › %2", path, withoutMnemonic(action->text())));
        } else if (!action->objectName().isEmpty() &&
                   std::ranges::count(m_commands, action, &ListedCommand::action) == 0) {
            m_commands.append({action, path, action->shortcuts(), withoutMnemonic(action->text())});
        }
    }
}

QStringList CommandList::assign(qsizetype command, const QList<QKeySequence>& keys) {
    const ListedCommand& taker = m_commands[command];
    QStringList losers;
    for (const ListedCommand& other : std::as_const(m_commands)) {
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
