#include "widgets/layers/project_offer.h"

#include "core/base/text.h"
#include "core/formats/draft.h"
#include "core/formats/project/project_draft.h"

#include <QMessageBox>
#include <QPushButton>

namespace skinsmith {

bool canBecomeProject(const DocumentManager& documents) {
    return documents.hasSkin() && documents.project() == nullptr && !whyNoProjectFrom(documents.skin());
}

bool ensureProject(DocumentManager& documents, const QString& reason, QWidget* parent) {
    if (!canBecomeProject(documents)) {
        return documents.project() != nullptr;
    }
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Make a Project"),
                    reason + "\n\n" +
                        Tr::tr("A project can hold layers and any timing, and exports skins. It opens in a "
                               "new tab, for you to save. The skin’s own files stay as they are."),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(
        printable(describe(Draft{.omissions = leftOutOfProject(documents.skin())}).mid(0, 6).join(' ')));
    QPushButton* make = box.addButton(Tr::tr("&Make a Project"), QMessageBox::AcceptRole);
    box.setDefaultButton(make);
    box.exec();
    if (box.clickedButton() != make || !canBecomeProject(documents)) {
        return false;
    }
    const Steps selected = documents.selectedSteps();
    documents.adoptUntitled(projectFrom(documents.inspection(), documents.skin().identity));
    documents.selectSteps(selected);
    return true;
}

} // namespace skinsmith
