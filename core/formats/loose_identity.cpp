#include "core/formats/loose_identity.h"

#include <QRegularExpression>

namespace skinsmith {
namespace {

/// Where two keys mean one thing, the first wins.
constexpr auto identityKeys =
    std::to_array<Named<QString SkinIdentity::*>>({{&SkinIdentity::id, "id"},
                                                   {&SkinIdentity::name, "displayName"},
                                                   {&SkinIdentity::name, "name"},
                                                   {&SkinIdentity::description, "description"},
                                                   {&SkinIdentity::version, "version"},
                                                   {&SkinIdentity::author, "author"},
                                                   {&SkinIdentity::licence, "license"},
                                                   {&SkinIdentity::licence, "licence"},
                                                   {&SkinIdentity::sourceRevision, "sourceRevision"},
                                                   {&SkinIdentity::sourceRevision, "revision"}});

std::pair<SkinIdentity, QStringList> guessWithKeys(const DataNode& root) {
    SkinIdentity identity;
    QStringList used;
    for (const auto& [member, key] : identityKeys) {
        const DataNode* node = root.member(key);
        if (node != nullptr && node->kind == DataNode::Kind::Text && (identity.*member).isEmpty()) {
            identity.*member = node->text.trimmed();
            used.append(key);
        }
    }
    return {identity, used};
}

} // namespace

SkinIdentity guessIdentity(const DataNode& root) {
    return guessWithKeys(root).first;
}

QStringList keysGuessedFrom(const DataNode& root) {
    return guessWithKeys(root).second;
}

bool saySame(const QString& one, const QString& other) {
    static const QRegularExpression filler("licen[cs]e|[-_ .,]");
    return one.toLower().remove(filler) == other.toLower().remove(filler);
}

} // namespace skinsmith
