#include "widgets/skin/contract_choice.h"

#include "core/base/text.h"

#include <QComboBox>
#include <QSettings>

namespace skinsmith {

QComboBox* addContractChoice(FormDialog& dialog, const QList<Contract>& contracts) {
    constexpr auto key = "contract/new";
    QComboBox* box = dialog.addChoice(Tr::tr("Contract"), {});
    for (const Contract& contract : contracts) {
        box->addItem(contract.title(), contract.id);
    }
    box->setCurrentIndex(std::max(0, box->findData(QSettings().value(key))));
    QObject::connect(&dialog, &QDialog::accepted, box,
                     [=] { QSettings().setValue(key, box->currentData()); });
    return box;
}

} // namespace skinsmith
