#include "widgets/puppet/pose_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace skinsmith {

PosePanel::PosePanel(PoseSession& session, const QList<QAction*>& buttons, QWidget* parent)
    : QWidget(parent), m_session(session) {
    QFormLayout* form = makeForm(this);
    QLabel* remark =
        makeLabel(tr("There is no puppet here. File → Animate a Drawing makes one."), LabelLook::Quiet);
    remark->setWordWrap(true);
    form->addRow(remark);
    follow(session.documents, &DocumentManager::changed, remark,
           [=, &session] { remark->setHidden(session.documents.project().puppet.has_value()); });
    addClipRows(form);
    addFrameRows(form);
    QList<QWidget*> pushes;
    for (QAction* action : buttons) {
        auto* button = new QPushButton(action->iconText());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        follow(*action, &QAction::enabledChanged, button, [=] { button->setEnabled(action->isEnabled()); });
        pushes.append(button);
    }
    form->addRow(makeTwoColumns(pushes));
    addBoneRows(form);
}

void PosePanel::addClipRows(QFormLayout* form) {
    addHeading(form, tr("Clip"));
    QComboBox* motions = makeNarrowComboBox(tr("Motion"));
    motions->setToolTip(tr("Choosing one replaces the clip’s poses"));
    auto* energy = new QSlider(Qt::Horizontal);
    energy->setAccessibleName(tr("Energy"));
    energy->setRange(20, 200);
    energy->setSingleStep(10);
    energy->setTracking(false);
    form->addRow(tr("Motion"), motions);
    form->addRow(tr("Energy"), energy);
    DocumentManager& documents = m_session.documents;
    const auto show = [=, &documents, listed = QList<Bone>()]() mutable {
        const bool hasPuppet = documents.project().puppet.has_value();
        const ProjectClip clip =
            hasPuppet ? documents.project().clips.value(documents.player().frame().clip) : ProjectClip();
        motions->setEnabled(hasPuppet);
        energy->setEnabled(!clip.motion.isEmpty());
        if (hasPuppet &&
            std::exchange(listed, documents.project().puppet->bones) != documents.project().puppet->bones) {
            showEntries(motions, motionNamesFor(*documents.project().puppet), 0);
        }
        motions->setCurrentIndex(motions->findText(clip.motion));
        if (const QSignalBlocker blocker(energy); !energy->isSliderDown()) {
            energy->setValue(qRound(100 * clip.energy));
        }
    };
    const auto shared = std::make_shared<std::function<void()>>(show);
    follow(documents, &DocumentManager::changed, motions, [=] { (*shared)(); });
    connect(&documents.player(), &Player::frameChanged, motions, [=] { (*shared)(); });
    connect(&m_session, &PoseSession::motionsChanged, motions, [=] { (*shared = show)(); });
    const auto animate = [=, this] {
        m_session.animateClip(motions->currentText(), energy->value() / 100.0);
    };
    connect(motions, &QComboBox::activated, this, animate);
    connect(energy, &QSlider::valueChanged, this, [=, this] {
        if (motions->currentIndex() >= 0) {
            animate();
        }
    });
}

void PosePanel::addFrameRows(QFormLayout* form) {
    addHeading(form, tr("Frame"));
    QComboBox* key = makeNarrowComboBox(tr("Key"));
    // In the order of Easing.
    key->addItems({tr("Eases to the next"), tr("Goes evenly to the next"), tr("Holds until the next"),
                   tr("No key: in between")});
    form->addRow(tr("Key"), key);
    showWhenPosed(key, [=, this] {
        key->setCurrentIndex(m_session.pose().easing ? static_cast<int>(*m_session.pose().easing)
                                                     : key->count() - 1);
    });
    connect(key, &QComboBox::activated, this, [this](int index) {
        m_session.changePose(tr("Key"), [=](Pose& pose) {
            pose.easing =
                index < std::ssize(easingNames) ? std::optional(easingNames.at(index).value) : std::nullopt;
        });
    });
    const auto unit = [this] { return m_session.puppet()->height() / 100; };
    addNumber(
        form, tr("Look right"), {-10, 10}, {},
        [=](const Pose& pose) { return qRound(pose.look.x() / unit()); },
        [=](Pose& pose, int value) { pose.look.setX(value * unit()); });
    addNumber(
        form, tr("Look down"), {-10, 10}, {},
        [=](const Pose& pose) { return qRound(pose.look.y() / unit()); },
        [=](Pose& pose, int value) { pose.look.setY(value * unit()); });
}

void PosePanel::addBoneRows(QFormLayout* form) {
    addHeading(form, tr("Bone"));
    QComboBox* bones = makeNarrowComboBox(tr("Bone"));
    form->addRow(bones);
    showWhenPosed(bones, [=, this] {
        QStringList names;
        for (const Bone& bone : m_session.puppet()->bones) {
            names.append(printable(bone.name));
        }
        showEntries(bones, names, m_session.boneIndex());
    });
    connect(bones, &QComboBox::activated, this,
            [this](int index) { m_session.bone.set(m_session.puppet()->bones[index].name); });
    const auto name = [this] { return m_session.puppet()->bones[m_session.boneIndex()].name; };
    for (const auto& [label, member] :
         {std::pair(tr("Turn"), &BonePose::turn), std::pair(tr("Bend"), &BonePose::bend),
          std::pair(tr("Twist"), &BonePose::twist)}) {
        addNumber(
            form, label, {-360, 360}, "°",
            [=, angle = member](const Pose& pose) { return qRound(pose.bones.value(name()).*angle); },
            [=, angle = member](Pose& pose, int value) { pose.bones[name()].*angle = value; });
    }
    addNumber(
        form, tr("Stretch"), {50, 200}, "%",
        [=](const Pose& pose) { return qRound(100 * pose.bones.value(name()).stretch); },
        [=](Pose& pose, int value) { pose.bones[name()].stretch = value / 100.0; });
    addNumber(
        form, tr("Bring forward"), {-30, 30}, {},
        [=](const Pose& pose) { return pose.bones.value(name()).order; },
        [=](Pose& pose, int value) { pose.bones[name()].order = value; });

    QComboBox* drawings = makeNarrowComboBox(tr("Drawing"));
    form->addRow(tr("Drawing"), drawings);
    const auto partOf = [=](const Project& project) {
        return std::ranges::find_if(project.layers, [=](const Layer& layer) {
            return layer.bone == name() && !layer.drawings.isEmpty();
        });
    };
    showWhenPosed(drawings, [=, this] {
        const Project& project = m_session.documents.project();
        const auto part = partOf(project);
        const QStringList names = part != project.layers.end() ? part->drawings.keys() : QStringList();
        drawings->setEnabled(!names.isEmpty());
        showEntries(drawings, QStringList{tr("None")} + names + QStringList{tr("A new copy, to repaint")},
                    names.isEmpty() ? 0
                                    : static_cast<int>(names.indexOf(
                                          shownDrawingOf(project, m_session.frameId(), part->id))) +
                                          1);
    });
    connect(drawings, &QComboBox::activated, this, [=, this](int index) {
        m_session.changeProject(tr("Swap a drawing"), [&](Project& project) {
            const Layer part = *partOf(project);
            QString wanted = part.drawings.keys().value(index - 1);
            if (index > part.drawings.size()) {
                wanted = formatText("own-%1", part.drawings.size());
                const int copy =
                    project.addCel(project.cels.value(project.frames.value(m_session.frameId())
                                                          .cels.value(part.id, {part.drawings.first()})
                                                          .cel));
                project.writableLayer(part.id)->drawings.insert(wanted, copy);
                m_session.documents.setActiveLayer(part.id);
            }
            showDrawing(project, m_session.frameId(), part.id, wanted);
        });
    });
}

void PosePanel::addNumber(QFormLayout* form, const QString& label, std::pair<int, int> range,
                          const QString& suffix, const std::function<int(const Pose&)>& read,
                          const std::function<void(Pose&, int)>& write) {
    auto* spin = new QSpinBox;
    spin->setAccessibleName(label);
    spin->setRange(range.first, range.second);
    spin->setSuffix(suffix);
    spin->setKeyboardTracking(false);
    form->addRow(label, spin);
    showWhenPosed(spin, [=, this] {
        if (const QSignalBlocker blocker(spin); spin->value() != read(m_session.pose())) {
            spin->setValue(read(m_session.pose()));
        }
    });
    connect(spin, &QSpinBox::valueChanged, this,
            [=, this](int value) { m_session.changePose(label, [&](Pose& pose) { write(pose, value); }); });
}

void PosePanel::showWhenPosed(QWidget* field, const std::function<void()>& show) {
    const auto refresh = [=, this] {
        field->setEnabled(m_session.puppet() != nullptr);
        if (field->isEnabled()) {
            show();
        }
    };
    follow(m_session.documents, &DocumentManager::changed, field, refresh);
    connect(&m_session.documents.player(), &Player::frameChanged, field, refresh);
    connect(&m_session.bone, &ChangeNotifier::changed, field, refresh);
}

} // namespace skinsmith
