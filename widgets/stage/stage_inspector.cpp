#include "widgets/stage/stage_inspector.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace skinsmith {

StageInspector::StageInspector(DocumentManager& documents, StageSession& session,
                               const QList<QAction*>& fileActions, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_session(session) {
    QFormLayout* form = makeForm(this);
    QLabel* pack = makeLabel({}, LabelLook::Quiet);
    pack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form->addRow(tr("Pack"), pack);
    followStage([=, this] {
        pack->setText(m_session.pack()->name);
        form->setRowVisible(pack, !m_session.showsMap() && !m_session.setup().packPath.isEmpty());
    });
    addRowIf(form, tr("Scene"), makeSceneBox(), [this] { return !m_session.showsMap(); });
    addRowIf(form, tr("Prop"), makePropBox(), [this] { return !m_session.showsMap(); });
    addMapRows(form);
    form->addRow(tr("Layers"), makeTwoColumns({makeLayerBox(StageLayer::Stage, tr("Stage")),
                                               makeLayerBox(StageLayer::Props, tr("Props")),
                                               makeLayerBox(StageLayer::Character, tr("Character")),
                                               makeLayerBox(StageLayer::Ui, tr("UI"))}));
    addTextRow(form, tr("Title"), &StageTexts::title, &StageWords::title);
    addTextRow(form, tr("Name"), &StageTexts::name, &StageWords::name);
    addTextRow(form, tr("State"), &StageTexts::state, &StageWords::state);
    addTextRow(form, tr("Status"), &StageTexts::status, &StageWords::status);

    QLabel* warnings = makeLabel({}, LabelLook::Quiet);
    warnings->setAccessibleName(tr("Warnings"));
    warnings->setWordWrap(true);
    form->addRow(warnings);
    followStage([=, this] {
        warnings->setText(printable(m_session.warnings().join(' ')));
        form->setRowVisible(warnings, !warnings->text().isEmpty());
    });

    QList<QWidget*> buttons;
    for (QAction* action : fileActions) {
        auto* button = new QPushButton(action->iconText());
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        follow(*action, &QAction::enabledChanged, button, [=] { button->setEnabled(action->isEnabled()); });
        buttons.append(button);
    }
    QLayout* buttonRows = makeTwoColumns(buttons);
    form->addRow(buttonRows);
    QLabel* hint = makeLabel(
        tr("Drag the character or a prop. Right-click for more, and double-click the words to change them."),
        LabelLook::Quiet);
    hint->setWordWrap(true);
    form->addRow(hint);
    followStage([=, this] {
        form->setRowVisible(hint, !m_session.showsMap());
        form->setRowVisible(buttonRows, !m_session.showsMap());
    });

    connect(&session, &StageSession::changed, this, &StageInspector::refresh);
    connect(&documents, &DocumentManager::rearranged, this, &StageInspector::refresh);
    connect(&documents.player(), &Player::frameChanged, this, [this] {
        if (m_shownClip != m_documents.player().frame().clip) {
            refresh();
        }
    });
    refresh();
}

void StageInspector::addRowIf(QFormLayout* form, const QString& label, QWidget* field,
                              const std::function<bool()>& applies) {
    form->addRow(label, field);
    followStage([=] { form->setRowVisible(field, applies()); });
}

void StageInspector::addMapRows(QFormLayout* form) {
    Observable<MapSetup>& map = m_session.map;
    const auto isMap = [this] { return m_session.showsMap(); };
    addRowIf(form, tr("Cell size"),
             boundSpinBox(tr("Cell size"), MapSetup::smallestCell, MapSetup::largestCell, tr(" px"), map,
                          [](auto& setup) -> auto& { return setup.cellSize; }),
             isMap);
    addRowIf(form, tr("Stretch"),
             boundSpinBox(tr("Stretch"), MapSetup::leastStretch, MapSetup::mostStretch, tr("% wide"), map,
                          [](auto& setup) -> auto& { return setup.stretch; }),
             isMap);

    QComboBox* ground = makeNarrowComboBox(tr("Ground"));
    const auto terrain = [this] { return terrainIdsOf(catalogOf(m_documents.skin()).get()); };
    followStage([=, &map] {
        showEntries(ground, QStringList{tr("Automatic")} + terrain(),
                    static_cast<int>(terrain().indexOf(map.value().ground)) + 1);
    });
    connect(ground, &QComboBox::activated, this, [=, &map](int index) {
        map.edit([&](MapSetup& setup) { setup.ground = terrain().value(index - 1); });
    });
    addRowIf(form, tr("Ground"), ground, [=] { return isMap() && ground->count() > 1; });

    auto* tiling = new QWidget;
    QVBoxLayout* column = makeColumn(tiling);
    column->setSpacing(4);
    column->addWidget(
        boundCheckBox(tr("Offset by half a tile"), map, [](auto& setup) -> auto& { return setup.offset; }));
    column->addWidget(
        boundCheckBox(tr("Light up seams"), map, [](auto& setup) -> auto& { return setup.lightsSeams; }));
    addRowIf(form, tr("Tiling"), tiling,
             [=, this] { return isMap() && m_documents.skin().kind == SpriteKind::Terrain; });
}

QWidget* StageInspector::makeSceneBox() {
    QComboBox* box = makeNarrowComboBox(tr("Scene"));
    followStage([=, this] {
        const StagePack& pack = *m_session.pack();
        QStringList titles;
        std::ranges::transform(pack.scenes, std::back_inserter(titles), translatedName, &Scene::title);
        showEntries(box, titles,
                    static_cast<int>(&sceneOf(pack, m_session.setup()) - pack.scenes.constData()));
    });
    connect(box, &QComboBox::activated, this, [this](int index) {
        m_session.edit([&](StageSetup& setup) { setup.scene = m_session.pack()->scenes[index].id; });
    });
    return box;
}

QWidget* StageInspector::makePropBox() {
    QComboBox* box = makeNarrowComboBox(tr("Prop"));
    const auto choices = [this] {
        QList<PropChoice> list{{PropChoice::Kind::Paired}, {PropChoice::Kind::None}};
        for (const Prop& prop : m_session.pack()->props) {
            list.append({PropChoice::Kind::Chosen, prop.id});
        }
        return list;
    };
    followStage([=, this] {
        const StagePack& pack = *m_session.pack();
        const Prop* paired =
            propOf(pack, {.scene = m_session.setup().scene}, m_documents.skin(), m_shownClip);
        QStringList names{
            formatText(tr("Usual: %1"), paired != nullptr ? translatedName(paired->name) : tr("none")),
            tr("None")};
        std::ranges::transform(pack.props, std::back_inserter(names), translatedName, &Prop::name);
        showEntries(box, names, static_cast<int>(choices().indexOf(m_session.setup().prop)));
    });
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        m_session.edit([&](StageSetup& setup) { setup.prop = choices().at(index); });
    });
    return box;
}

QWidget* StageInspector::makeLayerBox(StageLayer layer, const QString& text) {
    auto* box = new QCheckBox(text);
    followStage([=, this] { box->setChecked(m_session.setup().layers.testFlag(layer)); });
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
        m_session.edit([=](StageSetup& setup) { setup.layers.setFlag(layer, on); });
    });
    return box;
}

void StageInspector::addTextRow(QFormLayout* form, const QString& label,
                                std::optional<QString> StageTexts::* custom, QString StageWords::* shown) {
    auto* field = new QLineEdit;
    field->setAccessibleName(label);
    field->setPlaceholderText(tr("left out"));
    QAction* reset = field->addAction(iconOf(Glyph::Reload), QLineEdit::TrailingPosition);
    reset->setToolTip(tr("Use the scene’s and the skin’s own words again"));
    followStage([=, this] {
        const QString text = m_session.words().*shown;
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
        reset->setVisible((m_session.setup().texts.*custom).has_value());
    });
    connect(field, &QLineEdit::textEdited, this,
            [=, this, gesture = m_session.newGesture()](const QString& text) {
                m_session.edit([&](StageSetup& setup) { setup.texts.*custom = text; }, gesture);
            });
    connect(reset, &QAction::triggered, this,
            [=, this] { m_session.edit([=](StageSetup& setup) { (setup.texts.*custom).reset(); }); });
    form->addRow(label, field);
}

void StageInspector::followStage(const std::function<void()>& show) {
    m_followers.append(show);
}

void StageInspector::refresh() {
    m_shownClip = m_documents.player().frame().clip;
    setEnabled(m_session.isReady());
    if (m_session.isReady()) {
        for (const std::function<void()>& show : std::as_const(m_followers)) {
            show();
        }
    }
}

} // namespace skinsmith
