#include "widgets/packaging/convert_dialog.h"

#include "core/files/file_names.h"
#include "core/formats/package/package_draft.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/pet/runtime_demands.h"
#include "core/model/look.h"
#include "widgets/common/observable.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace skinsmith {

QString suggestedExportName(const SkinIdentity& identity, const SkinFormat& target) {
    // OpenPets loads a pet only from a folder that is named by its id.
    if (&target == &petFormat()) {
        return plainPetIdOf(identity.id);
    }
    return safeFileName(identity.id) + (target.has(Capability::OneImage) ? ".webp" : '-' + target.id());
}

QCheckBox* addVersion1CopyOption(FormDialog& dialog, const Skin& skin, const SkinFormat& target) {
    auto* box = new QCheckBox(ConvertDialog::tr("Also write a version 1 copy, for terminals"), &dialog);
    if (&target == &petFormat() && lookClipOf(skin)) {
        dialog.addOption({}, box);
    } else {
        box->hide();
    }
    return box;
}

ConvertDialog::ConvertDialog(const QString& title, const Skin& skin, const SkinFormat* target,
                             const QString& folder, QWidget* parent)
    : OutputDialog(title,
                   tr("No pixel is changed and no frame is invented. Whatever cannot be carried over is "
                      "listed afterwards."),
                   QDir(folder).filePath(suggestedExportName(skin.identity, *target)), parent),
      m_target(target) {
    if (target->has(Capability::OneImage)) {
        return;
    }
    const std::initializer_list<std::pair<QString SkinIdentity::*, QString>> rows{
        {&SkinIdentity::id, tr("Id")},
        {&SkinIdentity::name, tr("Name")},
        {&SkinIdentity::description, tr("Description")},
        {&SkinIdentity::version, tr("Version")},
        {&SkinIdentity::author, tr("Author")},
        {&SkinIdentity::licence, tr("Licence")},
        {&SkinIdentity::sourceRevision, tr("Revision")}};
    for (const auto& [member, label] : rows) {
        // An empty field keeps what the skin has, which is why that is also its placeholder.
        QLineEdit* field = addText(label, skin.identity.*member);
        const bool getsVersion = member == &SkinIdentity::version && target->has(Capability::Actions);
        const QString unstated = getsVersion ? QString(firstPackageVersion) : tr("none");
        field->setPlaceholderText((skin.identity.*member).isEmpty() ? unstated : skin.identity.*member);
        m_fields.append({member, field});
    }
    if (target->has(Capability::Actions)) {
        addPackageRows(skin.identity);
    }
    m_version1Copy = addVersion1CopyOption(*this, skin, *target);
}

bool ConvertDialog::addsVersion1Copy() const {
    return m_version1Copy != nullptr && m_version1Copy->isChecked();
}

void ConvertDialog::addPackageRows(const SkinIdentity& identity) {
    // In the order of badgeNames, after the entry that says nothing.
    m_badge = addChoice(tr("Badge"), {tr("Not stated"), tr("An emblem"), tr("Blank"), tr("None")});
    m_badge->setCurrentIndex(identity.badge ? static_cast<int>(*identity.badge) + 1 : 0);

    m_rightsConfirmed = new QCheckBox(tr("The owner has confirmed this licence"));
    addOption(tr("Rights"), m_rightsConfirmed);
    // A confirmation holds for the licence that was confirmed, and for no other.
    const QLineEdit* licence = std::ranges::find(m_fields, &SkinIdentity::licence, &Entry::first)->second;
    follow(*licence, &QLineEdit::textChanged, this, [=, this] {
        const bool stillHolds =
            identity.rightsConfirmed && (licence->text().isEmpty() || licence->text() == identity.licence);
        m_rightsConfirmed->setChecked(stillHolds);
        m_rightsConfirmed->setEnabled(!stillHolds);
    });
}

ConversionRequest ConvertDialog::request() const {
    ConversionRequest request{.target = m_target, .output = path()};
    for (const auto& [member, field] : m_fields) {
        request.identity.*member = field->text();
    }
    request.identity.rightsConfirmed = m_rightsConfirmed != nullptr && m_rightsConfirmed->isChecked();
    if (m_badge != nullptr && m_badge->currentIndex() > 0) {
        request.identity.badge = badgeNames.at(m_badge->currentIndex() - 1).value;
    }
    return request;
}

} // namespace skinsmith
