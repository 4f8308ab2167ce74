#include "widgets/import/brief_dialog.h"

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

namespace {

constexpr std::array briefFormats{SkinFormat::Atlas, SkinFormat::Package, SkinFormat::Pet, SkinFormat::Avatar,
                                  SkinFormat::Flatland};

} // namespace

BriefDialog::BriefDialog(const std::optional<Inspection>& open, QWidget* parent)
    : FormDialog(tr("Write a Brief"), tr("For an artist or an image model. Skinsmith sends it nowhere."),
                 tr("Save with Its Guide…"), parent),
      m_open(open),
      m_format(addChoice(tr("Format"), {tr("SmolForge atlas"), tr("SmolForge package"), tr("Codex pet"),
                                        tr("Clanker Code avatar"), tr("Flatland3 sprites")})),
      m_part(addChoice(tr("For"), {})),
      m_retry(new QCheckBox(tr("Add what was found in the open skin, for a retry"))),
      m_text(new QPlainTextEdit) {
    addOption({}, m_retry);
    m_retry->setEnabled(open.has_value());
    m_format->setCurrentIndex(
        open ? static_cast<int>((std::ranges::find(briefFormats, open->skin.format) - briefFormats.begin()) %
                                std::ssize(briefFormats))
             : 0);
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
    showParts();
}

BriefRequest BriefDialog::request() const {
    const SkinFormat format = briefFormats.at(m_format->currentIndex());
    const QString part = m_part->currentIndex() > 0 ? m_part->currentText() : QString();
    const bool isSprites = format == SkinFormat::Flatland;
    const bool isOpenKind =
        m_open && m_open->skin.format == format && m_open->contract.sprites.has_value() == isSprites;
    return {format, isOpenKind ? m_open->contract : contractOfFormat(format), isSprites ? QString() : part,
            isSprites ? valueNamed(part, spriteKindNames) : std::nullopt,
            m_retry->isChecked() ? m_open : std::nullopt};
}

void BriefDialog::showParts() {
    m_part->clear();
    m_part->addItem(tr("Everything"));
    const BriefRequest whole = request();
    if (whole.format == SkinFormat::Flatland || whole.format == SkinFormat::Avatar) {
        m_part->addItems(
            (whole.format == SkinFormat::Avatar ? listNames(agentStateNames) : listNames(spriteKindNames))
                .split(", "));
    } else {
        for (const ClipSpec& clip : whole.contract.atlas.clips) {
            m_part->addItem(clip.id);
        }
    }
    showBrief();
}

void BriefDialog::showBrief() {
    const Result<QString> brief = briefOf(request());
    m_text->setPlainText(brief ? *brief : brief.error().message);
    acceptButton()->setEnabled(static_cast<bool>(brief));
}

} // namespace skinsmith
