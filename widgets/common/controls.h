#pragma once

#include "core/render/glyphs.h"

#include <QKeySequence>

class QAbstractItemDelegate;
class QAbstractItemView;
class QAction;
class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLayout;
class QLineEdit;
class QListView;
class QMenu;
class QToolButton;
class QVBoxLayout;
class QWidget;

/// The small parts that panels are made of, so that they all look and behave alike.
namespace skinsmith {

/// Its tooltip names its shortcut. A user's own shortcut is stored under `id`, so that must never change.
QAction* makeAction(QObject* parent, const QString& id, const QString& text,
                    std::optional<Glyph> glyph = std::nullopt, const QKeySequence& shortcut = {});

/// Chinese puts it in brackets after the words, where Qt would leave it.
QString withoutMnemonic(QString text);
/// Disables it, with the reason as its tooltip; or enables it when there is none.
void setUnavailable(QAction* action, const std::optional<QString>& reason);
void setUnavailable(QWidget* field, const std::optional<QString>& reason);

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

enum class LabelLook { Normal, Quiet, Heading, Title };

/// Never reads its text as markup.
QLabel* makeLabel(const QString& text = {}, LabelLook look = LabelLook::Normal);

/// Null is a separator. A disabled entry's tooltip shows, since it has the reason.
void fillMenu(QMenu* menu, const QList<QAction*>& actions);
void addContextMenu(QWidget* widget, const QList<QAction*>& actions);

QLineEdit* makeSearchField(const QString& placeholder, const QString& accessibleName, const QString& toolTip);

/// For a panel's list whose rows its delegate paints.
void setUpRowList(QAbstractItemView* view, const QString& accessibleName, QAbstractItemDelegate* delegate);

/// For cards of one size that flow across the view.
void setUpCardGrid(QListView* view, const QString& accessibleName, QAbstractItemDelegate* delegate);

/// It does not widen its panel to fit its entries.
QComboBox* makeNarrowComboBox(const QString& accessibleName);

/// Refills only when the entries differ, so that an open list is not pulled from under the pointer.
void showEntries(QComboBox* box, const QStringList& texts, int current);

/// Makes users' text safe for places where Qt guesses at markup, or takes "&" for a shortcut.
QString plainToolTip(const QString& text);
QString plainMenuText(const QString& text);

/// For a page that may be taller than its panel.
QWidget* makeScroller(QWidget* page);

/// The layout of an inspector page.
QFormLayout* makeForm(QWidget* page);
void clearForm(QFormLayout* form);
void addHeading(QFormLayout* form, const QString& text);
/// Side by side, with no margin. A null entry is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 4);
/// The layout of `parent`, with no margin or spacing.
QVBoxLayout* makeColumn(QWidget* parent);
QLayout* makeTwoColumns(const QList<QWidget*>& widgets);

} // namespace skinsmith
