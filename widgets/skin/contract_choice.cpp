#include "widgets/skin/contract_choice.h"

#include "core/base/text.h"

#include <QComboBox>
#include <QDialog>
#include <QSettings>

namespace skinsmith {

QComboBox* makeContractChoice(const QDialog& dialog, const QList<Contract>& contracts) {
    constexpr auto key = "contract/new";
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Contract"));
    for (const Contract& contract : contracts) {
        box->addItem(contract.title(), contract.id);
    }
    box->setCurrentIndex(std::max(0, box->findData(QSettings().value(key))));
    QObject::connect(&dialog, &QDialog::accepted, box, [=] {
        if (box->isEnabled()) {
            QSettings().setValue(key, box->currentData());
        }
    });
    return box;
}

} // namespace skinsmith
