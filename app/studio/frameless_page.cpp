#include "app/studio/frameless_page.h"

#include "core/base/text.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

namespace skinsmith {

QWidget* makeFramelessPage(const DocumentManager& documents) {
    QLabel* title = makeLabel({}, LabelLook::Title);
    QLabel* advice = makeLabel({}, LabelLook::Quiet);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch();
    for (QLabel* label : {title, advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    column->addStretch();
    follow(documents, &DocumentManager::rearranged, page, [=, &documents] {
        const Skin& skin = documents.skin();
        title->setText(printable(skin.identity.name.left(80)));
        advice->setText(
            !skin.isWholeCatalog()
                ? Tr::tr("None of its cells could be read. The findings say why.")
                : Tr::tr("The findings are those of the manifest, and of content and pictures that belong to "
                         "no sheet.\nChoose a sheet on the left, or add one from the Sprites menu."));
    });
    return page;
}

} // namespace skinsmith
