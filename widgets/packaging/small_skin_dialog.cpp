#include "widgets/packaging/small_skin_dialog.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QElapsedTimer>
#include <QLabel>
#include <QPainter>
#include <QTimer>

#include <cmath>

namespace skinsmith {

/// Every clip in a row, once on a dark ground and once on a light one.
class SmallSkinPreview final : public QWidget {
public:
    explicit SmallSkinPreview(bool holdsStill) : m_holdsStill(holdsStill) {
        setMinimumSize(700, 310);
        m_clock.start();
        connect(&m_timer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        if (!holdsStill) {
            m_timer.start(30);
        }
    }

    const Skin& skin() const { return m_skin; }
    void setSkin(const Skin& skin) {
        m_skin = skin;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor dark(0x16161a);
        const QColor light(0xf4f2ec);
        QPainter painter(this);
        paintRow(painter, {0, 0, width(), height() / 2}, dark, light);
        paintRow(painter, {0, height() / 2, width(), height() - (height() / 2)}, light, dark);
    }

private:
    void paintRow(QPainter& painter, const QRect& row, const QColor& ground, const QColor& text) const {
        constexpr int labelHeight = 22;
        painter.fillRect(row, ground);
        for (int index = 0; index < m_skin.clipCount(); ++index) {
            const Clip& clip = m_skin.clips[index];
            const int pitch = row.width() / m_skin.clipCount();
            const QRect room(index * pitch, row.top() + labelHeight, pitch, row.height() - labelHeight);
            // Whole device pixels keep the art's pixels even.
            const double fit =
                (std::min(room.width(), room.height()) - 6) * devicePixelRatioF() / m_skin.frameSize.width();
            QRectF box({},
                       QSizeF(m_skin.frameSize) * (fit < 1 ? fit : std::floor(fit)) / devicePixelRatioF());
            box.moveCenter(room.center());
            const int step = m_holdsStill ? 0 : clip.stepAt(std::fmod(m_clock.elapsed(), clip.durationMs()));
            painter.drawImage(box, m_skin.frameAt({index, step}).pixels());
            drawElided(painter, {room.left(), row.top(), pitch, labelHeight}, clip.name(), smaller(font()),
                       text, Qt::AlignHCenter);
        }
    }

    bool m_holdsStill;
    Skin m_skin;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

SmallSkinDialog::SmallSkinDialog(const QString& title, const BakedProject& source, SmallTarget target,
                                 const QString& folder, bool holdsStill, QWidget* parent)
    : OutputDialog(title,
                   target == SmallTarget::Avatar
                       ? tr("It is redrawn in 24×24 pixels, which any terminal can show.")
                       : tr("It is redrawn as an NPC’s sheet, and added to the catalog in that folder."),
                   QDir(folder).filePath(target == SmallTarget::Avatar
                                             ? safeFileName(source.skin.identity.id) + "-avatar"
                                             : "sprites"),
                   parent),
      m_source(source),
      m_target(target),
      // In the order of cropNames.
      m_crop(addChoice(tr("Show"), {tr("The head"), tr("The whole body")})),
      m_snaps(new QCheckBox(tr("Snap enlarged pixel art to its true grid"))),
      m_preview(new SmallSkinPreview(holdsStill)),
      m_remarks(makeLabel({}, LabelLook::Quiet)) {
    if (target == SmallTarget::Npc) {
        m_crop->setCurrentIndex(static_cast<int>(Crop::Body));
        m_cellSize = addChoice(tr("Cell size"), {});
        for (const int size : builtInContract(BuiltInContract::Flatland).sprites->cellSizes) {
            m_cellSize->addItem(formatText(tr("%1 px"), size), size);
        }
        m_cellSize->setCurrentIndex(m_cellSize->findData(SmallSkinOptions().cellSize));
        connect(m_cellSize, &QComboBox::activated, this, &SmallSkinDialog::startPreview);
    }
    addOption({}, m_snaps);
    m_preview->setAccessibleName(tr("Preview"));
    m_remarks->setWordWrap(true);
    m_remarks->setFixedHeight(4 * fontMetrics().height());
    m_remarks->setAlignment(Qt::AlignTop);
    auto* body = new QWidget;
    QVBoxLayout* column = makeColumn(body);
    column->setSpacing(6);
    column->addWidget(m_preview, 1);
    column->addWidget(m_remarks);
    addBody(body, 1);
    setMinimumWidth(740);

    connect(m_crop, &QComboBox::activated, this, &SmallSkinDialog::startPreview);
    connect(m_snaps, &QCheckBox::toggled, this, &SmallSkinDialog::startPreview);
    startPreview();
}

SmallSkinOptions SmallSkinDialog::options() const {
    SmallSkinOptions options{.target = m_target,
                             .crop = cropNames.at(m_crop->currentIndex()).value,
                             .snapsPixels = m_snaps->isChecked()};
    if (m_cellSize != nullptr) {
        options.cellSize = m_cellSize->currentData().toInt();
    }
    return options;
}

const Skin& SmallSkinDialog::shown() const {
    return m_preview->skin();
}

void SmallSkinDialog::startPreview() {
    m_isOutdated = std::exchange(m_isWorking, true);
    if (m_isOutdated) {
        return;
    }
    m_remarks->setText(tr("Working…"));
    runOn(
        &m_worker, this, [source = m_source, wanted = options()] { return shrinkSkin(source, wanted); },
        [this](const Result<SmallSkin>& small) {
            m_preview->setSkin(small ? small->skin : Skin());
            m_remarks->setText(printable(small ? small->remarks.join(' ') : small.error().message));
            m_isWorking = false;
            if (m_isOutdated) {
                startPreview();
            }
        });
}

} // namespace skinsmith
