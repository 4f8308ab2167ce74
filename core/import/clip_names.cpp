#include "core/import/clip_names.h"

#include "core/files/file_names.h"
#include "core/import/sheet_rows.h"

#include <QRegularExpression>

namespace skinsmith {
namespace {

/// How well a name says which clip it is. Where two sources claim one clip, the better has it.
enum class NameMatch { None, ByViewAlone, CommonWord, Within, AtEnd, Exact };

struct Claim {
    QString target;
    NameMatch match = NameMatch::None;
};

/// Without a count or a rate.
QString wordsOf(const QString& name) {
    static const QRegularExpression counts(R"(-?(strip-?\d+|\d+-?fps)(?=-|$))");
    return plainName(name).remove(counts);
}

/// The longest name wins, so that "moss-running-left" is no "running".
Claim claimByOwnName(const QString& name, const Contract& contract) {
    const QString words = '-' + wordsOf(name) + '-';
    Claim best;
    qsizetype longest = 0;
    for (const auto& [spec, clip, firstStep] : importTargetsOf(contract)) {
        for (const QString& known : QStringList{spec.id, spec.action} + spec.aliases) {
            const QString wanted = '-' + plainName(known) + '-';
            if (known.size() > longest && words.contains(wanted)) {
                best = {spec.id, words.endsWith(wanted) ? NameMatch::AtEnd : NameMatch::Within};
                if (words == wanted) {
                    best.match = NameMatch::Exact;
                }
                longest = known.size();
            }
        }
    }
    return best;
}

/// What people call the clips when they have not read the contract.
Claim claimByCommonWord(const QString& name, const Contract& contract) {
    static const QList<std::pair<QString, QString>> actions{
        {"(walk|walking|run|move|moving)-?(l|left)|left-(walk|run)", "walk-left"},
        {"(walk|walking|run|move|moving)(-?(r|right))?", "walk-right"},
        {"jump|hop|cheer|happy|success", "celebrate"},
        {"hello|hi|greet|greeting", "wave"},
        {"error|hurt|cry|die|death|lose", "fail"},
        {"ask|question", "wait"},
        {"working|typing|busy", "work"},
        {"think|thinking|inspect|reviewing", "review"},
        {"stand|standing|rest|breathe", "idle"}};
    for (const auto& [names, action] : actions) {
        const ClipSpec* spec = contract.atlas.clipNamed(action);
        if (spec != nullptr && wordsOf(name).contains(QRegularExpression("(^|-)(" + names + ")(-|$)"))) {
            return {spec->id, NameMatch::CommonWord};
        }
    }
    return {};
}

Claim claimByName(const QString& name, const Contract& contract) {
    QList<ImportTarget> rows = contract.sprites ? QList<ImportTarget>() : importTargetsOf(contract);
    rows.removeIf([&](const ImportTarget& target) {
        return target.spec.frameCount() > contract.atlas.columns && !target.spec.frameNames.isEmpty();
    });
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (name == rowName(row)) {
            return {rows[row].spec.id, NameMatch::Exact};
        }
    }
    const Claim own = claimByOwnName(name, contract);
    return own.match != NameMatch::None ? own : claimByCommonWord(name, contract);
}

/// The pictures are believed over the name.
Claim claimOf(const RawClip& clip, const Contract& contract) {
    const QString name = clip.meaning.value_or(clip.name);
    Claim claim = claimByName(name, contract);
    const auto acting = [&](const char* action, NameMatch match) {
        const ClipSpec* spec = contract.atlas.clipNamed(action);
        return spec != nullptr ? Claim{spec->id, match} : Claim();
    };
    // A sheet of four directions that is named after no clip is a character's walk.
    const bool isWalk = namesRunOfNoSide(name) || claim.match == NameMatch::None;
    const NameMatch asWalk = claim.match == NameMatch::None ? NameMatch::ByViewAlone : NameMatch::CommonWord;
    switch (clip.view) {
    case RawView::Unknown: return claim;
    case RawView::Front: return isWalk ? acting("idle", asWalk) : claim;
    case RawView::Left: return isWalk ? acting("walk-left", asWalk) : Claim();
    case RawView::Right: return isWalk ? acting("walk-right", asWalk) : Claim();
    case RawView::Back: break;
    }
    return {};
}

/// An avatar or a sprite can have a clip of any name.
void chooseFreeTargets(RawArt& art, const Contract& contract, const QString& lone) {
    for (RawClip& clip : art.clips) {
        if (!clip.target.isEmpty()) {
            continue;
        }
        const Claim claim = claimByName(clip.name, contract);
        QString target = claim.match >= NameMatch::AtEnd ? claim.target : QString();
        if (art.clips.size() == 1 && target.isEmpty()) {
            target = lone;
        } else if (target.isEmpty() || (art.clips.size() > 1 && !clip.name.startsWith("row "))) {
            target = safeFileName(wordsOf(clip.name)).replace('-', contract.sprites ? '_' : '-');
        }
        clip.target = std::ranges::count(art.clips, target, &RawClip::target) > 0 ? QString() : target;
    }
}

} // namespace

QString plainName(const QString& name) {
    static const QRegularExpression camelHump("([a-z])([A-Z])");
    static const QRegularExpression separators("[-_. ]+");
    return QString(name).replace(camelHump, "\\1-\\2").toLower().replace(separators, "-");
}

bool namesRunOfNoSide(const QString& name) {
    static const QRegularExpression run("(^|-)(walk|walking|run|move|moving)(-|$)");
    static const QRegularExpression side("(^|-)(l|r|left|right)(-|$)");
    return wordsOf(name).contains(run) && !wordsOf(name).contains(side);
}

void chooseTargets(RawArt& art, const Contract& contract, const QString& lone) {
    // A sheet that is named after one clip is that clip.
    if (art.whole && claimByOwnName(art.whole->name, contract).match >= NameMatch::AtEnd &&
        std::ranges::all_of(art.clips, [](const RawClip& clip) {
            return clip.target.isEmpty() && clip.view == RawView::Unknown;
        })) {
        art.clips = {*art.whole};
    }
    const QString usual = lone.isEmpty() ? contract.atlas.clips.first().id : lone;
    if (contract.sprites || contract.atlas.takesHalfBlock) {
        chooseFreeTargets(art, contract, usual);
        return;
    }
    using enum NameMatch;
    for (const NameMatch match : {Exact, AtEnd, Within, CommonWord, ByViewAlone}) {
        for (RawClip& clip : art.clips) {
            const Claim claim = clip.target.isEmpty() ? claimOf(clip, contract) : Claim();
            if (claim.match != match || std::ranges::count(art.clips, claim.target, &RawClip::target) > 0) {
                continue;
            }
            clip.target = claim.target;
            clip.isGuessed = match <= Within || clip.meaning;
            if (match <= CommonWord && clip.standingPose && clip.picks.isEmpty()) {
                clip.picks = {*clip.standingPose};
            }
        }
    }
    if (art.clips.size() == 1 && art.clips.first().target.isEmpty()) {
        art.clips.first().target = usual;
    }
}

} // namespace skinsmith
