#pragma once

#include <QAction>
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

/// Every command of a menu bar, and the keys that the user has given them, which are kept in the settings.
class ActionRegistry {
public:
    /// Applies the stored keys.
    explicit ActionRegistry(const QMenuBar& menus);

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
    QList<RegisteredCommand> m_commands;
};

QString keysText(const QAction& action);

} // namespace skinsmith
