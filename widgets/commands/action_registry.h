#pragma once

#include <QAction>
#include <QHash>
#include <QMenuBar>

namespace skinsmith {

/// A menu entry, as the palette and the shortcut editor list it.
struct RegisteredCommand {
    QAction* action = nullptr;
    QString menu;
    QList<QKeySequence> usualKeys;
    /// Its text when it was listed. Undo's goes on to name a step, which is not what a search means.
    QString usualText;

    /// "File › Open…"
    QString title() const;
    /// Whether each word is in its title, its keys or its id.
    bool matches(const QString& words) const;
    /// Whether its own name starts with these words, which puts it before the other matches.
    bool isNamed(const QString& words) const;
};

/// A window's actions by their ids. Menus and buttons take theirs from here, and the palette and the shortcut
/// editor list its commands. The keys that the user has given them are kept in the settings.
class ActionRegistry {
public:
    explicit ActionRegistry(const QWidget& window) : m_window(window) {}

    /// Registers each action with an id that `owner` has, however deep.
    void addActionsOf(const QObject& owner);
    void addSubmenu(const QString& id, const QMenu& menu);

    /// An id that is not registered is a programming error.
    QAction* operator[](const QString& id) const;
    /// With null, for a separator, between one section and the next.
    QList<QAction*> inSections(const QList<QStringList>& sections) const;

    /// Makes a command of each action in the menus, and applies its stored keys.
    void listCommandsOf(const QMenuBar& menus);

    const QList<RegisteredCommand>& commands() const { return m_commands; }
    /// Other commands lose these keys; it gives their titles.
    QStringList bind(qsizetype command, const QKeySequence& keys);
    QStringList restore(qsizetype command);
    void restoreAll();
    /// Whether a view has these keys for itself.
    bool isReserved(const QKeySequence& keys) const;

private:
    void addMenu(const QMenu& menu, const QString& path);
    QStringList assign(qsizetype command, const QList<QKeySequence>& keys);

    const QWidget& m_window;
    QHash<QString, QAction*> m_actions;
    QList<RegisteredCommand> m_commands;
};

QString keysText(const QAction& action);

} // namespace skinsmith
