#pragma once

#include "core/support/names.h"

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

/// The colours of the theme that is applied, for widgets that paint themselves.
const ThemeColours& themeColours();

} // namespace skinsmith
