#pragma once

#include "core/render/glyphs.h"

#include <QKeySequence>

class QAction;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLayout;
class QToolButton;
class QVBoxLayout;
class QWidget;

/// The small parts that panels are made of, so that they all look and behave alike.
namespace skinsmith {

/// Its tooltip names its shortcut.
QAction* makeAction(QObject* parent, const QString& text, std::optional<Glyph> glyph = std::nullopt,
                    const QKeySequence& shortcut = {});

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

enum class LabelLook { Normal, Quiet, Heading, Title };

/// Never reads its text as markup.
QLabel* makeLabel(const QString& text = {}, LabelLook look = LabelLook::Normal);

/// Makes users' text safe for places where Qt guesses at markup, or takes "&" for a shortcut.
QString plainToolTip(const QString& text);
QString plainMenuText(const QString& text);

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
