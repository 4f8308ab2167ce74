#include "core/base/text.h"
#include "core/edit/effects.h"
#include "core/edit/fill.h"
#include "core/edit/healing.h"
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
SurfaceRules rulesFor(const DrawSession& session, QRgb colour, CelRef cel) {
    SurfaceRules rules = session.rulesFor(cel);
    const Tool tool = session.options.value().tool;
    rules.dithers = session.options.value().dithers && (tool == Tool::Pencil || tool == Tool::Brush ||
                                                        tool == Tool::Fill || tool == Tool::Gradient);
    if (qAlpha(colour) == 0 && session.options.value().confinement == Confinement::SafeBounds) {
        rules.confinedTo.reset();
    }
    return rules;
}

class SurfaceGesture : public Gesture {
public:
    SurfaceGesture(DrawSession& shared, QRgb colour, QString text)
        : Gesture(shared),
          surface(
              shared.pixels(), rulesFor(shared, colour, shared.cel()),
              {shared.options.value().paintsBehind ? DrawInk::Kind::Behind : DrawInk::Kind::Paint, colour}),
          options(shared.options.value()),
          m_colour(colour),
          m_text(std::move(text)) {}

    void finish() override {
        show();
        const bool copiesPixels = options.tool == Tool::Heal || options.tool == Tool::Clone;
        session.noteUsed(copiesPixels ? 0 : m_colour);
        CelChanges changes;
        for (const CelRef cel : copiesPixels ? QList{session.cel()} : session.paintedCels()) {
            changes.insert(cel, cel == session.cel() ? surface.pixels()
                                                     : surface.appliedTo(session.pixelsAt(cel)));
        }
        session.commitStroke(m_text, changes);
    }

protected:
    Nib nibAt(double pressure) const {
        const int size = std::max(1, qRound(options.nibSize() * pressure));
        if (options.tool == Tool::Eraser) {
            const bool isSoft = options.eraserHardnessPercent < 100;
            return {isSoft ? Nib::Shape::Soft : options.shape, size, options.eraserOpacityPercent / 100.0,
                    (isSoft ? options.eraserHardnessPercent : options.hardnessPercent) / 100.0};
        }
        return {options.shape, size, options.dithers && options.tool == Tool::Pencil ? 0.5 : 1,
                options.hardnessPercent / 100.0};
    }
    void show() { session.showStroke(surface.pixels(), surface.takeTouched()); }

    Surface surface;
    ToolOptions options;

private:
    QRgb m_colour;
    QString m_text;
};

/// A line that follows the pointer. The stabiliser makes it follow the mean of the pointer's latest places.
class Stroke : public SurfaceGesture {
public:
    using SurfaceGesture::SurfaceGesture;

    void move(const Pointer& pointer) final {
        follow(pointer);
        show();
    }

    void finish() final {
        // The line catches up with where the pointer was lifted.
        for (int step = 0; step < options.smoothing; ++step) {
            follow(Pointer(m_latest.last()));
        }
        complete();
        SurfaceGesture::finish();
    }

protected:
    virtual void drawTo(const Pointer& pointer) = 0;
    /// Called once the whole line is drawn.
    virtual void complete() {}

private:
    void follow(const Pointer& pointer) {
        m_latest.append(pointer);
        m_latest.remove(0, std::max<qsizetype>(0, m_latest.size() - 1 - options.smoothing));
        Pointer mean{.pressure = 0};
        for (const Pointer& each : std::as_const(m_latest)) {
            mean.position += each.position / static_cast<double>(m_latest.size());
            mean.pressure += each.pressure / static_cast<double>(m_latest.size());
        }
        drawTo(mean);
    }

    QList<Pointer> m_latest;
};

class BrushStroke : public Stroke {
public:
    BrushStroke(DrawSession& shared, QRgb colour, const QString& text, std::optional<QPoint> start)
        : Stroke(shared, colour, text) {
        if (start) {
            m_last = pointAt({QPointF(*start) + QPointF(0.5, 0.5)});
        }
    }

private:
    BrushPoint pointAt(const Pointer& pointer) const {
        return {pointer.position, std::max(1.0, options.brushSize * pointer.pressure),
                pointer.pressure * options.flowPercent / 100};
    }

    void drawTo(const Pointer& pointer) override {
        const BrushPoint point = pointAt(pointer);
        brushBetween(surface, std::exchange(m_last, point).value_or(point), point,
                     options.hardnessPercent / 100.0);
    }

    std::optional<BrushPoint> m_last;
};

class CloneStroke final : public BrushStroke {
public:
    CloneStroke(DrawSession& shared, QPoint start)
        : BrushStroke(shared, qRgb(0, 0, 0), Tr::tr("Clone"), std::nullopt) {
        shared.cloneOffset = shared.cloneOffset.value_or(*shared.cloneSource - start);
        const QImage seen = shared.pixelsSoFar();
        surface.setPattern(seen.copy({*shared.cloneOffset, seen.size()}));
    }
};

class CloneSourcePick final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const Pointer& pointer) override {
        session.cloneSource = pointer.pixel();
        session.cloneOffset.reset();
    }
    void finish() override {}
};

/// It shows as a stain until the pointer is lifted.
class HealStroke final : public BrushStroke {
public:
    explicit HealStroke(DrawSession& shared)
        : BrushStroke(shared, qRgba(255, 0, 128, 110), Tr::tr("Heal"), std::nullopt) {
        options.flowPercent = 100;
        options.hardnessPercent = 100;
    }

private:
    void complete() override {
        const PixelMask hole = surface.covered();
        surface.reset();
        surface.setPattern(healed(session.pixelsSoFar(), hole, session.documents.project().texture));
        surface.put(hole);
    }
};

class PencilStroke final : public Stroke {
public:
    PencilStroke(DrawSession& shared, QRgb colour, QPoint start)
        : Stroke(shared, colour, qAlpha(colour) == 0 ? Tr::tr("Erase") : Tr::tr("Pencil")),
          m_path{start},
          m_isPixelPerfect(options.pixelPerfect && options.tool == Tool::Pencil && options.size == 1 &&
                           qAlpha(colour) > 0) {}

private:
    void drawTo(const Pointer& pointer) override {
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
    }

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
        show();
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
        m_seed =
            m_seed.value_or(session.options.value().wraps ? wrappedInto(pointer.pixel(), session.area().size)
                                                          : pointer.pixel());
    }

    void finish() override {
        if (!QRect({}, session.area().size).contains(*m_seed)) {
            return;
        }
        session.noteUsed(m_colour);
        const ToolOptions& options = session.options.value();
        CelChanges changes;
        if (options.tool == Tool::Fill) {
            for (const CelRef cel : session.paintedCels()) {
                changes.insert(cel, filled(cel));
            }
            session.commit(Tr::tr("Fill"), changes);
            return;
        }
        const QList<CelRef> cels = session.cels();
        const QRgb clicked =
            (std::ranges::count(cels, session.frameId(), &CelRef::frame) > 1 ? session.mergedPixels()
                                                                             : session.pixels())
                .pixel(*m_seed);
        for (const CelRef cel : cels) {
            changes.insert(cel, recoloured(session.pixelsAt(cel), clicked, m_colour, options.replaceTolerance,
                                           rulesFor(session, m_colour, cel)));
        }
        session.commit(Tr::tr("Replace a colour"), changes);
    }

private:
    QImage linesFor(CelRef cel) const {
        const int source = session.options.value().fillSource;
        const Project& project = session.documents.project();
        if (source == ToolOptions::everyLayerId) {
            const DrawingArea area = session.drawingAreaOf(cel.frame);
            return composite(project, project.frames.value(cel.frame), area.fromMaster, area.size,
                             exportedLayer)
                .convertToFormat(QImage::Format_ARGB32);
        }
        return session.pixelsAt({cel.frame, project.layer(source) != nullptr ? source : cel.layer});
    }

    QImage filled(CelRef cel) const {
        constexpr int reachInCell = 3;
        const ToolOptions& options = session.options.value();
        const DrawingArea area = session.drawingAreaOf(cel.frame);
        const QImage pixels = session.pixelsAt(cel);
        const QImage lines = linesFor(cel);
        const QPoint seed(m_seed->x() * area.size.width() / session.area().size.width(),
                          m_seed->y() * area.size.height() / session.area().size.height());
        const FillArea covered =
            fillAreaAt(lines, seed,
                       {{options.fillTolerance, options.contiguous, options.wraps},
                        options.fillGap,
                        options.fillsUnderLines ? qCeil(reachInCell / area.toCell.scale) : 0});
        const SurfaceRules rules = rulesFor(session, m_colour, cel);
        const int coverage = rules.dithers ? solidAlpha : 255;
        Surface inside(pixels, rules,
                       {options.paintsBehind ? DrawInk::Kind::Behind : DrawInk::Kind::Replace, m_colour});
        inside.put(covered.inside, coverage);
        // Lines on this very layer stay in front. Another layer's have only older colour beneath them.
        Surface under(inside.pixels(), rules,
                      {options.paintsBehind || options.fillSource <= 0 || lines == pixels
                           ? DrawInk::Kind::Behind
                           : DrawInk::Kind::Replace,
                       m_colour});
        under.put(covered.underLines, qAlpha(m_colour) > 0 ? coverage : 0);
        return under.pixels();
    }

    QRgb m_colour;
    std::optional<QPoint> m_seed;
};

/// From the button's colour to the other one. Shift keeps it level, upright or diagonal.
class GradientDrag final : public Gesture {
public:
    GradientDrag(DrawSession& shared, const Pointer& press)
        : Gesture(shared),
          m_line(press.position, press.position),
          m_from(shared.colours.value().primary),
          m_to(shared.colours.value().secondary) {
        if (press.isSecondary) {
            std::swap(m_from, m_to);
        }
    }

    void move(const Pointer& pointer) override {
        m_line.setP2(pointer.position);
        if (pointer.holds(Qt::ShiftModifier)) {
            m_line.setAngle(45.0 * qRound(m_line.angle() / 45));
        }
        session.showLive(changesTo({session.cel()}));
    }

    void finish() override { session.commit(Tr::tr("Gradient"), changesTo(session.paintedCels())); }
    QPolygonF outline() const override { return QPolygonF({m_line.p1(), m_line.p2()}); }

private:
    CelChanges changesTo(const QList<CelRef>& cels) const {
        CelChanges changes;
        if (m_line.length() >= 1) {
            for (const CelRef cel : cels) {
                const QImage pixels = session.pixelsAt(cel);
                const double stretch = 1.0 * pixels.width() / session.area().size.width();
                changes.insert(cel, withGradient(pixels, {m_line.p1() * stretch, m_line.p2() * stretch},
                                                 m_from, m_to, rulesFor(session, m_from | m_to, cel)));
            }
        }
        return changes;
    }

    QLineF m_line;
    QRgb m_from;
    QRgb m_to;
};

class Pick final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const Pointer& pointer) override {
        const QImage pixels = session.mergedPixels();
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
    if (session.options.value().tool == Tool::Clone && !press.isEraserEnd &&
        (press.holds(Qt::AltModifier) || press.isSecondary || !session.cloneSource)) {
        return std::make_unique<CloneSourcePick>(session);
    }
    const Tool chosen = press.holds(Qt::AltModifier) ? Tool::Picker : session.options.value().tool;
    switch (press.isEraserEnd ? Tool::Eraser : chosen) {
    case Tool::Picker: return std::make_unique<Pick>(session);
    case Tool::Fill:
    case Tool::ReplaceColour: return std::make_unique<Flood>(session, colour);
    case Tool::Line: return std::make_unique<ShapeDrag>(session, colour, Tr::tr("Line"), press.pixel());
    case Tool::Rectangle:
        return std::make_unique<ShapeDrag>(session, colour, Tr::tr("Rectangle"), press.pixel());
    case Tool::Ellipse: return std::make_unique<ShapeDrag>(session, colour, Tr::tr("Ellipse"), press.pixel());
    case Tool::Gradient: return std::make_unique<GradientDrag>(session, press);
    case Tool::Heal: return std::make_unique<HealStroke>(session);
    case Tool::Clone: return std::make_unique<CloneStroke>(session, press.pixel());
    case Tool::Brush:
        return std::make_unique<BrushStroke>(session, colour,
                                             qAlpha(colour) == 0 ? Tr::tr("Erase") : Tr::tr("Brush"),
                                             press.holds(Qt::ShiftModifier) ? lineStart : std::nullopt);
    default:
        return std::make_unique<PencilStroke>(
            session, colour,
            press.holds(Qt::ShiftModifier) ? lineStart.value_or(press.pixel()) : press.pixel());
    }
}

} // namespace skinsmith
