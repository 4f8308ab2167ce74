#include "widgets/skin/skin_facts.h"

#include "core/base/text.h"
#include "core/render/description.h"
#include "widgets/common/controls.h"

#include <QFormLayout>
#include <QLabel>

namespace skinsmith {

SkinFacts::SkinFacts(const DocumentManager& documents, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_form(makeForm(this)) {
    connect(&documents, &DocumentManager::settled, this, [this] {
        if (isVisible()) {
            showFacts();
        }
    });
}

void SkinFacts::showEvent(QShowEvent* /*event*/) {
    showFacts();
}

void SkinFacts::showFacts() {
    constexpr int longestValue = 600;
    clearForm(m_form);
    if (m_documents.hasSkin()) {
        for (const Fact& fact : describe(m_documents.inspection())) {
            QLabel* value = makeLabel(printable(fact.value.left(longestValue)));
            value->setWordWrap(true);
            value->setMinimumWidth(1);
            value->setAlignment(Qt::AlignTop);
            value->setTextInteractionFlags(Qt::TextSelectableByMouse);
            QLabel* label = makeLabel(fact.label, LabelLook::Quiet);
            label->setAlignment(Qt::AlignTop);
            m_form->addRow(label, value);
        }
    }
}

} // namespace skinsmith
