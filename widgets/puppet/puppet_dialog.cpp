#include "widgets/puppet/puppet_dialog.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/project/puppet_data.h"
#include "core/image/pixels.h"
#include "core/puppet/animator.h"
#include "core/puppet/joint_finder.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/puppet/joints_view.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QTimer>

namespace skinsmith {

namespace {

/// A small copy is quick enough to follow a drag.
double previewScaleOf(const QImage& figure) {
    constexpr double previewSide = 260;
    return std::min(1.0, previewSide / std::max(figure.width(), figure.height()));
}

/// Each part but the body, in the colour of its bone.
QImage partsPictureOf(const Project& project) {
    QImage picture = blankImage(project.puppet->drawing.pixels().size());
    QPainter painter(&picture);
    for (const Layer& layer : project.layers) {
        if (const int bone = project.puppet->indexOf(layer.bone);
            bone > 1 && layer.drawings.contains(usualDrawing)) {
            const Cel cel = project.cels.value(layer.drawings[usualDrawing]);
            const QRgb colour = colourOf(project.puppet->bones[bone].role).rgb() & RGB_MASK;
            painter.drawImage(cel.corner, mapPixels(cel.image.pixels(), [=](QRgb pixel) {
                                  return (pixel & ~RGB_MASK) | colour;
                              }));
        }
    }
    return picture;
}

} // namespace

/// Every clip of a skin, playing in a grid.
class ClipGallery final : public QWidget {
public:
    explicit ClipGallery(bool holdsStill) : m_holdsStill(holdsStill) {
        setMinimumSize(300, 260);
        m_clock.start();
        connect(&m_timer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        if (!holdsStill) {
            m_timer.start(30);
        }
    }

    void setSkin(const Skin& skin) {
        m_skin = skin;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int columns = 3;
        QPainter painter(this);
        painter.fillRect(rect(), themeColours().ground);
        const QSize card(width() / columns,
                         height() / std::max(1, (m_skin.clipCount() + columns - 1) / columns));
        for (int index = 0; index < m_skin.clipCount(); ++index) {
            const Clip& clip = m_skin.clips[index];
            const QRect box(QPoint(index % columns * card.width(), index / columns * card.height()), card);
            drawThumbnail(painter, box.adjusted(0, 6, 0, 0),
                          m_skin.frameAt({index, m_holdsStill ? clip.stepCount() / 2
                                                              : clip.stepAt(std::fmod(m_clock.elapsed(),
                                                                                      clip.durationMs()))}));
            drawElided(painter, QRect(box.x() + 4, box.y(), box.width(), 16), clip.name(), smaller(font()),
                       themeColours().quietText);
        }
    }

private:
    bool m_holdsStill;
    Skin m_skin;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

PuppetDialog::PuppetDialog(const QString& remark, const Puppet& puppet, Texture texture,
                           QList<Contract> contracts, bool holdsStill, QWidget* parent)
    : FormDialog(tr("Animate a Drawing"), remark, tr("Animate"), parent),
      m_figure(puppet.drawing.pixels()),
      m_texture(texture),
      m_contracts(std::move(contracts)),
      m_plan(new QComboBox),
      m_contract(new QComboBox),
      m_facesLeft(new QCheckBox(tr("It faces left"))),
      m_joints(new JointsView(m_figure)),
      m_clips(new ClipGallery(holdsStill)),
      m_advice(makeLabel({}, LabelLook::Quiet)) {
    // In the order of BodyPlan.
    m_plan->addItems({tr("Two legs"), tr("Four legs"), tr("No legs")});
    m_plan->setAccessibleName(tr("Body plan"));
    m_plan->setCurrentIndex(static_cast<int>(puppet.plan));
    m_contract->setAccessibleName(tr("Contract"));
    for (const Contract& each : std::as_const(m_contracts)) {
        m_contract->addItem(each.label());
    }
    m_facesLeft->setChecked(puppet.facesLeft);
    auto* choices = new QWidget;
    choices->setLayout(makeRow({m_plan, m_facesLeft, nullptr, m_contract}, 12));
    addOption(tr("Body"), choices);
    m_contract->setVisible(m_contracts.size() > 1);

    auto* buttons = new QWidget;
    QHBoxLayout* row = makeRow({}, 4);
    buttons->setLayout(row);
    const auto addButton = [&](const QString& text, const auto& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    using enum BoneRole;
    for (const BoneRole role : {Head, Arm, Leg, Tail, Ear, Prop, Eye, Mouth, Badge}) {
        addButton(titleOf(role), [=, this] {
            if (m_joints->bones().size() < mostBones - 2) {
                m_joints->addBone(role);
            }
        });
    }
    row->addStretch();
    auto* lasso = new QPushButton(tr("Lasso"));
    lasso->setToolTip(
        tr("Shows the parts. What you draw round goes to the chosen joint, or else to the body"));
    lasso->setAutoDefault(false);
    lasso->setCheckable(true);
    connect(lasso, &QPushButton::toggled, m_joints, &JointsView::setLassoing);
    row->addWidget(lasso);
    addButton(tr("Remove"), [this] { m_joints->removeChosenBone(); });
    addOption(tr("Add"), buttons);

    m_advice->setWordWrap(true);
    m_advice->setFixedHeight(3 * fontMetrics().height());
    m_advice->setAlignment(Qt::AlignTop);
    auto* body = new QWidget;
    QHBoxLayout* views = makeRow({m_joints, m_clips}, 6);
    views->setStretch(0, 4);
    views->setStretch(1, 5);
    QVBoxLayout* column = makeColumn(body);
    column->setSpacing(6);
    column->addLayout(views, 1);
    column->addWidget(m_advice);
    addBody(body, 1);
    resize(QSize(1100, 820).boundedTo(screen()->availableSize() - QSize(20, 40)));

    connect(m_joints, &JointsView::bonesChanged, this, &PuppetDialog::startPreview);
    connect(m_facesLeft, &QCheckBox::toggled, this, &PuppetDialog::startPreview);
    connect(m_contract, &QComboBox::activated, this, &PuppetDialog::startPreview);
    connect(m_plan, &QComboBox::activated, this, [this](int index) {
        // Another plan has other legs. The rest may be the artist's own.
        QList<Bone> bones = m_joints->bones();
        QList<Bone> legs = proposePuppet(m_figure, bodyPlanNames.at(index).value).bones;
        bones.removeIf([](const Bone& bone) { return bone.role == Leg; });
        legs.removeIf([](const Bone& bone) { return bone.role != Leg; });
        m_joints->setBones(bones + legs);
    });
    m_joints->setBones(puppet.bones);
    connect(m_joints, &JointsView::bonesChanged, this, [this] { noteWork(); });
}

Puppet PuppetDialog::puppet() const {
    return puppetOf(m_figure, bodyPlanNames.at(m_plan->currentIndex()).value, m_facesLeft->isChecked(),
                    m_joints->bones());
}

const Contract& PuppetDialog::contract() const {
    return m_contracts.at(m_contract->currentIndex());
}

void PuppetDialog::startPreview() {
    m_isOutdated = std::exchange(m_isWorking, true);
    if (m_isOutdated) {
        return;
    }
    const auto make = [figure = m_figure, texture = m_texture,
                       plan = bodyPlanNames.at(m_plan->currentIndex()).value,
                       facesLeft = m_facesLeft->isChecked(), bones = m_joints->bones(), wanted = contract()] {
        const double scale = previewScaleOf(figure);
        return animateFigure(puppetOf(placed(figure, {scale}, figure.size() * scale, texture), plan,
                                      facesLeft, placedBones(bones, {scale})),
                             texture, wanted, {});
    };
    runOn(&m_worker, this, make, [this](const Repair& animated) {
        m_clips->setSkin(animated.after.skin);
        m_joints->showParts(partsPictureOf(animated.after.project));
        m_advice->setText(printable(animated.undone.join(' ')));
        m_isWorking = false;
        if (m_isOutdated) {
            startPreview();
        }
    });
}

} // namespace skinsmith
