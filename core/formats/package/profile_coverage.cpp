#include "core/formats/package/profile_coverage.h"

#include "core/formats/package/package_format.h"

namespace skinsmith {

QList<ProfileCoverage> profileCoverage(const Skin& skin, const Contract& contract) {
    if (!packageOf(skin)) {
        return {};
    }
    QStringList actions;
    std::ranges::transform(packageOf(skin)->strips, std::back_inserter(actions), &Strip::action);
    return profileCoverage(actions, packageOf(skin)->profiles, contract);
}

QList<ProfileCoverage> profileCoverage(const QStringList& actions, const QStringList& declared,
                                       const Contract& contract) {
    QList<ProfileCoverage> coverage;
    for (const Profile& profile : contract.profiles) {
        QStringList missing = profile.actions;
        missing.removeIf([&](const QString& action) { return actions.contains(action); });
        coverage.append({profile, declared.contains(profile.id), missing});
    }
    return coverage;
}

} // namespace skinsmith
