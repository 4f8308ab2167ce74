#include "widgets/puppet/rig_controls.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"
#include "widgets/puppet/bone_looks.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace skinsmith {

namespace {

/// Calls `show` for each change while the widget can be seen, and when it comes into sight.
class RigWatcher final : public QObject {
public:
    RigWatcher(RigSession& session, QWidget* widget, std::function<void(const Puppet&)> show)
        : QObject(widget), m_session(session), m_widget(widget), m_show(std::move(show)) {
        connect(&session, &RigSession::changed, this, [this] { refresh(); });
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            refresh();
        }
        return false;
    }

private:
    void refresh() {
        if (m_widget->isVisible()) {
            m_widget->setEnabled(m_session.editor() != nullptr);
            if (m_session.editor() != nullptr) {
                m_show(m_session.editor()->puppet());
            }
        }
    }

    RigSession& m_session;
    QWidget* m_widget;
    std::function<void(const Puppet&)> m_show;
};

QString requestFor(BoneRole role, const Puppet& puppet) {
    const bool hasOne = puppet.has(role);
    switch (role) {
    case BoneRole::Head: return RigSession::tr("Click the neck.");
    case BoneRole::Arm:
        if (puppet.plan == BodyPlan::Bird) {
            return RigSession::tr("Click the tip of a wing.");
        }
        return hasOne ? RigSession::tr("Click the other hand.") : RigSession::tr("Click a hand.");
    case BoneRole::Leg:
        return hasOne ? RigSession::tr("Click another foot.") : RigSession::tr("Click a foot.");
    case BoneRole::Tail: return RigSession::tr("Click the tip of the tail.");
    case BoneRole::Ear: return RigSession::tr("Click the tip of an ear or of a lock of hair.");
    case BoneRole::Eye:
        return hasOne ? RigSession::tr("Click the other eye.") : RigSession::tr("Click an eye.");
    case BoneRole::Mouth: return RigSession::tr("Click the mouth.");
    case BoneRole::Badge: return RigSession::tr("Click the middle of the badge.");
    default: return RigSession::tr("Click the thing that must not bend.");
    }
}

QString hintFor(const RigSession& session) {
    const Puppet& puppet = session.editor()->puppet();
    if (const std::optional<BoneRole> role = session.wanted()) {
        return requestFor(*role, puppet);
    }
    const Bone& bone = puppet.bones[session.chosen()];
    const QString part = printable(bone.isLimb() ? bone.name : puppet.bones[1].name);
    switch (session.tool.value()) {
    case RigTool::Region:
        return formatText(RigSession::tr("Click a patch of colour to give it to “%1”."), part);
    case RigTool::Brush: return formatText(RigSession::tr("Brush over what belongs to “%1”."), part);
    case RigTool::Joints: break;
    }
    return RigSession::tr(
        "Drag any joint that is wrong. Drop a picture on a clip to give it its own drawing.");
}

QPushButton* makeRigButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

void addBodyRows(QFormLayout* form, RigSession& session) {
    addHeading(form, RigSession::tr("Body"));
    QComboBox* plan = makeNarrowComboBox(RigSession::tr("Body plan"));
    // In the order of BodyPlan.
    plan->addItems({RigSession::tr("Two legs"), RigSession::tr("Four legs"), RigSession::tr("No legs"),
                    RigSession::tr("Sitting"), RigSession::tr("Bird"), RigSession::tr("Fish")});
    auto* height = new QSpinBox;
    height->setAccessibleName(RigSession::tr("Height"));
    height->setSpecialValueText(RigSession::tr("Usual"));
    height->setSuffix(RigSession::tr(" px"));
    height->setKeyboardTracking(false);
    auto* facesLeft = new QCheckBox(RigSession::tr("It faces left"));
    auto* turned = new QCheckBox(RigSession::tr("Turn it three-quarter"));
    form->addRow(RigSession::tr("Plan"), plan);
    form->addRow(RigSession::tr("Height"), height);
    form->addRow(facesLeft);
    form->addRow(turned);
    new RigWatcher(session, form->parentWidget(), [=, &session](const Puppet& puppet) {
        const QSignalBlocker blocker(height);
        plan->setCurrentIndex(static_cast<int>(puppet.plan));
        height->setRange(shortestPuppet - 1, session.documents.project().cell.height());
        height->setValue(puppet.heightInCell.value_or(0));
        facesLeft->setChecked(puppet.facesLeft);
        turned->setChecked(puppet.standsTurned);
        setUnavailable(turned, puppet.isFrontView()
                                   ? std::nullopt
                                   : std::optional(RigSession::tr("Only a front view can be turned.")));
    });
    QObject::connect(plan, &QComboBox::activated, plan, [&session](int index) {
        session.change(RigSession::tr("Change the body plan"),
                       session.editor()->withPlan(bodyPlanNames.at(index).value));
    });
    QObject::connect(height, &QSpinBox::valueChanged, height, [&session](int value) {
        Puppet puppet = session.editor()->puppet();
        // The first step up from “Usual” is to the height that it has.
        if (const std::optional<Placement> resting = restingPlacementOf(session.documents.project());
            resting && !puppet.heightInCell && value == shortestPuppet) {
            value = qRound(resting->scale * puppet.height());
        }
        puppet.heightInCell = value < shortestPuppet ? std::nullopt : std::optional(value);
        session.change(RigSession::tr("Change the height"), puppet);
    });
    for (const auto& [box, member] :
         {std::pair(facesLeft, &Puppet::facesLeft), std::pair(turned, &Puppet::standsTurned)}) {
        QObject::connect(box, &QCheckBox::clicked, box,
                         [&session, flag = member, text = box->text()](bool isOn) {
                             Puppet puppet = session.editor()->puppet();
                             puppet.*flag = isOn;
                             session.change(text, puppet);
                         });
    }
}

void addPartRows(QFormLayout* form, RigSession& session) {
    addHeading(form, RigSession::tr("Part"));
    QComboBox* parts = makeNarrowComboBox(RigSession::tr("Part"));
    QComboBox* flex = makeNarrowComboBox(RigSession::tr("How it bends"));
    // In the order of Flex.
    flex->addItems({RigSession::tr("Rigid"), RigSession::tr("Jointed"), RigSession::tr("Soft")});
    QComboBox* tool = boundComboBox(Choices<RigTool>{{RigTool::Joints, RigSession::tr("Move joints")},
                                                     {RigTool::Region, RigSession::tr("Give it a region")},
                                                     {RigTool::Brush, RigSession::tr("Brush it")}},
                                    session.tool, [](auto& value) -> auto& { return value; });
    tool->setAccessibleName(RigSession::tr("Tool"));
    QPushButton* remove = makeRigButton(RigSession::tr("Remove"), [&session] { session.removeChosen(); });
    form->addRow(makeTwoColumns({parts, flex}));
    form->addRow(makeRow({tool, remove}));
    new RigWatcher(session, form->parentWidget(), [=, &session](const Puppet& puppet) {
        QStringList names;
        for (const Bone& bone : puppet.bones.mid(1)) {
            names.append(printable(bone.name));
        }
        showEntries(parts, names, session.chosen() - 1);
        const Bone& bone = puppet.bones[session.chosen()];
        flex->setCurrentIndex(static_cast<int>(bone.flex));
        flex->setEnabled(!bone.isMark() && bone.role != BoneRole::Prop &&
                         (bone.role != BoneRole::Head || bone.flex == Flex::Soft));
        remove->setEnabled(session.chosen() > 1);
    });
    QObject::connect(parts, &QComboBox::activated, parts, [&session](int index) {
        session.posing.bone.set(session.editor()->puppet().bones[index + 1].name);
    });
    QObject::connect(flex, &QComboBox::activated, flex, [&session](int index) {
        session.change(RigSession::tr("Change how a part bends"),
                       session.editor()->withFlex(session.chosen(), flexNames.at(index).value));
    });
}

void addAddingRows(QFormLayout* form, RigSession& session) {
    using enum BoneRole;
    addHeading(form, RigSession::tr("Add"));
    QList<QWidget*> buttons;
    for (const BoneRole role : {Head, Arm, Leg, Tail, Ear, Prop, Eye, Mouth, Badge}) {
        QPushButton* button = makeRigButton(titleOf(role), [=, &session] {
            session.adding.set(session.adding.value() == role ? std::nullopt : std::optional(role));
        });
        button->setCheckable(true);
        follow(session.adding, &ChangeNotifier::changed, button,
               [=, &session] { button->setChecked(session.adding.value() == role); });
        buttons.append(button);
    }
    buttons.append(makeRigButton(RigSession::tr("Grown arm"), [&session] {
        session.change(RigSession::tr("Grow an arm"), session.editor()->withGrownArm());
    }));
    form->addRow(makeTwoColumns(buttons));
}

} // namespace

QWidget* makeRigPrompt(RigSession& session) {
    auto* bar = new QWidget;
    QLabel* text = makeLabel({}, LabelLook::Normal);
    text->setAccessibleName(RigSession::tr("What to do"));
    text->setWordWrap(true);
    QPushButton* none = makeRigButton({}, [&session] { session.decline(); });
    QPushButton* grow = makeRigButton(RigSession::tr("Grow One"), [&session] {
        session.change(RigSession::tr("Grow an arm"), session.editor()->withGrownArm());
    });
    grow->setToolTip(RigSession::tr("Draws an arm in the character’s own colours and line"));
    QHBoxLayout* row = makeRow({text, none, grow}, 8);
    row->setStretch(0, 1);
    row->setContentsMargins(8, 2, 8, 2);
    bar->setLayout(row);
    // The drawing must not move under the pointer when a question goes.
    bar->setFixedHeight(std::max(none->sizeHint().height(), 2 * text->fontMetrics().height()) + 6);
    const auto showNothing = [=, &session] {
        if (!session.documents.project().puppet) {
            text->setText(RigSession::tr("There is no puppet here. File → Animate a Drawing makes one."));
            none->hide();
            grow->hide();
        }
    };
    follow(session, &RigSession::changed, bar, showNothing);
    new RigWatcher(session, bar, [=, &session](const Puppet& puppet) {
        const bool isAsking = !session.adding.value() && session.wanted();
        const BoneRole asked = session.wanted().value_or(BoneRole::Root);
        QFont font = text->font();
        font.setBold(session.wanted().has_value());
        text->setFont(font);
        text->setText(hintFor(session));
        none->setText(puppet.has(asked) ? RigSession::tr("It Has No More") : RigSession::tr("It Has None"));
        none->setVisible(isAsking);
        grow->setVisible(isAsking && asked == BoneRole::Arm);
    });
    return bar;
}

QWidget* makeRigControls(RigSession& session) {
    auto* page = new QWidget;
    QFormLayout* form = makeForm(page);
    addBodyRows(form, session);
    addPartRows(form, session);
    addAddingRows(form, session);
    return page;
}

} // namespace skinsmith
