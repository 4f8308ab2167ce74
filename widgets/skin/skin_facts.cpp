#include "widgets/skin/skin_facts.h"

#include "core/document/description.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"

#include <QFormLayout>
#include <QLabel>

namespace skinsmith {

SkinFacts::SkinFacts(const Document& document, QWidget* parent) : QWidget(parent) {
    QFormLayout* form = makeForm(this);
    follow(document, &Document::changed, this, [form, &document] {
        constexpr int longestValue = 600;
        clearForm(form);
        for (const Fact& fact : document.hasSkin() ? describe(document.inspection()) : QList<Fact>()) {
            QLabel* value = makeLabel(printable(fact.value.left(longestValue)));
            value->setWordWrap(true);
            value->setMinimumWidth(1);
            value->setAlignment(Qt::AlignTop);
            value->setTextInteractionFlags(Qt::TextSelectableByMouse);
            QLabel* label = makeLabel(fact.label, LabelLook::Quiet);
            label->setAlignment(Qt::AlignTop);
            form->addRow(label, value);
        }
    });
}

} // namespace skinsmith
