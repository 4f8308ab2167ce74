#include "widgets/draw/selection_actions.h"

#include "core/base/text.h"
#include "core/edit/frame_edits.h"
#include "core/formats/skin_format.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"
#include "widgets/common/form_dialog.h"
#include "widgets/draw/effect_dialogs.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QSpinBox>
#include <QUrl>

namespace skinsmith {

namespace {

/// Where the pixels lay in their frame, as "x y".
constexpr auto cornerMimeType = "application/x-skinsmith-corner";

/// PNG comes first, because a system's own bitmaps may lose alpha or round it.
Result<QImage> imageOnClipboard(const QMimeData* data) {
    if (data != nullptr && data->hasFormat("image/png")) {
        if (const ReadResult<QImage> image = decodeRawArt(data->data("image/png"))) {
            return *image;
        }
    }
    if (const QImage image = data != nullptr ? data->imageData().value<QImage>() : QImage();
        !image.isNull()) {
        return image;
    }
    if (const QString path = data != nullptr ? data->urls().value(0).toLocalFile() : QString();
        !path.isEmpty()) {
        const ReadResult<QImage> image = readRawArtFile(path);
        return image ? Result<QImage>(*image) : errorIn(path, image.error().cause);
    }
    return Error{Tr::tr("The clipboard holds no picture.")};
}

} // namespace

SelectionActions::SelectionActions(DrawSession& session, QWidget* window)
    : QObject(window),
      cut(makeAction(this, "cut", tr("Cu&t"), std::nullopt, QKeySequence::Cut)),
      copy(makeAction(this, "copy", tr("&Copy"), Glyph::Copy, QKeySequence::Copy)),
      paste(makeAction(this, "paste", tr("&Paste"), std::nullopt, QKeySequence::Paste)),
      clear(makeAction(this, "clear", tr("C&lear"), std::nullopt, Qt::Key_Delete)),
      selectAll(makeAction(this, "select-all", tr("Select &All"), std::nullopt, Qt::CTRL | Qt::Key_A)),
      deselect(makeAction(this, "deselect", tr("&Deselect"), std::nullopt, Qt::CTRL | Qt::Key_D)),
      invert(makeAction(this, "invert-selection", tr("&Invert the Selection"), std::nullopt,
                        Qt::CTRL | Qt::SHIFT | Qt::Key_I)),
      resize(makeAction(this, "resize-selection", tr("&Grow, Shrink or Feather…"))),
      flipAcross(makeAction(this, "flip-horizontally", tr("Flip &Horizontally"), Glyph::FlipAcross,
                            Qt::SHIFT | Qt::Key_H)),
      flipDown(makeAction(this, "flip-vertically", tr("Flip &Vertically"), Glyph::FlipDown,
                          Qt::SHIFT | Qt::Key_V)),
      rotateLeft(makeAction(this, "rotate-left", tr("Rotate Le&ft"), Glyph::RotateLeft)),
      rotateRight(makeAction(this, "rotate-right", tr("Rotate Ri&ght"), Glyph::RotateRight)),
      transform(
          makeAction(this, "scale-and-rotate", tr("&Scale and Rotate…"), std::nullopt, Qt::CTRL | Qt::Key_T)),
      pivot(makeAction(this, "pivot", tr("Turn and Scale about a Pi&vot"), Glyph::Pivot)),
      shiftColours(makeAction(this, "hue-saturation-and-brightness", tr("H&ue, Saturation and Brightness…"),
                              std::nullopt, Qt::CTRL | Qt::Key_U)),
      outline(makeAction(this, "outline", tr("&Outline…"), std::nullopt, Qt::SHIFT | Qt::Key_O)),
      markMouth(makeAction(this, "mark-selection-as-mouth", tr("Mark the Selection as the &Mouth"))),
      markBadge(makeAction(this, "mark-selection-as-badge", tr("Mark the Selection as the &Badge"))),
      m_session(session),
      m_window(window) {
    DocumentManager& documents = session.documents;
    const auto onCanvas = [this](QAction* action, const auto& run) {
        connect(action, &QAction::triggered, this, [=, this] {
            m_session.documents.player().setPlaying(false);
            emit canvasWanted();
            run();
        });
    };
    const auto turn = [&](QAction* action, const QString& text, const QTransform& change) {
        onCanvas(action, [=, &session] { session.transform(text, session.aboutPivot(change)); });
    };
    connect(copy, &QAction::triggered, this, &SelectionActions::copySelection);
    onCanvas(cut, [this] {
        copySelection();
        clearSelection(tr("Cut"));
    });
    onCanvas(paste, [this] { pasteClipboard(); });
    onCanvas(clear, [this] { clearSelection(tr("Clear")); });
    onCanvas(selectAll, [&] { session.select(PixelMask(session.area().size, true)); });
    onCanvas(deselect, [&] { session.select(std::nullopt); });
    onCanvas(invert, [this] { changeSelection(inverted); });
    onCanvas(resize, [this] { askToResize(); });
    turn(flipAcross, tr("Flip"), QTransform::fromScale(-1, 1));
    turn(flipDown, tr("Flip"), QTransform::fromScale(1, -1));
    turn(rotateLeft, tr("Rotate"), QTransform().rotate(-90));
    turn(rotateRight, tr("Rotate"), QTransform().rotate(90));
    onCanvas(transform, [this] { askToTransform(); });
    onCanvas(shiftColours, [this] { askToShiftColours(m_session, m_window); });
    onCanvas(outline, [this] { askToOutline(m_session, m_window); });
    pivot->setCheckable(true);
    onCanvas(pivot, [&] {
        session.setPivot(session.pivot()
                             ? std::nullopt
                             : std::optional<QPointF>(QRectF(session.selectionBox()).center().toPoint()));
        session.options.edit(
            [](ToolOptions& options) { options.tool = options.selects() ? options.tool : Tool::Move; });
    });
    connect(&session, &DrawSession::changed, pivot,
            [this] { pivot->setChecked(m_session.pivot().has_value()); });
    const auto selectedInCell = [&session] {
        return session.area().toCell.mapRect(boundsOf(*session.selection())) &
               session.frame().pixels().rect();
    };
    onCanvas(markMouth, [=, &documents] {
        documents.edit(tr("Mark the mouth"), [&](Project& project) { project.mouth = selectedInCell(); });
    });
    onCanvas(markBadge, [=, &documents] {
        const FrameRef frame = documents.player().frame();
        documents.edit(tr("Mark the badge"), [&](Project& project) {
            project.badgeMark =
                BadgeMark{documents.skin().clips[frame.clip].name(), frame.index, selectedInCell()};
        });
    });
    connect(&session, &DrawSession::selectionChanged, this, &SelectionActions::showAvailability);
    follow(documents, &DocumentManager::rearranged, this, [this] { showAvailability(); });
}

void SelectionActions::showAvailability() {
    const Skin& skin = m_session.documents.skin();
    for (QAction* action : {copy, paste, selectAll, flipAcross, flipDown, rotateLeft, rotateRight, transform,
                            pivot, shiftColours, outline}) {
        action->setEnabled(skin.hasFrames());
    }
    const bool hasSelection = m_session.selection() && areaOf(*m_session.selection()) > 0;
    for (QAction* action : {cut, clear, deselect, invert, resize}) {
        action->setEnabled(m_session.selection().has_value());
    }
    markMouth->setEnabled(hasSelection && formatOf(skin).contract().atlas.takesHalfBlock);
    markBadge->setEnabled(hasSelection && runClipsOf(skin));
}

void SelectionActions::copySelection() const {
    const Floating lifted = Floating::lifted(
        m_session.options.value().takesAllLayers ? m_session.mergedPixels() : m_session.pixels(),
        m_session.rules());
    auto data = std::make_unique<QMimeData>();
    data->setData("image/png", encodePng(lifted.content()));
    data->setImageData(lifted.content());
    data->setData(cornerMimeType, formatText("%1 %2", lifted.bounds().x(), lifted.bounds().y()).toUtf8());
    QGuiApplication::clipboard()->setMimeData(data.release());
}

void SelectionActions::clearSelection(const QString& text) {
    if (const std::optional<QString> reason = m_session.whyUnmovable()) {
        m_session.setNotice(*reason);
        return;
    }
    CelChanges changes;
    for (const CelRef cel : m_session.cels()) {
        changes.insert(cel, m_session.withoutSelection(cel));
    }
    m_session.commit(text, changes);
    m_session.select(std::nullopt);
}

void SelectionActions::pasteClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Result<QImage> image = imageOnClipboard(data);
    if (!image) {
        m_session.documents.report(image.error());
        return;
    }
    const QRect cell({}, m_session.area().size);
    const QByteArrayList numbers = data->data(cornerMimeType).split(' ');
    const QRect inPlace(QPoint(numbers.value(0).toInt(), numbers.value(1).toInt()), image->size());
    const QSize slack = (cell.size() - image->size()) / 2;
    m_session.paste(*image, numbers.size() == 2 && cell.contains(inPlace)
                                ? inPlace.topLeft()
                                : QPoint(slack.width(), slack.height()));
    m_session.options.edit(
        [](ToolOptions& options) { options.tool = options.selects() ? options.tool : Tool::Move; });
}

void SelectionActions::changeSelection(const std::function<PixelMask(const PixelMask&)>& change) {
    QMap<int, PixelMask> masks = m_session.frameSelections();
    if (masks.isEmpty()) {
        m_session.select(change(*m_session.selection()));
        return;
    }
    for (PixelMask& mask : masks) {
        mask = change(mask);
    }
    m_session.selectInFrames(masks);
}

void SelectionActions::askToResize() {
    constexpr int most = 64;
    FormDialog dialog(
        resize->iconText(),
        tr("A negative number shrinks the selection. Feathering makes changes fade out across its rim."),
        tr("Apply"), m_window);
    const QSpinBox* growth = dialog.addNumber(tr("Grow by"), 0, -most, most, tr(" px"));
    const QSpinBox* feather = dialog.addNumber(tr("Feather"), 0, 0, most, tr(" px"));
    dialog.standAside();
    if (dialog.exec() != QDialog::Accepted || !m_session.selection()) {
        return;
    }
    // Half of the fade lies outside the old rim.
    const int radius = growth->value() + (feather->value() / 2);
    changeSelection([radius](const PixelMask& mask) {
        const PixelMap<float> distance = distanceTo(radius >= 0 ? mask : inverted(mask));
        return PixelMask(mask.size(), [&](QPoint point) {
            return (distance[point] < std::abs(radius) + 0.5) == (radius >= 0);
        });
    });
    m_session.setFeather(feather->value());
}

void SelectionActions::askToTransform() {
    std::optional<QPointF> anchor =
        m_session.selection() || m_session.pivot()
            ? std::nullopt
            : m_session.documents.inspection().anchorOf(m_session.documents.player().frame());
    if (anchor) {
        anchor = m_session.area().toCell.inverted().map(*anchor);
    }
    const QString about = m_session.pivot() ? tr("About the pivot.") : tr("About the middle.");
    FormDialog dialog(transform->iconText(), anchor ? tr("The whole frame, about its anchor.") : about,
                      tr("Apply"), m_window);
    const QSpinBox* width = dialog.addNumber(tr("Width"), 100, 1, 1600, "%");
    const QSpinBox* height = dialog.addNumber(tr("Height"), 100, 1, 1600, "%");
    const QSpinBox* angle = dialog.addNumber(tr("Angle"), 0, -180, 180, "°");
    QCheckBox* smooth = boundCheckBox(tr("Smooth, for painted art"), m_session.options,
                                      [](auto& options) -> auto& { return options.smooth; });
    dialog.addOption({}, smooth);
    const auto change = [&] {
        const QTransform turned = QTransform::fromScale(width->value() / 100.0, height->value() / 100.0) *
                                  QTransform().rotate(angle->value());
        return anchor ? QTransform::fromTranslate(-anchor->x(), -anchor->y()) * turned *
                            QTransform::fromTranslate(anchor->x(), anchor->y())
                      : m_session.aboutPivot(turned);
    };
    const auto showResult = [&] { m_session.preview(change()); };
    for (const QSpinBox* field : {width, height, angle}) {
        connect(field, &QSpinBox::valueChanged, &dialog, showResult);
    }
    connect(smooth, &QCheckBox::clicked, &dialog, showResult);
    dialog.standAside();
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    m_session.endLive();
    m_session.setNotice({});
    if (isAccepted && m_session.documents.hasSkin()) {
        m_session.transform(tr("Scale and rotate"), change());
    }
}

} // namespace skinsmith
