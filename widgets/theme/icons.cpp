#include "widgets/theme/icons.h"

#include "widgets/theme/theme.h"

#include <QIconEngine>
#include <QPainter>

#include <memory>

namespace skinsmith {
namespace {

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, std::optional<Severity> severity) : m_glyph(glyph), m_severity(severity) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        drawGlyph(*painter, rect, m_glyph, colour(mode, state));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return QPixmap::fromImage(
            renderGlyph(m_glyph, std::min(size.width(), size.height()), colour(mode, state)));
    }
    QIconEngine* clone() const override {
        return std::make_unique<GlyphEngine>(m_glyph, m_severity).release();
    }

private:
    QColor colour(QIcon::Mode mode, QIcon::State state) const {
        const ThemeColours& colours = themeColours();
        if (mode == QIcon::Disabled) {
            return colours.dark ? colours.border.lighter(150) : colours.border.darker(115);
        }
        if (m_severity) {
            return colourOf(*m_severity, colours.dark);
        }
        return state == QIcon::On ? colours.accent : colours.text;
    }

    Glyph m_glyph;
    std::optional<Severity> m_severity;
};

} // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon(std::make_unique<GlyphEngine>(glyph, std::nullopt).release());
}

QIcon iconOf(Severity severity) {
    return QIcon(std::make_unique<GlyphEngine>(glyphOf(severity), severity).release());
}

} // namespace skinsmith
