#pragma once

#include "core/base/names.h"

#include <QColor>

class QPalette;

namespace skinsmith {

enum class Theme { Dark, Light };

constexpr Names<Theme, 2> themeNames{{{Theme::Dark, "dark"}, {Theme::Light, "light"}}};

struct ThemeColours {
    bool dark = true;
    QColor window;
    /// Lists and fields.
    QColor panel;
    /// Buttons and cards.
    QColor raised;
    QColor hover;
    QColor border;
    /// The quiet neutral behind the art.
    QColor ground;
    QColor text;
    QColor quietText;
    QColor accent;
    /// Behind whatever is selected.
    QColor selection;
};

/// Styles the whole application.
void applyTheme(Theme theme);

/// Until it is released, themes change all but the style sheet. Under one, Qt styles a widget again each time
/// that it or an ancestor gets a parent, which is half the cost of making a window.
void holdStyleSheet(bool isHeld);

/// The colours of the theme that is applied, for widgets that paint themselves.
const ThemeColours& themeColours();

} // namespace skinsmith
