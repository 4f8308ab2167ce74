#include "widgets/skin/contract_picker.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "widgets/common/observable.h"

namespace skinsmith {

ContractPicker::ContractPicker(DocumentManager& documents, QWidget* parent)
    : QComboBox(parent), m_documents(documents) {
    setAccessibleName(tr("Contract"));
    setToolTip(tr("The contract that the skin is checked against"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(21);
    for (const Named<BuiltInContract>& entry : builtInContractNames) {
        m_contracts.append(builtInContract(entry.value));
    }
    follow(documents, &DocumentManager::rearranged, this, [this] { showChoices(); });
    connect(this, &QComboBox::activated, this, &ContractPicker::choose);
}

void ContractPicker::showChoices() {
    const std::optional<Contract>& chosen = m_documents.chosenContract();
    clear();
    addItem(chosen || !m_documents.isOpen() ? tr("Automatic")
                                            : formatText(tr("%1 (auto)"), m_documents.contract().title()));
    qsizetype position = -1;
    if (chosen) {
        position =
            std::ranges::find(m_contracts, chosen->reference(), &Contract::reference) - m_contracts.begin();
        m_contracts.resize(std::max(m_contracts.size(), position + 1));
        m_contracts[position] = *chosen;
    }
    for (const Contract& contract : std::as_const(m_contracts)) {
        addItem(contract.title());
    }
    addItem(tr("Load a contract…"));
    setCurrentIndex(static_cast<int>(position) + 1);
}

void ContractPicker::choose(int index) {
    if (index == count() - 1) {
        showChoices();
        emit fileRequested();
    } else {
        m_documents.chooseContract(index == 0 ? std::nullopt : std::optional(m_contracts[index - 1]));
    }
}

} // namespace skinsmith
