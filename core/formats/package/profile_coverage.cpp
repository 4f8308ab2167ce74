#include "core/formats/package/profile_coverage.h"

namespace skinsmith {

QList<ProfileCoverage> profileCoverage(const Skin& skin, const Contract& contract) {
    if (!skin.package) {
        return {};
    }
    QStringList actions;
    std::ranges::transform(skin.package->strips, std::back_inserter(actions), &Strip::action);
    return profileCoverage(actions, skin.package->profiles, contract);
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
