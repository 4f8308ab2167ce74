#pragma once

#include "core/contracts/contract.h"
#include "core/model/skin.h"

namespace skinsmith {

struct ProfileCoverage {
    Profile profile;
    bool declared = false;
    QStringList missing;

    int needed() const { return static_cast<int>(profile.actions.size()); }
    int present() const { return needed() - static_cast<int>(missing.size()); }
};

/// For each of the contract's profiles. Empty unless the skin is a package.
QList<ProfileCoverage> profileCoverage(const Skin& skin, const Contract& contract);

QList<ProfileCoverage> profileCoverage(const QStringList& actions, const QStringList& declared,
                                       const Contract& contract);

} // namespace skinsmith
