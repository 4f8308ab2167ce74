#include "widgets/import/brief_dialog.h"

#include "core/formats/skin_format.h"
#include "core/model/look.h"
#include "core/playback/state_wheel.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace skinsmith {

BriefDialog::BriefDialog(const std::optional<Inspection>& open, QWidget* parent)
    : FormDialog(tr("Write a Brief"), tr("For an artist or an image model. Skinsmith sends it nowhere."),
                 tr("Save with Its Guide…"), parent),
      m_open(open),
      m_format(addChoice(tr("Format"), titlesOf(runtimeFormats()))),
      m_part(addChoice(tr("For"), {})),
      m_retry(new QCheckBox(tr("Add what was found in the open skin, for a retry"))),
      m_board(new QCheckBox(tr("Also save a board of the sample acting each row"))),
      m_sheet(new QCheckBox(tr("Ask only for a model sheet, to animate as a puppet"))),
      m_text(new QPlainTextEdit) {
    addOption({}, m_sheet);
    addOption({}, m_retry);
    addOption({}, m_board);
    m_board->setChecked(true);
    m_retry->setEnabled(open.has_value());
    const Skin skin = open ? open->skin : Skin();
    m_format->setCurrentIndex(static_cast<int>(runtimeFormats().indexOf(
        skin.isSprite() || formatOf(skin).has(Capability::Layers) ? &formatFor(open->contract, {})
                                                                  : &formatOf(skin))));
    m_text->setAccessibleName(tr("Brief"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    auto* copy = new QPushButton(tr("Copy the Text"));
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });

    auto* body = new QWidget;
    QVBoxLayout* column = makeColumn(body);
    column->setSpacing(8);
    column->addWidget(m_text, 1);
    column->addLayout(makeRow({copy, nullptr}));
    addBody(body, 1);
    resize(720, 640);

    connect(m_format, &QComboBox::activated, this, &BriefDialog::showParts);
    connect(m_part, &QComboBox::activated, this, &BriefDialog::showBrief);
    connect(m_retry, &QCheckBox::toggled, this, &BriefDialog::showBrief);
    connect(m_sheet, &QCheckBox::toggled, this, &BriefDialog::showBrief);
    showParts();
}

BriefRequest BriefDialog::request() const {
    const SkinFormat* format = runtimeFormats().at(m_format->currentIndex());
    const QString part = m_part->currentIndex() > 0 ? m_part->currentText() : QString();
    const bool isSprites = format->has(Capability::Catalog);
    const bool isOpenKind = m_open &&
                            (isSprites || m_open->skin.format == format ||
                             (formatOf(m_open->skin).has(Capability::Layers) &&
                              m_open->skin.isHalfBlock() == format->contract().atlas.takesHalfBlock)) &&
                            m_open->contract.sprites.has_value() == isSprites;
    return {format,
            isOpenKind ? m_open->contract : format->contract(),
            isSprites ? QString() : part,
            isSprites ? valueNamed(part, spriteKindNames) : std::nullopt,
            m_retry->isChecked() ? m_open : std::nullopt,
            true,
            m_sheet->isChecked()};
}

bool BriefDialog::wantsBoard() const {
    return m_board->isEnabled() && m_board->isChecked();
}

void BriefDialog::showParts() {
    m_part->clear();
    m_part->addItem(tr("Everything"));
    const BriefRequest whole = request();
    if (whole.medium() != Medium::Cells) {
        m_part->addItems(
            (whole.medium() == Medium::HalfBlocks ? listNames(agentStateNames) : listNames(spriteKindNames))
                .split(", "));
    } else {
        for (const ClipSpec& clip : whole.clips()) {
            m_part->addItem(clip.id);
        }
    }
    showBrief();
}

void BriefDialog::showBrief() {
    const Result<QString> brief = briefOf(request());
    m_text->setPlainText(brief ? *brief : brief.error().message);
    m_board->setEnabled(request().medium() == Medium::Cells && request().clip != QLatin1String(lookClipId));
    acceptButton()->setEnabled(static_cast<bool>(brief));
}

} // namespace skinsmith
