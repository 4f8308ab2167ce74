#include "widgets/catalog/sheet_dialog.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/flatland/state_resolver.h"

#include <QComboBox>
#include <QLineEdit>

namespace skinsmith {

SheetDialog::SheetDialog(SheetPurpose purpose, const SheetRequest& start, QWidget* parent)
    : OutputDialog(purpose == SheetPurpose::New ? tr("New Sheet") : tr("Split into Cells"),
                   purpose == SheetPurpose::New
                       ? tr("A blank cell for each mode, and an entry in the manifest. "
                            "The catalog is made if need be.")
                       : tr("Each row becomes a mode; name one mode to take every row. "
                            "The sheet is added if need be."),
                   start.output, parent),
      m_id(addText(tr("Id"), start.id)),
      m_kind(addChoice(tr("Kind"), listNames(spriteKindNames).split(", "))),
      m_cellSize(addChoice(tr("Cell size"), QStringList())),
      m_modes(addText(tr("Modes"), start.modes.join(", "))) {
    if (purpose == SheetPurpose::Split) {
        m_cellSize->addItem(tr("From the sheet, or the image"));
    }
    for (const int size : builtInContract(BuiltInContract::Flatland).sprites->cellSizes) {
        m_cellSize->addItem(toText(QSize(size, size)), size);
    }
    m_cellSize->setCurrentIndex(std::max(0, m_cellSize->findData(start.cellSize.value_or(0))));
    m_kind->setCurrentText(nameOf(start.kind.value_or(SpriteKind::Npc), spriteKindNames));
    m_id->setPlaceholderText("npc.goblin");

    const auto showUsualModes = [=, this] {
        const QStringList usual = usualModesOf(kind(), m_id->text().trimmed());
        m_modes->setPlaceholderText((purpose == SheetPurpose::New ? usual : usual.first(1)).join(", "));
    };
    connect(m_kind, &QComboBox::currentIndexChanged, this, showUsualModes);
    connect(m_id, &QLineEdit::textChanged, this, [=, this](const QString& id) {
        m_kind->setCurrentText(nameOf(kindByPrefix(id.trimmed()).value_or(kind()), spriteKindNames));
        showUsualModes();
    });
    showUsualModes();
    setAttempt([=, this] { return checkSheetRequest(request(), purpose); });
    m_id->setFocus();
}

SheetRequest SheetDialog::request() const {
    const QVariant size = m_cellSize->currentData();
    return {path(), m_id->text().trimmed(), kind(),
            size.isValid() ? std::optional(size.toInt()) : std::nullopt, modeList(m_modes->text())};
}

SpriteKind SheetDialog::kind() const {
    return spriteKindNames.at(m_kind->currentIndex()).value;
}

} // namespace skinsmith
