#include "core/base/text.h"
#include "widgets/draw/gesture.h"

#include <QLineF>

#include <cmath>

namespace skinsmith {

namespace {

/// Shift adds to the selection, and Alt or the other button takes from it.
class Selecting final : public Gesture {
public:
    Selecting(DrawSession& shared, const Pointer& press)
        : Gesture(shared), m_press(press), m_tool(shared.options.value().tool) {}

    void move(const Pointer& pointer) override {
        if (m_points.isEmpty() || m_points.last() != pointer.pixel()) {
            m_points.append(pointer.pixel());
        }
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
        session.select(PixelMask(drawn.size(), [&](int x, int y) {
            const bool was = old && old->at(x, y);
            return subtracts ? was && !drawn.at(x, y) : drawn.at(x, y) || (adds && was);
        }));
    }

    QPolygonF outline() const override {
        return m_tool == Tool::Marquee ? QPolygonF(QRectF(box()))
               : m_tool == Tool::Lasso ? QPolygonF(m_points).translated(0.5, 0.5)
                                       : QPolygonF();
    }

    QString caption() const override { return m_tool == Tool::Marquee ? toText(box().size()) : QString(); }

private:
    QRect box() const { return boxBetween(m_points.first(), m_points.last()); }

    PixelMask drawnMask() const {
        const QImage& pixels = session.frame().pixels();
        const ToolOptions& options = session.options.value();
        if (m_tool == Tool::Wand && pixels.valid(m_points.first())) {
            return pixelsLike(pixels, m_points.first(),
                              {options.wandTolerance, options.contiguous, options.wraps});
        }
        const QRect area = m_tool == Tool::Marquee ? box() : QRect();
        return m_tool == Tool::Lasso
                   ? pixelsWithin(pixels.size(), m_points)
                   : PixelMask(pixels.size(), [&](int x, int y) { return area.contains(x, y); });
    }

    Pointer m_press;
    Tool m_tool;
    QPolygon m_points;
};

class Transforming : public Gesture {
public:
    Transforming(DrawSession& shared, const Pointer& press, QString text)
        : Gesture(shared), start(press), box(shared.selectionBox()), m_text(std::move(text)) {}

    void move(const Pointer& pointer) override {
        m_change = changeFor(pointer);
        const Floating::Placed placed = session.preview(m_change);
        session.warnOfLoss(placed.lost);
        session.showLive(placed.pixels);
    }

    void finish() override {
        if (!m_change.isIdentity()) {
            session.transform(m_text, m_change);
        }
    }

    QPolygonF outline() const override {
        return session.selection() ? m_change.map(QPolygonF(QRectF(box))) : QPolygonF();
    }
    QString caption() const override { return words; }

protected:
    virtual QTransform changeFor(const Pointer& pointer) = 0;

    Pointer start;
    QRect box;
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
        if (m_hasMoved && anchor && feet && !session.selection() && !pointer.holds(Qt::ControlModifier)) {
            constexpr double snapScreenPixels = 7;
            const QPointF needed = *anchor - *feet;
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

/// From one corner, with the opposite one fixed. Shift keeps the proportions.
class Scaling final : public Transforming {
public:
    Scaling(DrawSession& shared, const Pointer& press, QPointF corner, QPointF opposite)
        : Transforming(shared, press, Tr::tr("Scale")), m_corner(corner), m_fixed(opposite) {}

private:
    QTransform changeFor(const Pointer& pointer) override {
        const QPointF was = m_corner - m_fixed;
        const QPoint now = (was + pointer.position - start.position).toPoint();
        double x = (now.x() == 0 ? 1 : now.x()) / was.x();
        double y = (now.y() == 0 ? 1 : now.y()) / was.y();
        if (pointer.holds(Qt::ShiftModifier)) {
            const double both = std::max(std::abs(x), std::abs(y));
            x = std::copysign(both, x);
            y = std::copysign(both, y);
        }
        words = toText(QSize(qRound(std::abs(x) * box.width()), qRound(std::abs(y) * box.height())));
        return QTransform()
            .translate(m_fixed.x(), m_fixed.y())
            .scale(x, y)
            .translate(-m_fixed.x(), -m_fixed.y());
    }

    QPointF m_corner;
    QPointF m_fixed;
};

/// In whole degrees; with Shift, in fifteens.
class Turning final : public Transforming {
public:
    Turning(DrawSession& shared, const Pointer& press) : Transforming(shared, press, Tr::tr("Rotate")) {}

private:
    QTransform changeFor(const Pointer& pointer) override {
        const QPointF centre = QRectF(box).center();
        const int step = pointer.holds(Qt::ShiftModifier) ? 15 : 1;
        const int degrees =
            qRound(std::remainder(QLineF(centre, pointer.position).angleTo({centre, start.position}), 360) /
                   step) *
            step;
        words = signedText(degrees) + "°";
        return aboutCentre(box, QTransform().rotate(degrees));
    }
};

} // namespace

QList<QPointF> handlesOf(const DrawSession& session, double reach) {
    const ToolOptions& options = session.options.value();
    if (!session.selection() || (options.tool != Tool::Move && !options.selects())) {
        return {};
    }
    // Outside the box, so that a selection of a few pixels can still be taken hold of.
    const QRectF box = QRectF(session.selectionBox()).adjusted(-5 * reach, -5 * reach, 5 * reach, 5 * reach);
    return {box.topLeft(),
            box.topRight(),
            box.bottomRight(),
            box.bottomLeft(),
            {box.center().x(), box.top() - (14 * reach)}};
}

std::unique_ptr<Gesture> startArranging(DrawSession& session, const Pointer& press) {
    constexpr double gripScreenPixels = 6;
    const bool selects = session.options.value().selects();
    if (selects && (press.isSecondary || press.holds(Qt::ShiftModifier) || press.holds(Qt::AltModifier))) {
        return std::make_unique<Selecting>(session, press);
    }
    const QList<QPointF> handles = handlesOf(session, press.reach);
    const auto held = std::ranges::find_if(handles, [&](QPointF handle) {
        return QLineF(handle, press.position).length() <= gripScreenPixels * press.reach;
    });
    if (const qsizetype index = held - handles.begin(); held != handles.end()) {
        const QPolygonF corners(QRectF(session.selectionBox()));
        if (index < 4) {
            return std::make_unique<Scaling>(session, press, corners[index], corners[(index + 2) % 4]);
        }
        return std::make_unique<Turning>(session, press);
    }
    if (!selects || (session.selection() && session.selection()->at(press.pixel().x(), press.pixel().y()))) {
        return std::make_unique<Moving>(session, press);
    }
    return std::make_unique<Selecting>(session, press);
}

} // namespace skinsmith
