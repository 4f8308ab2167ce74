#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QStyleFactory>

namespace skinsmith {
namespace {

const ThemeColours& coloursOf(Theme theme) {
    static const ThemeColours dark{.dark = true,
                                   .window = 0x242328,
                                   .panel = 0x1d1c21,
                                   .raised = 0x313037,
                                   .hover = 0x3b3a42,
                                   .border = 0x3c3a43,
                                   .ground = 0x161519,
                                   .text = 0xebe8e3,
                                   .quietText = 0xa39ea8,
                                   .accent = 0xf2a54a,
                                   .selection = 0x4a3a2a};
    static const ThemeColours light{.dark = false,
                                    .window = 0xf1efec,
                                    .panel = 0xfcfbfa,
                                    .raised = 0xffffff,
                                    .hover = 0xe4e1dc,
                                    .border = 0xd0ccc6,
                                    .ground = 0xd9d6d2,
                                    .text = 0x26221f,
                                    .quietText = 0x69635d,
                                    .accent = 0xb85c0a,
                                    .selection = 0xf8dfc0};
    return theme == Theme::Dark ? dark : light;
}

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.raised, colours.window);
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    QColor disabled = colours.quietText;
    disabled.setAlpha(130);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    return palette;
}

QString styleSheetOf(const ThemeColours& colours) {
    QFile file(":/theme/studio.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> tokens{
        {"@window", colours.window},      {"@panel", colours.panel},     {"@raised", colours.raised},
        {"@hover", colours.hover},        {"@border", colours.border},   {"@ground", colours.ground},
        {"@text", colours.text},          {"@quiet", colours.quietText}, {"@accent", colours.accent},
        {"@selection", colours.selection}};
    for (const auto& [token, colour] : tokens) {
        sheet.replace(token, colour.name());
    }
    return sheet;
}

bool isStyleSheetHeld = false;

} // namespace

void applyTheme(Theme theme) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        if (QFontDatabase::hasFamily("Inter")) {
            QApplication::setFont(QFont("Inter", std::min(QApplication::font().pointSize() + 1, 10)));
        }
    }
    QApplication::setPalette(paletteOf(coloursOf(theme)));
    holdStyleSheet(isStyleSheetHeld);
}

void holdStyleSheet(bool isHeld) {
    isStyleSheetHeld = isHeld;
    if (!isHeld) {
        qApp->setStyleSheet(styleSheetOf(themeColours()));
    }
}

const ThemeColours& themeColours() {
    const bool isDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return coloursOf(isDark ? Theme::Dark : Theme::Light);
}

} // namespace skinsmith
