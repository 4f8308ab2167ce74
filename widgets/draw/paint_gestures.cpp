#include "core/base/text.h"
#include "widgets/draw/gesture.h"

#include <cmath>

namespace skinsmith {

namespace {

QRgb colourFor(const DrawSession& session, const Pointer& press) {
    if (press.isEraserEnd || session.options.value().tool == Tool::Eraser) {
        return 0;
    }
    return press.isSecondary ? session.colours.value().secondary : session.colours.value().primary;
}

/// What lies outside the safe bounds is just what wants erasing.
SurfaceRules rulesFor(const DrawSession& session, QRgb colour) {
    SurfaceRules rules = session.rules();
    if (qAlpha(colour) == 0 && session.options.value().confinement == Confinement::SafeBounds) {
        rules.confinedTo.reset();
    }
    return rules;
}

class SurfaceGesture : public Gesture {
public:
    SurfaceGesture(DrawSession& shared, QRgb colour, QString text)
        : Gesture(shared),
          surface(shared.frame().pixels(), rulesFor(shared, colour), {DrawInk::Kind::Paint, colour}),
          options(shared.options.value()),
          m_colour(colour),
          m_text(std::move(text)) {}

    void finish() override {
        session.noteUsed(m_colour);
        session.commit(m_text, {{session.frameIndex(), surface.pixels()}});
    }

protected:
    Nib nibAt(double pressure) const {
        const int size = std::max(1, qRound(options.nibSize() * pressure));
        if (options.tool == Tool::Brush) {
            return {Nib::Shape::Soft, size, pressure * options.flowPercent / 100};
        }
        return {options.shape, size};
    }

    Surface surface;
    ToolOptions options;

private:
    QRgb m_colour;
    QString m_text;
};

class Freehand final : public SurfaceGesture {
public:
    Freehand(DrawSession& shared, QRgb colour, QPoint start)
        : SurfaceGesture(shared, colour,
                         qAlpha(colour) == 0                          ? Tr::tr("Erase")
                         : shared.options.value().tool == Tool::Brush ? Tr::tr("Brush")
                                                                      : Tr::tr("Pencil")),
          m_path{start},
          m_isPixelPerfect(options.pixelPerfect && options.tool == Tool::Pencil && options.size == 1 &&
                           qAlpha(colour) > 0) {}

    void move(const Pointer& pointer) override {
        const QList<QPoint> segment = lineBetween(m_path.last(), pointer.pixel());
        const double from = std::exchange(m_pressure, pointer.pressure).value_or(pointer.pressure);
        m_path += segment.sliced(1);
        if (m_isPixelPerfect) {
            surface.reset();
            std::ranges::for_each(pixelPerfect(m_path), [this](QPoint point) { surface.put(point); });
        } else {
            // A large nib's stamps overlap so far that most would add nothing.
            const int spacing = 1 + (options.nibSize() / 12);
            for (qsizetype index = segment.size() - 1; index >= 0; index -= spacing) {
                stamp(surface, segment[index],
                      nibAt(std::lerp(from, pointer.pressure, (index + 1.0) / segment.size())));
            }
        }
        session.showLive(surface.pixels());
    }

private:
    QList<QPoint> m_path;
    bool m_isPixelPerfect;
    std::optional<double> m_pressure;
};

class ShapeDrag final : public SurfaceGesture {
public:
    ShapeDrag(DrawSession& shared, QRgb colour, const QString& text, QPoint start)
        : SurfaceGesture(shared, colour, text), m_start(start) {}

    void move(const Pointer& pointer) override {
        const bool isRegular = pointer.holds(Qt::ShiftModifier);
        surface.reset();
        if (options.tool == Tool::Line) {
            const QPoint end = isRegular ? snappedLineEnd(m_start, pointer.pixel()) : pointer.pixel();
            m_box = boxBetween(m_start, end);
            std::ranges::for_each(lineBetween(m_start, end),
                                  [this](QPoint point) { stamp(surface, point, nibAt(1)); });
        } else {
            m_box = boxBetween(m_start, pointer.pixel(), isRegular);
            drawFigure(surface, options.tool == Tool::Ellipse ? Figure::Ellipse : Figure::Rectangle, m_box,
                       options.filled ? Filling::Filled : Filling::Outline, nibAt(1));
        }
        session.showLive(surface.pixels());
    }

    QString caption() const override { return toText(m_box.size()); }

private:
    QPoint m_start;
    QRect m_box;
};

/// The fill, and replacing a colour.
class Flood final : public Gesture {
public:
    Flood(DrawSession& shared, QRgb colour) : Gesture(shared), m_colour(colour) {}

    void move(const Pointer& pointer) override {
        const QImage& pixels = session.frame().pixels();
        m_seed = m_seed.value_or(session.options.value().wraps ? wrappedInto(pointer.pixel(), pixels.size())
                                                               : pointer.pixel());
    }

    void finish() override {
        const ToolOptions& options = session.options.value();
        const QImage& clicked = session.frame().pixels();
        if (!clicked.valid(*m_seed)) {
            return;
        }
        session.noteUsed(m_colour);
        if (options.tool == Tool::Fill) {
            const PixelMask area =
                pixelsLike(clicked, *m_seed, {options.fillTolerance, options.contiguous, options.wraps});
            session.commit(Tr::tr("Fill"),
                           {{session.frameIndex(), filled(clicked, area, rulesFor(session, m_colour))}});
            return;
        }
        SurfaceRules rules = rulesFor(session, m_colour);
        rules.mirrorsAcross = rules.mirrorsDown = false;
        FrameChanges frames;
        for (const FrameRef target : session.targets()) {
            frames.insert(session.documents.skin().poolIndexOf(target),
                          recoloured(session.documents.skin().frameAt(target).pixels(),
                                     clicked.pixel(*m_seed), m_colour, options.replaceTolerance, rules));
        }
        session.commit(Tr::tr("Replace a colour"), frames);
    }

private:
    QImage filled(const QImage& pixels, const PixelMask& area, const SurfaceRules& rules) const {
        Surface surface(pixels, rules, {DrawInk::Kind::Replace, m_colour});
        surface.put(area);
        return surface.pixels();
    }

    QRgb m_colour;
    std::optional<QPoint> m_seed;
};

class Pick final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const Pointer& pointer) override {
        const QImage& pixels = session.frame().pixels();
        const QPoint point =
            session.options.value().wraps ? wrappedInto(pointer.pixel(), pixels.size()) : pointer.pixel();
        if (pixels.valid(point)) {
            const QRgb colour = withAlphaOf(pixels.pixel(point), qAlpha(pixels.pixel(point)));
            session.colours.edit([&](Colours& colours) {
                (pointer.isSecondary ? colours.secondary : colours.primary) = colour;
            });
        }
    }

    void finish() override { session.noteUsed(session.colours.value().primary); }
};

} // namespace

std::unique_ptr<Gesture> startPainting(DrawSession& session, const Pointer& press,
                                       std::optional<QPoint> lineStart) {
    const QRgb colour = colourFor(session, press);
    const Tool chosen = press.holds(Qt::AltModifier) ? Tool::Picker : session.options.value().tool;
    switch (press.isEraserEnd ? Tool::Eraser : chosen) {
    case Tool::Picker: return std::make_unique<Pick>(session);
    case Tool::Fill:
    case Tool::ReplaceColour: return std::make_unique<Flood>(session, colour);
    case Tool::Line: return std::make_unique<ShapeDrag>(session, colour, Tr::tr("Line"), press.pixel());
    case Tool::Rectangle:
        return std::make_unique<ShapeDrag>(session, colour, Tr::tr("Rectangle"), press.pixel());
    case Tool::Ellipse: return std::make_unique<ShapeDrag>(session, colour, Tr::tr("Ellipse"), press.pixel());
    default:
        return std::make_unique<Freehand>(session, colour,
                                          press.holds(Qt::ShiftModifier) ? lineStart.value_or(press.pixel())
                                                                         : press.pixel());
    }
}

} // namespace skinsmith
