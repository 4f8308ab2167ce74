#include "app/studio/empty_page.h"

#include "core/support/text.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace skinsmith {

QWidget* makeEmptyPage(const OpenCommands& commands, QAction* newSkin) {
    const auto buttonFor = [](QAction* action, const QString& text) {
        auto* button = new QPushButton(text);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    };
    QLabel* logo = makeLabel();
    logo->setPixmap(QIcon(":/icons/skinsmith.svg").pixmap(88));

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch();
    for (QLabel* label :
         {logo, makeLabel(Tr::tr("Drop a skin here"), LabelLook::Title),
          makeLabel(Tr::tr("An atlas, a pet’s folder, a sprite catalog, or any transparent PNG or WebP."),
                    LabelLook::Quiet)}) {
        column->addWidget(label, 0, Qt::AlignHCenter);
    }
    column->addLayout(
        makeRow({nullptr, buttonFor(newSkin, Tr::tr("New…")), buttonFor(commands.openFile, Tr::tr("Open…")),
                 buttonFor(commands.openSample, Tr::tr("Try the sample")),
                 buttonFor(commands.openFlawedSample, Tr::tr("Try a flawed one")), nullptr},
                8));
    column->addStretch();
    return page;
}

QWidget* makeFramelessPage(const Document& document) {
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
    follow(document, &Document::rearranged, page, [=, &document] {
        const Skin& skin = document.skin();
        title->setText(printable(skin.identity.name.left(80)));
        advice->setText(
            skin.sprite
                ? Tr::tr("None of its cells could be read. The findings say why.")
                : Tr::tr("The findings are those of the manifest, and of content and pictures that belong to "
                         "no sheet.\nChoose a sheet on the left, or add one from the Sprites menu."));
    });
    return page;
}

} // namespace skinsmith
