#include "widgets/skin/profile_panel.h"

#include "core/base/text.h"
#include "core/render/description.h"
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

ProfilePanel::ProfilePanel(const DocumentManager& documents, QWidget* parent) : QWidget(parent) {
    QFormLayout* form = makeForm(this);
    form->setVerticalSpacing(3);
    follow(documents, &DocumentManager::rearranged, this, [this, form, &documents] {
        clearForm(form);
        for (const ProfileCoverage& coverage : profileCoverage(documents.skin(), documents.contract())) {
            const Fact fact = describe(coverage);
            QLabel* mark = makeLabel();
            mark->setPixmap(iconOf(severityOfGaps(coverage)).pixmap(16));
            QLabel* text = makeLabel(formatText(tr("Profile %1: %2"), fact.label, fact.value));
            text->setFont(smaller(text->font()));
            text->setWordWrap(true);
            form->addRow(mark, text);
        }
        setHidden(form->rowCount() == 0);
    });
}

} // namespace skinsmith
