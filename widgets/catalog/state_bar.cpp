#include "widgets/catalog/state_bar.h"

#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace skinsmith {

StateBar::StateBar(DocumentManager& documents, QAction* chooseContent, QWidget* parent)
    : QWidget(parent),
      copySnippet(makeAction(this, "copy-content-snippet", tr("Copy the Content &Snippet"), Glyph::Copy)),
      m_documents(documents),
      m_sheetControls(new QWidget),
      m_cellControls(new QWidget),
      m_users(makeNarrowComboBox(tr("Item or NPC"))),
      m_states(makeNarrowComboBox(tr("State"))),
      m_windUp(new QCheckBox(tr("Wind-up"))),
      m_kinds(makeNarrowComboBox(tr("Kind"))),
      m_answer(makeLabel({}, LabelLook::Quiet)) {
    copySnippet->setIconText(tr("Copy snippet"));
    m_users->setToolTip(tr("The item or NPC that maps states to modes"));
    m_states->setToolTip(tr("The state that the game is in"));
    m_windUp->setToolTip(tr("An attack is being wound up, which overrides any state"));
    for (QComboBox* box : {m_users, m_states, m_kinds}) {
        box->setMinimumContentsLength(box == m_users ? 13 : 10);
    }
    m_answer->setAccessibleName(tr("What is drawn"));
    m_answer->setWordWrap(true);
    m_answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (const auto& [kind, name] : spriteKindNames) {
        m_kinds->addItem(name);
    }
    m_sheetControls->setLayout(makeRow({m_users, m_states, m_windUp, nullptr,
                                        makeToolButton(chooseContent, Qt::ToolButtonTextBesideIcon),
                                        makeToolButton(copySnippet, Qt::ToolButtonTextBesideIcon)},
                                       6));
    m_cellControls->setLayout(makeRow({makeLabel(tr("Judge this cell as")), m_kinds, nullptr}, 6));
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(8, 4, 6, 4);
    column->setSpacing(2);
    for (QWidget* row : std::initializer_list<QWidget*>{m_sheetControls, m_cellControls, m_answer}) {
        column->addWidget(row);
    }

    connect(m_users, &QComboBox::activated, this, [this] {
        showStates();
        resolve(true);
    });
    connect(m_states, &QComboBox::activated, this, [this] { resolve(true); });
    connect(m_windUp, &QCheckBox::clicked, this, [this] { resolve(true); });
    connect(m_kinds, &QComboBox::activated, this,
            [this](int index) { m_documents.setHints({.kind = spriteKindNames.at(index).value}); });
    connect(copySnippet, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(contentSnippet(*spriteOf(m_documents.skin()), use()));
        emit snippetCopied();
    });
    connect(&documents, &DocumentManager::rearranged, this, &StateBar::showDocument);
    connect(&documents.player(), &Player::frameChanged, this, &StateBar::followClip);
    showDocument(DocumentManager::Change::Opened);
}

const SpriteUse* StateBar::use() const {
    const QList<SpriteUse>& uses = spriteOf(m_documents.skin())->uses;
    return uses.isEmpty() ? nullptr
                          : &uses[std::clamp<qsizetype>(m_users->currentIndex(), 0, uses.size() - 1)];
}

void StateBar::showDocument(DocumentManager::Change change) {
    const Skin& skin = m_documents.skin();
    const bool isSheet = isSpriteSheet(skin) && skin.hasFrames();
    const bool isCell = skin.isSprite() && spriteOf(skin)->form == Sprite::Form::LoneCell;
    setHidden(!isSheet && !isCell);
    m_sheetControls->setVisible(isSheet);
    m_answer->setVisible(isSheet);
    m_cellControls->setVisible(isCell);
    copySnippet->setEnabled(isSheet);
    if (isCell) {
        m_kinds->setCurrentText(nameOf(spriteOf(skin)->kind.value_or(SpriteKind::Other), spriteKindNames));
    }
    if (!isSheet) {
        return;
    }
    if (change == DocumentManager::Change::Opened) {
        m_users->clear();
        m_states->clear();
        m_windUp->setChecked(false);
    }
    QStringList names;
    std::ranges::transform(spriteOf(skin)->uses, std::back_inserter(names),
                           [](const SpriteUse& user) { return printable(user.name); });
    showEntries(m_users, names,
                static_cast<int>(std::max<qsizetype>(names.indexOf(m_users->currentText()), 0)));
    m_users->setHidden(names.isEmpty());
    m_windUp->setVisible(spriteOf(skin)->kind == SpriteKind::Npc);
    showStates();
    m_shownClip.reset();
    followClip();
}

void StateBar::followClip() {
    const Skin& skin = m_documents.skin();
    const FrameRef frame = m_documents.player().frame();
    if (!isSpriteSheet(skin) || !skin.contains(frame) ||
        std::exchange(m_shownClip, frame.clip) == frame.clip) {
        return;
    }
    const QString mode = skin.clips[frame.clip].id;
    const QStringList states = statesOf(*spriteOf(skin), use());
    const auto draws = [&](const QString& state) {
        return resolveState(*spriteOf(skin), use(), state).mode == mode;
    };
    if (states.isEmpty() || chosen().mode == mode) {
        resolve(false);
    } else if (const auto state = std::ranges::find_if(states, draws); state != states.end()) {
        m_states->setCurrentText(*state);
        m_windUp->setChecked(false);
        resolve(false);
    } else {
        m_answer->setText(printable(formatText(tr("None of these states draws “%1”."), mode)));
    }
}

ModeChoice StateBar::chosen() const {
    return resolveState(*spriteOf(m_documents.skin()), use(), m_states->currentText(),
                        m_windUp->isChecked() ? WindUp::Active : WindUp::None);
}

void StateBar::showStates() {
    const QStringList states = statesOf(*spriteOf(m_documents.skin()), use());
    showEntries(m_states, states,
                static_cast<int>(std::max<qsizetype>(states.indexOf(m_states->currentText()), 0)));
    m_states->setHidden(states.isEmpty());
}

void StateBar::resolve(bool selectsMode) {
    const Skin& skin = m_documents.skin();
    copySnippet->setToolTip(plainToolTip(contentSnippet(*spriteOf(skin), use()).trimmed()));
    if (m_states->count() == 0) {
        m_answer->setText(printable(formatText(
            tr("This kind has no states to map. The game draws “%1” unless it asks for a mode by name."),
            spriteOf(skin)->modes.first().id)));
        return;
    }
    const ModeChoice choice = chosen();
    m_answer->setText(printable(
        formatText(tr("“%1” draws “%2”. %3"), m_states->currentText(), choice.mode, choice.reason)));
    if (const std::optional<int> clip = skin.findClip(choice.mode); clip && selectsMode) {
        m_documents.player().selectClip(*clip);
    }
}

} // namespace skinsmith
