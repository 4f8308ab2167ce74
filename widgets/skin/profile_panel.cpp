#include "widgets/skin/profile_panel.h"

#include "core/document/description.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/theme/icons.h"

#include <QFormLayout>
#include <QLabel>

namespace skinsmith {
namespace {

Severity severityOfGaps(const ProfileCoverage& coverage) {
    if (coverage.missing.isEmpty()) {
        return Severity::Off;
    }
    return coverage.declared ? Severity::Error : Severity::Note;
}

} // namespace

ProfilePanel::ProfilePanel(const Document& document, QWidget* parent) : QWidget(parent) {
    QFormLayout* form = makeForm(this);
    form->setVerticalSpacing(3);
    follow(document, &Document::rearranged, this, [this, form, &document] {
        clearForm(form);
        for (const ProfileCoverage& coverage : profileCoverage(document.skin(), document.contract())) {
            const Fact fact = describe(coverage);
            QLabel* mark = makeLabel();
            mark->setPixmap(iconOf(severityOfGaps(coverage)).pixmap(16));
            QLabel* text = makeLabel(fill(tr("Profile %1: %2"), fact.label, fact.value));
            text->setFont(smaller(text->font()));
            text->setWordWrap(true);
            form->addRow(mark, text);
        }
        setHidden(form->rowCount() == 0);
    });
}

} // namespace skinsmith
