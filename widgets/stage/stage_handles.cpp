#include "widgets/stage/stage_handles.h"

#include "core/base/language.h"
#include "core/render/glyphs.h"
#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace skinsmith {

namespace {

QRectF stageHandleAt(QPointF point, const QRect& within) {
    constexpr int radius = 10;
    const QPointF centre(std::clamp<double>(point.x(), radius, std::max(radius, within.width() - radius)),
                         std::clamp<double>(point.y(), radius, std::max(radius, within.height() - radius)));
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

bool isSolidAt(const QImage& picture, QPointF point) {
    return picture.valid(point.toPoint()) && qAlpha(picture.pixel(point.toPoint())) >= 128;
}

} // namespace

StageHandles::StageHandles(DocumentManager& documents, StageSession& session, StageView& view)
    : m_documents(documents), m_session(session), m_view(view) {
    setAccessibleName(tr("Things on the stage"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    connect(&documents.player(), &Player::frameChanged, this, [this] {
        if (m_chosen) {
            update();
        }
    });
}

QList<StageHandles::Outline> StageHandles::outlines() const {
    if (!m_session.isReady() || m_session.showsMap()) {
        return {};
    }
    const StageSession::Shot shot = m_session.shot();
    const Frame& frame = m_documents.skin().frameAt(shot.frame);
    const CharacterPlace character =
        characterPlaceOf(*m_session.pack(), shot.setup, m_documents.inspection(), shot.frame, shot.travel);
    QList<Outline> all;
    if (shot.setup.layers.testFlag(StageLayer::Character)) {
        all.append({{},
                    character.placement.mapRect(frame.metrics().solid.bounds),
                    character.foot,
                    [=](QPointF point) {
                        return isSolidAt(frame.pixels(), character.placement.inverted().map(point));
                    }});
    }
    qsizetype inFront = 0;
    for (const PropPlace& place :
         propPlacesOf(*m_session.pack(), shot.setup, m_documents.inspection(), shot.frame.clip)) {
        const auto covers = [place](QPointF point) {
            const QPointF own = place.placement.inverted().map(point);
            return isSolidAt(place.prop->back.at(1), own) || isSolidAt(place.prop->front.at(1), own);
        };
        const bool isInFront = place.plane == Plane::Front;
        all.insert(isInFront ? 0 : std::min(all.size(), inFront + 1),
                   {{place.added ? Thing::Kind::AddedProp : Thing::Kind::OwnProp, place.added.value_or(0)},
                    place.placement.mapRect(place.prop->solid),
                    place.foot,
                    covers});
        inFront += isInFront ? 1 : 0;
    }
    return all;
}

std::optional<StageHandles::Outline> StageHandles::chosenOutline() const {
    const QList<Outline> all = m_chosen ? outlines() : QList<Outline>();
    const auto found = std::ranges::find(all, m_chosen, &Outline::thing);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QRectF StageHandles::scaleHandle() const {
    const std::optional<Outline> outline = chosenOutline();
    return outline ? stageHandleAt(m_view.toView().map(outline->box.topRight()), rect()) : QRectF();
}

QRectF StageHandles::flipHandle() const {
    const std::optional<Outline> outline = chosenOutline();
    return outline ? stageHandleAt(m_view.toView().map(outline->box.topLeft()), rect()) : QRectF();
}

void StageHandles::chooseAt(QPointF point) {
    const QList<Outline> all = outlines();
    auto found = std::ranges::find_if(all, [=](const Outline& outline) { return outline.covers(point); });
    if (found == all.end()) {
        found =
            std::ranges::find_if(all, [=](const Outline& outline) { return outline.box.contains(point); });
    }
    m_chosen = found == all.end() ? std::nullopt : std::optional(found->thing);
    update();
}

Adjustment& StageHandles::adjustmentIn(StageSetup& setup) const {
    if (m_chosen->kind == Thing::Kind::Character) {
        return setup.character;
    }
    return m_chosen->kind == Thing::Kind::OwnProp ? setup.propAdjustment
                                                  : setup.addedProps[m_chosen->added].adjustment;
}

void StageHandles::adjust(const std::function<void(Adjustment&)>& change, int gesture) {
    if (const std::optional<Outline> outline = chosenOutline()) {
        m_session.edit(
            [&](StageSetup& setup) {
                Adjustment& adjustment = adjustmentIn(setup);
                const QPoint home = outline->foot.toPoint() - adjustment.move;
                change(adjustment);
                // Its foot stays on the stage, so that it cannot be lost.
                adjustment.move = {std::clamp(adjustment.move.x(), -home.x(), stageSize.width() - home.x()),
                                   std::clamp(adjustment.move.y(), -home.y(), stageSize.height() - home.y())};
            },
            gesture);
    }
}

void StageHandles::removeChosen() {
    m_session.edit([this](StageSetup& setup) {
        m_chosen->kind == Thing::Kind::AddedProp ? setup.addedProps.removeAt(m_chosen->added)
                                                 : void(setup.prop = {PropChoice::Kind::None});
    });
    m_chosen.reset();
}

void StageHandles::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<Outline> outline = chosenOutline();
    if (!outline) {
        return;
    }
    const QColor accent = themeColours().accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3), QPen(accent, 1.2)}) {
        painter.setPen(pen);
        painter.drawRect(m_view.toView().mapRect(outline->box));
    }
    if (StageSetup setup = m_session.setup(); m_drag && !m_drag->scales) {
        const QPoint move = adjustmentIn(setup).move;
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        painter.drawLine(move.y() == 0 ? m_view.toView().map(QLineF(0, outline->foot.y(), stageSize.width(),
                                                                    outline->foot.y()))
                                       : QLineF());
        painter.drawLine(move.x() == 0 ? m_view.toView().map(QLineF(outline->foot.x(), 0, outline->foot.x(),
                                                                    stageSize.height()))
                                       : QLineF());
    }
    for (const auto& [handle, glyph] :
         {std::pair(scaleHandle(), Glyph::ZoomFit), std::pair(flipHandle(), Glyph::FlipAcross)}) {
        painter.setPen(Qt::black);
        painter.setBrush(accent);
        painter.drawEllipse(handle);
        drawGlyph(painter, handle.adjusted(3, 3, -3, -3).toRect(), glyph, Qt::black);
    }
}

void StageHandles::mousePressEvent(QMouseEvent* event) {
    const QPointF point = m_view.toView().inverted().map(event->position());
    const bool scales = scaleHandle().contains(event->position());
    if (event->button() == Qt::LeftButton && flipHandle().contains(event->position())) {
        adjust([](Adjustment& adjustment) { adjustment.isFlipped = !adjustment.isFlipped; });
        return;
    }
    if (!scales) {
        chooseAt(point);
    }
    if (const std::optional<Outline> outline = chosenOutline();
        outline && event->button() == Qt::LeftButton) {
        StageSetup setup = m_session.setup();
        m_drag = {point, outline->foot, adjustmentIn(setup), scales, m_session.newGesture()};
    }
}

void StageHandles::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        setCursor(scaleHandle().contains(event->position())  ? Qt::SizeBDiagCursor
                  : flipHandle().contains(event->position()) ? Qt::PointingHandCursor
                                                             : Qt::ArrowCursor);
        event->ignore();
        return;
    }
    const QPointF point = m_view.toView().inverted().map(event->position());
    // It snaps to where the scene has it, unless Shift is held.
    const double reach = event->modifiers().testFlag(Qt::ShiftModifier) ? 0 : 8;
    const auto snapped = [=](double offset) { return std::abs(offset) < reach ? 0 : qRound(offset); };
    adjust(
        [&](Adjustment& adjustment) {
            const QPointF move = m_drag->before.move + point - m_drag->start;
            const double scale = m_drag->before.scale * QLineF(m_drag->foot, point).length() /
                                 std::max(1.0, QLineF(m_drag->foot, m_drag->start).length());
            if (!m_drag->scales) {
                adjustment.move = QPoint(snapped(move.x()), snapped(move.y()));
            } else {
                adjustment.scale = std::clamp((100 + std::trunc(snapped(200 * (scale - 1)) / 2.0)) / 100.0,
                                              Adjustment::smallest, Adjustment::largest);
            }
        },
        m_drag->gesture);
}

void StageHandles::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
    update();
}

void StageHandles::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!m_session.isReady() || !m_session.setup().layers.testFlag(StageLayer::Ui)) {
        return;
    }
    m_session.showStoryAt(std::nullopt);
    const StageWords words = m_session.words();
    const WordBoxes boxes = wordBoxesOf(words);
    for (const auto& [box, custom, text] : {std::tuple(boxes.title, &StageTexts::title, words.title),
                                            std::tuple(boxes.name, &StageTexts::name, words.name),
                                            std::tuple(boxes.state, &StageTexts::state, words.state),
                                            std::tuple(boxes.status, &StageTexts::status, words.status)}) {
        if (m_view.toView().mapRect(box.adjusted(-7, -4, 7, 4)).contains(event->position())) {
            editWords(box, custom, text);
            return;
        }
    }
    mousePressEvent(event);
}

void StageHandles::editWords(const QRectF& box, std::optional<QString> StageTexts::* custom,
                             const QString& text) {
    auto* field = new QLineEdit(text, this);
    field->setAccessibleName(tr("Words on the stage"));
    const QRectF place = m_view.toView().mapRect(box);
    field->resize(std::max(200, qRound(place.width())), field->sizeHint().height());
    field->move(qRound(place.left()) - 6, qRound(place.center().y()) - (field->height() / 2));
    connect(field, &QLineEdit::textEdited, this,
            [this, custom, gesture = m_session.newGesture()](const QString& typed) {
                m_session.edit([&](StageSetup& setup) { setup.texts.*custom = typed; }, gesture);
            });
    connect(field, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(qApp, &QApplication::focusChanged, field, [field](const QWidget* before) {
        if (before == field) {
            field->deleteLater();
        }
    });
    field->show();
    field->selectAll();
    field->setFocus();
}

void StageHandles::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_session.isReady() || m_session.showsMap()) {
        return;
    }
    chooseAt(m_view.toView().inverted().map(QPointF(event->pos())));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addAdjustment = [&](const QString& text, const std::function<void(Adjustment&)>& change) {
        menu->addAction(text, this, [=, this] { adjust(change); });
    };
    if (m_chosen) {
        addAdjustment(tr("Flip"),
                      [](Adjustment& adjustment) { adjustment.isFlipped = !adjustment.isFlipped; });
        addAdjustment(tr("Reset Its Position"), [](Adjustment& adjustment) { adjustment = {}; });
    }
    if (m_chosen && m_chosen->kind != Thing::Kind::Character) {
        addAdjustment(tr("In Front of the Character"),
                      [](Adjustment& adjustment) { adjustment.plane = Plane::Front; });
        addAdjustment(tr("Behind the Character"),
                      [](Adjustment& adjustment) { adjustment.plane = Plane::Back; });
        menu->addAction(tr("Remove"), this, &StageHandles::removeChosen);
    }
    menu->addSeparator();
    QMenu* props = menu->addMenu(tr("Add a Prop Here"));
    props->setEnabled(m_session.setup().addedProps.size() < mostAddedProps &&
                      m_session.setup().layers.testFlag(StageLayer::Props));
    for (const Prop& prop : m_session.pack()->props) {
        props->addAction(
            plainMenuText(translatedName(prop.name)), this,
            [this, id = prop.id, x = m_view.toView().inverted().map(QPointF(event->pos())).x()] {
                const int gesture = m_session.newGesture();
                m_session.edit([&](StageSetup& setup) { setup.addedProps.append({id}); }, gesture);
                m_chosen = {Thing::Kind::AddedProp,
                            static_cast<int>(m_session.setup().addedProps.size()) - 1};
                adjust([&, foot = chosenOutline().value_or(Outline()).foot](
                           Adjustment& adjustment) { adjustment.move.rx() = qRound(x - foot.x()); },
                       gesture);
            });
    }
    menu->addSeparator();
    QUndoStack& history = m_session.history();
    menu->addAction(tr("Undo"), &history, &QUndoStack::undo)->setEnabled(history.canUndo());
    menu->addAction(tr("Redo"), &history, &QUndoStack::redo)->setEnabled(history.canRedo());
    menu->popup(event->globalPos());
}

std::function<void()> StageHandles::responseTo(const QKeyEvent& key) {
    static const QMap<int, QPoint> nudges{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};

    if (!chosenOutline()) {
        return {};
    }
    if (nudges.contains(key.key())) {
        return [this, step = nudges[key.key()] * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1)] {
            adjust([=](Adjustment& adjustment) { adjustment.move += step; });
        };
    }
    if (key.key() == Qt::Key_Delete && m_chosen->kind != Thing::Kind::Character) {
        return [this] { removeChosen(); };
    }
    if (key.key() != Qt::Key_Escape) {
        return std::function<void()>();
    }
    return [this] {
        m_chosen.reset();
        update();
    };
}

bool StageHandles::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && responseTo(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void StageHandles::keyPressEvent(QKeyEvent* event) {
    const std::function<void()> response = responseTo(*event);
    response ? response() : QWidget::keyPressEvent(event);
}

} // namespace skinsmith
