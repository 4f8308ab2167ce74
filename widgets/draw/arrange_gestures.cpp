#include "core/base/text.h"
#include "widgets/draw/gesture.h"

#include <QLineF>

#include <QPainterPath>
#include <cmath>

namespace skinsmith {

namespace {

/// Shift adds to the selection, and Alt or the other button takes from it.
class Selecting final : public Gesture {
public:
    Selecting(DrawSession& shared, const Pointer& press)
        : Gesture(shared), m_press(press), m_tool(shared.options.value().tool) {}

    void move(const Pointer& pointer) override {
        if (m_tool == Tool::Polygon && !m_points.isEmpty()) {
            m_nextCorner = pointer.pixel();
        } else if (m_points.isEmpty() || m_points.last() != pointer.pixel()) {
            m_points.append(pointer.pixel());
        }
    }

    /// A polygon is closed by a click on its first corner or its last.
    bool endsAt(const Pointer& pointer) override {
        if (m_tool != Tool::Polygon) {
            return true;
        }
        const auto isOn = [&](QPoint corner) {
            constexpr double gripScreenPixels = 4;
            return QLineF(corner, pointer.pixel()).length() <= gripScreenPixels * pointer.reach;
        };
        const bool closes =
            std::exchange(m_hasBeenReleased, true) && (isOn(m_points.first()) || isOn(m_points.last()));
        if (!closes && !isOn(m_points.last())) {
            m_points.append(pointer.pixel());
        }
        return closes;
    }

    void finish() override {
        const std::optional<PixelMask> old = session.selection();
        const bool subtracts = m_press.isSecondary || m_press.holds(Qt::AltModifier);
        const bool adds = !subtracts && m_press.holds(Qt::ShiftModifier);
        if (m_tool != Tool::Wand && m_points.size() == 1 && !adds && !subtracts) {
            session.select(std::nullopt);
            return;
        }
        const PixelMask drawn = drawnMask();
        session.select(PixelMask(drawn.size(), [&](QPoint point) {
            const bool was = old && old->at(point);
            return subtracts ? was && !drawn[point] : drawn[point] || (adds && was);
        }));
    }

    QPolygonF outline() const override {
        if (m_tool == Tool::Marquee) {
            return QPolygonF(QRectF(box()));
        }
        if (m_tool == Tool::EllipseMarquee) {
            QPainterPath path;
            path.addEllipse(box());
            return path.toFillPolygon();
        }
        QPolygonF line(m_points);
        if (m_nextCorner) {
            line.append(*m_nextCorner);
        }
        return m_tool == Tool::Wand ? QPolygonF() : line.translated(0.5, 0.5);
    }

    QString caption() const override {
        if (m_tool == Tool::Polygon) {
            return Tr::tr("Click each corner. Press Enter, or click the first one, to close it.");
        }
        return m_tool == Tool::Marquee || m_tool == Tool::EllipseMarquee ? toText(box().size()) : QString();
    }

private:
    QRect box() const { return boxBetween(m_points.first(), m_points.last()); }

    PixelMask drawnMask() const {
        const ToolOptions& options = session.options.value();
        const QImage pixels = options.takesAllLayers ? session.mergedPixels() : session.pixels();
        if (m_tool == Tool::Wand && pixels.valid(m_points.first())) {
            return pixelsLike(pixels, m_points.first(),
                              {options.wandTolerance, options.contiguous, options.wraps});
        }
        const QRect area = m_tool == Tool::Marquee ? box() : QRect();
        if (m_tool == Tool::Lasso || m_tool == Tool::Polygon) {
            return pixelsWithin(pixels.size(), m_points);
        }
        if (m_tool == Tool::EllipseMarquee) {
            Surface surface(pixels, {}, {});
            drawFigure(surface, Figure::Ellipse, box(), Filling::Filled, {});
            return surface.covered();
        }
        return PixelMask(pixels.size(), [&](QPoint point) { return area.contains(point); });
    }

    Pointer m_press;
    Tool m_tool;
    QPolygon m_points;
    std::optional<QPoint> m_nextCorner;
    bool m_hasBeenReleased = false;
};

class Transforming : public Gesture {
public:
    Transforming(DrawSession& shared, const Pointer& press, QString text)
        : Gesture(shared), start(press), box(shared.turnedBox()), m_text(std::move(text)) {}

    void move(const Pointer& pointer) override {
        m_change = changeFor(pointer);
        session.preview(m_change);
    }

    void finish() override {
        if (!m_change.isIdentity()) {
            session.transform(m_text, m_change);
        }
    }

    QPolygonF outline() const override {
        return session.selection() ? m_change.map(box.corners()) : QPolygonF();
    }
    QString caption() const override { return words; }

protected:
    virtual QTransform changeFor(const Pointer& pointer) = 0;

    Pointer start;
    TurnedBox box;
    QString words;

private:
    QString m_text;
    QTransform m_change;
};

/// A whole frame snaps its feet to the anchor and the baseline, unless Ctrl is held.
class Moving final : public Transforming {
public:
    Moving(DrawSession& shared, const Pointer& press) : Transforming(shared, press, Tr::tr("Move")) {}

private:
    QTransform changeFor(const Pointer& pointer) override {
        QPoint offset = (pointer.position - start.position).toPoint();
        const bool isLevel = std::abs(offset.x()) >= std::abs(offset.y());
        const bool locksX = pointer.holds(Qt::ShiftModifier) && !isLevel;
        const bool locksY = pointer.holds(Qt::ShiftModifier) && isLevel;
        const std::optional<QPointF> anchor =
            session.documents.inspection().anchorOf(session.documents.player().frame());
        const std::optional<QPointF> feet = session.frame().metrics().contactPoint();
        QStringList snaps;
        m_hasMoved = m_hasMoved || !offset.isNull();
        const bool movesFeet =
            !session.documents.baked().isLayered() || session.options.value().takesAllLayers;
        if (m_hasMoved && anchor && feet && movesFeet && !session.selection() &&
            !pointer.holds(Qt::ControlModifier)) {
            constexpr double snapScreenPixels = 7;
            const QPointF needed = (*anchor - *feet) / session.area().toCell.scale;
            if (!locksX && std::abs(needed.x() - offset.x()) <= snapScreenPixels * pointer.reach) {
                offset.setX(static_cast<int>(needed.x()));
                snaps.append(Tr::tr("on the anchor"));
            }
            if (!locksY && std::abs(needed.y() - offset.y()) <= snapScreenPixels * pointer.reach) {
                offset.setY(qRound(needed.y()));
                snaps.append(Tr::tr("on the baseline"));
            }
        }
        offset = {locksX ? 0 : offset.x(), locksY ? 0 : offset.y()};
        words = (QStringList{signedText(offset.x()), signedText(offset.y())} + snaps).join(", ");
        return QTransform::fromTranslate(offset.x(), offset.y());
    }

    bool m_hasMoved = false;
};

QPointF pointOnBox(const QRectF& box, QPoint way) {
    return box.center() + (QPointF(way.x() * box.width(), way.y() * box.height()) / 2);
}

/// From a corner or an edge, along the box's own sides, with the pivot or else the opposite one fixed. Shift
/// keeps the proportions.
class Scaling final : public Transforming {
public:
    Scaling(DrawSession& shared, const Pointer& press, QPoint way)
        : Transforming(shared, press, Tr::tr("Scale")),
          m_way(way),
          m_back(box.turn.inverted()),
          m_fixed(shared.pivot() ? m_back.map(*shared.pivot()) : pointOnBox(box.upright, -way)) {}

private:
    QTransform changeFor(const Pointer& pointer) override {
        const QPointF was = pointOnBox(box.upright, m_way) - m_fixed;
        const QPoint now = (was + m_back.map(pointer.position - start.position)).toPoint();
        const auto factor = [](int way, int length, double old) {
            if (way == 0 || std::abs(old) < 1) {
                return 1.0;
            }
            return (length == 0 ? 1 : length) / old;
        };
        double x = factor(m_way.x(), now.x(), was.x());
        double y = factor(m_way.y(), now.y(), was.y());
        if (pointer.holds(Qt::ShiftModifier)) {
            const double both = std::max(std::abs(m_way.x() * x), std::abs(m_way.y() * y));
            x = std::copysign(both, x);
            y = std::copysign(both, y);
        }
        words = toText(
            QSize(qRound(std::abs(x) * box.upright.width()), qRound(std::abs(y) * box.upright.height())));
        return m_back *
               QTransform()
                   .translate(m_fixed.x(), m_fixed.y())
                   .scale(x, y)
                   .translate(-m_fixed.x(), -m_fixed.y()) *
               box.turn;
    }

    QPoint m_way;
    QTransform m_back;
    QPointF m_fixed;
};

/// In whole degrees; with Shift, in fifteens.
class Turning final : public Transforming {
public:
    Turning(DrawSession& shared, const Pointer& press) : Transforming(shared, press, Tr::tr("Rotate")) {}

private:
    QTransform changeFor(const Pointer& pointer) override {
        const QPointF centre = session.pivot().value_or(box.turn.map(box.upright.center()));
        const int step = pointer.holds(Qt::ShiftModifier) ? 15 : 1;
        const int degrees =
            qRound(std::remainder(QLineF(centre, pointer.position).angleTo({centre, start.position}), 360) /
                   step) *
            step;
        words = signedText(degrees) + "°";
        return session.aboutPivot(QTransform().rotate(degrees));
    }
};

class Warping final : public Gesture {
public:
    Warping(DrawSession& shared, const Pointer& press)
        : Gesture(shared), m_pull{press.position, press.position, shared.options.value().warpSize / 2.0} {}

    void move(const Pointer& pointer) override {
        m_pull.to = pointer.position;
        session.preview(m_pull);
    }

    void finish() override {
        if (m_pull.to != m_pull.from) {
            session.transform(Tr::tr("Warp"), m_pull);
        }
    }

private:
    Pull m_pull;
};

class PivotDrag final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const Pointer& pointer) override { session.setPivot(QPointF(pointer.position.toPoint())); }
    void finish() override {}
};

/// Says why the layer stays where it is.
class Refusal final : public Gesture {
public:
    Refusal(DrawSession& shared, const QString& reason) : Gesture(shared) { shared.setNotice(reason); }

    void move(const Pointer& /*pointer*/) override {}
    void finish() override {}
};

} // namespace

QList<BoxHandle> handlesOf(const DrawSession& session, double reach) {
    const ToolOptions& options = session.options.value();
    if (!session.selection() || (options.tool != Tool::Move && !options.selects())) {
        return {};
    }
    // Outside the box, so that a selection of a few pixels can still be taken hold of.
    const TurnedBox box = session.turnedBox();
    const QRectF round = box.upright.adjusted(-5 * reach, -5 * reach, 5 * reach, 5 * reach);
    QList<BoxHandle> handles{{box.turn.map(pointOnBox(round, {0, -1}) - QPointF(0, 16 * reach)), {}}};
    for (const QPoint way : allSteps) {
        // On a short side, a handle would crowd the corners'.
        const double side = way.x() == 0 ? round.width() : round.height();
        if (way.manhattanLength() == 2 || side > 28 * reach) {
            handles.append({box.turn.map(pointOnBox(round, way)), way});
        }
    }
    return handles;
}

std::unique_ptr<Gesture> startArranging(DrawSession& session, const Pointer& press) {
    constexpr double gripScreenPixels = 6;
    const bool selects = session.options.value().selects();
    if (selects && (press.isSecondary || press.holds(Qt::ShiftModifier) || press.holds(Qt::AltModifier))) {
        return std::make_unique<Selecting>(session, press);
    }
    const QList<BoxHandle> handles = handlesOf(session, press.reach);
    const auto held = std::ranges::find_if(handles, [&](const BoxHandle& handle) {
        return QLineF(handle.place, press.position).length() <= gripScreenPixels * press.reach;
    });
    const bool warps = session.options.value().tool == Tool::Warp;
    if (!warps && session.pivot() &&
        QLineF(*session.pivot(), press.position).length() <= (gripScreenPixels + 2) * press.reach) {
        return std::make_unique<PivotDrag>(session);
    }
    if (selects && held == handles.end() &&
        !(session.selection() && session.selection()->at(press.pixel()))) {
        return std::make_unique<Selecting>(session, press);
    }
    if (const std::optional<QString> reason = session.whyUnmovable()) {
        return std::make_unique<Refusal>(session, *reason);
    }
    if (warps) {
        return std::make_unique<Warping>(session, press);
    }
    if (held != handles.end() && held->way.isNull()) {
        return std::make_unique<Turning>(session, press);
    }
    if (held != handles.end()) {
        return std::make_unique<Scaling>(session, press, held->way);
    }
    return std::make_unique<Moving>(session, press);
}

} // namespace skinsmith
