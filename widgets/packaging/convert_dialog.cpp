#include "widgets/packaging/convert_dialog.h"

#include "core/files/file_names.h"
#include "widgets/common/observable.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace skinsmith {
namespace {

QString suggestedName(const Skin& skin, const SkinFormat* target) {
    return safeFileName(skin.identity.id) +
           (target->has(Capability::OneImage) ? ".webp" : '-' + target->id());
}

} // namespace

ConvertDialog::ConvertDialog(const QString& title, const Skin& skin, const SkinFormat* target,
                             const QString& folder, QWidget* parent)
    : OutputDialog(title,
                   tr("No pixel is changed and no frame is invented. Whatever cannot be carried over is "
                      "listed afterwards."),
                   QDir(folder).filePath(suggestedName(skin, target)), parent),
      m_target(target) {
    if (target->has(Capability::OneImage)) {
        return;
    }
    const std::initializer_list<std::pair<QString SkinIdentity::*, QString>> rows{
        {&SkinIdentity::id, tr("Id")},           {&SkinIdentity::name, tr("Name")},
        {&SkinIdentity::version, tr("Version")}, {&SkinIdentity::author, tr("Author")},
        {&SkinIdentity::licence, tr("Licence")}, {&SkinIdentity::sourceRevision, tr("Revision")}};
    for (const auto& [member, label] : rows) {
        // An empty field keeps what the skin has, which is why that is also its placeholder.
        QLineEdit* field = addText(label, skin.identity.*member);
        field->setPlaceholderText((skin.identity.*member).isEmpty() ? tr("none") : skin.identity.*member);
        m_fields.append({member, field});
    }
    if (target->has(Capability::Actions)) {
        addPackageRows(skin.identity);
    }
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
